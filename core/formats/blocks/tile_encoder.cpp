#include "core/formats/blocks/targets.h"
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/formats/blocks/tile_encoder.cpp"
#include <hwy/foreach_target.h>

#include "core/formats/blocks/bc1_to_bc5_inl.h"
#include "core/formats/blocks/bc7_inl.h"

HWY_BEFORE_NAMESPACE();
namespace kiln::blocks::HWY_NAMESPACE {
namespace {

/// Tiles of one kind take the same steps, so only they share a batch.
enum class Kind { Plain, Calm, WithAlpha, Solid };

HWY_INLINE bool isCalm(const Tile &tile)
{
    const auto bytes = std::bit_cast<std::array<std::array<uint8_t, 16>, 4>>(tile);
    std::array<uint8_t, 16> low = bytes[0];
    std::array<uint8_t, 16> high = bytes[0];
    for (size_t row = 1; row < 4; ++row) {
        for (size_t i = 0; i < 16; ++i) {
            low[i] = std::min(low[i], bytes[row][i]);
            high[i] = std::max(high[i], bytes[row][i]);
        }
    }
    int range = 0;
    for (size_t c = 0; c < 3; ++c) {
        range += std::max(std::max(high[c], high[4 + c]), std::max(high[8 + c], high[12 + c]))
                 - std::min(std::min(low[c], low[4 + c]), std::min(low[8 + c], low[12 + c]));
    }
    return range <= calmRange;
}

HWY_INLINE Kind kindOf(Format format, const Tile &tile)
{
    uint32_t setInAll = ~0U;
    uint32_t setInAny = 0;
    for (const uint32_t pixel : tile) {
        setInAll &= pixel;
        setInAny |= pixel;
    }
    const uint32_t commonAlphaBits = setInAll >> 24;
    if (format == Format::Bc1 && commonAlphaBits < 128)
        return Kind::WithAlpha;
    if (format != Format::Bc7)
        return Kind::Plain;
    if (setInAll == setInAny)
        return Kind::Solid;
    if (commonAlphaBits != 255)
        return Kind::WithAlpha;
    return isCalm(tile) ? Kind::Calm : Kind::Plain;
}

void encodeBatch(Format format, Quality quality, Kind kind, const Batch &batch)
{
    const auto level = size_t(quality);
    switch (format) {
    case Format::Bc1:
        if (kind == Kind::Plain)
            encodeColors(batch, 0, colorPlans[level], true);
        else
            encodeCutOut(batch, colorPlans[level]);
        break;
    case Format::Bc3:
        encodeChannel(batch, 0, 3, channelPlans[level]);
        encodeColors(batch, 1, colorPlans[level], false);
        break;
    case Format::Bc4:
        encodeChannel(batch, 0, 0, channelPlans[level]);
        break;
    case Format::Bc5:
        encodeChannel(batch, 0, 0, channelPlans[level]);
        encodeChannel(batch, 1, 1, channelPlans[level]);
        break;
    case Format::Bc7:
        if (kind != Kind::WithAlpha)
            encodeBc7<3>(batch, kind == Kind::Calm ? calmPlans[level] : busyPlans[level]);
        else
            encodeBc7<4>(batch, translucentPlans[level]);
        break;
    }
}

} // namespace

const char *targetName()
{
    return hwy::TargetName(HWY_TARGET);
}

void encodeInBatches(Format format, Quality quality, std::span<const Tile> tiles, std::span<Block> blocks)
{
    std::array<Batch, 3> batches;
    for (size_t i = 0; i < tiles.size(); ++i) {
        const Kind kind = kindOf(format, tiles[i]);
        if (kind == Kind::Solid) {
            blocks[i] = solidBc7(tiles[i][0]);
            continue;
        }
        Batch &batch = batches[size_t(kind)];
        batch.add(tiles[i], blocks[i]);
        if (batch.size() == laneCount) {
            encodeBatch(format, quality, kind, batch);
            batch.clear();
        }
    }
    for (const Kind kind : {Kind::Plain, Kind::Calm, Kind::WithAlpha}) {
        if (batches[size_t(kind)].size() > 0)
            encodeBatch(format, quality, kind, batches[size_t(kind)]);
    }
}

} // namespace kiln::blocks::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kiln::blocks {

HWY_EXPORT(targetName);
HWY_EXPORT(encodeInBatches);

const char *instructionSet()
{
    return HWY_DYNAMIC_DISPATCH(targetName)();
}

void encodeTiles(Format format, Quality quality, std::span<const Tile> tiles, std::span<Block> blocks)
{
    HWY_DYNAMIC_DISPATCH(encodeInBatches)(format, quality, tiles, blocks);
}

} // namespace kiln::blocks
#endif
