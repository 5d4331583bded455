#pragma once

#include <kiln/bytes.h>
#include <kiln/expected.h>

#include <cstdint>
#include <vector>

namespace kiln::runtime::tar {

inline constexpr size_t blockSize = 512;

[[nodiscard]] constexpr uint64_t padded(uint64_t size)
{
    return (size + blockSize - 1) / blockSize * blockSize;
}

struct Header
{
    std::string name; ///< Empty in the block of zeros that ends an archive.
    uint64_t size = 0;
    bool isFile = false;
};

struct Member
{
    std::string name;
    Bytes data;
};

/// Reads one header, as Kiln, content.js or GNU tar writes it.
[[nodiscard]] Expected<Header> readHeader(std::span<const std::byte, blockSize> block);

/// An archive's regular files, in order, as views into it.
[[nodiscard]] Expected<std::vector<Member>> readMembers(Bytes archive);

} // namespace kiln::runtime::tar
