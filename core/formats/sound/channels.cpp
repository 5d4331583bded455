#include "core/formats/sound/channels.h"

#include <numbers>
#include <numeric>

namespace kiln::sound {
namespace {

struct Gains
{
    float left = 0;
    float right = 0;
};

/// Each channel's part in a stereo mix, by ITU-R BS.775: centres and surrounds at -3 dB, no LFE.
std::vector<Gains> stereoGains(int channels)
{
    constexpr float less = 1 / std::numbers::sqrt2_v<float>;
    constexpr Gains left{1, 0}, right{0, 1}, centre{less, less}, lowFrequency{0, 0};
    constexpr Gains leftSurround{less, 0}, rightSurround{0, less}, backCentre{0.5F, 0.5F};
    switch (channels) {
    case 1:
        return {centre};
    case 2:
        return {left, right};
    case 3:
        return {left, right, centre};
    case 4:
        return {left, right, leftSurround, rightSurround};
    case 5:
        return {left, right, centre, leftSurround, rightSurround};
    case 6:
        return {left, right, centre, lowFrequency, leftSurround, rightSurround};
    case 7:
        return {left, right, centre, lowFrequency, backCentre, leftSurround, rightSurround};
    default:
        return {left, right, centre, lowFrequency, leftSurround, rightSurround, leftSurround, rightSurround};
    }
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

void mixChannels(std::span<const float> samples, int from, int to, std::vector<float> &mixed)
{
    const std::vector<Gains> gains = stereoGains(from);
    const float total =
        std::accumulate(gains.begin(), gains.end(), 0.F, [](float sum, Gains g) { return sum + g.left; });

    mixed.clear();
    for (size_t start = 0; start < samples.size(); start += from) {
        float left = 0;
        float right = 0;
        for (int channel = 0; channel < from; ++channel) {
            left += samples[start + channel] * (gains[channel].left / total);
            right += samples[start + channel] * (gains[channel].right / total);
        }
        if (to == 1)
            mixed.push_back((left + right) / 2);
        else
            mixed.insert(mixed.end(), {left, right});
    }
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
