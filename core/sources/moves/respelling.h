#pragma once

#include "core/sources/uses/meaning.h"
#include "core/sources/uses/name_search.h"

namespace kiln::editing {

/// What a mention in `holder` must read after a move, in the style that it was written in. `search` is for after
/// the same move. It is the mention's own text if that still holds, and nothing if namesakes take every spelling.
[[nodiscard]] std::optional<QString> respelled(const Mention &mention, const Meaning &meaning, const QString &holder,
                                               const Relocation &moved, const NameSearch &search,
                                               const Platforms &platforms);

} // namespace kiln::editing
