#pragma once

#include "core/formats/fbx/syntax/document.h"

#include <map>

namespace kiln::fbx {

inline constexpr std::string_view binaryMagic{"Kaydara FBX Binary  \0\x1A", 22};

/// Each fills a document that has only its bytes.
Result<void> parseBinary(Document &document);
Result<void> parseText(Document &document);

/// The size of an element of a binary array, or zero for a letter that stands for no array.
[[nodiscard]] size_t elementSizeOf(char type);

/// A binary file in which the texts that begin at those places are others.
[[nodiscard]] QByteArray withTextsReplaced(const Document &document, const std::map<const char *, QByteArray> &texts);

} // namespace kiln::fbx
