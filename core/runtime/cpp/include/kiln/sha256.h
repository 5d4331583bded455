#pragma once

#include <kiln/bytes.h>

#include <array>
#include <cstdint>
#include <string>

namespace kiln::runtime {

/// Computes a SHA-256 piece by piece.
class Sha256
{
public:
    [[nodiscard]] static std::string hexOf(Bytes bytes);

    void add(Bytes bytes);
    /// The digest of what has been added so far, in lower-case hexadecimal.
    [[nodiscard]] std::string hex() const;

private:
    static constexpr size_t blockSize = 64;

    void compress(const std::byte *block);

    std::array<uint32_t, 8> m_state{0x6a09e667, 0xbb67ae85, 0x3c6ef372, 0xa54ff53a,
                                    0x510e527f, 0x9b05688c, 0x1f83d9ab, 0x5be0cd19};
    std::array<std::byte, blockSize> m_partial{};
    uint64_t m_length = 0;
};

[[nodiscard]] std::string toHex(Bytes bytes);

} // namespace kiln::runtime
