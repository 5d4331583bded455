#pragma once

#include <QtTypes>

#include <array>
#include <span>

namespace kiln::aseprite {

/// RGBA, with straight alpha.
using Pixel = std::array<quint8, 4>;

/// Up to Divide, in the order of their numbers in a file.
enum class BlendMode {
    Normal,
    Multiply,
    Screen,
    Overlay,
    Darken,
    Lighten,
    ColorDodge,
    ColorBurn,
    HardLight,
    SoftLight,
    Difference,
    Exclusion,
    Hue,
    Saturation,
    Color,
    Luminosity,
    Addition,
    Subtract,
    Divide,
    /// Until 2025, Aseprite left one of two equally low channels alone as it set a colour's saturation.
    EarlyHue,
    EarlySaturation,
};

/// The product of two fractions of 255, rounded.
[[nodiscard]] inline int scaled(int value, int fraction)
{
    const int product = value * fraction + 128;
    return (product + (product >> 8)) >> 8;
}

/// Lays `above` over as many pixels of `below`. The modes are those of the W3C's "Compositing and Blending", in
/// whole numbers and rounded where Aseprite rounds, so that errors do not pile up from layer to layer.
void blendRow(Pixel *below, std::span<const Pixel> above, BlendMode mode, int opacity);

} // namespace kiln::aseprite
