#include "core/build/run/depfile.h"

#include "core/base/tr.h"

#include <QRegularExpression>

namespace kiln {
namespace {

QStringList splitWords(QStringView line)
{
    QStringList words{QString()};
    for (qsizetype i = 0; i < line.size(); ++i) {
        const QChar next = i + 1 < line.size() ? line[i + 1] : QChar();
        const bool isEscape =
            (line[i] == u'\\' && QStringView(u" #:").contains(next)) || (line[i] == u'$' && next == u'$');
        if (isEscape)
            words.last() += line[++i];
        else if (line[i] == u' ' || line[i] == u'\t')
            words.append(QString());
        else
            words.last() += line[i];
    }
    return words;
}

QStringList rejoin(const QStringList &words, const std::function<bool(const QString &)> &exists)
{
    constexpr qsizetype mostWords = 32;
    const auto isWhole = [&](const QString &word) { return word.isEmpty() || exists(word); };
    if (!exists || std::ranges::all_of(words, isWhole))
        return words;
    QStringList paths;
    qsizetype explained = 0;
    for (qsizetype first = 0; first < words.size(); ++first) {
        for (qsizetype count = 1; count <= std::min(mostWords, words.size() - first); ++count) {
            if (const QString path = words.sliced(first, count).join(u' '); !words[first].isEmpty() && exists(path)) {
                paths.append(path);
                explained = std::max(explained, first + count);
            }
        }
        if (first >= explained)
            paths.append(words[first]);
    }
    return paths;
}

} // namespace

QStringList parseDepfile(const QString &text, const std::function<bool(const QString &)> &exists)
{
    // The colon of a drive letter, as in C:\art, ends no target.
    static const QRegularExpression targetEnd(uR"((?<!\\):(?!\\\S|/\S)|(?<=\w\w):)"_s);
    const bool hasRules = text.contains(targetEnd);
    QStringList paths;
    for (const QString &line : QString(text).remove(u'\r').replace("\\\n"_L1, " "_L1).split(u'\n')) {
        if (line.startsWith(u'#'))
            continue;
        if (hasRules)
            paths += rejoin(splitWords(QStringView(line).sliced(line.indexOf(targetEnd) + 1)), exists);
        else
            paths += line.trimmed();
    }
    paths.removeAll(QString());
    paths.removeDuplicates();
    return paths;
}

} // namespace kiln
