#pragma once

#include "core/base/result.h"

#include <vector>

namespace kiln::workbook {

/// The cells of one sheet as they are shown, from A1 to the last that has text.
struct Sheet
{
    QString name;
    std::vector<QStringList> rows; ///< Each ends with its last text.
    qsizetype width = 0;

    /// In UTF-8, with commas and line feeds.
    [[nodiscard]] QByteArray toCsv() const;
};

struct Workbook
{
    std::vector<Sheet> sheets; ///< In the order of their tabs.
    Diagnostics warnings;
};

/// Reads Excel's .xlsx or OpenDocument's .ods, whichever the bytes are. A formula gives the result that was saved with
/// it. A position is a row and a column. Safe on any thread.
[[nodiscard]] Result<Workbook> readWorkbook(const QByteArray &bytes);

/// A diagnostic about a place in that sheet. With no sheet's name, it stays as it is.
[[nodiscard]] Diagnostic inSheet(Diagnostic diagnostic, const QString &sheet);

} // namespace kiln::workbook
