#include "core/formats/strings/sheet_reader.h"

#include "core/formats/strings/csv_reader.h"
#include "core/formats/strings/language.h"

#include <QRegularExpression>

namespace kiln::strings {
namespace {

/// What the header row says of each column.
struct Columns
{
    qsizetype key = -1;
    qsizetype context = -1;
    bool keyIsNamed = false;
    QList<std::pair<qsizetype, QString>> languages;
    Row unknown;
    Row header;

    /// How much the row looks like a header. A title may hold a word that is also a language's code.
    [[nodiscard]] qsizetype likeness() const
    {
        return languages.isEmpty() ? 0 : languages.size() + (keyIsNamed ? 2 : 0);
    }
};

struct Sheet
{
    Columns columns;
    CsvReader rows; ///< Just after the header.
};

bool isBlank(const Cell &cell)
{
    return cell.text.trimmed().isEmpty();
}

Columns readHeader(const Row &row)
{
    constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression keyName(u"^((string|text|msg)[ _]?)?(keys?|id|identifier|name)$"_s, anyCase);
    static const QRegularExpression contextName(uR"(^\??(context|msgctxt)$)"_s, anyCase);
    static const QRegularExpression noteName(u"^[_#]|comment|note|description|status|length|^id$"_s, anyCase);

    Columns columns{.header = row};
    columns.key =
        std::ranges::find_if(row, [](const Cell &cell) { return cell.text.trimmed().contains(keyName); }) - row.begin();
    columns.keyIsNamed = columns.key < row.size();
    if (!columns.keyIsNamed) {
        // The keys' heading may be anything, or nothing. Empty columns may come before it.
        const qsizetype first = std::ranges::find_if_not(row, isBlank) - row.begin();
        const bool isLanguage = first < row.size() && !languageTag(row[first].text).isEmpty();
        columns.key = isLanguage && first > 0 ? first - 1 : first;
    }

    for (qsizetype i = 0; i < row.size(); ++i) {
        const QString name = row[i].text.trimmed();
        // "id" is Indonesian, but "ID" beside a key is a number. A language's column may also be the keys.
        const bool isId = name.compare("id", Qt::CaseInsensitive) == 0 && (i == columns.key || name != "id");
        if (const QString tag = isId ? QString() : languageTag(name); !tag.isEmpty())
            columns.languages.append({i, tag});
        else if (name.contains(contextName))
            columns.context = i;
        else if (i != columns.key && !name.isEmpty() && !name.contains(noteName))
            columns.unknown.append(row[i]);
    }
    return columns;
}

Result<Sheet> findHeader(const QString &text)
{
    constexpr int mostRowsAboveHeader = 20;
    constexpr qsizetype mostColumns = 16384;
    std::optional<Sheet> best;
    for (const QChar separator : u",;\t|"_s) {
        CsvReader rows(text, separator);
        for (int i = 0; i <= mostRowsAboveHeader && !rows.atEnd(); ++i) {
            const auto row = rows.next();
            if (!row || row->size() > mostColumns)
                break;
            Columns columns = readHeader(*row);
            const bool isCertain = columns.likeness() > 1;
            if (row->size() > 1 && columns.likeness() > (best ? best->columns.likeness() : 0))
                best = Sheet{std::move(columns), rows};
            // A later row that lists the languages by name is data.
            if (isCertain)
                break;
        }
    }
    if (!best) {
        return makeError(Tr::tr("No row names the languages. Begin with one such as \"key,en,fr\". If this is not a "
                                "string table, give its type the \"copy\" processor in pipeline.json."),
                         {}, {1, 1});
    }
    return *best;
}

Result<Catalog> emptyTables(const Columns &columns)
{
    Catalog catalog;
    for (const auto &[column, language] : columns.languages) {
        if (std::ranges::count(catalog.tables, language, &Table::language) > 0)
            return makeError(Tr::tr("Two columns are for the language \"%1\". Remove one.").arg(language), {},
                             columns.header[column].position);
        catalog.tables.append({.language = language});
    }
    for (const Cell &cell : columns.unknown) {
        catalog.warnings << makeWarning(
            Tr::tr("The column \"%1\" is left out, as it names no language. Use a code such as \"pt-BR\", "
                   "or begin its name with \"_\".")
                .arg(cell.text.trimmed()),
            {}, cell.position);
    }
    return catalog;
}

Result<qsizetype> sourceColumn(const Columns &columns, const QString &sourceLanguage)
{
    for (const auto &[column, language] : columns.languages) {
        if (sourceLanguage.isEmpty() || language == sourceLanguage)
            return column;
    }
    return makeError(
        Tr::tr("No column is for \"%1\". Add one, or change the setting \"sourceLanguage\".").arg(sourceLanguage), {},
        columns.header.first().position);
}

Result<void> addRow(Catalog &catalog, const Row &row, const Columns &columns, qsizetype source)
{
    const auto cell = [&](qsizetype column) { return row.value(column, {.position = row.last().position}); };
    const auto textOf =
        [&](qsizetype column) { // In a sheet typed as "key, en, fr", the space belongs to the separator.
            const QString text = cell(column).text;
            const bool hasGap = text.startsWith(u' ') && columns.header[column].text.startsWith(u' ');
            return isBlank(cell(column)) ? QString() : text.mid(hasGap ? 1 : 0);
        };
    const QString key = cell(columns.key).text.trimmed();
    const bool hasText = std::ranges::any_of(columns.languages, [&](const auto &language) {
        return language.first != columns.key && !isBlank(cell(language.first));
    });

    for (qsizetype column = columns.header.size(); column < row.size(); ++column) {
        if (!isBlank(row[column]) && !key.startsWith(u'#'))
            return makeError(
                Tr::tr("This row has more cells than the header. Put quotes around a text that holds the separator."),
                {}, row[column].position);
    }
    const bool isComment = (key.startsWith(u'#') || key.startsWith("//") || key.startsWith("```")) && !hasText;
    const bool repeatsHeader = std::ranges::equal(row, columns.header, {}, &Cell::text, &Cell::text);
    if (isComment || repeatsHeader || (key.isEmpty() && !hasText))
        return {};
    if (key.isEmpty())
        return makeError(Tr::tr("This row has a text but no key. Give it one."), {}, cell(columns.key).position);

    for (qsizetype i = 0; i < columns.languages.size(); ++i) {
        const qsizetype column = columns.languages[i].first;
        catalog.tables[i].entries.append({.context = cell(columns.context).text.trimmed(),
                                          .key = key,
                                          .source = {textOf(source)},
                                          .forms = {textOf(column)},
                                          .position = cell(column).position});
    }
    return {};
}

} // namespace

Result<Catalog> readSheet(const QString &text, const QString &sourceLanguage)
{
    auto sheet = findHeader(text);
    KILN_TRY(sheet);
    auto catalog = emptyTables(sheet->columns);
    KILN_TRY(catalog);
    const auto source = sourceColumn(sheet->columns, sourceLanguage);
    KILN_TRY(source);

    while (!sheet->rows.atEnd()) {
        const auto row = sheet->rows.next();
        KILN_TRY(row);
        KILN_TRY(addRow(*catalog, *row, sheet->columns, *source));
    }
    return catalog;
}

} // namespace kiln::strings
