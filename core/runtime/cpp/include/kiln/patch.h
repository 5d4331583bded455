#pragma once

#include <kiln/bytes.h>
#include <kiln/expected.h>

#include <cstdint>
#include <functional>

namespace kiln::runtime {

/// The constants of the patch format, which docs/formats.md describes.
namespace patch_format {

inline constexpr std::string_view magic = "KILNPTCH";
inline constexpr uint64_t version = 1;
/// The most bytes that one Decode step gives, and the most that it takes from the old package.
inline constexpr uint64_t maxPieceSize = 16 << 20;

enum class Step : uint8_t { End = 0, Copy = 1, Decode = 2 };

} // namespace patch_format

using Sink = std::function<Expected<void>(Bytes)>;

/// Whether this build of the runtime has zstd, and so can apply patches.
[[nodiscard]] bool canApplyPatches();

/// Makes a package from an older one and a patch, passing it to `sink` piece by piece, and returns its SHA-256
/// in hexadecimal. After an error, which includes a result with the wrong digest, discard what `sink` got.
[[nodiscard]] Expected<std::string> applyPatch(Bytes oldPackage, Bytes patch, const Sink &sink);

} // namespace kiln::runtime
