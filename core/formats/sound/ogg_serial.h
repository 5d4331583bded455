#pragma once

#include "core/base/result.h"

namespace kiln::sound {

/// Replaces the random stream serial that libsndfile gave an Ogg file with a constant. Works in
/// place, a page at a time. A stream that was not written to its end is an error.
Result<void> fixOggSerial(const QString &file);

} // namespace kiln::sound
