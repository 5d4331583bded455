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
        else if (line[i].isSpace())
            words.append(QString());
        else
            words.last() += line[i];
    }
    return words;
}

} // namespace

QStringList parseDepfile(const QString &text)
{
    // The colon of a drive letter, as in C:\art, ends no target.
    static const QRegularExpression targetEnd(uR"((?<!\\):(?!\\\S|/\S)|(?<=\w\w):)"_s);
    const bool hasRules = text.contains(targetEnd);
    QStringList paths;
    for (const QString &line : QString(text).replace("\\\n"_L1, " "_L1).split(u'\n')) {
        if (line.startsWith(u'#'))
            continue;
        if (hasRules)
            paths += splitWords(QStringView(line).sliced(line.indexOf(targetEnd) + 1));
        else
            paths += line.trimmed();
    }
    paths.removeAll(QString());
    paths.removeDuplicates();
    return paths;
}

} // namespace kiln
