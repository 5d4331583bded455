#include "core/formats/blocks/targets.h"
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/formats/blocks/astc/astc_encoder.cpp"
#include <hwy/foreach_target.h>

#include "core/formats/blocks/astc/astc_encoder.h"
#include "core/formats/blocks/astc/astc_fit_inl.h"
#include "core/formats/blocks/astc/astc_ranking_inl.h"
#include "core/formats/blocks/image_runs.h"

HWY_BEFORE_NAMESPACE();
namespace kiln::blocks::HWY_NAMESPACE {
namespace {

/// Ranks the modes for each tile, then gathers the tiles that want a mode into batches of their own.
template <size_t channels>
class RunEncoder
{
public:
    RunEncoder(const astc::Footprint &footprint, const astc::SearchPlan &plan, std::span<const uint32_t> pixels)
        : m_footprint(footprint), m_plan(plan), m_pixels(pixels), m_trials(footprint.modes.size())
    {}

    void encode(std::span<const uint32_t> tiles, std::span<Block> blocks)
    {
        m_errors.assign(blocks.size(), hugeError);
        m_encodings.resize(blocks.size());
        std::vector<Trial> all;
        for (const uint32_t tile : tiles)
            all.push_back({tile, 0});
        for (size_t first = 0; first < all.size(); first += laneCount)
            rank(batchOf(all, first));
        for (size_t index = 0; index < m_trials.size(); ++index) {
            const astc::Mode &mode = m_footprint.modes[index];
            for (size_t first = 0; first < m_trials[index].size(); first += laneCount) {
                const auto batch = batchOf(m_trials[index], first);
                mode.layout == Layout::Plain       ? fit<Layout::Plain>(mode, batch)
                : mode.layout == Layout::TwoPlanes ? fit<Layout::TwoPlanes>(mode, batch)
                                                   : fit<Layout::TwoParts>(mode, batch);
            }
        }
        for (const uint32_t tile : tiles)
            blocks[tile] = astc::pack(m_footprint, m_encodings[tile]);
    }

private:
    struct Trial
    {
        uint32_t tile;
        uint32_t variant;
    };

    static std::span<const Trial> batchOf(std::span<const Trial> trials, size_t first)
    {
        return trials.subspan(first, std::min(laneCount, trials.size() - first));
    }

    /// Spare lanes repeat the last tile.
    [[nodiscard]] std::array<const uint32_t *, laneCount> tilesOf(std::span<const Trial> batch) const
    {
        std::array<const uint32_t *, laneCount> tiles;
        for (size_t lane = 0; lane < laneCount; ++lane)
            tiles[lane] = &m_pixels[batch[std::min(lane, batch.size() - 1)].tile * m_footprint.pixels];
        return tiles;
    }

    void rank(std::span<const Trial> batch)
    {
        Tiles<channels> tiles(m_footprint, tilesOf(batch));
        const ModeRanker<channels> ranker(tiles, m_plan);
        for (size_t index = 0; index < m_plan.candidates; ++index) {
            const auto &candidate = ranker.best[index];
            const Ints isNear =
                choose(candidate.error < ranker.best[0].error * floats(m_plan.nearness), ints(1), ints(0));
            for (size_t lane = 0; lane < batch.size(); ++lane) {
                if (index == 0 || laneOf(isNear, lane))
                    m_trials[laneOf(candidate.mode, lane)].push_back(
                        {batch[lane].tile, laneOf(candidate.variant, lane)});
            }
        }
    }

    template <Layout layout>
    void fit(const astc::Mode &mode, std::span<const Trial> batch)
    {
        Tiles<channels> tiles(m_footprint, tilesOf(batch));
        LaneWords variants{};
        for (size_t lane = 0; lane < batch.size(); ++lane)
            variants[lane] = int32_t(batch[lane].variant);
        tiles.template divide<layout>(hn::LoadU(intTag, variants.data()));
        const ModeFitter<channels, layout> fitter(tiles, mode, m_plan.rounds);
        for (size_t lane = 0; lane < batch.size(); ++lane) {
            const auto [tile, variant] = batch[lane];
            if (fitter.errorOf(lane) < m_errors[tile]) {
                m_errors[tile] = fitter.errorOf(lane);
                m_encodings[tile].variant = variant;
                fitter.copyOut(lane, m_encodings[tile]);
            }
        }
    }

    const astc::Footprint &m_footprint;
    const astc::SearchPlan &m_plan;
    std::span<const uint32_t> m_pixels;
    std::vector<std::vector<Trial>> m_trials; ///< For each mode.
    std::vector<float> m_errors;
    std::vector<astc::Encoding> m_encodings;
};

} // namespace

void encodeAstcTiles(const astc::Footprint &footprint, Quality quality, std::span<const uint32_t> pixels,
                     std::span<Block> blocks)
{
    std::vector<uint32_t> opaque, translucent;
    for (uint32_t tile = 0; tile < blocks.size(); ++tile) {
        uint32_t setInAll = ~0U, setInAny = 0;
        for (const uint32_t pixel : pixels.subspan(tile * footprint.pixels, footprint.pixels)) {
            setInAll &= pixel;
            setInAny |= pixel;
        }
        if (setInAll == setInAny)
            blocks[tile] = astc::packSolid(setInAll);
        else
            (setInAll >> 24 == 255 ? opaque : translucent).push_back(tile);
    }
    const astc::SearchPlan &plan = quality == Quality::Fast ? astc::fastPlan : astc::normalPlan;
    if (!opaque.empty())
        RunEncoder<3>(footprint, plan, pixels).encode(opaque, blocks);
    if (!translucent.empty())
        RunEncoder<4>(footprint, plan, pixels).encode(translucent, blocks);
}

} // namespace kiln::blocks::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kiln::blocks {

HWY_EXPORT(encodeAstcTiles);

bool astc::canEncode(int blockWidth, int blockHeight)
{
    return blockWidth == blockHeight && (blockWidth == 4 || blockWidth == 6 || blockWidth == 8);
}

std::vector<uint8_t> astc::encode(int blockSide, Quality quality, std::span<const uint8_t> rgba, int width, int height,
                                  int threads)
{
    // Enough that few batches are left half full.
    constexpr size_t tilesPerRun = 2048;
    if (!canEncode(blockSide, blockSide) || width <= 0 || height <= 0
        || rgba.size() / pixelBytes / width < size_t(height))
        return {};
    const Footprint &footprint = footprintOf(blockSide);
    const Image image{rgba.data(), size_t(width), size_t(height)};
    const size_t side = footprint.side, columns = (image.width + side - 1) / side;
    const size_t count = columns * ((image.height + side - 1) / side), runs = (count + tilesPerRun - 1) / tilesPerRun;
    std::vector<uint8_t> output(count * sizeof(Block));
    forEachRun(runs, std::min<size_t>(std::max(threads, 1), runs), [&](size_t run) {
        const size_t first = run * tilesPerRun;
        std::vector<Block> blocks(std::min(tilesPerRun, count - first));
        std::vector<uint32_t> pixels(blocks.size() * footprint.pixels);
        for (size_t i = 0; i < blocks.size(); ++i)
            image.copyTile((first + i) % columns * side, (first + i) / columns * side, side,
                           &pixels[i * footprint.pixels]);
        HWY_DYNAMIC_DISPATCH(encodeAstcTiles)(footprint, quality, pixels, blocks);
        std::memcpy(&output[first * sizeof(Block)], blocks.data(), blocks.size() * sizeof(Block));
    });
    return output;
}

} // namespace kiln::blocks
#endif
