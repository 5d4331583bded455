#include "core/formats/blocks/astc/astc_format.h"

namespace kiln::blocks::astc {
namespace {

constexpr int field(int value, int high, int low)
{
    return value >> low & ((2 << (high - low)) - 1);
}

/// Five digits to the base 3, with the first lowest, as a decoder finds them in eight bits.
constexpr int tritsOf(int packed)
{
    const bool endsInTwos = field(packed, 4, 2) == 7, endsInTwo = field(packed, 6, 5) == 3;
    const int rest = endsInTwos ? field(packed, 7, 5) << 2 | field(packed, 1, 0) : field(packed, 4, 0);
    const int last = endsInTwos  ? 8
                     : endsInTwo ? 6 + field(packed, 7, 7)
                                 : 3 * field(packed, 7, 7) + field(packed, 6, 5);
    const auto trit = [](int two) { return two == 3 ? 2 : two; };
    const int first = field(rest, 1, 0) == 3   ? 18 + 3 * field(rest, 4, 4) + trit(field(rest, 3, 2))
                      : field(rest, 3, 2) == 3 ? 24 + field(rest, 1, 0)
                                               : 9 * field(rest, 4, 4) + 3 * field(rest, 3, 2) + field(rest, 1, 0);
    return 27 * last + first;
}

/// Three digits to the base 5, from seven bits.
constexpr int quintsOf(int packed)
{
    const bool isMarked = field(packed, 2, 1) == 3;
    if (isMarked && field(packed, 6, 5) == 0)
        return 25 * (packed & 1 ? 4 : field(packed, 4, 3)) + 24;
    const int rest =
        isMarked ? field(packed, 4, 3) << 3 | field(~packed, 6, 5) << 1 | (packed & 1) : field(packed, 4, 0);
    const int first = field(rest, 2, 0) == 5 ? 20 + field(rest, 4, 3) : 5 * field(rest, 4, 3) + field(rest, 2, 0);
    return 25 * (isMarked ? 4 : field(packed, 6, 5)) + first;
}

/// The smallest packing of each number, whose top bits may be left out where its last digits are.
template <typename Unpack>
constexpr std::array<uint8_t, 256> packingsOf(int count, Unpack unpack)
{
    std::array<uint8_t, 256> packings{};
    for (int packed = count - 1; packed >= 0; --packed)
        packings[unpack(packed)] = uint8_t(packed);
    return packings;
}

class BitWriter
{
public:
    void write(uint64_t value, int count)
    {
        value &= (1ULL << count) - 1;
        m_words[m_length / 64] |= value << m_length % 64;
        if (m_length < 64 && m_length + count > 64)
            m_words[1] |= value >> (64 - m_length);
        m_length += count;
    }

    /// Each code's plain bits, then its share of the bits that hold its group's digits.
    void writeSequence(const Range &range, std::span<const uint8_t> values)
    {
        static constexpr auto trits = packingsOf(256, tritsOf), quints = packingsOf(128, quintsOf);
        static constexpr std::array<int, 5> tritShares{2, 2, 1, 2, 1}, quintShares{3, 2, 2};
        const bool hasTrits = range.digitBase == 3;
        const size_t groupSize = hasTrits ? 5 : 3;
        for (size_t start = 0; start < values.size(); start += groupSize) {
            const auto group = values.subspan(start, std::min(groupSize, values.size() - start));
            int digits = 0;
            for (size_t index = group.size(); index-- > 0;)
                digits = digits * range.digitBase + (range.codeOf[group[index]] >> range.bits);
            uint64_t packed = hasTrits ? trits[digits] : quints[digits];
            for (size_t index = 0; index < group.size(); ++index) {
                const int share = range.digitBase == 1 ? 0 : hasTrits ? tritShares[index] : quintShares[index];
                write((range.codeOf[group[index]] & ((1U << range.bits) - 1)) | packed << range.bits,
                      range.bits + share);
                packed >>= share;
            }
        }
    }

    [[nodiscard]] const Block &words() const { return m_words; }

private:
    Block m_words{};
    int m_length = 0;
};

uint64_t reversed(uint64_t word)
{
    constexpr std::array<uint64_t, 6> masks{0x5555555555555555, 0x3333333333333333, 0x0f0f0f0f0f0f0f0f,
                                            0x00ff00ff00ff00ff, 0x0000ffff0000ffff, 0x00000000ffffffff};
    for (size_t step = 0; step < masks.size(); ++step)
        word = (word & masks[step]) << (1 << step) | (word >> (1 << step) & masks[step]);
    return word;
}

} // namespace

Block pack(const Footprint &footprint, const Encoding &encoding)
{
    const Mode &mode = *encoding.mode;
    const bool hasTwoParts = mode.layout == Layout::TwoParts, hasTwoPlanes = mode.layout == Layout::TwoPlanes;
    const size_t pairs = encoding.endpointMode / 4 + 1;
    BitWriter front;
    front.write(mode.code, 11);
    front.write(hasTwoParts, 2);
    if (hasTwoParts)
        front.write(footprint.seeds[encoding.variant], 12); // With two zeros: both parts have one endpoint mode.
    front.write(encoding.endpointMode, 4);
    front.writeSequence(*mode.colors[pairs], std::span(encoding.colors).first((hasTwoParts ? 4 : 2) * pairs));

    // Weights run from the block's last bit downwards.
    BitWriter back;
    back.writeSequence(*mode.weights, std::span(encoding.weights).first((hasTwoPlanes ? 2 : 1) * mode.grid->count));
    if (hasTwoPlanes)
        back.write(encoding.variant >> 1 | encoding.variant << 1, 2);
    return {front.words()[0] | reversed(back.words()[1]), front.words()[1] | reversed(back.words()[0])};
}

Block packSolid(uint32_t pixel)
{
    constexpr uint64_t voidExtent = 0xfffffffffffffdfc;
    uint64_t color = 0;
    for (int channel = 0; channel < 4; ++channel)
        color |= uint64_t((pixel >> 8 * channel & 255) * 257) << 16 * channel;
    return {voidExtent, color};
}

} // namespace kiln::blocks::astc
