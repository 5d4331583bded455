#include "core/formats/strings/sheet_reader.h"

#include "core/formats/strings/sheet_columns.h"

namespace kiln::strings {
namespace {

/// Gives a workbook's rows as CsvReader gives a text's.
class GridReader
{
public:
    explicit GridReader(const workbook::Sheet &sheet) : m_sheet(&sheet) {}

    [[nodiscard]] bool atEnd() const { return m_next == m_sheet->rows.size(); }

    Result<Row> next()
    {
        const QStringList &texts = m_sheet->rows[m_next++];
        Row row;
        for (qsizetype column = 0; column < m_sheet->width; ++column)
            row.append({texts.value(column), {int(m_next), int(column + 1)}});
        return row;
    }

private:
    const workbook::Sheet *m_sheet;
    size_t m_next = 0;
};

template <typename Reader>
std::optional<Columns> columnsOf(Reader reader, const ReadOptions &options)
{
    QList<Row> rows;
    while (options.content != Content::Data && rows.size() < sampleRows && !reader.atEnd()) {
        const auto row = reader.next();
        if (!row)
            break;
        rows << *row;
    }
    return findColumns(rows, options.content == Content::Strings);
}

Diagnostic noLanguagesError()
{
    return makeError(
        Tr::tr("No row names the languages. Begin with one such as \"key,en,fr\", or remove the setting \"content\"."),
        {}, {1, 1});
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
    for (const qsizetype column : columns.unknown) {
        const Cell &cell = columns.header[column];
        catalog.warnings << makeWarning(
            Tr::tr("The column \"%1\" is left out, as it names no language. Use a code such as \"pt-BR\", "
                   "or begin its name with \"_\". To ship the sheet whole, set \"content\" to \"data\".")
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

template <typename Reader>
Result<Catalog> readTables(Reader reader, const Columns &columns, const QString &sourceLanguage)
{
    auto catalog = emptyTables(columns);
    KILN_TRY(catalog);
    const auto source = sourceColumn(columns, sourceLanguage);
    KILN_TRY(source);
    for (qsizetype index = 0; !reader.atEnd(); ++index) {
        const auto row = reader.next();
        KILN_TRY(row);
        if (index > columns.headerIndex)
            KILN_TRY(addRow(*catalog, *row, columns, *source));
    }
    return catalog;
}

QList<Entry> untranslated(QList<Entry> entries)
{
    for (Entry &entry : entries)
        entry.forms = {QString()};
    return entries;
}

/// Every language gets every key, whichever sheets have a column for it.
void addSheet(Catalog &all, Catalog sheet, const QString &name)
{
    for (const Diagnostic &warning : std::as_const(sheet.warnings))
        all.warnings << workbook::inSheet(warning, name);
    for (Table &table : sheet.tables) {
        for (Entry &entry : table.entries)
            entry.sheet = name;
        if (std::ranges::count(all.tables, table.language, &Table::language) == 0)
            all.tables.append({.language = table.language, .entries = untranslated(all.tables.value(0).entries)});
    }
    for (Table &table : all.tables) {
        const auto own = std::ranges::find(sheet.tables, table.language, &Table::language);
        table.entries << (own != sheet.tables.end() ? own->entries : untranslated(sheet.tables.first().entries));
    }
}

} // namespace

Result<Catalog> readCsv(const QString &text, bool isTsv, const ReadOptions &options)
{
    std::optional<std::pair<CsvReader, Columns>> best;
    for (const QChar separator : u",;\t|"_s) {
        if (!text.contains(separator))
            continue;
        const CsvReader reader(text, separator, separator != u'\t' || tabbedTextHasQuoting(text, isTsv));
        const auto columns = columnsOf(reader, options);
        if (columns && (!best || columns->likeness() > best->second.likeness()))
            best.emplace(reader, *columns);
    }
    if (best)
        return readTables(best->first, best->second, options.sourceLanguage);
    return options.content == Content::Strings ? Result<Catalog>(noLanguagesError()) : Catalog();
}

Result<Catalog> readSheets(const QByteArray &bytes, const ReadOptions &options)
{
    auto book = workbook::readWorkbook(bytes);
    KILN_TRY(book);
    Catalog all{.warnings = book->warnings};
    for (workbook::Sheet &sheet : book->sheets) {
        if (sheet.rows.empty() || sheet.name.startsWith(u'_'))
            continue;
        const auto columns = columnsOf(GridReader(sheet), options);
        if (!columns) {
            all.dataSheets.push_back(std::move(sheet));
            continue;
        }
        auto catalog = readTables(GridReader(sheet), *columns, options.sourceLanguage);
        if (!catalog)
            return workbook::inSheet(catalog.error(), sheet.name);
        addSheet(all, std::move(*catalog), sheet.name);
    }
    if (all.tables.isEmpty() && options.content == Content::Strings)
        return noLanguagesError();
    if (all.tables.isEmpty() && all.dataSheets.empty())
        return makeError(Tr::tr("It has no sheet with anything to ship. Fill one in, or remove the file."));
    return all;
}

} // namespace kiln::strings
