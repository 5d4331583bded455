#include "core/sources/uses/quotations.h"

#include "core/base/decoded_text.h"
#include "core/base/files.h"

#include <QRegularExpression>

namespace kiln::editing {

Names findQuotations(const QString &file, qint64 size)
{
    constexpr qint64 maxBytes = qint64(1) << 20;
    static const QRegularExpression quoted(uR"re((?|"([^"]{1,400})"|'([^']{1,400})'))re"_s);
    const auto bytes = size > maxBytes ? QByteArray() : readFile(file, maxBytes);
    const QString text = bytes ? decodeText(*bytes).text : QString();
    Names names;
    if (text.contains(QChar::Null))
        return names;
    for (int number = 0; const QString &line : text.split(u'\n')) {
        ++number;
        for (const QRegularExpressionMatch &match : quoted.globalMatch(line)) {
            names.append({.text = match.captured(1).replace("\\/"_L1, "/"_L1),
                          .position = {number, int(match.capturedStart(1)) + 1},
                          .role = Name::Role::Mentions});
        }
    }
    return names;
}

} // namespace kiln::editing
