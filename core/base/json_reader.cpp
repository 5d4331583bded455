#include "core/base/json_reader.h"

#include "core/base/decoded_text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QSet>

#include <cmath>

namespace kiln {
namespace {

bool isWordLetter(QChar letter)
{
    return letter.isLetterOrNumber() || QStringView(u"_-+.$").contains(letter);
}

/// The characters that end a string which `opening` begins; empty if it begins none.
QStringView closingQuotes(QChar opening)
{
    switch (opening.unicode()) {
    case u'"':
        return u"\"";
    case u'\'':
        return u"'";
    case u'“':
    case u'”':
    case u'„':
        return u"“”\"";
    case u'‘':
    case u'’':
        return u"’'";
    default:
        return {};
    }
}

class JsonParser
{
public:
    explicit JsonParser(QStringView text) : m_text(text) {}

    Result<JsonNode> parseDocument()
    {
        KILN_TRY(skipBlanks());
        if (atEnd())
            return fail(Tr::tr("The file is empty. Write its contents, or delete it to use the defaults."));
        if (startsWith(u"{\\rtf"))
            return fail(Tr::tr("The file was saved as rich text. Save it as plain text."));
        JsonNode root;
        KILN_TRY(parseValue(root, 0));
        KILN_TRY(skipBlanks());
        if (!atEnd())
            return fail(Tr::tr("There is more text after the end of the data. Remove it, or check the brackets."));
        return root;
    }

private:
    [[nodiscard]] bool atEnd() const { return m_offset >= m_text.size(); }
    [[nodiscard]] QChar peek() const { return atEnd() ? QChar() : m_text[m_offset]; }
    [[nodiscard]] bool startsWith(QStringView text) const { return m_text.sliced(m_offset).startsWith(text); }
    [[nodiscard]] Position position() const { return {m_line, int(m_offset - m_lineStart) + 1}; }
    [[nodiscard]] Diagnostic fail(const QString &message) const { return makeError(message, {}, position()); }

    void advance()
    {
        if (m_text[m_offset++] == u'\n') {
            ++m_line;
            m_lineStart = m_offset;
        }
    }

    Result<void> skipBlanks()
    {
        while (!atEnd()) {
            // Ctrl-Z ends files from old DOS tools.
            if (peek().isSpace() || peek() == QChar::ByteOrderMark || peek() == u'\x1A') {
                advance();
            } else if (startsWith(u"//") || peek() == u'#' || startsWith(u"```")) {
                // Backticks come along when text is copied from Markdown.
                while (!atEnd() && peek() != u'\n')
                    advance();
            } else if (startsWith(u"/*")) {
                const qsizetype end = m_text.indexOf(u"*/", m_offset + 2);
                if (end < 0)
                    return fail(Tr::tr("This comment never ends. Close it with */."));
                while (m_offset < end + 2)
                    advance();
            } else if (startsWith(u"<<<<<<<")) {
                return fail(Tr::tr("The file has an unresolved merge conflict. Keep one side and remove the markers."));
            } else {
                break;
            }
        }
        return {};
    }

    Result<void> parseValue(JsonNode &node, int depth)
    {
        node.position = position();
        node.begin = m_offset;
        if (peek() == u'{' || peek() == u'[') {
            KILN_TRY(parseContainer(node, depth));
        } else {
            auto scalar = closingQuotes(peek()).isEmpty() ? parseLiteral(node.keyPosition.line > 0) : parseString();
            KILN_TRY(scalar);
            node.scalar = *scalar;
            node.type = scalar->type();
        }
        node.end = m_offset;
        return {};
    }

    Result<void> parseContainer(JsonNode &node, int depth)
    {
        if (depth >= maxJsonDepth)
            return fail(Tr::tr("Brackets are nested more than %1 deep. Flatten the data.").arg(maxJsonDepth));
        node.type = peek() == u'{' ? QJsonValue::Object : QJsonValue::Array;
        const QChar closing = node.isObject() ? u'}' : u']';
        advance();
        QSet<QString> keys;
        for (bool separated = true;;) {
            KILN_TRY(skipBlanks());
            if (atEnd())
                return makeError(Tr::tr("This bracket is never closed. Add %1.").arg(closing), {}, node.position);
            if (peek() == closing)
                break;
            if (!separated)
                return fail(Tr::tr("Expected a comma or %1 here.").arg(closing));
            JsonNode &child = node.children.emplace_back();
            if (node.isObject())
                KILN_TRY(parseKey(child, keys));
            KILN_TRY(parseValue(child, depth + 1));
            KILN_TRY(skipBlanks());
            separated = peek() == u',';
            if (separated)
                advance();
        }
        advance();
        return {};
    }

