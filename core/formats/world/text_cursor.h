#pragma once

#include "core/base/diagnostic.h"

#include <optional>

namespace kiln::worlds {

/// Walks forward through decoded text, and knows its line and column. The text must outlive it.
class TextCursor
{
public:
    explicit TextCursor(QStringView text) : m_text(text) {}

    [[nodiscard]] bool atEnd() const { return m_offset >= m_text.size(); }
    /// The next letter, or a null at the end.
    [[nodiscard]] QChar peek() const { return atEnd() ? QChar() : m_text[m_offset]; }
    [[nodiscard]] QStringView rest() const { return m_text.sliced(m_offset); }
    [[nodiscard]] qsizetype offset() const { return m_offset; }
    [[nodiscard]] Position position() const { return {m_line, int(m_offset - m_lineStart) + 1}; }

    void advance(qsizetype count = 1)
    {
        for (; count > 0 && !atEnd(); --count) {
            if (m_text[m_offset++] == u'\n') {
                ++m_line;
                m_lineStart = m_offset;
            }
        }
    }

    /// Takes letters until `stops` accepts one.
    QStringView takeUntil(auto stops)
    {
        const qsizetype start = m_offset;
        while (!atEnd() && !stops(peek()))
            advance();
        return m_text.sliced(start, m_offset - start);
    }

    QStringView takeLine()
    {
        return takeUntil([](QChar letter) { return letter == u'\n'; });
    }

    /// Takes the string whose opening quote is next, or gives nothing if it never closes.
    /// Where strings may have several lines, `canFollow` tells whether the text after a line's last `\"` can follow
    /// one.
    using Test = bool (*)(QStringView rest);
    std::optional<QString> takeQuoted(Test canFollow = nullptr);

    /// Moves to just after the next `mark`, or else to the end.
    void skipPast(QStringView mark)
    {
        const qsizetype found = rest().indexOf(mark);
        advance(found < 0 ? rest().size() : found + mark.size());
    }

    void skipSpace()
    {
        takeUntil([](QChar letter) { return !isBlank(letter); });
    }

    /// Old editors end files with a null or a Ctrl-Z, and joined files have byte-order marks inside.
    [[nodiscard]] static bool isBlank(QChar letter)
    {
        return letter <= u' ' || (letter > u'~' && (letter.isSpace() || letter == QChar::ByteOrderMark));
    }

private:
    QStringView m_text;
    qsizetype m_offset = 0;
    qsizetype m_lineStart = 0;
    int m_line = 1;
};

/// A syntax error. `found` is null at the end of the file.
[[nodiscard]] Diagnostic unexpectedText(const QString &wanted, QStringView found, Position position);

} // namespace kiln::worlds
