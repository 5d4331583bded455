#pragma once

#include "core/formats/strings/catalog.h"

namespace kiln::strings {

/// The encoding that a catalogue's header names, or an empty string.
[[nodiscard]] QString declaredCharset(QByteArrayView bytes);

/// Reads a gettext catalogue into one table. Its language is the header's, or else found in `path`.
/// A template (.pot) is the table of the source language, which is English if none is given.
[[nodiscard]] Result<Catalog> readPo(const QString &text, const QString &path, const QString &sourceLanguage);

} // namespace kiln::strings
