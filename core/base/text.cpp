#include "core/base/text.h"

#include <QLocale>

#include <algorithm>
#include <numeric>
#include <vector>

namespace kiln {

int editDistance(const QString &first, const QString &second)
{
    const QString a = first.toCaseFolded();
    const QString b = second.toCaseFolded();
    std::vector<int> older(b.size() + 1), previous(b.size() + 1), current(b.size() + 1);
    std::iota(previous.begin(), previous.end(), 0);
    for (qsizetype i = 1; i <= a.size(); ++i) {
        current[0] = int(i);
        for (qsizetype j = 1; j <= b.size(); ++j) {
            current[j] = std::min({previous[j] + 1, current[j - 1] + 1, previous[j - 1] + int(a[i - 1] != b[j - 1])});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                current[j] = std::min(current[j], older[j - 2] + 1);
        }
        older.swap(previous);
        previous.swap(current);
    }
    return previous.back();
}

QString nearestName(const QString &typed, const QStringList &candidates)
{
    constexpr qsizetype longestComparedName = 512;
    if (typed.size() > longestComparedName)
        return {};
    QString nearest;
    int limit = std::max(1, int(typed.size() + 1) / 3) + 1;
    for (const QString &candidate : candidates) {
        if (qAbs(candidate.size() - typed.size()) >= limit)
            continue;
        if (const int distance = editDistance(typed, candidate); distance < limit) {
            limit = distance;
            nearest = candidate;
        }
    }
    return nearest;
}

QString didYouMean(const QString &typed, const QStringList &candidates)
{
    const QString nearest = nearestName(typed, candidates);
    return nearest.isEmpty() ? QString() : u' ' + Tr::tr("Did you mean \"%1\"?").arg(nearest);
}

QString formatSize(qint64 bytes)
{
    if (qAbs(bytes) < 1000)
        return Tr::tr("%1 B").arg(bytes);
    return QLocale().formattedDataSize(bytes, 1, QLocale::DataSizeSIFormat);
}

} // namespace kiln
