#pragma once

#include <QString>

/// For formats that cannot leave the choice of a code page to decodeText().
namespace kiln {

/// Whether the bytes are neither UTF-8 nor UTF-16, so that decodeText() takes them for Windows-1252.
[[nodiscard]] bool isInCodePage(QByteArrayView bytes);

/// As decodeText(), for a file that names its own charset. That is believed only if the bytes are in a
/// code page: editors convert to UTF-8, and leave the name.
[[nodiscard]] QString decodeDeclaredText(QByteArrayView bytes, const QString &charset);

} // namespace kiln
