#pragma once

#include "core/build/scan/resource_state.h"
#include "ui/style/theme.h"

#include <QIcon>

namespace kiln {

/// A state is always shown by its icon's shape and its word, never by its tone alone.
[[nodiscard]] QIcon stateIcon(State state);
[[nodiscard]] QString stateLabel(State state);
[[nodiscard]] Tone stateTone(State state);

} // namespace kiln
