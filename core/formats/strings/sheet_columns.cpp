#include "core/formats/strings/sheet_columns.h"

#include "core/formats/strings/language.h"

#include <QRegularExpression>

namespace kiln::strings {
namespace {

constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;

using Rows = std::span<const Row>;

qsizetype indexOfName(const Row &row, const QRegularExpression &name)
{
    return std::ranges::find_if(row, [&](const Cell &cell) { return cell.text.trimmed().contains(name); })
           - row.begin();
}

/// The column that is called "key", which a sheet of other data seldom has.
qsizetype indexOfKeys(const Row &row)
{
    static const QRegularExpression name(u"^(((string|text|msg|loc)[ _]?)?keys?|(string|text|msg|loc)[ _]?id)$"_s,
                                         anyCase);
    return indexOfName(row, name);
}

/// Whether most of what the column has is numbers or ticks.
bool holdsValues(Rows body, qsizetype column)
{
    static const QRegularExpression value(uR"(^(\P{L}*|true|false|x|[\d.,+-]+e[+-]?\d+)$)"_s, anyCase);
    qsizetype balance = 0;
    for (const Row &row : body) {
        if (column < row.size() && !isBlank(row[column]))
            balance += row[column].text.trimmed().contains(value) ? 1 : -1;
    }
    return balance > 0;
}

/// Whether a heading that names a language is unlikely to mean anything else: it is more than a bare code, or the code
/// of a language that many games have.
bool isSureLanguage(const QString &heading)
{
    static const QStringList common =
        u"ar bg cs da de el en es fi fr he hi hr hu it ja ko nb nl no pl pt ro ru sk sv th tr uk vi zh "
        u"ara chi deu eng fra fre ger ita jpn kor nld pol por rus spa tur zho"_s.split(u' ');
    return heading.size() > 3 || !std::ranges::all_of(heading, [](QChar letter) { return letter.unicode() < 0x80; })
           || common.contains(heading, Qt::CaseInsensitive);
}

bool isAlsoAWord(const QString &heading)
{
    return !isSureLanguage(heading) || QStringList{"no", "it", "hi", "he"}.contains(heading, Qt::CaseInsensitive);
}

void findKeys(Columns &columns, Rows body)
{
    static const QRegularExpression otherKeyName(u"^((string|text|msg)[ _]?)?(id|identifier|name)$"_s, anyCase);
    const Row &row = columns.header;
    columns.key = indexOfKeys(row) < row.size() ? indexOfKeys(row) : indexOfName(row, otherKeyName);
    columns.keyIsNamed = columns.key < row.size();
    if (columns.keyIsNamed)
        return;
    // The keys' heading may be anything, or nothing. Empty columns and the rows' numbers may come before it.
    const auto isLanguage = [&](qsizetype column) { return !languageTag(row.value(column).text).isEmpty(); };
    const qsizetype first = std::ranges::find_if_not(row, isBlank) - row.begin();
    static const QRegularExpression numbering(uR"(^\s*(#|n[or]\.?)\s*$)"_s, anyCase);
    if (row.value(first).text.contains(numbering) && holdsValues(body, first))
        columns.key = isLanguage(first + 1) ? first : first + 1;
    else
        columns.key = isLanguage(first) && first > 0 ? first - 1 : first;
}

Columns readHeader(const Row &row, Rows body)
{
    static const QRegularExpression contextName(uR"(^\??(context|msgctxt)$)"_s, anyCase);
    static const QRegularExpression noteName(uR"(^[_#]|comment|note|description|status|length|^(id|n[or]\.?)$)"_s,
                                             anyCase);

    Columns columns{.header = row};
    findKeys(columns, body);
    for (qsizetype i = 0; i < row.size(); ++i) {
        const QString name = row[i].text.trimmed();
        // "id" is Indonesian, but "ID" beside a key is a number. A language's column may also be the keys.
        const bool isId = name.compare("id", Qt::CaseInsensitive) == 0 && (i == columns.key || name != "id");
        const QString tag = isId ? QString() : languageTag(name);
        if (!tag.isEmpty() && !(isAlsoAWord(name) && (i < columns.key || holdsValues(body, i))))
            columns.languages.append({i, tag});
        else if (name.contains(contextName))
            columns.context = i;
        else if (i != columns.key && !name.isEmpty() && !name.contains(noteName))
            columns.unknown.append(i);
    }
    return columns;
}

bool isStringTable(const Columns &columns, Rows body)
{
    const bool hasKeys = indexOfKeys(columns.header) < columns.header.size();
    qsizetype sure = 0;
    bool hasEnglish = false;
    for (const auto &[column, tag] : columns.languages) {
        const bool counts = isSureLanguage(columns.header[column].text.trimmed()) && !holdsValues(body, column);
        sure += counts ? 1 : 0;
        hasEnglish = hasEnglish || (counts && tag.section(u'-', 0, 0) == "en");
    }
    const qsizetype valueColumns =
        std::ranges::count_if(columns.unknown, [&](qsizetype column) { return holdsValues(body, column); });
    if (columns.unknown.isEmpty())
        return hasKeys || sure > 0;
    return valueColumns < sure && (hasKeys || sure > 1 || (hasEnglish && columns.unknown.size() == 1));
}

qsizetype filledCells(const Row &row)
{
    return std::ranges::count_if(row, std::not_fn(isBlank));
}

} // namespace

bool isBlank(const Cell &cell)
{
    return QStringView(cell.text).trimmed().isEmpty();
}

std::optional<Columns> findColumns(const QList<Row> &rows, bool isKnownTable)
{
    constexpr qsizetype mostRowsAboveHeader = 20;
    constexpr qsizetype mostColumns = 16384;
    const auto below = [&](qsizetype index) { return Rows(rows).subspan(size_t(index + 1)); };
    Columns best;
    qsizetype fullestAbove = 0;
    // A later row that lists the languages by name is data.
    for (qsizetype i = 0;
         i <= mostRowsAboveHeader && i < rows.size() && rows[i].size() <= mostColumns && best.likeness() <= 1; ++i) {
        Columns columns = readHeader(rows[i], below(i));
        columns.headerIndex = i;
        // Titles are shorter than the header. What follows a row as full as itself is a row of data.
        const bool mayBeHeader = columns.keyIsNamed || isKnownTable || filledCells(rows[i]) > fullestAbove;
        if (rows[i].size() > 1 && mayBeHeader && columns.likeness() > best.likeness())
            best = std::move(columns);
        fullestAbove = std::max(fullestAbove, filledCells(rows[i]));
    }
    if (best.likeness() == 0 || !(isKnownTable || isStringTable(best, below(best.headerIndex))))
        return std::nullopt;
    return best;
}

} // namespace kiln::strings
