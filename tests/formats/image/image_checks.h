#pragma once

#include "core/formats/image/pixels.h"

#include <QStringList>

namespace kiln::test {

/// Each file as Pillow decodes it, or a null image where it cannot.
[[nodiscard]] QList<QImage> pillowImages(const QStringList &files);
/// Every level of an ASTC texture in KTX2, as Mesa's OpenGL ES draws it.
[[nodiscard]] QList<QImage> drawnByGles(const QString &file);

[[nodiscard]] QImage imageOf(QSize size, const QList<BytePixel> &repeated);
/// A smooth picture that differs in every channel.
[[nodiscard]] QImage gradient(QSize size, bool withAlpha = false);
/// Smooth shapes in many colours, with grain of up to `grain` in each channel.
[[nodiscard]] QImage photograph(QSize size, int grain = 3);
[[nodiscard]] BytePixel pixelAt(const QImage &image, int x = 0, int y = 0);

/// The largest difference in the first `channels` of any pixel that is visible in either; 256 if sizes differ.
[[nodiscard]] int largestDifference(const QImage &first, const QImage &second, int channels = 4);

} // namespace kiln::test

/// Checks a BytePixel against four channels, each within 1.
#define KILN_COMPARE_PIXEL(actual, ...)                                                                                \
    do {                                                                                                               \
        const kiln::BytePixel kilnActual = (actual), kilnExpected{__VA_ARGS__};                                        \
        for (size_t channel = 0; channel < 4; ++channel) {                                                             \
            if (std::abs(kilnActual[channel] - kilnExpected[channel]) > 1)                                             \
                QCOMPARE(int(kilnActual[channel]), int(kilnExpected[channel]));                                        \
        }                                                                                                              \
    } while (false)
