#pragma once

#include "ui/previews/picture/picture.h"

// Fonts as pictures. Part 0 is the sample text, and a BMFont's pages follow. Safe on any thread.
namespace kiln::previews {

[[nodiscard]] QString defaultSampleText();

/// `text` in a TrueType or OpenType font, `size` pixels to the em.
[[nodiscard]] Result<QImage> drawTypeface(const QByteArray &font, const QString &text, int size, const QColor &color);
[[nodiscard]] Result<Picture> loadTypeface(Reading &reading, const QString &file);

/// Sets the sample as a game would: from the built pages, with the file's offsets and kerning.
[[nodiscard]] Result<Picture> loadBitmapFont(Reading &reading, const QString &file);

} // namespace kiln::previews
