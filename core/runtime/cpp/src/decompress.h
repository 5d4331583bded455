#pragma once

#include <kiln/patch.h>

namespace kiln::runtime {

/// Unpacks a `.zst` file that must give exactly `size` bytes, passing them to `sink` piece by piece, and returns their
/// SHA-256 in hexadecimal. It needs zstd, as canApplyPatches() tells.
[[nodiscard]] Expected<std::string> decompress(Bytes compressed, uint64_t size, const Sink &sink);

} // namespace kiln::runtime
