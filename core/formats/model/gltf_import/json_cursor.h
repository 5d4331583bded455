#pragma once

#include "core/base/result.h"

#include <tiny_gltf.h>

namespace kiln::model {

/// Reads strict JSON in one pass, without building a tree. After a fault every read gives nothing
/// and every loop ends, so callers check once, in finish(). The text must outlive it.
class JsonCursor
{
public:
    explicit JsonCursor(std::string_view text) : m_text(text) {}

    /// Calls `read` with each key of an object. It must read or skip that key's value.
    template <typename Read>
    void members(Read read)
    {
        sequence('{', '}', [&] {
            const std::string_view name = rawString();
            expect(':');
            read(name);
        });
    }

    /// Calls `read` at each item of a list.
    template <typename Read>
    void items(Read read)
    {
        sequence('[', ']', read);
    }

    /// The length of the list that comes next.
    [[nodiscard]] size_t countItems() const;
    double number();
    /// A whole number from 0 to 2³¹ − 1.
    int whole();
    bool boolean();
    std::string string();
    void skip();
    /// The value of the member `key`. What tinygltf would lose from extras and extensions in it is
    /// held by gltf::verbatim().
    tinygltf::Value value(std::string_view key);

    /// The first fault, if there was one, or else whatever follows the document.
    Result<void> finish();

private:
    /// How much of a value is free-form: none, each member's members, its members, or all of it.
    enum class Freedom : quint8 { None, Extensions, Extension, All };
    static constexpr int maxDepth = 128;

    template <typename Read>
    void sequence(char opening, char closing, Read read)
    {
        expect(opening);
        if (++m_depth > maxDepth)
            fail();
        if (peek() != closing) {
            do
                read();
            while (accept(','));
        }
        expect(closing);
        --m_depth;
    }

    static Freedom freedomWithin(Freedom parent, std::string_view key);
    tinygltf::Value value(Freedom freedom);
    tinygltf::Value scalar(Freedom freedom);
    char peek();
    bool accept(char letter);
    void expect(char letter);
    std::string_view token();
    std::string_view rawString();
    std::string unescaped(std::string_view raw);
    double toNumber(std::string_view token);
    void fail();

    std::string_view m_text;
    size_t m_at = 0;
    int m_depth = 0;
    std::optional<size_t> m_fault;
};

} // namespace kiln::model
