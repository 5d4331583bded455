#pragma once

#include <QImage>

// PNG's row filters, for 8-bit RGB and RGBA. Filtered data is, for each row, the filter's number and then the
// difference between each channel and the filter's prediction of it. Images are Format_RGBA8888.
namespace kiln::png {

/// Filtered data has this many spare bytes at its end, so that a three-byte pixel can be moved as four.
inline constexpr qsizetype spareBytes = 1;

/// Without the spare bytes.
[[nodiscard]] qsizetype filteredSize(QSize size, int channels);
/// Gives each row the filter that leaves the smallest differences.
[[nodiscard]] QByteArray filterRows(const QImage &image, int channels);
/// Fills `image`; false if a row names a filter that does not exist.
[[nodiscard]] bool unfilterRows(const QByteArray &filtered, int channels, QImage &image);

} // namespace kiln::png
