#pragma once

#include "core/workspace/session/snapshot.h"
#include "ui/style/theme.h"

#include <QIcon>

namespace kiln {

/// A state is always shown by its icon's shape and its word, never by its tone alone.
[[nodiscard]] QIcon stateIcon(State state);
[[nodiscard]] QString stateLabel(State state);
[[nodiscard]] Tone stateTone(State state);

/// Whether a file is healthy without shipping by itself, as a sprite in an atlas is.
[[nodiscard]] bool isAside(const ResourceRow &row);
/// Its state or, for a file that is aside, its role: "In an atlas".
[[nodiscard]] QString standingLabel(const ResourceRow &row);
/// The same, with a mark for a result that has warnings.
[[nodiscard]] QIcon standingIcon(const ResourceRow &row);

/// The kind of device that a platform is. The project may be null.
[[nodiscard]] QIcon platformIcon(const Project *project, const QString &platform, Tone tone);

} // namespace kiln
