#pragma once

#include "core/formats/workbook/workbook.h"

#include <KZip>

#include <QBuffer>
#include <QXmlStreamReader>

// What the readers of both formats share.
namespace kiln::workbook {

/// A zip archive of XML documents.
class Parts
{
public:
    explicit Parts(const QByteArray &bytes);

    [[nodiscard]] bool has(const QString &path) const;
    /// Calls `visit` at the start of each element that an earlier call has not read past.
    Result<void> walk(const QString &path, const std::function<Result<void>(QXmlStreamReader &)> &visit);

private:
    QBuffer m_buffer;
    KZip m_zip{&m_buffer};
    qint64 m_unpacked = 0;
};

/// Fills a workbook, within the limits. A small file can name a far cell, or repeat a long text.
class Filler
{
public:
    Result<void> beginSheet(const QString &name);
    /// Counts from zero.
    Result<void> set(qint64 row, qint64 column, const QString &text);
    /// Notes that the cell shows an error such as #REF!.
    void warnOfError(qint64 row, qint64 column, const QString &text);
    [[nodiscard]] Diagnostic errorAt(qint64 row, qint64 column, const QString &message) const;
    [[nodiscard]] Diagnostic uncalculated(qint64 row, qint64 column) const;
    [[nodiscard]] Workbook take() { return std::move(m_workbook); }

private:
    Workbook m_workbook;
    qint64 m_earlierCells = 0;
    qint64 m_letters = 0;
};

/// The attribute with that name, in any namespace.
[[nodiscard]] QString attributeOf(const QXmlStreamReader &xml, QStringView name);
[[nodiscard]] Diagnostic damagedError(const QString &detail);

inline constexpr qint64 maxColumns = 16'384;
inline constexpr qint64 maxRows = 1'048'576;

[[nodiscard]] Result<Workbook> readXlsx(Parts &parts);
[[nodiscard]] Result<Workbook> readOds(Parts &parts);

} // namespace kiln::workbook
