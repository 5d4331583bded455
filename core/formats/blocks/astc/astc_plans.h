#pragma once

#include "core/formats/blocks/astc/astc_format.h"

// What the ASTC encoder tries. Tuned on photographs, colour, grey, normal maps and sprites for PSNR against time.
namespace kiln::blocks::astc {

/// A grid of weights, and the numbers of levels that it is tried with.
struct GridPlan
{
    int width;
    int height;
    std::vector<int> levels;
};

/// Of the hundreds of modes, those that won most often when all were tried. The rest add under 0.1 dB to photographs
/// at 4×4 and 6×6.
inline std::vector<GridPlan> gridPlans(int side, Layout layout)
{
    if (side == 4) {
        if (layout == Layout::Plain)
            return {{3, 2, {16}}, {3, 4, {5, 32}}, {4, 2, {32}}, {4, 3, {5, 32}}, {4, 4, {8, 10, 12, 16, 20, 24, 32}}};
        if (layout == Layout::TwoPlanes)
            return {{2, 4, {5, 10, 16}},
                    {3, 4, {5, 6, 8, 10}},
                    {4, 2, {10, 12, 16}},
                    {4, 3, {5, 6, 8, 10, 12}},
                    {4, 4, {3, 4, 5, 6, 8}}};
        return {{2, 4, {8}}, {3, 4, {4, 5}}, {4, 4, {3, 4, 5, 6, 8, 10, 12, 16, 20, 24}}};
    }
    if (side == 6) {
        if (layout == Layout::Plain)
            return {{2, 6, {32}},           {3, 6, {12, 16}},       {4, 5, {10, 12}},     {4, 6, {6, 8, 10, 12, 16}},
                    {5, 5, {6, 8, 10, 12}}, {5, 6, {4, 5, 6, 8}},   {6, 2, {20, 24, 32}}, {6, 4, {6, 8, 10, 12, 16}},
                    {6, 5, {4, 5, 6, 8}},   {6, 6, {2, 3, 4, 5, 6}}};
        if (layout == Layout::TwoPlanes)
            return {{2, 5, {10}},      {2, 6, {8, 12}}, {3, 5, {5, 6}},     {3, 6, {4}},       {4, 3, {8}},
                    {4, 4, {4, 5, 6}}, {4, 5, {4}},     {4, 6, {3, 4}},     {5, 2, {8, 10}},   {5, 3, {5, 6}},
                    {5, 4, {3, 4}},    {5, 5, {3}},     {6, 2, {6, 8, 12}}, {6, 3, {4, 5, 6}}, {6, 4, {3, 4}}};
        return {{2, 6, {4}}, {4, 6, {2, 4, 5}}, {5, 5, {4, 5}},       {5, 6, {3, 4, 5, 6}},
                {6, 2, {4}}, {6, 4, {4, 5, 6}}, {6, 5, {3, 4, 5, 6}}, {6, 6, {2, 3, 4}}};
    }
    if (layout == Layout::Plain)
        return {{2, 8, {12}},         {3, 7, {10}},      {3, 8, {8, 10}},   {4, 6, {8}},       {4, 7, {5, 6, 8, 10}},
                {4, 8, {4, 5, 6, 8}}, {5, 5, {8}},       {5, 6, {5, 6, 8}}, {5, 7, {4, 5, 6}}, {5, 8, {3, 4, 5}},
                {6, 4, {8, 10}},      {6, 5, {5, 6, 8}}, {6, 6, {4, 5, 6}}, {6, 7, {3, 4}},    {6, 8, {3, 4}},
                {7, 4, {6, 8, 10}},   {7, 5, {4, 5, 6}}, {7, 6, {3, 4}},    {7, 7, {3}},       {7, 8, {3}},
                {8, 2, {16}},         {8, 4, {5, 6, 8}}, {8, 5, {3, 4, 5}}, {8, 6, {3, 4}},    {8, 7, {3}},
                {8, 8, {2}}};
    if (layout == Layout::TwoPlanes)
        return {{2, 6, {6}},    {2, 8, {5}}, {3, 5, {6}}, {4, 4, {5}}, {4, 5, {4}},    {4, 6, {3}},
                {5, 3, {6}},    {5, 4, {4}}, {5, 5, {3}}, {6, 2, {6}}, {6, 3, {4, 5}}, {6, 4, {3}},
                {7, 2, {5, 6}}, {7, 3, {4}}, {7, 4, {3}}, {8, 3, {3}}};
    return {{2, 7, {5}},       {2, 8, {3}},    {5, 6, {4}}, {5, 7, {4}}, {5, 8, {2}},
            {6, 5, {5}},       {6, 8, {2}},    {7, 8, {2}}, {8, 2, {3}}, {8, 3, {4}},
            {8, 4, {3, 4, 5}}, {8, 5, {2, 3}}, {8, 6, {2}}, {8, 7, {2}}, {8, 8, {2}}};
}

inline constexpr size_t maxCandidates = 3;
inline constexpr size_t maxPatterns = 3;

struct SearchPlan
{
    size_t candidates; ///< The most modes that are fitted.
    float nearness;    ///< How many times the best estimate a further candidate's may be.
    int rounds;        ///< Turns of storing ends and rounding weights.
    size_t patterns;   ///< How many are weighed for each cut of the pixels.
    float calmError;   ///< Below this squared error a pixel, one line with one plane will do.
    float smoothError; ///< Below this, two parts are not tried.
};

inline constexpr SearchPlan fastPlan{1, 1, 1, 0, 2, 0};
inline constexpr SearchPlan normalPlan{3, 1.3F, 2, 3, 0.5F, 1.5F};

// The model by which modes are ranked.

/// Of what the ends lose by moving to a ray from black, the share that the average pixel loses.
inline constexpr float offRayShare = 0.25F;
/// The share of plain rounding's error that remains when ends are stored with care.
inline constexpr float offsetRoundingShare = 0.2F, directRoundingShare = 0.35F, plainRoundingShare = 0.8F;
/// Likewise for weights.
inline constexpr float refitLevels = 0.5F, refitShare = 0.8F;
/// The share of a part's spread along its line that weights fail to follow.
inline constexpr float lostAlongPart = 0.015F;

/// How far a first guess puts the outermost weights beyond the first and the last level, in levels.
inline constexpr float startMargin = 0.22F;

} // namespace kiln::blocks::astc
