#pragma once

#include "core/base/result.h"

class QIODevice;

namespace kiln::model {

/// A `.gltf` file is all JSON.
struct Chunks
{
    QByteArrayView json;
    QByteArrayView binary;
};

[[nodiscard]] Result<Chunks> splitChunks(QByteArrayView file);
/// The JSON alone, without reading a GLB's data.
[[nodiscard]] QByteArray readJsonChunk(QIODevice &file);
/// The file, after `edit` has had its JSON.
[[nodiscard]] Result<QByteArray> editJsonChunk(const QByteArray &file,
                                               const std::function<Result<QByteArray>(const QByteArray &)> &edit);

[[nodiscard]] Diagnostic oldVersionError();

} // namespace kiln::model
