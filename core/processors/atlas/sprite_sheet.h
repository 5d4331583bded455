#pragma once

#include "core/processors/atlas/sprite_set.h"

#include <QStringList>

namespace kiln {

/// The names that a sheet uses for the atlas's other files, one for each page.
struct SheetNames
{
    QStringList images;
    QStringList sheets;
};

/// The JSON sheet of a page, in TexturePacker's "hash" form. PixiJS reads one page from each sheet, so the first
/// names the others; Phaser reads all pages from one, so the first also lists them all under "textures". It has
/// the animations and slices too. The sprites are those of `layout`.
[[nodiscard]] QByteArray spriteSheet(const SpriteLayout &layout, const SpriteSet &set, int page,
                                     const SheetNames &names);

} // namespace kiln
