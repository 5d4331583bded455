#pragma once

#include "core/formats/map/texture_projection.h"
#include "core/formats/world/entity.h"

// A .map file as it was typed, whatever its dialect: in map units, with z up.
namespace kiln::worlds {

/// How far from the origin anything may be, along each axis.
inline constexpr double maxCoordinate = 1 << 20;

[[nodiscard]] inline bool isInWorld(const Vec3 &point)
{
    return Box{Vec3(-maxCoordinate), Vec3(maxCoordinate)}.touches({point, point});
}

struct MapFace
{
    FacePoints points{};
    int texture = 0; ///< An index into MapFile::textures.
    TextureProjection projection;
    quint32 contentFlags = 0; ///< Quake 2's.
    quint32 surfaceFlags = 0;
};

struct MapBrush
{
    Position position;
    std::vector<MapFace> faces;
};

struct ControlPoint
{
    Vec3 position{};
    Vec2 uv{};
};

/// A grid of quadratic Bézier surfaces.
struct MapPatch
{
    Position position;
    int texture = 0;
    std::vector<std::vector<ControlPoint>> columns;
};

struct MapEntity
{
    Position position;
    std::vector<Property> keys; ///< In the file's order, repeats included.
    std::vector<MapBrush> brushes;
    std::vector<MapPatch> patches;

    /// The last value of a key, as Quake takes it. If it is absent: no text, at the entity's position.
    [[nodiscard]] Located operator[](QStringView name) const
    {
        for (auto key = keys.rbegin(); key != keys.rend(); ++key) {
            if (key->name.text == name)
                return {key->value.toString(), key->valuePosition};
        }
        return {{}, position};
    }

    [[nodiscard]] bool isWorld() const { return (*this)[u"classname"].text == u"worldspawn"; }
};

struct MapFile
{
    std::vector<MapEntity> entities;
    std::vector<Located> textures; ///< Each once, whatever its letter case, at its first use.
    std::optional<Diagnostic> encodingWarning;
};

} // namespace kiln::worlds
