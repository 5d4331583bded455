#include "core/formats/model/glb_writer.h"

#include "core/formats/model/json_text.h"
#include "core/formats/model/values.h"

#include <QtEndian>

#include <sstream>

namespace kiln::gltf {
namespace {

using model::Value;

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

Value sizeValue(size_t size)
{
    return verbatim(std::to_string(size));
}

/// Points the compressed views into a second buffer, which is only room to decompress into.
Value::Array describeBuffers(tinygltf::Model &model, size_t binarySize)
{
    size_t room = 0;
    for (tinygltf::BufferView &view : model.bufferViews) {
        const auto extension = view.extensions.find(meshoptExtension);
        if (extension == view.extensions.end())
            continue;
        Value &how = extension->second;
        const size_t size = size_t(model::integerOf(how, "count")) * size_t(model::integerOf(how, "byteStride"));
        model::asObject(how).insert({{"buffer", Value(std::exchange(view.buffer, 1))},
                                     {"byteOffset", sizeValue(std::exchange(view.byteOffset, room))},
                                     {"byteLength", sizeValue(std::exchange(view.byteLength, size))}});
        room += (size + 3) / 4 * 4;
    }
    Value::Array buffers;
    if (binarySize > 0)
        buffers.emplace_back(Value::Object{{"byteLength", sizeValue(binarySize)}});
    if (room > 0) {
        const Value::Object extensions{{meshoptExtension, Value(Value::Object{{"fallback", Value(true)}})}};
        buffers.emplace_back(Value::Object{{"byteLength", sizeValue(room)}, {"extensions", Value(extensions)}});
    }
    return buffers;
}

Result<QByteArray> jsonChunkOf(tinygltf::Model model, qsizetype binarySize)
{
    const Value::Array buffers = describeBuffers(model, size_t(binarySize));
    QByteArray json = longTablesToJson(model, buffers);
    model.accessors.clear();
    model.bufferViews.clear();
    model.animations.clear();

    std::ostringstream rest;
    tinygltf::TinyGLTF writer;
    writer.SetImageWriter(nullptr, nullptr);
    if (json.isEmpty() || !writer.WriteGltfSceneToStream(&model, rest, false, false))
        return makeError(Tr::tr("The model could not be written as glTF."));

    // Two objects become one.
    json.chop(1);
    json.append(json.size() > 1 ? "," : "").append(QByteArrayView(rest.view()).trimmed().sliced(1));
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
    const auto json = jsonChunkOf(std::move(model), binary.size());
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
