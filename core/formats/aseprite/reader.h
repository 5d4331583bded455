#pragma once

#include "core/base/result.h"
#include "core/formats/aseprite/document.h"

// Reads Aseprite's .aseprite and .ase files, as its "ase-file-specs" describes them. Safe on any thread.
// An error is only the cause, for the caller to put into a sentence.
namespace kiln::aseprite {

inline constexpr int maxSide = 16384;
inline constexpr int maxLayers = 4096;
inline constexpr int maxGroupDepth = 32;
/// Of the canvas and every cel, over all frames. It bounds the time that drawing them takes.
inline constexpr qint64 maxDrawnPixels = 4'000'000'000;

/// The canvas's size from a file's first 134 bytes, or an invalid size if it is no Aseprite file.
[[nodiscard]] QSize canvasSize(QByteArrayView start);

/// Unpacks no pixels, so it refuses a file past the limits at once.
[[nodiscard]] Result<Document> readDocument(QByteArrayView bytes);

} // namespace kiln::aseprite
