#pragma once

#include "core/formats/image/pixels.h"

// Cube maps, as lists of six faces in the order and the orientation that KTX2 and every graphics API share:
// +X, -X, +Y, -Y, +Z, -Z. Safe on any thread.
namespace kiln {

inline constexpr int cubeFaceCount = 6;

/// The faces that an equirectangular panorama shows. Its middle is +Z, with +X to the right and +Y above.
/// A byte image gives byte images, and any other float images.
[[nodiscard]] QList<QImage> facesOfPanorama(const QImage &panorama, int side, ImageUsage usage);

/// Byte faces, laid out as a cross four faces wide around +Z.
[[nodiscard]] QImage unfoldCube(const QList<QImage> &faces);

/// Where such a cross shows a direction, in fractions of its size. It keeps `margin`, a share of a face's side, from
/// the face's edges.
[[nodiscard]] QPointF placeInCross(double x, double y, double z, double margin);
/// The same for a panorama.
[[nodiscard]] QPointF placeInPanorama(double x, double y, double z);

} // namespace kiln
