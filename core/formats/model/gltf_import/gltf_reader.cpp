#include "core/formats/model/gltf_import/gltf_reader.h"

#include "core/base/decoded_text.h"
#include "core/formats/model/accessors.h"
#include "core/formats/model/gltf_import/checks.h"
#include "core/formats/model/gltf_import/decompress.h"
#include "core/formats/model/gltf_import/document.h"
#include "core/formats/model/gltf_import/glb_chunks.h"

namespace kiln::model {
namespace {

Result<Document> readDocument(QByteArrayView json)
{
    const bool isPlainUtf8 = json.isValidUtf8() && json.startsWith('{') && !json.left(2).contains('\0');
    const auto decoded = isPlainUtf8 ? QString() : decodeText(json).exact();
    KILN_TRY(decoded);
    const QByteArray converted = decoded->toUtf8();
    const QByteArrayView text = isPlainUtf8 ? json : converted;
    auto document = parseDocument({text.data(), size_t(text.size())});
    // glTF 1 has objects where glTF 2 has lists.
    if (document ? !document->model.asset.version.starts_with('2') : text.contains("\"techniques\""))
        return oldVersionError();
    return document;
}

std::optional<QByteArray> dataOfUri(const std::string &uri)
{
    if (!uri.starts_with("data:"))
        return {};
    const size_t comma = std::min(uri.find(','), uri.size() - 1);
    const auto payload = QByteArray::fromRawData(uri.data() + comma + 1, qsizetype(uri.size() - comma - 1));
    return uri.substr(0, comma).ends_with(";base64") ? QByteArray::fromBase64(payload)
                                                     : QByteArray::fromPercentEncoding(payload);
}

Result<void> loadBuffers(Document &document, QByteArrayView binaryChunk, const BufferLoader &load)
{
    for (size_t i = 0; i < document.model.buffers.size(); ++i) {
        tinygltf::Buffer &buffer = document.model.buffers[i];
        // This one is only room for what will be decompressed.
        if (std::ranges::any_of(meshoptExtensions, [&](const char *name) { return buffer.extensions.contains(name); }))
            continue;
        const auto inlined = buffer.uri.empty() ? QByteArray::fromRawData(binaryChunk.data(), binaryChunk.size())
                                                : dataOfUri(buffer.uri);
        const auto bytes = inlined ? *inlined : load(QString::fromStdString(buffer.uri));
        KILN_TRY(bytes);
        if (size_t(bytes->size()) < document.bufferSizes[i]) {
            return makeError(Tr::tr("Its buffer %1 has %2 bytes where %3 belong. Copy or export it again.")
                                 .arg(inlined ? QString::number(i) : QString::fromStdString(buffer.uri),
                                      QString::number(bytes->size()), QString::number(document.bufferSizes[i])));
        }
        const auto *first = reinterpret_cast<const uchar *>(bytes->constData());
        buffer.data.assign(first, first + bytes->size());
    }
    return {};
}

void moveInlineImagesToViews(tinygltf::Model &model)
{
    for (tinygltf::Image &image : model.images) {
        if (const auto bytes = dataOfUri(image.uri))
            image.bufferView = gltf::appendView(model, *bytes);
        if (image.bufferView >= 0)
            image.uri.clear();
    }
}

} // namespace

Result<tinygltf::Model> readGltf(QByteArrayView bytes, const BufferLoader &load)
{
    const bool isBinary = bytes.startsWith("glTF");
    const auto chunks = splitChunks(bytes);
    KILN_TRY(chunks);
    auto document = readDocument(chunks->json);
    if (!document)
        return isBinary ? makeError(document.error().message) : document.error();
    KILN_TRY(loadBuffers(*document, chunks->binary, load));

    tinygltf::Model &model = document->model;
    std::erase_if(model.animations, [](const tinygltf::Animation &animation) { return animation.channels.empty(); });
    moveInlineImagesToViews(model);
    KILN_TRY(decompressMeshopt(model));
    KILN_TRY(checkModel(model));
    KILN_TRY(decompressDraco(model));
    return std::move(model);
}

} // namespace kiln::model
