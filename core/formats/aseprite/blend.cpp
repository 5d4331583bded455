#include "core/formats/aseprite/blend.h"

#include <algorithm>
#include <cmath>

namespace kiln::aseprite {
namespace {

using enum BlendMode;
using Shade = std::array<double, 3>;

int quotient(int dividend, int divisor)
{
    return dividend == 0 ? 0 : dividend >= divisor ? 255 : (dividend * 255 + divisor / 2) / divisor;
}

int softLight(double below, double above)
{
    const double lifted = below <= 0.25 ? ((16 * below - 12) * below + 4) * below : std::sqrt(below);
    return qRound(255 * (below + (2 * above - 1) * (above <= 0.5 ? below * (1 - below) : lifted - below)));
}

int mixChannel(BlendMode mode, int below, int above)
{
    switch (mode) {
    case Multiply:
        return scaled(below, above);
    case Screen:
        return below + above - scaled(below, above);
    case Overlay:
        return mixChannel(HardLight, above, below); // NOLINT(readability-suspicious-call-argument)
    case Darken:
        return std::min(below, above);
    case Lighten:
        return std::max(below, above);
    case ColorDodge:
        return quotient(below, 255 - above);
    case ColorBurn:
        return 255 - quotient(255 - below, above);
    case HardLight:
        return above < 128 ? mixChannel(Multiply, below, 2 * above) : mixChannel(Screen, below, 2 * above - 255);
    case SoftLight:
        return softLight(below / 255.0, above / 255.0);
    case Difference:
        return std::abs(below - above);
    case Exclusion:
        return below + above - 2 * scaled(below, above);
    case Addition:
        return std::min(below + above, 255);
    case Subtract:
        return std::max(below - above, 0);
    case Divide:
        return quotient(below, above);
    default:
        return above;
    }
}

double luminosityOf(const Shade &shade)
{
    return 0.3 * shade[0] + 0.59 * shade[1] + 0.11 * shade[2];
}

Shade withLuminosityOf(const Shade &model, Shade shade)
{
    const double shift = luminosityOf(model) - luminosityOf(shade);
    for (double &channel : shade)
        channel += shift;
    const double grey = luminosityOf(shade);
    const auto [least, most] = std::ranges::minmax(shade);
    for (double &channel : shade) {
        if (least < 0 && grey > least)
            channel = grey + (channel - grey) * grey / (grey - least);
        if (most > 1 && most > grey)
            channel = grey + (channel - grey) * (1 - grey) / (most - grey);
    }
    return shade;
}

Shade withSaturationOf(const Shade &model, Shade shade)
{
    const double saturation = std::ranges::max(model) - std::ranges::min(model);
    const auto [least, most] = std::ranges::minmax(shade);
    for (double &channel : shade)
        channel = most > least ? (channel - least) * saturation / (most - least) : 0;
    return shade;
}

Shade withEarlySaturationOf(const Shade &model, const Shade &shade)
{
    Shade result = withSaturationOf(model, shade);
    const auto [red, green, blue] = shade;
    if (red == green && red <= blue)
        result[0] = red;
    else if (green == blue && green < red)
        result[1] = green;
    return result;
}

Shade mixShades(BlendMode mode, const Shade &below, const Shade &above)
{
    switch (mode) {
    case Hue:
        return withLuminosityOf(below, withSaturationOf(below, above));
    case Saturation:
        return withLuminosityOf(below, withSaturationOf(above, below));
    case EarlyHue:
        return withLuminosityOf(below, withEarlySaturationOf(below, above));
    case EarlySaturation:
        return withLuminosityOf(below, withEarlySaturationOf(above, below));
    case Color:
        return withLuminosityOf(below, above);
    default:
        return withLuminosityOf(above, below);
    }
}

/// `above`, in the colour that the mode gives it.
Pixel mix(BlendMode mode, const Pixel &below, Pixel above)
{
    if (mode < Hue || (mode >= Addition && mode <= Divide)) {
        for (size_t channel = 0; channel < 3; ++channel)
            above[channel] = quint8(mixChannel(mode, below[channel], above[channel]));
        return above;
    }
    const auto shadeOf = [](const Pixel &pixel) { return Shade{pixel[0] / 255.0, pixel[1] / 255.0, pixel[2] / 255.0}; };
    const Shade shade = mixShades(mode, shadeOf(below), shadeOf(above));
    for (size_t channel = 0; channel < 3; ++channel)
        above[channel] = quint8(std::clamp(255 * shade[channel], 0.0, 255.0));
    return above;
}

Pixel over(Pixel below, const Pixel &above)
{
    const int alpha = above[3] + below[3] - scaled(above[3], below[3]);
    for (size_t channel = 0; channel < 3; ++channel)
        below[channel] = quint8(below[channel] + (above[channel] - below[channel]) * above[3] / alpha);
    below[3] = quint8(alpha);
    return below;
}

Pixel towards(Pixel from, const Pixel &to, int fraction)
{
    for (size_t channel = 0; channel < 3; ++channel)
        from[channel] = quint8(from[channel] + scaled(to[channel] - from[channel], fraction));
    return from;
}

} // namespace

void blendRow(Pixel *below, std::span<const Pixel> above, BlendMode mode, int opacity)
{
    for (Pixel pixel : above) {
        Pixel &target = *below++;
        pixel[3] = quint8(scaled(pixel[3], opacity));
        if (pixel[3] == 0)
            continue;
        if (target[3] == 0 || (mode == Normal && pixel[3] == 255)) {
            target = pixel;
        } else if (mode == Normal) {
            target = over(target, pixel);
        } else {
            // The mode counts only as far as there is something below. Aseprite fades it in, in these two steps.
            const Pixel mixed = over(target, mix(mode, target, pixel));
            target = towards(towards(over(target, pixel), mixed, target[3]), mixed, scaled(target[3], pixel[3]));
        }
    }
}

} // namespace kiln::aseprite
