#pragma once

#include "core/base/decoded_text.h"

#include <tiny_gltf.h>

namespace kiln::model {

/// Another format's model as glTF, with Y up, and in metres where the source has units. Each image is in a
/// view, or has the path that the artist's tool wrote as its `uri`.
struct Imported
{
    tinygltf::Model model;
    Diagnostics warnings;
};

/// Another file, as a model names it.
struct NamedFile
{
    QString text;
    Position position; ///< Of its first letter.
};

/// Whether the file in a material's bump slot holds normals, and not heights.
using IsNormalMap = std::function<bool(const QString &file)>;

/// glTF must be valid UTF-8.
[[nodiscard]] inline std::string toUtf8(QByteArrayView text)
{
    return text.isValidUtf8() ? std::string(text.data(), size_t(text.size())) : decodeText(text).text.toStdString();
}

} // namespace kiln::model
