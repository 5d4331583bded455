#pragma once

#include "core/formats/image/pixels.h"

namespace kiln {

/// Adds up how a copy differs from its original, a part at a time. Safe on any one thread.
class NoiseMeter
{
public:
    /// Over the first `channels`. For colour with alpha, a difference counts as far as it can be seen, and pixels
    /// that are clear in both images do not count at all.
    NoiseMeter(int channels, ImageUsage usage) : m_channels(channels), m_usage(usage) {}

    /// Two images of one size. The copy is compared at the original's depth.
    void add(const QImage &original, const QImage &copy);
    /// In decibels. For floats the peak is the brightest value, where that is above 1.
    [[nodiscard]] double psnr() const;

private:
    template <typename Pixel>
    void addPixels(const QImage &original, const QImage &copy, double full);

    int m_channels;
    ImageUsage m_usage;
    double m_squares = 0;
    double m_peak = 1;
    qint64 m_pixels = 0;
};

/// In decibels, over the first `channels` of two images of one size.
[[nodiscard]] double peakSignalToNoise(const QImage &original, const QImage &copy, int channels);

} // namespace kiln
