#pragma once

#include <QString>

#include <algorithm>

namespace kiln {

/// Whether a data file's name may end like this, after its stem. See Output::tail.
[[nodiscard]] inline bool isValidTail(const QString &tail)
{
    // With the stem, the 100 bytes of a tar member's name.
    constexpr qsizetype longestTail = 83;
    const auto isPlain = [](QChar letter) {
        return letter.unicode() < 128 && (letter.isLetterOrNumber() || QStringView(u"._-").contains(letter));
    };
    return tail.size() <= longestTail && std::ranges::all_of(tail, isPlain);
}

} // namespace kiln
