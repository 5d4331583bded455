#include "core/formats/model/gltf_import/checks.h"
#include "core/formats/model/gltf_import/decompress.h"
#include "core/formats/model/gltf_import/meshopt_version1.h"
#include "core/formats/model/values.h"

#include <meshoptimizer.h>

namespace kiln::model {
namespace {

// meshoptimizer only asserts what it needs of strides and counts, so they are checked here.

bool decode(std::span<uchar> data, size_t count, size_t stride, std::span<const uchar> source, const std::string &mode)
{
    if (mode == "ATTRIBUTES" && source.front() == attributesVersion1)
        return stride % 4 == 0 && decodeAttributesVersion1(data, stride, source);
    if (mode == "ATTRIBUTES")
        return stride % 4 == 0
               && meshopt_decodeVertexBuffer(data.data(), count, stride, source.data(), source.size()) == 0;
    if (stride != 2 && stride != 4)
        return false;
    if (mode == "TRIANGLES")
        return count % 3 == 0
               && meshopt_decodeIndexBuffer(data.data(), count, stride, source.data(), source.size()) == 0;
    return mode == "INDICES"
           && meshopt_decodeIndexSequence(data.data(), count, stride, source.data(), source.size()) == 0;
}

bool unfilter(std::span<uchar> data, size_t count, size_t stride, const std::string &filter)
{
    if (filter == "OCTAHEDRAL" && (stride == 4 || stride == 8))
        meshopt_decodeFilterOct(data.data(), count, stride);
    else if (filter == "QUATERNION" && stride == 8)
        meshopt_decodeFilterQuat(data.data(), count, stride);
    else if (filter == "EXPONENTIAL" && stride % 4 == 0)
        meshopt_decodeFilterExp(data.data(), count, stride);
    else if (filter == "COLOR" && (stride == 4 || stride == 8))
        decodeColorFilter(data, stride);
    else
        return filter.empty() || filter == "NONE";
    return true;
}

std::optional<std::vector<uchar>> decompressed(const tinygltf::Model &model, const Value &how)
{
    constexpr size_t longestStride = 256;
    constexpr size_t bestRatio = 1024;
    const auto field = [&](const char *key) { return size_t(std::max(0, integerOf(how, key))); };
    const size_t count = field("count");
    const size_t stride = field("byteStride");
    if (field("buffer") >= model.buffers.size() || stride == 0 || stride > longestStride || count == 0)
        return {};
    const std::span buffer(model.buffers[field("buffer")].data);
    if (field("byteOffset") + field("byteLength") > buffer.size() || count * stride > field("byteLength") * bestRatio)
        return {};

    std::vector<uchar> data(count * stride);
    if (!decode(data, count, stride, buffer.subspan(field("byteOffset"), field("byteLength")), textOf(how, "mode"))
        || !unfilter(data, count, stride, textOf(how, "filter")))
        return {};
    return data;
}

} // namespace

Result<void> decompressMeshopt(tinygltf::Model &model)
{
    for (size_t i = 0; i < model.bufferViews.size(); ++i) {
        tinygltf::BufferView &view = model.bufferViews[i];
        auto extension = view.extensions.extract(meshoptExtensions[0]);
        if (!extension)
            extension = view.extensions.extract(meshoptExtensions[1]);
        if (!extension)
            continue;
        auto data = decompressed(model, extension.mapped());
        if (!data)
            return damagedRow("bufferViews", i);
        view.buffer = int(model.buffers.size());
        view.byteOffset = 0;
        model.buffers.emplace_back().data = std::move(*data);
    }
    for (const char *name : meshoptExtensions)
        forgetExtension(model, name);
    return {};
}

} // namespace kiln::model
