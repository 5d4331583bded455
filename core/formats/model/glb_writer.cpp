#include "core/formats/model/glb_writer.h"

#include "core/formats/model/json_text.h"

#include <QtEndian>

#include <sstream>

namespace kiln::gltf {
namespace {

void padToFour(QByteArray &bytes, char filler)
{
    bytes.append(-bytes.size() & 3, filler);
}

void appendWord(QByteArray &bytes, qsizetype value)
{
    const quint32_le word{quint32(value)};
    bytes.append(reinterpret_cast<const char *>(&word), sizeof word);
}

/// Moves the views' data out of the model's buffers, and points the views into what it gives.
QByteArray joinBuffers(tinygltf::Model &model)
{
    size_t size = 0;
    for (const tinygltf::BufferView &view : model.bufferViews)
        size += view.byteLength + 3;

    QByteArray joined;
    joined.reserve(qsizetype(size));
    for (tinygltf::BufferView &view : model.bufferViews) {
        const QByteArrayView buffer = model.buffers[view.buffer].data;
        const qsizetype offset = joined.size();
        joined.append(buffer.sliced(qsizetype(view.byteOffset), qsizetype(view.byteLength)));
        padToFour(joined, '\0');
        view.buffer = 0;
        view.byteOffset = size_t(offset);
    }
    model.buffers.clear();
    return joined;
}

Result<QByteArray> toJson(tinygltf::Model model, qsizetype binarySize)
{
    std::string head = "{";
    if (binarySize > 0)
        head += R"("buffers":[{"byteLength":)" + std::to_string(binarySize) + "}],";
    appendLongTables(head, model);
    model.accessors.clear();
    model.bufferViews.clear();
    model.animations.clear();

    std::ostringstream rest;
    tinygltf::TinyGLTF writer;
    writer.SetImageWriter(nullptr, nullptr);
    if (!writer.WriteGltfSceneToStream(&model, rest, false, false))
        return makeError(Tr::tr("The model could not be written as glTF."));

    QByteArray json = QByteArray::fromStdString(head).append(QByteArrayView(rest.view()).trimmed().sliced(1));
    restoreVerbatim(json);
    // tinygltf gives a camera with no far plane one at zero.
    json.replace(R"("zfar":0.0,"znear")", R"("znear")");
    padToFour(json, ' ');
    return json;
}

} // namespace

Result<QByteArray> writeGlb(tinygltf::Model model)
{
    // No version: a new release of Kiln should not change a game's packages.
    model.asset.generator = "Kiln";
    const QByteArray binary = joinBuffers(model);
    const auto json = toJson(std::move(model), binary.size());
    KILN_TRY(json);

    constexpr qsizetype fileHeader = 12;
    constexpr qsizetype chunkHeader = 8;
    const qsizetype size =
        fileHeader + chunkHeader + json->size() + (binary.isEmpty() ? 0 : chunkHeader + binary.size());
    if (size > qsizetype(std::numeric_limits<quint32>::max()))
        return makeError(Tr::tr("It needs more than the 4 GB that a GLB file can hold. Split it."));

    QByteArray glb = "glTF";
    glb.reserve(size);
    appendWord(glb, 2);
    appendWord(glb, size);
    appendWord(glb, json->size());
    glb.append("JSON").append(*json);
    if (!binary.isEmpty()) {
        appendWord(glb, binary.size());
        glb.append("BIN\0", 4).append(binary);
    }
    return glb;
}

} // namespace kiln::gltf
