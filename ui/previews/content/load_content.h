#pragma once

#include "ui/previews/content/reading.h"

namespace kiln::previews {

enum class FileKind { Image, Typeface, BitmapFont, Sound, Model, Json, Other };

/// By the name's extension.
[[nodiscard]] FileKind kindOfFile(const QString &file);

/// Decodes what the request names. It goes by the files, so it also serves what `copy` or a team's own program built.
/// What cannot be shown gives a Notice. Safe on any thread.
[[nodiscard]] ContentPtr loadContent(Reading &reading);

} // namespace kiln::previews
