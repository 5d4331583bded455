#pragma once

#include <QStringList>

namespace kiln::workbook {

/// The day that a workbook's dates count from.
enum class Epoch : quint8 { From1900, From1904 };

/// How Excel shows a cell, from a code such as `#,##0.00;(#,##0.00)` or `yyyy-mm-dd` (ECMA-376 part 1, 18.8.31).
/// Whatever the locale, the decimal mark is a point and names are English.
class NumberFormat
{
public:
    NumberFormat() = default;
    explicit NumberFormat(const QString &code);
    /// One that files give only by number. Dates that would follow the reader's locale are as in ISO 8601.
    [[nodiscard]] static NumberFormat builtIn(int id);

    [[nodiscard]] QString show(double number, Epoch epoch) const;
    [[nodiscard]] QString show(const QString &text) const;

    /// A symbol of the code, such as `0` or `yyyy`, or else text to show.
    struct Token
    {
        QString text;
        bool isSymbol = false;
    };

    /// For positive numbers, negative ones, zero and text, unless it has a condition.
    struct Section
    {
        QList<Token> tokens;
        QString comparison;
        double operand = 0;
    };

private:
    QList<Section> m_sections;
};

} // namespace kiln::workbook
