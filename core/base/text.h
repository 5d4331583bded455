#pragma once

#include "core/base/tr.h"

#include <QStringList>

#include <string_view>

namespace kiln {

/// The candidate that `typed` most likely means, or an empty string if none is close.
[[nodiscard]] QString nearestName(const QString &typed, const QStringList &candidates);

/// ` Did you mean "pier"?`, ready to append to a sentence, or an empty string.
[[nodiscard]] QString didYouMean(const QString &typed, const QStringList &candidates);

/// Single-letter edits and swaps between two names, whatever their letter case.
[[nodiscard]] int editDistance(const QString &first, const QString &second);

/// "1.5 MB", in powers of 1,000.
[[nodiscard]] QString formatSize(qint64 bytes);

[[nodiscard]] inline QString toQString(std::string_view utf8)
{
    return QString::fromUtf8(utf8.data(), qsizetype(utf8.size()));
}

} // namespace kiln
