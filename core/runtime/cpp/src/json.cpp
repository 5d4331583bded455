#include <kiln/json.h>

#include <charconv>
#include <cstdint>

namespace kiln::runtime {

namespace {

void appendUtf8(std::string &text, uint32_t code)
{
    constexpr uint32_t leads[] = {0, 0xc0, 0xe0, 0xf0};
    const int continuations = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    text += char(leads[continuations] | code >> 6 * continuations);
    for (int i = continuations - 1; i >= 0; --i)
        text += char(0x80 | (code >> 6 * i & 0x3f));
}

} // namespace

/// Each read function returns false with the position at the fault.
class Json::Parser
{
public:
    explicit Parser(std::string_view text) : m_rest(text), m_size(text.size()) {}

    Expected<Json> parse()
    {
        Json json;
        take("\xef\xbb\xbf");
        if (readValue(json, 0) && m_rest.empty())
            return json;
        return Error{m_problem + " at byte " + std::to_string(m_size - m_rest.size())};
    }

private:
    bool take(std::string_view token)
    {
        if (!m_rest.starts_with(token))
            return false;
        m_rest.remove_prefix(token.size());
        return true;
    }

    void skipSpace()
    {
        while (take(" ") || take("\n") || take("\t") || take("\r")) {
        }
    }

    bool takePunctuation(std::string_view token)
    {
        skipSpace();
        return take(token);
    }

    bool readValue(Json &json, int depth)
    {
        if (depth > maxDepth) {
            m_problem = "JSON nested more than " + std::to_string(maxDepth) + " deep";
            return false;
        }
        bool valid = true;
        if (takePunctuation("\""))
            valid = readString(json.m_value.emplace<std::string>());
        else if (take("{"))
            valid = readObject(json.m_value.emplace<Object>(), depth);
        else if (take("["))
            valid = readArray(json.m_value.emplace<Array>(), depth);
        else if (take("true"))
            json.m_value = true;
        else if (take("false"))
            json.m_value = false;
        else if (!take("null"))
            valid = readNumber(json.m_value.emplace<double>());
        skipSpace();
        return valid;
    }

    bool readObject(Object &object, int depth)
    {
        if (takePunctuation("}"))
            return true;
        do {
            Member &member = object.emplace_back();
            if (!takePunctuation("\"") || !readString(member.key) || !takePunctuation(":")
                || !readValue(member.value, depth + 1))
                return false;
        } while (take(","));
        return take("}");
    }

    bool readArray(Array &array, int depth)
    {
        if (takePunctuation("]"))
            return true;
        do {
            if (!readValue(array.emplace_back(), depth + 1))
                return false;
        } while (take(","));
        return take("]");
    }

    bool readNumber(double &number)
    {
        // from_chars would also take "inf" and "nan".
        const size_t firstDigit = m_rest.starts_with('-') ? 1 : 0;
        if (m_rest.size() <= firstDigit || m_rest[firstDigit] < '0' || m_rest[firstDigit] > '9')
            return false;
        const auto [end, error] = std::from_chars(m_rest.data(), m_rest.data() + m_rest.size(), number);
        m_rest.remove_prefix(size_t(end - m_rest.data()));
        return error == std::errc();
    }

    bool readString(std::string &text)
    {
        while (true) {
            size_t plain = 0;
            while (plain < m_rest.size() && m_rest[plain] != '"' && m_rest[plain] != '\\')
                ++plain;
            text += m_rest.substr(0, plain);
            m_rest.remove_prefix(plain);
            if (take("\""))
                return true;
            if (!take("\\") || !readEscape(text))
                return false;
        }
    }

    bool readEscape(std::string &text)
    {
        if (take("u"))
            return readCodePoint(text);
        constexpr std::string_view escapes = "\"\\/bfnrt";
        constexpr std::string_view meanings = "\"\\/\b\f\n\r\t";
        const size_t which = m_rest.empty() ? escapes.npos : escapes.find(m_rest.front());
        if (which == escapes.npos)
            return false;
        text += meanings[which];
        m_rest.remove_prefix(1);
        return true;
    }

    bool readCodePoint(std::string &text)
    {
        uint32_t code = 0;
        if (!readCodeUnit(code))
            return false;
        const std::string_view afterFirst = m_rest;
        uint32_t low = 0;
        if ((code & 0xfc00) == 0xd800 && take("\\u") && readCodeUnit(low) && (low & 0xfc00) == 0xdc00)
            code = 0x10000 + ((code & 0x3ff) << 10 | (low & 0x3ff));
        else
            m_rest = afterFirst;
        const bool isLoneSurrogate = code >= 0xd800 && code <= 0xdfff;
        appendUtf8(text, isLoneSurrogate ? 0xfffd : code);
        return true;
    }

    bool readCodeUnit(uint32_t &unit)
    {
        if (m_rest.size() < 4 || std::from_chars(m_rest.data(), m_rest.data() + 4, unit, 16).ptr != m_rest.data() + 4)
            return false;
        m_rest.remove_prefix(4);
        return true;
    }

    std::string_view m_rest;
    size_t m_size;
    std::string m_problem = "malformed JSON";
};

Expected<Json> Json::parse(std::string_view text)
{
    return Parser(text).parse();
}

bool Json::toBool(bool fallback) const
{
    return isBool() ? std::get<bool>(m_value) : fallback;
}

double Json::toNumber(double fallback) const
{
    return isNumber() ? std::get<double>(m_value) : fallback;
}

std::string_view Json::toString(std::string_view fallback) const
{
    return isString() ? std::get<std::string>(m_value) : fallback;
}

std::span<const Json> Json::items() const
{
    return isArray() ? std::get<Array>(m_value) : std::span<const Json>();
}

std::span<const Json::Member> Json::members() const
{
    return isObject() ? std::get<Object>(m_value) : std::span<const Member>();
}

const Json &Json::operator[](std::string_view key) const
{
    static const Json null;
    for (const Member &member : members()) {
        if (member.key == key)
            return member.value;
    }
    return null;
}

} // namespace kiln::runtime
