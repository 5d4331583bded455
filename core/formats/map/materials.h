#pragma once

#include "core/formats/map/map_file.h"

#include <QStringList>

// What a face is for, which maps say only through the names of textures and Quake 2's flags.
namespace kiln::worlds {

/// What a brush is made of. One with several kinds of face takes the last of them in this order.
enum class Substance : quint8 {
    Opaque,
    SeeThrough, ///< Glass and fences: solid, but it hides nothing.
    Clip,
    Trigger,
    Hint, ///< For a BSP compiler only.
    Liquid,
    Origin, ///< Marks its entity's pivot.
};

struct Material
{
    Substance substance = Substance::Opaque;
    bool isDrawn = true;
};

[[nodiscard]] QStringList usualToolTextures();

[[nodiscard]] Substance substanceByName(const QString &texture);

/// For each of the map's textures. `skipped` holds patterns with `*` and `?`, which match a texture's
/// whole name or the part after its last slash, in any letter case.
[[nodiscard]] std::vector<Material> classifyTextures(const std::vector<Located> &textures, const QStringList &skipped);

[[nodiscard]] Substance substanceOf(const MapBrush &brush, const std::vector<Material> &materials);

} // namespace kiln::worlds
