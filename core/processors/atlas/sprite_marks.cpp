#include "core/processors/atlas/sprite_marks.h"

#include <cmath>

namespace kiln {
namespace {

/// Empty unless all are numbers.
QList<double> numbersIn(const QString &text)
{
    QList<double> numbers;
    for (const QString &word : QString(text).replace(u',', u' ').split(u' ', Qt::SkipEmptyParts)) {
        bool isNumber = false;
        numbers.append(word.toDouble(&isNumber));
        if (!isNumber || !(std::abs(numbers.last()) < 1e6))
            return {};
    }
    return numbers;
}

} // namespace

void SpriteMarks::Table::add(const QString &key, const QList<double> &values)
{
    numbers.insert(key, values);
    const auto wildcard =
        QRegularExpression::fromWildcard(key, Qt::CaseSensitive, QRegularExpression::NonPathWildcardConversion);
    if ((key.contains(u'*') || key.contains(u'?')) && wildcard.isValid())
        wildcards.append({key, wildcard});
}

QList<double> SpriteMarks::Table::find(const QString &sprite)
{
    QString best;
    for (const auto &[key, wildcard] : std::as_const(wildcards)) {
        if (!sprite.contains(wildcard))
            continue;
        used.insert(key);
        if (key.size() > best.size())
            best = key;
    }
    if (numbers.contains(sprite))
        used.insert(best = sprite);
    return numbers.value(best);
}

Result<SpriteMarks> SpriteMarks::read(const QJsonObject &settings)
{
    SpriteMarks marks;
    const QJsonObject pivots = settings["pivots"].toObject(), borders = settings["borders"].toObject();
    for (const QString &key : pivots.keys()) {
        const QList<double> numbers = numbersIn(pivots[key].toString());
        if (numbers.size() != 2) {
            return makeError(
                Tr::tr("In the setting \"pivots\", \"%1\" must be two fractions of the sprite's size from its top "
                       "left, such as \"0.5 1\", not \"%2\".")
                    .arg(key, pivots[key].toString()));
        }
        marks.m_pivots.add(key, numbers);
    }
    for (const QString &key : borders.keys()) {
        QList<double> numbers = numbersIn(borders[key].toString());
        if (numbers.size() == 1)
            numbers = QList<double>(4, numbers.first());
        if (numbers.size() != 4
            || std::ranges::any_of(numbers, [](double side) { return side < 0 || side != std::floor(side); })) {
            return makeError(
                Tr::tr("In the setting \"borders\", \"%1\" must be one number of pixels, or four for the left, top, "
                       "right and bottom, such as \"8 4 8 4\", not \"%2\".")
                    .arg(key, borders[key].toString()));
        }
        marks.m_borders.add(key, numbers);
    }
    return marks;
}

std::optional<QPointF> SpriteMarks::pivotOf(const QString &sprite)
{
    const QList<double> place = m_pivots.find(sprite);
    return place.isEmpty() ? std::nullopt : std::optional(QPointF(place[0], place[1]));
}

std::optional<QMargins> SpriteMarks::bordersOf(const QString &sprite)
{
    const QList<double> sides = m_borders.find(sprite);
    return sides.isEmpty() ? std::nullopt
                           : std::optional(QMarginsF(sides[0], sides[1], sides[2], sides[3]).toMargins());
}

Diagnostics SpriteMarks::warnings() const
{
    Diagnostics warnings;
    for (const auto &[setting, table] : {std::pair(u"pivots", &m_pivots), {u"borders", &m_borders}}) {
        for (const QString &key : table->numbers.keys()) {
            if (!table->used.contains(key)) {
                warnings.append(
                    makeWarning(Tr::tr("In the setting \"%1\", \"%2\" matches no sprite. Sprites' names have no "
                                       "extension, and an Aseprite file's end in the frame's number.")
                                    .arg(setting, key)));
            }
        }
    }
    return warnings;
}

} // namespace kiln
