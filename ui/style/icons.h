#pragma once

#include "core/base/diagnostic.h"
#include "core/engine/state.h"
#include "ui/style/theme.h"

#include <QIcon>

namespace kiln {

/// resources/icons/<name>.svg, drawn in a tone of the current theme and sharp at any scale.
[[nodiscard]] QIcon themedIcon(const QString &name, Tone tone = Tone::Text);
[[nodiscard]] QIcon applicationIcon();
/// The picture for a resource's type, such as "texture".
[[nodiscard]] QIcon typeIcon(const QString &type, Tone tone = Tone::Muted);

/// A state is always shown by its icon's shape and its word, never by its tone alone.
[[nodiscard]] QIcon stateIcon(State state);
[[nodiscard]] QString stateLabel(State state);
[[nodiscard]] Tone stateTone(State state);

[[nodiscard]] QIcon severityIcon(Severity severity);
[[nodiscard]] QString severityLabel(Severity severity);

} // namespace kiln
