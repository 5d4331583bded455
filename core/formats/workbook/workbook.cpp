#include "core/formats/workbook/workbook.h"

#include "core/formats/workbook/reading.h"

namespace kiln::workbook {

QByteArray Sheet::toCsv() const
{
    const auto needsQuotes = [](char letter) {
        return letter == ',' || letter == '"' || letter == '\n' || letter == '\r';
    };
    QByteArray csv;
    for (const QStringList &row : rows) {
        for (qsizetype column = 0; column < width; ++column) {
            QByteArray text = row.value(column).toUtf8();
            csv += std::ranges::any_of(std::as_const(text), needsQuotes) ? '"' + text.replace('"', "\"\"") + '"' : text;
            csv += column + 1 < width ? ',' : '\n';
        }
    }
    return csv;
}

Result<Workbook> readWorkbook(const QByteArray &bytes)
{
    if (bytes.startsWith("\xD0\xCF\x11\xE0"))
        return makeError(
            Tr::tr("It has a password, or is in Excel's old format. Save it as .xlsx, without a password."));
    Parts parts(bytes);
    if (parts.has(u"_rels/.rels"_s))
        return readXlsx(parts);
    if (parts.has(u"content.xml"_s))
        return readOds(parts);
    return makeError(Tr::tr("It is not a workbook, or it was cut short. Save it again as .xlsx or .ods."));
}

Diagnostic inSheet(Diagnostic diagnostic, const QString &sheet)
{
    if (!sheet.isEmpty())
        diagnostic.message = Tr::tr("In the sheet \"%1\": %2").arg(sheet, diagnostic.message);
    return diagnostic;
}

} // namespace kiln::workbook
