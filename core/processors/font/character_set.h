#pragma once

#include "core/build/run/process_context.h"

#include <map>

namespace kiln::font {

/// Why a character is wanted, for the warning if the font lacks it.
struct Origin
{
    QString path; ///< The string table, or empty for a range.
    Position position;
    bool isOptional = false;
};

using CharacterSet = std::map<char32_t, Origin>;

/// The visible characters and spaces of one item of `ranges`: names such as `latin1`, and ranges
/// such as `32-126`, `U+0400-U+04FF` or `a-z`, with commas between.
[[nodiscard]] Result<std::vector<char32_t>> parseRanges(const QString &text);

/// What the settings `ranges` and `strings` ask for. Without `ranges`, that includes as much of
/// ASCII as the font has.
[[nodiscard]] Result<CharacterSet> wantedCharacters(ProcessContext &context);

/// One warning for each origin of characters that the font lacks.
[[nodiscard]] Diagnostics missingCharacterWarnings(const CharacterSet &missing, const QString &fontPath);

} // namespace kiln::font
