#pragma once

#include "core/build/run/process_context.h"

#include <map>
#include <span>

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

/// Sorted characters as `ranges` takes them; only the first few ranges.
[[nodiscard]] QString describeRanges(std::span<const char32_t> characters);

/// The string tables that an item of `strings` names. It is from the package's root or beside the font at `fontPath`,
/// and needs no extension.
[[nodiscard]] QStringList tablesMatching(const QString &typed, const QString &fontPath, FileView &files);

/// The summary of a file that is small enough to be a string table. To read a larger one would fail the font.
inline constexpr QLatin1StringView summaryOfTable("fits");

/// Whether `ranges` or `strings` is set.
[[nodiscard]] bool choosesCharacters(const QJsonObject &settings);

/// What the settings `ranges` and `strings` ask for. Without `ranges`, that includes as much of ASCII as the font
/// has; without either, as much of all the project's string tables too.
[[nodiscard]] Result<CharacterSet> wantedCharacters(ProcessContext &context);

/// One warning for each origin of characters that the font lacks.
[[nodiscard]] Diagnostics missingCharacterWarnings(const CharacterSet &missing, const QString &fontPath);

} // namespace kiln::font
