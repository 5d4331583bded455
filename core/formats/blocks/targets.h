#pragma once

// Highway compiles an encoder once for each instruction set, and picks one when the program runs.
// The list leaves out those that add only compile time, and those whose vectors cannot be kept in arrays.
#define HWY_DISABLED_TARGETS (~(HWY_AVX2 | HWY_SSE4 | HWY_SSE2 | HWY_NEON_WITHOUT_AES | HWY_EMU128 | HWY_SCALAR))
