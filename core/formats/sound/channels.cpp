#include "core/formats/sound/channels.h"

#include <bit>
#include <numbers>
#include <numeric>

namespace kiln::sound {
namespace {

/// The bits of a channel mask. Channels are in this order.
enum Speaker : quint32 {
    Left = 1 << 0,
    Right = 1 << 1,
    Centre = 1 << 2,
    LowFrequency = 1 << 3,
    BackLeft = 1 << 4,
    BackRight = 1 << 5,
    InnerLeft = 1 << 6,
    InnerRight = 1 << 7,
    BackCentre = 1 << 8,
    SideLeft = 1 << 9,
    SideRight = 1 << 10,
    TopLeft = 1 << 12,
    TopRight = 1 << 14,
    TopBackLeft = 1 << 15,
    TopBackRight = 1 << 17,
};

constexpr quint32 fronts = Left | Right;
constexpr quint32 backs = BackLeft | BackRight;
constexpr quint32 sides = SideLeft | SideRight;

quint32 usualMask(int channels)
{
    constexpr quint32 surround = fronts | Centre | LowFrequency;
    constexpr std::array<quint32, maxChannels> masks{Centre,
                                                     fronts,
                                                     fronts | Centre,
                                                     fronts | backs,
                                                     fronts | Centre | backs,
                                                     surround | backs,
                                                     surround | BackCentre | sides,
                                                     surround | backs | sides};
    return masks.at(size_t(channels - 1));
}

std::vector<quint32> listOf(quint32 mask)
{
    std::vector<quint32> speakers;
    for (; mask != 0; mask &= mask - 1)
        speakers.push_back(1U << std::countr_zero(mask));
    return speakers;
}

quint32 maskOf(Format format)
{
    return format.speakers != 0 ? format.speakers : usualMask(format.channels);
}

/// The channel that each of the format's speakers has in the usual layout of `channels`, if all have one.
std::optional<std::vector<size_t>> placesIn(int channels, Format format)
{
    constexpr int backToSide = 5;
    const quint32 layout = usualMask(channels);
    const quint32 mask = maskOf(format);
    std::vector<size_t> places;
    for (quint32 speaker : listOf(mask)) {
        // A lone pair of surrounds goes by either name.
        if ((layout & speaker) == 0 && (speaker & sides) != 0 && (mask & backs) == 0)
            speaker >>= backToSide;
        else if ((layout & speaker) == 0 && (speaker & backs) != 0 && (mask & sides) == 0)
            speaker <<= backToSide;
        if ((layout & speaker) == 0)
            return std::nullopt;
        places.push_back(size_t(std::popcount(layout & (speaker - 1))));
    }
    return places;
}

/// A speaker's part in the left and the right of a mix, by ITU-R BS.775: centres and surrounds at -3 dB, no LFE.
std::array<float, 2> stereoGains(quint32 speaker)
{
    constexpr float less = 1 / std::numbers::sqrt2_v<float>;
    if ((speaker & (Left | InnerLeft)) != 0)
        return {1, 0};
    if ((speaker & (Right | InnerRight)) != 0)
        return {0, 1};
    if ((speaker & (BackLeft | SideLeft | TopLeft | TopBackLeft)) != 0)
        return {less, 0};
    if ((speaker & (BackRight | SideRight | TopRight | TopBackRight)) != 0)
        return {0, less};
    const float both = speaker == LowFrequency ? 0 : speaker == Centre ? less : 0.5F;
    return {both, both};
}

/// The WAV channel at each place in an Ogg frame. Empty where the orders agree.
std::vector<int> oggOrder(int channels)
{
    switch (channels) {
    case 3:
        return {0, 2, 1};
    case 5:
        return {0, 2, 1, 3, 4};
    case 6:
        return {0, 2, 1, 4, 5, 3};
    case 7:
        return {0, 2, 1, 5, 6, 4, 3};
    case 8:
        return {0, 2, 1, 6, 7, 4, 5, 3};
    default:
        return {};
    }
}

void reorder(std::span<float> samples, const std::vector<int> &order)
{
    std::array<float, maxChannels> frame{};
    for (size_t start = 0; !order.empty() && start < samples.size(); start += order.size()) {
        std::ranges::copy(samples.subspan(start, order.size()), frame.begin());
        for (size_t place = 0; place < order.size(); ++place)
            samples[start + place] = frame[order[place]];
    }
}

} // namespace

quint32 speakersOf(quint32 mask, int channels)
{
    // Spare bits mean nothing, and mono and stereo play as they are whatever they claim.
    while (std::popcount(mask) > channels)
        mask &= ~std::bit_floor(mask);
    if (channels <= 2 || std::popcount(mask) < channels)
        return 0;
    const auto places = placesIn(channels, {.channels = channels, .speakers = mask});
    return places && std::ranges::is_sorted(*places) ? 0 : mask;
}

std::optional<int> usualLayoutFor(Format format)
{
    for (int channels = format.channels; channels <= maxChannels; ++channels) {
        if (placesIn(channels, format))
            return channels;
    }
    return std::nullopt;
}

Mixer::Mixer(Format from, int toChannels) : m_from(size_t(from.channels)), m_to(size_t(toChannels))
{
    if (toChannels <= 2 && m_from != m_to) {
        m_gains.resize(m_from * m_to);
        const std::vector<quint32> speakers = listOf(maskOf(from));
        std::array<float, 2> totals{};
        for (size_t input = 0; input < m_from; ++input) {
            for (size_t side = 0; side < 2; ++side) {
                const float gain = stereoGains(speakers[input])[side];
                totals[side] += gain;
                m_gains[side % m_to * m_from + input] += gain;
            }
        }
        for (float &gain : m_gains)
            gain /= m_to == 1 ? totals[0] + totals[1] : std::ranges::max(totals);
    } else if (const auto places = placesIn(toChannels, from); places && (m_from != m_to || from.speakers != 0)) {
        m_gains.resize(m_from * m_to);
        for (size_t input = 0; input < m_from; ++input)
            m_gains[(*places)[input] * m_from + input] = 1;
    }
}

std::span<const float> Mixer::mix(std::span<const float> samples)
{
    if (m_gains.empty())
        return samples;
    m_mixed.clear();
    for (auto frame = samples.begin(); frame != samples.end(); frame += qsizetype(m_from)) {
        for (auto gains = m_gains.cbegin(); gains != m_gains.cend(); gains += qsizetype(m_from))
            m_mixed.push_back(std::inner_product(frame, frame + qsizetype(m_from), gains, 0.F));
    }
    return m_mixed;
}

void toOggOrder(std::span<float> samples, int channels)
{
    reorder(samples, oggOrder(channels));
}

void fromOggOrder(std::span<float> samples, int channels)
{
    const std::vector<int> order = oggOrder(channels);
    std::vector<int> inverse(order.size());
    for (size_t place = 0; place < order.size(); ++place)
        inverse[order[place]] = int(place);
    reorder(samples, inverse);
}

} // namespace kiln::sound
