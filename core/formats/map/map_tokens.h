#pragma once

#include "core/base/result.h"
#include "core/formats/world/entity.h"
#include "core/formats/world/text_cursor.h"

#include <span>

namespace kiln::worlds {

/// The words, numbers, strings and brackets of a .map file. The first syntax error is kept, and after
/// it the text seems to have ended, so that a parser checks once, when it is done.
class MapTokens
{
public:
    explicit MapTokens(QStringView text);

    /// The first letter of the next token, or a null at the end.
    [[nodiscard]] QChar peek() const { return m_error ? QChar() : m_cursor.peek(); }
    [[nodiscard]] bool atEnd() const { return peek().isNull(); }
    [[nodiscard]] Position position() const { return m_cursor.position(); }
    /// The comment that follows the last token on its line, without its mark.
    [[nodiscard]] QStringView trailingComment() const { return m_trailingComment; }
    [[nodiscard]] const std::optional<Diagnostic> &error() const { return m_error; }

    bool accept(char16_t bracket);
    void expect(char16_t bracket);
    /// Takes the closing bracket if it is next. Also true at the end, which is an error.
    bool closes(char16_t bracket);
    QStringView word();
    Located string();
    /// Brackets are letters here: `{grate` is a texture.
    Located textureName();
    /// May be infinite or not a number, as editors write for a broken face.
    double number();
    /// Fills `values` from between two brackets.
    void numbers(char16_t open, std::span<double> values, char16_t close);

    void fail(const Diagnostic &error);
    void failExpecting(const QString &wanted);

private:
    void skipComments();

    TextCursor m_cursor;
    QStringView m_trailingComment;
    std::optional<Diagnostic> m_error;
};

} // namespace kiln::worlds
