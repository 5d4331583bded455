#include "core/formats/fbx/syntax/parsers.h"

#include <charconv>

// A record is `Name: field, field {`, its children and `}`. An array is `*3 { a: 1,2,3 }`. A comment begins with `;`.
namespace kiln::fbx {
namespace {

class TextParser
{
public:
    explicit TextParser(Document &document) : m_document(document), m_rest(document.bytes) {}

    Result<void> parse()
    {
        if (m_rest.starts_with("\xEF\xBB\xBF"))
            m_rest.remove_prefix(3);
        readChildren(m_document.root, 0);
        require(m_rest.empty());
        // What does not even begin as FBX is better called that than damaged.
        return m_fault && !m_document.root.children.empty() ? *m_fault : Result<void>();
    }

private:
    std::string_view take(size_t size)
    {
        const std::string_view taken = m_rest.substr(0, size);
        m_rest.remove_prefix(taken.size());
        return taken;
    }

    /// The next letter that is no space and in no comment, or zero.
    char peek()
    {
        while (!m_rest.empty() && (uchar(m_rest.front()) <= ' ' || m_rest.front() == ';'))
            take(m_rest.front() == ';' ? m_rest.find('\n') : 1);
        return m_rest.empty() ? '\0' : m_rest.front();
    }

    bool accept(char letter) { return peek() == letter && !take(1).empty(); }

    [[nodiscard]] size_t wordSize() const
    {
        const auto ends = [](char letter) {
            return uchar(letter) <= ' ' || letter == ',' || letter == ':' || letter == '{' || letter == '}';
        };
        return size_t(std::ranges::find_if(m_rest, ends) - m_rest.begin());
    }

    bool isAtName() { return peek() != '"' && m_rest.substr(wordSize()).starts_with(':'); }

    void require(bool condition)
    {
        if (condition || m_fault)
            return;
        const bool isAtEnd = wordSize() == m_rest.size();
        m_fault = isAtEnd ? cutShortError() : damagedError(m_document.positionOf(m_rest.data()));
        take(m_rest.size());
    }

    std::string_view takeUpTo(char closing)
    {
        const std::string_view taken = take(m_rest.find(closing));
        require(!take(1).empty());
        return taken;
    }

    void readChildren(Record &parent, int depth)
    {
        require(depth <= maxNesting);
        while (isAtName()) {
            Record &record = parent.children.emplace_back(Record{.name = takeUpTo(':')});
            // An embedded file's fields begin with a comma.
            accept(',');
            while (peek() != '\0' && peek() != '{' && peek() != '}' && !isAtName()) {
                record.fields.push_back(readField());
                if (!accept(','))
                    break;
            }
            if (accept('{')) {
                readChildren(record, depth + 1);
                require(accept('}'));
            }
        }
    }

    Field readField()
    {
        if (accept('"'))
            return {.kind = Field::Kind::Text, .data = takeUpTo('"')};
        if (accept('*'))
            return readArray();
        const std::string_view word = take(wordSize());
        const char *end = word.data() + word.size();
        Field field;
        if (std::from_chars(word.data(), end, field.real).ptr == word.data()) {
            // A bare letter is a number in binary files.
            field.integer = word.empty() ? 0 : word.front();
            field.real = double(field.integer);
        } else if (std::from_chars(word.data(), end, field.integer).ptr != end) {
            field.integer = std::abs(field.real) < 0x1p62 ? qint64(field.real) : 0;
        }
        return field;
    }

    Field readArray()
    {
        Field field{.kind = Field::Kind::Array};
        const std::string_view count = take(wordSize());
        std::from_chars(count.data(), count.data() + count.size(), field.count);
        require(accept('{'));
        if (isAtName())
            takeUpTo(':');
        field.data = takeUpTo('}');
        require(field.count <= field.data.size());
        return field;
    }

    Document &m_document;
    std::string_view m_rest;
    std::optional<Diagnostic> m_fault;
};

} // namespace

Result<void> parseText(Document &document)
{
    return TextParser(document).parse();
}

} // namespace kiln::fbx
