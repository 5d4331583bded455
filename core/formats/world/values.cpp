#include "core/formats/world/values.h"

#include <cmath>

namespace kiln::worlds {

Result<double> parseNumber(QStringView text)
{
    bool ok = false;
    const double number = text.toDouble(&ok);
    if (!std::isfinite(number))
        return makeError(Tr::tr("\"%1\" is not a finite number.").arg(excerpt(text)));
    if (ok)
        return number;
    if (text.trimmed().isEmpty())
        return makeError(Tr::tr("A number is missing."));
    return makeError(Tr::tr("\"%1\" is not a number. Write it like -12.5, with no unit.").arg(excerpt(text)));
}

Result<std::vector<double>> parseNumbers(QStringView text, int fewest, int most)
{
    const QString tidy = text.toString().simplified();
    const bool hasCommas = tidy.contains(u',');
    const auto parts = hasCommas ? QStringView(tidy).split(u',') : QStringView(tidy).split(u' ', Qt::SkipEmptyParts);
    if (parts.size() < fewest || parts.size() > most) {
        const qsizetype wanted = parts.size() < fewest ? fewest : most;
        QString message = Tr::tr("\"%1\" has %2 numbers where %3 belong.");
        if (parts.size() == 1)
            message = Tr::tr("\"%1\" has %2 value where %3 numbers belong.");
        if (hasCommas && (parts.size() > most || tidy.count(u' ') + 1 == fewest))
            message += u' ' + Tr::tr("Write decimals with a point, as in 1.5.");
        return makeError(message.arg(excerpt(text), QString::number(parts.size()), QString::number(wanted)));
    }
    std::vector<double> numbers;
    for (const QStringView part : parts) {
        const auto number = parseNumber(part.trimmed());
        KILN_TRY(number);
        numbers.push_back(*number);
    }
    return numbers;
}

Result<Vec3> parseVector(QStringView text)
{
    const auto numbers = parseNumbers(text, 3, 3);
    KILN_TRY(numbers);
    return Vec3((*numbers)[0], (*numbers)[1], (*numbers)[2]);
}

Result<bool> parseBoolean(QStringView text)
{
    const QString word = text.trimmed().toString().toLower();
    if (word == u"true" || word == u"yes" || word == u"1")
        return true;
    if (word == u"false" || word == u"no" || word == u"0")
        return false;
    return makeError(Tr::tr("\"%1\" is neither true nor false.").arg(excerpt(text)));
}

QString excerpt(QStringView text)
{
    constexpr qsizetype longest = 80;
    QString shown = text.left(longest).toString();
    for (QChar &letter : shown) {
        if (letter.category() == QChar::Other_Control)
            letter = u' ';
    }
    return text.size() > longest ? shown + u'…' : shown;
}

} // namespace kiln::worlds
