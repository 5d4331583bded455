#include "core/formats/model/gltf_import/json_cursor.h"

#include "core/formats/model/json_text.h"

#include <charconv>

namespace kiln::model {

using tinygltf::Value;

size_t JsonCursor::countItems() const
{
    JsonCursor ahead = *this;
    size_t count = 0;
    ahead.items([&] {
        ahead.skip();
        ++count;
    });
    return count;
}

double JsonCursor::number()
{
    return toNumber(token());
}

int JsonCursor::whole()
{
    const double value = number();
    if (value >= 0 && value <= std::numeric_limits<int>::max() && value == int(value))
        return int(value);
    fail();
    return 0;
}

bool JsonCursor::boolean()
{
    const std::string_view word = token();
    if (word != "true" && word != "false")
        fail();
    return word == "true";
}

std::string JsonCursor::string()
{
    return unescaped(rawString());
}

void JsonCursor::skip()
{
    switch (peek()) {
    case '{':
        return members([&](std::string_view) { skip(); });
    case '[':
        return items([&] { skip(); });
    case '"':
        return void(rawString());
    default:
        return void(token());
    }
}

Value JsonCursor::value(std::string_view key)
{
    return value(freedomWithin(Freedom::None, key));
}

Result<void> JsonCursor::finish()
{
    peek();
    if (!m_fault && m_at == m_text.size())
        return {};
    const std::string_view before = m_text.substr(0, m_fault.value_or(m_at));
    const Position position{int(std::ranges::count(before, '\n')) + 1, int(before.size() - before.rfind('\n'))};
    return makeError(before.size() == m_text.size()
                         ? Tr::tr("The file ends before its glTF does. Copy or export it again.")
                         : Tr::tr("This is not what glTF allows here. Export the model again."),
                     {}, position);
}

JsonCursor::Freedom JsonCursor::freedomWithin(Freedom parent, std::string_view key)
{
    if (parent != Freedom::None)
        return parent == Freedom::Extensions ? Freedom::Extension : Freedom::All;
    return key == "extras" ? Freedom::All : key == "extensions" ? Freedom::Extensions : Freedom::None;
}

Value JsonCursor::value(Freedom freedom)
{
    if (peek() == '{') {
        Value::Object object;
        members([&](std::string_view key) { object[unescaped(key)] = value(freedomWithin(freedom, key)); });
        return object.empty() && freedom == Freedom::All ? gltf::verbatim("{}") : Value(std::move(object));
    }
    if (peek() == '[') {
        Value::Array array;
        items([&] { array.push_back(value(freedomWithin(freedom, {}))); });
        return array.empty() && freedom == Freedom::All ? gltf::verbatim("[]") : Value(std::move(array));
    }
    return scalar(freedom);
}

Value JsonCursor::scalar(Freedom freedom)
{
    if (peek() == '"')
        return Value(string());
    if (peek() == 't' || peek() == 'f')
        return Value(boolean());
    const std::string_view word = token();
    if (word == "null")
        return freedom == Freedom::All ? gltf::verbatim(word) : Value();

    const double number = toNumber(word);
    if (word.find_first_of(".eE") != std::string_view::npos)
        return Value(number);
    if (std::abs(number) <= std::numeric_limits<int>::max())
        return Value(int(number));
    return freedom == Freedom::All ? gltf::verbatim(word) : Value(number);
}

char JsonCursor::peek()
{
    while (m_at < m_text.size() && uchar(m_text[m_at]) <= ' ')
        ++m_at;
    return m_at < m_text.size() ? m_text[m_at] : '\0';
}

bool JsonCursor::accept(char letter)
{
    const bool found = peek() == letter;
    m_at += found ? 1 : 0;
    return found;
}

void JsonCursor::expect(char letter)
{
    if (!accept(letter))
        fail();
}

std::string_view JsonCursor::token()
{
    const auto ends = [](uchar letter) { return letter <= ' ' || letter == ',' || letter == '}' || letter == ']'; };
    peek();
    const size_t start = m_at;
    while (m_at < m_text.size() && !ends(m_text[m_at]))
        ++m_at;
    return m_text.substr(start, m_at - start);
}

std::string_view JsonCursor::rawString()
{
    expect('"');
    const size_t start = m_at;
    while (m_at < m_text.size() && m_text[m_at] != '"')
        m_at = std::min(m_text.size(), m_at + (m_text[m_at] == '\\' ? 2 : 1));
    const std::string_view raw = m_text.substr(start, m_at - start);
    expect('"');
    return raw;
}

std::string JsonCursor::unescaped(std::string_view raw)
{
    if (raw.find('\\') == std::string_view::npos)
        return std::string(raw);
    const QJsonDocument list = QJsonDocument::fromJson(QByteArray("[\"").append(raw).append("\"]"));
    if (list.isNull())
        fail();
    return list[0].toString().toStdString();
}

double JsonCursor::toNumber(std::string_view token)
{
    // Nearly all are small and whole, and those are read several times faster as such.
    const char *end = token.data() + token.size();
    int whole = 0;
    if (const auto read = std::from_chars(token.data(), end, whole); read.ptr == end && read.ec == std::errc())
        return whole;
    double number = 0;
    if (const auto read = std::from_chars(token.data(), end, number);
        read.ptr == end && read.ec == std::errc() && std::isfinite(number))
        return number;
    fail();
    return 0;
}

void JsonCursor::fail()
{
    if (!m_fault)
        m_fault = m_at;
    m_at = m_text.size();
}

} // namespace kiln::model
