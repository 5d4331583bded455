#pragma once

#include <QImage>

namespace kiln::font {

/// The signed distance field of an anti-aliased shape, `spread` pixels larger on every side. It is 128 on the outline,
/// and falls to 0 at `spread` outside it. Both images are Format_Alpha8. Safe on any thread.
///
/// A pixel's coverage and gradient tell where the outline crosses it (Gustavson and Strand, "Anti-aliased Euclidean
/// distance transform", 2011). Unlike distances to the contours, that is right where contours overlap.
[[nodiscard]] QImage distanceField(const QImage &coverage, int spread);

} // namespace kiln::font
