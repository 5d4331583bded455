#include "core/formats/map/map_tokens.h"

#include <QRegularExpression>

namespace kiln::worlds {
namespace {

bool endsAWord(QChar letter)
{
    switch (letter.unicode()) {
    case u'(':
    case u')':
    case u'[':
    case u']':
    case u'{':
    case u'}':
    case u'"':
    case u'/':
    case u';':
        return true;
    default:
        return TextCursor::isBlank(letter);
    }
}

/// How the C libraries of Windows and Linux print what is not a finite number.
bool isBrokenNumber(QStringView word)
{
    return word.contains(u".#") || word.endsWith(u"nan", Qt::CaseInsensitive);
}

/// Another key and value, a brush, the entity's end or a comment.
bool canFollowAValue(QStringView rest)
{
    static const QRegularExpression next(
        uR"(\A\s*(?:\x22[^\x22\n]*\x22[ \t]*\x22|[{}](?:[\s{}(\x1A]|\z)|//|/\*|;|\z))"_s);
    constexpr qsizetype enough = 1024;
    return next.matchView(rest.left(enough)).hasMatch();
}

} // namespace

MapTokens::MapTokens(QStringView text) : m_cursor(text)
{
    skipComments();
}

bool MapTokens::accept(char16_t bracket)
{
    if (peek() != bracket)
        return false;
    m_cursor.advance();
    skipComments();
    return true;
}

void MapTokens::expect(char16_t bracket)
{
    if (!accept(bracket))
        failExpecting(u"\"%1\""_s.arg(QChar(bracket)));
}

bool MapTokens::closes(char16_t bracket)
{
    if (!atEnd())
        return accept(bracket);
    expect(bracket);
    return true;
}

QStringView MapTokens::word()
{
    const QStringView text = m_cursor.takeUntil(endsAWord);
    skipComments();
    return text;
}

Located MapTokens::string()
{
    const Position start = position();
    if (peek() != u'"') {
        failExpecting(Tr::tr("a value in quotes"));
        return {};
    }
    const auto text = m_cursor.takeQuoted(canFollowAValue);
    if (!text)
        fail(makeError(Tr::tr("This quote is never closed."), {}, start));
    skipComments();
    return {text.value_or(QString()), start};
}

Located MapTokens::textureName()
{
    if (peek() == u'"')
        return string();
    const Position start = position();
    const QString name = m_cursor.takeUntil(TextCursor::isBlank).toString();
    skipComments();
    return {name, start};
}

double MapTokens::number()
{
    const TextCursor before = m_cursor;
    const QStringView text = word();
    bool ok = false;
    const double value = text.toDouble(&ok);
    if (ok)
        return value;
    if (!isBrokenNumber(text)) {
        m_cursor = before;
        failExpecting(Tr::tr("a number"));
    }
    return std::numeric_limits<double>::quiet_NaN();
}

void MapTokens::numbers(char16_t open, std::span<double> values, char16_t close)
{
    expect(open);
    for (double &value : values)
        value = number();
    expect(close);
}

void MapTokens::fail(const Diagnostic &error)
{
    if (!m_error)
        m_error = error;
}

void MapTokens::failExpecting(const QString &wanted)
{
    if (m_error)
        return;
    const QStringView found = m_cursor.atEnd() ? QStringView() : TextCursor(m_cursor).takeUntil(TextCursor::isBlank);
    fail(unexpectedText(wanted, found, position()));
}

void MapTokens::skipComments()
{
    const int line = position().line;
    m_trailingComment = {};
    for (m_cursor.skipSpace(); m_cursor.peek() == u'/' || m_cursor.peek() == u';'; m_cursor.skipSpace()) {
        const QStringView rest = m_cursor.rest();
        if (rest.startsWith(u"/*")) {
            m_cursor.skipPast(u"*/");
        } else if (rest.startsWith(u"//") || rest.startsWith(u';')) {
            m_cursor.advance(rest.startsWith(u';') ? 1 : 2);
            const QStringView comment = m_cursor.takeLine();
            if (position().line == line)
                m_trailingComment = comment.trimmed();
        } else {
            return;
        }
    }
}

} // namespace kiln::worlds
