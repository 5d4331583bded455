#pragma once

#include "core/sources/uses/namings.h"

namespace kiln::editing {

/// What a name might read after a move, with those that keep its style first. Only its processor can tell which
/// of them leads to the same files.
[[nodiscard]] QStringList spellingsAfter(const Naming &naming, const Relocation &moved, const Platforms &platforms);

} // namespace kiln::editing
