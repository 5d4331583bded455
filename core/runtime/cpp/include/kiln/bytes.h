#pragma once

#include <cstddef>
#include <span>
#include <string_view>

namespace kiln::runtime {

/// A view of bytes that something else owns.
using Bytes = std::span<const std::byte>;

[[nodiscard]] inline std::string_view asText(Bytes bytes)
{
    return {reinterpret_cast<const char *>(bytes.data()), bytes.size()};
}

[[nodiscard]] inline Bytes asBytes(std::string_view text)
{
    return std::as_bytes(std::span(text.data(), text.size()));
}

} // namespace kiln::runtime
