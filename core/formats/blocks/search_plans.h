#pragma once

#include "core/formats/blocks/palette.h"

/// What each Quality searches, in that enum's order. Tuned with tests/formats/blocks/blocks_benchmark.cpp.
namespace kiln::blocks {

/// BC1 and BC4 blocks each have a full palette, and a shorter one that frees indices for fixed values.
struct ShortBlockPlan
{
    Effort full;
    Effort shorter;
};

inline constexpr std::array<ShortBlockPlan, 3> colorPlans{{
    {.full = {1, 1}, .shorter = {}},
    {.full = {7, 2}, .shorter = {1, 1}},
    {.full = {16, 2, 1}, .shorter = {4, 1, 1}},
}};

inline constexpr std::array<ShortBlockPlan, 3> channelPlans{{
    {.full = {1, 1}, .shorter = {}},
    {.full = {4, 1, 1}, .shorter = {1, 1}},
    {.full = {16, 2, 2}, .shorter = {8, 2, 2}},
}};

struct Bc7Plan
{
    /// For each mode, how many variants are fitted: its best-ranked partitions, or for mode 4 the ways to deal its
    /// two sets of indices.
    std::array<int, 8> tries;
    int loneChannels;      ///< How many colour channels modes 4 and 5 try apart. They always try alpha.
    int partitionsOfTwo;   ///< How many are ranked. The format lists the commonest first.
    int partitionsOfThree; ///< Likewise.
    Effort survey;         ///< To compare a mode's partitions or lone channels.
    Effort finish;         ///< For the best of them.
};

/// An opaque tile is calm if the ranges of its channels add up to no more than this. Calm tiles gain most from
/// precise endpoints, and busy ones from more lines.
inline constexpr int calmRange = 60;

inline constexpr std::array<Bc7Plan, 3> calmPlans{{
    {{0, 0, 0, 0, 0, 0, 1, 0}, 0, 0, 0, {}, {1, 1}},
    {{0, 0, 0, 1, 0, 1, 1, 0}, 1, 32, 0, {}, {3, 1}},
    {{0, 4, 0, 8, 2, 1, 1, 0}, 3, 64, 0, {3, 1}, {8, 2, 1}},
}};

inline constexpr std::array<Bc7Plan, 3> busyPlans{{
    {{0, 1, 0, 0, 0, 0, 0, 0}, 0, 24, 0, {}, {1, 1}},
    {{1, 1, 0, 1, 2, 0, 1, 0}, 1, 32, 16, {}, {3, 1}},
    {{3, 8, 3, 6, 2, 1, 1, 0}, 2, 64, 64, {3, 1}, {12, 2}},
}};

/// Modes 0 to 3 have no alpha.
inline constexpr std::array<Bc7Plan, 3> translucentPlans{{
    {{0, 0, 0, 0, 1, 1, 1, 0}, 0, 0, 0, {}, {1, 1}},
    {{0, 0, 0, 0, 2, 1, 1, 2}, 1, 64, 0, {1, 1}, {3, 2}},
    {{0, 0, 0, 0, 2, 1, 1, 8}, 3, 64, 0, {1, 2}, {12, 2, 1}},
}};

} // namespace kiln::blocks
