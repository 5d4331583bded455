#pragma once

#include "core/formats/strings/csv_reader.h"

namespace kiln::strings {

/// What a sheet's header row says of each column.
struct Columns
{
    qsizetype headerIndex = 0; ///< Among the rows.
    Row header;
    qsizetype key = -1;
    qsizetype context = -1;
    bool keyIsNamed = false;
    QList<std::pair<qsizetype, QString>> languages;
    QList<qsizetype> unknown;

    /// How much the row looks like a header. A title may hold a word that is also a language's code.
    [[nodiscard]] qsizetype likeness() const
    {
        return languages.isEmpty() ? 0 : languages.size() + (keyIsNamed ? 2 : 0);
    }
};

/// Enough rows to tell what a sheet is.
inline constexpr qsizetype sampleRows = 500;

/// The columns of a string table that begins with these rows, or nothing for a sheet of other data. Many codes of
/// languages are also words, such as `no`, `it` and `cat`, so the cells count as well as the header. With
/// `isKnownTable`, one column for a language is enough.
[[nodiscard]] std::optional<Columns> findColumns(const QList<Row> &rows, bool isKnownTable);

[[nodiscard]] bool isBlank(const Cell &cell);

} // namespace kiln::strings
