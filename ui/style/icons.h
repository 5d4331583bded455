#pragma once

#include "core/base/diagnostic.h"
#include "ui/style/theme.h"

#include <QIcon>

namespace kiln {

/// resources/icons/<name>.svg, drawn in a tone of the current theme and sharp at any scale.
[[nodiscard]] QIcon themedIcon(const QString &name, Tone tone = Tone::Text);
[[nodiscard]] QIcon applicationIcon();

[[nodiscard]] QIcon severityIcon(Severity severity);
[[nodiscard]] QString severityLabel(Severity severity);

} // namespace kiln
