#include "core/formats/workbook/reading.h"

#include "core/base/text.h"

namespace kiln::workbook {
namespace {

constexpr qint64 maxUnpackedBytes = 512'000'000;
constexpr size_t maxSheets = 1000;
constexpr qint64 maxCells = 10'000'000;
constexpr qint64 maxLetters = 64'000'000;

} // namespace

Parts::Parts(const QByteArray &bytes)
{
    m_buffer.setData(bytes);
    m_zip.open(QIODevice::ReadOnly);
}

bool Parts::has(const QString &path) const
{
    return m_zip.isOpen() && m_zip.directory()->file(path);
}

Result<void> Parts::walk(const QString &path, const std::function<Result<void>(QXmlStreamReader &)> &visit)
{
    if (!has(path))
        return damagedError(Tr::tr("it lacks %1").arg(path));
    const KArchiveFile *file = m_zip.directory()->file(path);
    m_unpacked += file->size();
    if (file->size() < 0 || m_unpacked > maxUnpackedBytes)
        return makeError(
            Tr::tr("It unpacks to more than the %1 that a workbook may. Split it.").arg(formatSize(maxUnpackedBytes)));

    // No more than the archive admits to.
    const std::unique_ptr<QIODevice> device(file->createDevice());
    QXmlStreamReader xml(device ? device->read(file->size()) : QByteArray());
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement)
            KILN_TRY(visit(xml));
        else if (xml.isDTD() && !xml.entityDeclarations().isEmpty())
            return damagedError(Tr::tr("%1 declares entities").arg(path));
    }
    return xml.hasError() ? damagedError(path + ": " + xml.errorString().remove(u'.')) : Result<void>();
}

Result<void> Filler::beginSheet(const QString &name)
{
    std::vector<Sheet> &sheets = m_workbook.sheets;
    if (sheets.size() == maxSheets)
        return makeError(Tr::tr("It has more than %1 sheets. Split it.").arg(maxSheets));
    if (!sheets.empty())
        m_earlierCells += qint64(sheets.back().rows.size()) * sheets.back().width;
    sheets.push_back({.name = name});
    return {};
}

Result<void> Filler::set(qint64 row, qint64 column, const QString &text)
{
    if (text.isEmpty())
        return {};
    if (m_workbook.sheets.empty() || row < 0 || column < 0 || row >= maxRows || column >= maxColumns)
        return damagedError(Tr::tr("a cell lies outside its sheet"));
    Sheet &sheet = m_workbook.sheets.back();
    const qint64 height = std::max(qint64(sheet.rows.size()), row + 1);
    sheet.width = std::max<qsizetype>(sheet.width, column + 1);
    m_letters += text.size();
    if (m_earlierCells + height * sheet.width > maxCells)
        return errorAt(
            row, column,
            Tr::tr(
                "With this cell, the sheets span more than %1 cells. Clear it if it is a stray, or split the workbook.")
                .arg(maxCells));
    if (m_letters > maxLetters)
        return errorAt(row, column, Tr::tr("The workbook has more than %1 characters. Split it.").arg(maxLetters));

    sheet.rows.resize(size_t(height));
    QStringList &cells = sheet.rows[size_t(row)];
    cells.resize(std::max<qsizetype>(cells.size(), column + 1));
    cells[column] = text;
    return {};
}

void Filler::warnOfError(qint64 row, qint64 column, const QString &text)
{
    constexpr qsizetype mostWarnings = 20;
    if (m_workbook.warnings.size() < mostWarnings) {
        m_workbook.warnings << errorAt(
            row, column, Tr::tr("This cell shows the error %1, and ships so. Mend its formula.").arg(text.left(20)));
        m_workbook.warnings.last().severity = Severity::Warning;
    }
}

Diagnostic Filler::errorAt(qint64 row, qint64 column, const QString &message) const
{
    return inSheet(makeError(message, {}, {int(row + 1), int(column + 1)}),
                   m_workbook.sheets.empty() ? QString() : m_workbook.sheets.back().name);
}

Diagnostic Filler::uncalculated(qint64 row, qint64 column) const
{
    return errorAt(row, column,
                   Tr::tr("This formula was saved without its result. Open the workbook in a spreadsheet program, and "
                          "save it again."));
}

QString attributeOf(const QXmlStreamReader &xml, QStringView name)
{
    const QXmlStreamAttributes attributes = xml.attributes();
    const auto found = std::ranges::find(attributes, name, &QXmlStreamAttribute::name);
    return found == attributes.end() ? QString() : found->value().toString();
}

Diagnostic damagedError(const QString &detail)
{
    return makeError(Tr::tr("The workbook is damaged or has a password (%1). Save it again, without one.").arg(detail));
}

} // namespace kiln::workbook