    Result<void> parseKey(JsonNode &member, QSet<QString> &keys)
    {
        member.keyPosition = position();
        member.keyBegin = m_offset;
        if (closingQuotes(peek()).isEmpty()) {
            member.key = takeWord().toString();
            if (member.key.isEmpty())
                return fail(Tr::tr("Expected a name in quotes here."));
        } else {
            const auto key = parseString();
            KILN_TRY(key);
            member.key = key->toString();
        }
        if (keys.contains(member.key))
            return makeError(Tr::tr("\"%1\" is given twice. Remove one.").arg(member.key), {}, member.keyPosition);
        keys.insert(member.key);
        KILN_TRY(skipBlanks());
        if (peek() != u':')
            return fail(Tr::tr("Expected a colon after \"%1\".").arg(member.key));
        advance();
        return skipBlanks();
    }

    QStringView takeWord()
    {
        const qsizetype begin = m_offset;
        while (isWordLetter(peek()))
            advance();
        return m_text.sliced(begin, m_offset - begin);
    }

    Result<QJsonValue> parseLiteral(bool isMember)
    {
        const Position start = position();
        const QString word = takeWord().toString();
        if (word.isEmpty())
            return fail(Tr::tr("Expected a value here."));
        const QString lower = word.toLower();
        if (lower == u"true" || lower == u"false")
            return QJsonValue(lower == u"true");
        if (lower == u"null")
            return QJsonValue();
        bool isNumber = false;
        const double number = word.toDouble(&isNumber);
        // In a list, 0,5 is two numbers.
        if (isNumber && isMember && peek() == u',' && m_offset + 1 < m_text.size() && m_text[m_offset + 1].isDigit())
            return fail(Tr::tr("A number has no comma in it. Write it like 0.5 or 1024."));
        if (isNumber && std::isfinite(number))
            return QJsonValue(number);
        return makeError(Tr::tr("%1 is not a value. If it is text, put it in quotes.").arg(word), {}, start);
    }

    Result<QJsonValue> parseString()
    {
        const Position start = position();
        const QStringView closing = closingQuotes(peek());
        advance();
        QString text;
        while (!atEnd() && peek() != u'\n') {
            const QChar letter = peek();
            if (letter == u'\\') {
                KILN_TRY(parseEscape(text));
                continue;
            }
            advance();
            if (closing.contains(letter))
                return QJsonValue(text);
            text += letter;
        }
        return makeError(Tr::tr("This text has no closing quote on its line. Add one."), {}, start);
    }

    Result<void> parseEscape(QString &text)
    {
        const QStringView rest = m_text.sliced(m_offset + 1);
        const qsizetype simple = rest.isEmpty() ? -1 : QStringView(u"\"'\\/bfnrt").indexOf(rest[0]);
        if (simple >= 0) {
            text += QChar(u"\"'\\/\b\f\n\r\t"[simple]);
            m_offset += 2;
            return {};
        }
        const auto isHex = [](QChar digit) { return QStringView(u"0123456789abcdefABCDEF").contains(digit); };
        if (rest.size() < 5 || rest[0] != u'u' || !std::ranges::all_of(rest.sliced(1, 4), isHex))
            return fail(Tr::tr("A backslash starts an escape here. In a path, write / or \\\\ instead."));
        text += QChar(rest.sliced(1, 4).toUShort(nullptr, 16));
        m_offset += 6;
        return {};
    }

    QStringView m_text;
    qsizetype m_offset = 0;
    qsizetype m_lineStart = 0;
    int m_line = 1;
};

} // namespace

const JsonNode *JsonNode::find(QStringView name) const
{
    const auto member = std::ranges::find(children, name, &JsonNode::key);
    return isObject() && member != children.end() ? &*member : nullptr;
}

QJsonValue JsonNode::toValue() const
{
    if (isArray()) {
        QJsonArray array;
        for (const JsonNode &child : children)
            array.append(child.toValue());
        return array;
    }
    if (isObject()) {
        QJsonObject object;
        for (const JsonNode &child : children)
            object.insert(child.key, child.toValue());
        return object;
    }
    return scalar;
}

Result<JsonNode> parseJson(QByteArrayView bytes)
{
    if (bytes.size() > maxJsonBytes)
        return makeError(Tr::tr("The file is larger than the limit of %1 MiB. Split it.").arg(maxJsonBytes >> 20));
    const auto text = decodeText(bytes).exact();
    KILN_TRY(text);
    return parseJsonText(*text);
}

Result<JsonNode> parseJsonText(QStringView text)
{
    return JsonParser(text).parseDocument();
}

QString toJsonText(const QJsonValue &value)
{
    return QString::fromUtf8(QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).sliced(1).chopped(1));
}

} // namespace kiln
