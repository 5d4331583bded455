#pragma once

#include "core/formats/aseprite/document.h"
#include "core/processors/atlas/sprite_layout.h"

#include <QMap>
#include <QStringList>

namespace kiln {

inline constexpr qsizetype maxSprites = 65536;

struct Animation
{
    QStringList frames; ///< In playing order.
    bool loops = true;
};

/// All that goes into an atlas, before it is packed.
struct SpriteSet
{
    QList<Sprite> sprites;
    QMap<QString, Animation> animations;
    std::vector<aseprite::Slice> slices; ///< In the sources' own pixels.
    double scale = 1;
};

/// The animations that names such as `walk_0` and `walk_1`, or `walk/0` and `walk/1`, make: here `walk`. Names that are
/// only numbers make one called `fallback`.
[[nodiscard]] QMap<QString, Animation> numberedAnimations(const QStringList &names, const QString &fallback);

} // namespace kiln
