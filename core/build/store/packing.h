#pragma once

#include "core/base/digest.h"

#include <string_view>

namespace kiln {

/// Writes the compact form in which traces are kept.
class Packer
{
public:
    void number(quint64 value)
    {
        for (; value >= 0x80; value >>= 7)
            m_bytes += char(value | 0x80);
        m_bytes += char(value);
    }
    void text(std::string_view value)
    {
        number(value.size());
        m_bytes += value;
    }
    void digest(const Digest &value) { m_bytes.append(value.bytes.begin(), value.bytes.end()); }

    [[nodiscard]] const std::string &bytes() const { return m_bytes; }

private:
    std::string m_bytes;
};

/// Reads what Packer wrote. Past the end it gives zeros, and isWhole() turns false.
class Unpacker
{
public:
    explicit Unpacker(std::string_view bytes) : m_rest(bytes) {}

    quint64 number()
    {
        quint64 value = 0;
        for (int shift = 0; shift < 64; shift += 7) {
            const std::string_view byte = take(1);
            const quint8 bits = byte.empty() ? 0 : quint8(byte[0]);
            value |= quint64(bits & 0x7F) << shift;
            if (bits < 0x80)
                break;
        }
        return value;
    }
    /// The length of a list, which can be no more than the bytes that remain.
    size_t count() { return std::min<size_t>(number(), m_rest.size()); }
    std::string_view text() { return take(number()); }
    Digest digest()
    {
        Digest value;
        std::ranges::copy(take(value.bytes.size()), value.bytes.begin());
        return value;
    }

    [[nodiscard]] bool isWhole() const { return m_isWhole; }
    [[nodiscard]] bool isAtEnd() const { return m_rest.empty(); }

private:
    std::string_view take(size_t size)
    {
        m_isWhole = m_isWhole && size <= m_rest.size();
        const std::string_view taken = m_isWhole ? m_rest.substr(0, size) : std::string_view();
        m_rest.remove_prefix(m_isWhole ? size : m_rest.size());
        return taken;
    }

    std::string_view m_rest;
    bool m_isWhole = true;
};

} // namespace kiln
