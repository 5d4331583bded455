// FIPS 180-4, section 6.2.

#include <kiln/sha256.h>

#include <algorithm>
#include <bit>

namespace kiln::runtime {

namespace {

constexpr uint32_t roundConstants[64] = {
    0x428a2f98, 0x71374491, 0xb5c0fbcf, 0xe9b5dba5, 0x3956c25b, 0x59f111f1, 0x923f82a4, 0xab1c5ed5,
    0xd807aa98, 0x12835b01, 0x243185be, 0x550c7dc3, 0x72be5d74, 0x80deb1fe, 0x9bdc06a7, 0xc19bf174,
    0xe49b69c1, 0xefbe4786, 0x0fc19dc6, 0x240ca1cc, 0x2de92c6f, 0x4a7484aa, 0x5cb0a9dc, 0x76f988da,
    0x983e5152, 0xa831c66d, 0xb00327c8, 0xbf597fc7, 0xc6e00bf3, 0xd5a79147, 0x06ca6351, 0x14292967,
    0x27b70a85, 0x2e1b2138, 0x4d2c6dfc, 0x53380d13, 0x650a7354, 0x766a0abb, 0x81c2c92e, 0x92722c85,
    0xa2bfe8a1, 0xa81a664b, 0xc24b8b70, 0xc76c51a3, 0xd192e819, 0xd6990624, 0xf40e3585, 0x106aa070,
    0x19a4c116, 0x1e376c08, 0x2748774c, 0x34b0bcb5, 0x391c0cb3, 0x4ed8aa4a, 0x5b9cca4f, 0x682e6ff3,
    0x748f82ee, 0x78a5636f, 0x84c87814, 0x8cc70208, 0x90befffa, 0xa4506ceb, 0xbef9a3f7, 0xc67178f2};

} // namespace

std::string Sha256::hexOf(Bytes bytes)
{
    Sha256 hash;
    hash.add(bytes);
    return hash.hex();
}

void Sha256::add(Bytes bytes)
{
    while (!bytes.empty()) {
        const size_t filled = m_length % blockSize;
        const size_t count = std::min(blockSize - filled, bytes.size());
        if (count == blockSize) {
            compress(bytes.data());
        } else {
            std::copy_n(bytes.data(), count, m_partial.data() + filled);
            if (filled + count == blockSize)
                compress(m_partial.data());
        }
        m_length += count;
        bytes = bytes.subspan(count);
    }
}

std::string Sha256::hex() const
{
    Sha256 last = *this;
    const auto addByte = [&last](uint64_t value) { last.add(std::array{std::byte(value & 0xff)}); };
    addByte(0x80);
    while (last.m_length % blockSize != blockSize - 8)
        addByte(0);
    for (int shift = 56; shift >= 0; shift -= 8)
        addByte(m_length * 8 >> shift);

    std::array<std::byte, 32> digest;
    for (size_t i = 0; i < digest.size(); ++i)
        digest[i] = std::byte(last.m_state[i / 4] >> (24 - i % 4 * 8) & 0xff);
    return toHex(digest);
}

void Sha256::compress(const std::byte *block)
{
    using std::rotr;
    uint32_t w[64];
    for (int i = 0; i < 16; ++i, block += 4)
        w[i] = uint32_t(block[0]) << 24 | uint32_t(block[1]) << 16 | uint32_t(block[2]) << 8 | uint32_t(block[3]);
    for (int i = 16; i < 64; ++i) {
        w[i] = w[i - 16] + (rotr(w[i - 15], 7) ^ rotr(w[i - 15], 18) ^ w[i - 15] >> 3) + w[i - 7]
               + (rotr(w[i - 2], 17) ^ rotr(w[i - 2], 19) ^ w[i - 2] >> 10);
    }

    auto [a, b, c, d, e, f, g, h] = m_state;
    for (int i = 0; i < 64; ++i) {
        const uint32_t first =
            h + (rotr(e, 6) ^ rotr(e, 11) ^ rotr(e, 25)) + (g ^ (e & (f ^ g))) + roundConstants[i] + w[i];
        const uint32_t second = (rotr(a, 2) ^ rotr(a, 13) ^ rotr(a, 22)) + ((a & b) | (c & (a | b)));
        h = g, g = f, f = e, e = d + first;
        d = c, c = b, b = a, a = first + second;
    }
    const uint32_t sums[] = {a, b, c, d, e, f, g, h};
    for (size_t i = 0; i < m_state.size(); ++i)
        m_state[i] += sums[i];
}

std::string toHex(Bytes bytes)
{
    constexpr std::string_view digits = "0123456789abcdef";
    std::string text;
    for (const std::byte byte : bytes)
        text += {digits[size_t(byte) >> 4], digits[size_t(byte) & 15]};
    return text;
}

} // namespace kiln::runtime
