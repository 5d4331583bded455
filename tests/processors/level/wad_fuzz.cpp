#include "core/formats/map/wad.h"

using namespace kiln::worlds;

/// Seed it with a WAD that has a texture called "a".
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const auto wad = Wad::open(QByteArrayView(data, qsizetype(size)).toByteArray());
    if (!wad)
        return 0;
    if (const auto texture = wad->texture("a"); texture && !texture->palette.isEmpty())
        (void)texture->toRgba(texture->palette);
    return 0;
}
