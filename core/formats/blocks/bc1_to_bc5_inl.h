// The colour block of BC1 and BC3, and the one-channel block of BC3, BC4 and BC5.
#if defined(KILN_BLOCKS_BC1_TO_BC5_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef KILN_BLOCKS_BC1_TO_BC5_INL_H
#undef KILN_BLOCKS_BC1_TO_BC5_INL_H
#else
#define KILN_BLOCKS_BC1_TO_BC5_INL_H
#endif

#include "core/formats/blocks/block_packing.h"
#include "core/formats/blocks/line_fit_inl.h"
#include "core/formats/blocks/search_plans.h"

HWY_BEFORE_NAMESPACE();
namespace kiln::blocks::HWY_NAMESPACE {

/// Writes, as one word of each block, whichever of two lines is better. The second has the shorter palette.
template <size_t channels, auto pack>
void writeBetter(const Batch &batch, size_t word, Line<channels> line, const Line<channels> &shorter)
{
    const Ints isShorter = choose(shorter.error < line.error, ints(1), ints(0));
    line.keepBetter(shorter);
    const Ints first = toWord(line.ends.colors[0]);
    const Ints second = toWord(line.ends.colors[1]);
    for (size_t lane = 0; lane < batch.size(); ++lane) {
        batch.block(lane)[word] =
            pack({laneOf(first, lane), laneOf(second, lane)}, line.indices.inLane(lane), laneOf(isShorter, lane) != 0);
    }
}

inline constexpr Palette fourColors = evenPalette({5, 6, 5}, 3);
inline constexpr Palette threeColors = evenPalette({5, 6, 5}, 2);

/// BC3 has no palette of three colours.
inline void encodeColors(const Batch &batch, size_t word, const ShortBlockPlan &plan, bool mayUseThree)
{
    const auto pixels = batch.pixels<3>();
    const Members members = allPixels();
    const LineFitter<3> fitter(pixels, members);
    writeBetter<3, packBc1>(batch, word, fitter.fit(fourColors, plan.full),
                            fitter.fit(threeColors, mayUseThree ? plan.shorter : Effort{}));
}

/// For BC1 tiles with clear pixels.
inline void encodeCutOut(const Batch &batch, const ShortBlockPlan &plan)
{
    const auto pixels = batch.pixels<3>();
    const auto alphas = batch.pixels<1>(3);
    Members visible;
    for (size_t i = 0; i < tilePixels; ++i)
        visible[i] = alphas[i][0] >= floats(128);
    Line<3> line = LineFitter<3>(pixels, visible).fit(threeColors, plan.full);
    for (size_t i = 0; i < tilePixels; ++i)
        line.indices.include(i, choose(visible[i], ints(0), ints(3)));
    writeBetter<3, packBc1>(batch, 0, {.error = floats(hugeError)}, line);
}

/// Six values on a line, and 0 and 255 for the pixels that are nearly those.
inline Line<1> fitSixValues(const Pixels<1> &pixels, Effort effort)
{
    if (effort.starts == 0)
        return {.error = floats(hugeError)};
    constexpr float nearly = 4;
    Members between;
    std::array<Floats, tilePixels> distances;
    for (size_t i = 0; i < tilePixels; ++i) {
        distances[i] = hn::Min(pixels[i][0], floats(255) - pixels[i][0]);
        between[i] = distances[i] > floats(nearly);
    }
    Line<1> line = LineFitter<1>(pixels, between).fit(evenPalette({8}, 5), effort);
    for (size_t i = 0; i < tilePixels; ++i) {
        line.indices.include(i, choose(between[i], ints(0), choose(pixels[i][0] < floats(128), ints(6), ints(7))));
        line.error += hn::IfThenZeroElse(between[i], squared(distances[i]));
    }
    return line;
}

/// Keeps 0 and 255 exact in any channel: masks and metalness need that as much as alpha does.
inline void encodeChannel(const Batch &batch, size_t word, int channel, const ShortBlockPlan &plan)
{
    const auto pixels = batch.pixels<1>(channel);
    const Members members = allPixels();
    const Line<1> eightValues = LineFitter<1, Alpha::Exact>(pixels, members).fit(evenPalette({8}, 7), plan.full);
    writeBetter<1, packBc4>(batch, word, eightValues, fitSixValues(pixels, plan.shorter));
}

} // namespace kiln::blocks::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
