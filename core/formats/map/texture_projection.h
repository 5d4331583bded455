#pragma once

#include "core/formats/world/space.h"

#include <array>

// Each map dialect has its own way to lay a texture on a face. All come down to two linear functions.
namespace kiln::worlds {

using FacePoints = std::array<Vec3, 3>;

struct TextureProjection
{
    Vec3 uAxis{};
    Vec3 vAxis{};
    Vec2 offset{};
    bool isInTexels = true; ///< Otherwise in repeats of the texture.

    /// In repeats of the texture, from its top left corner.
    [[nodiscard]] Vec2 uvOf(const Vec3 &point, const Vec2 &textureSize) const
    {
        const Vec2 uv = Vec2(glm::dot(point, uAxis), glm::dot(point, vAxis)) + offset;
        return isInTexels ? uv / textureSize : uv;
    }
};

/// Points out of the brush, and is zero if the points are on one line.
[[nodiscard]] Vec3 faceNormal(const FacePoints &points);

/// Standard and Quake 2: projected along the nearest world axis.
[[nodiscard]] TextureProjection standardProjection(const Vec3 &normal, Vec2 offset, double degrees, Vec2 scale);
/// Valve 220: the face gives its axes, already rotated.
[[nodiscard]] TextureProjection valveProjection(const Vec3 &uAxis, const Vec3 &vAxis, Vec2 offset, Vec2 scale);
/// brushDef: two rows of a matrix over axes that lie in the face.
[[nodiscard]] TextureProjection matrixProjection(const Vec3 &normal, const Vec3 &uRow, const Vec3 &vRow);
/// QuArK: the face's points are the corners of 128 texels, at the origin, along u and up.
[[nodiscard]] TextureProjection cornerProjection(const Vec3 &origin, const Vec3 &alongU, const Vec3 &up);

} // namespace kiln::worlds
