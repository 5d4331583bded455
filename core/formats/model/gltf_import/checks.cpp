#include "core/formats/model/gltf_import/checks.h"

#include "core/formats/model/accessor_data.h"
#include "core/formats/model/values.h"

#include <ranges>

namespace kiln::model {
namespace {

using namespace tinygltf;

bool names(const auto &rows, int index)
{
    return index >= 0 && size_t(index) < rows.size();
}

bool namesOrNone(const auto &rows, int index)
{
    return index == -1 || names(rows, index);
}

bool allName(const auto &rows, const auto &indices)
{
    return std::ranges::all_of(indices, [&](int index) { return names(rows, index); });
}

bool fitsInView(const Model &model, int view, size_t offset, size_t count, size_t size)
{
    if (!names(model.bufferViews, view) || count == 0)
        return false;
    const BufferView &range = model.bufferViews[view];
    return offset + (count - 1) * std::max(range.byteStride, size) + size <= range.byteLength;
}

bool isSound(const Model &model, const BufferView &view)
{
    return names(model.buffers, view.buffer) && view.byteLength > 0
           && view.byteOffset + view.byteLength <= model.buffers[view.buffer].data.size();
}

bool isComponentType(int type)
{
    return type != TINYGLTF_COMPONENT_TYPE_INT && type != TINYGLTF_COMPONENT_TYPE_DOUBLE
           && GetComponentSizeInBytes(type) > 0;
}

bool isSound(const Model &model, const Accessor &accessor)
{
    if (!isComponentType(accessor.componentType) || accessor.type < 0 || accessor.count == 0
        || accessor.count > maxElements)
        return false;
    const size_t size = elementSize(accessor);
    if (accessor.bufferView >= 0 && !fitsInView(model, accessor.bufferView, accessor.byteOffset, accessor.count, size))
        return false;
    if (!accessor.sparse.isSparse)
        return true;
    const auto &indices = accessor.sparse.indices;
    const auto &values = accessor.sparse.values;
    return isComponentType(indices.componentType)
           && fitsInView(model, indices.bufferView, indices.byteOffset, accessor.sparse.count,
                         GetComponentSizeInBytes(indices.componentType))
           && fitsInView(model, values.bufferView, values.byteOffset, accessor.sparse.count, size);
}

bool isSound(const Model &model, const Primitive &primitive)
{
    if (primitive.attributes.empty() || !names(model.accessors, primitive.attributes.begin()->second))
        return false;
    const size_t count = model.accessors[primitive.attributes.begin()->second].count;
    const auto fits = [&](const auto &attribute) {
        const auto &[name, index] = attribute;
        const bool isVector = name == "POSITION" || name == "NORMAL";
        return names(model.accessors, index) && model.accessors[index].count == count
               && (!isVector || model.accessors[index].type == TINYGLTF_TYPE_VEC3);
    };
    return std::ranges::all_of(primitive.attributes, fits)
           && std::ranges::all_of(primitive.targets | std::views::join, fits)
           && namesOrNone(model.accessors, primitive.indices) && namesOrNone(model.materials, primitive.material)
           && primitive.mode <= TINYGLTF_MODE_TRIANGLE_FAN;
}

bool isSound(const Model &model, const Mesh &mesh)
{
    return !mesh.primitives.empty() && std::ranges::all_of(mesh.primitives, [&](const Primitive &primitive) {
        return isSound(model, primitive);
    });
}

bool isSound(const Model &model, const Node &node)
{
    if (const auto instancing = node.extensions.find("EXT_mesh_gpu_instancing"); instancing != node.extensions.end()) {
        for (const auto &[name, index] : memberOf(instancing->second, "attributes").Get<Value::Object>()) {
            if (!index.IsInt() || !names(model.accessors, index.Get<int>()))
                return false;
        }
    }
    return namesOrNone(model.meshes, node.mesh) && namesOrNone(model.skins, node.skin)
           && namesOrNone(model.cameras, node.camera) && allName(model.nodes, node.children)
           && allName(model.nodes, node.lods);
}

bool isSound(const Model &model, const Scene &scene)
{
    return allName(model.nodes, scene.nodes);
}

bool isSound(const Model &model, const Skin &skin)
{
    return allName(model.nodes, skin.joints) && namesOrNone(model.nodes, skin.skeleton)
           && namesOrNone(model.accessors, skin.inverseBindMatrices);
}

bool isSound(const Model &model, const Animation &animation)
{
    const auto hasData = [&](const AnimationSampler &sampler) {
        return names(model.accessors, sampler.input) && names(model.accessors, sampler.output);
    };
    const auto hasEnds = [&](const AnimationChannel &channel) {
        return names(animation.samplers, channel.sampler) && namesOrNone(model.nodes, channel.target_node);
    };
    return std::ranges::all_of(animation.samplers, hasData) && std::ranges::all_of(animation.channels, hasEnds);
}

bool isSound(const Model &model, const Image &image)
{
    return namesOrNone(model.bufferViews, image.bufferView);
}

bool isSound(const Model &model, const Texture &texture)
{
    return namesOrNone(model.images, texture.source) && namesOrNone(model.samplers, texture.sampler);
}

Result<void> checkTable(const Model &model, const char *name, const auto &rows)
{
    const auto unsound = std::ranges::find_if_not(rows, [&](const auto &row) { return isSound(model, row); });
    return unsound == rows.end() ? Result<void>() : damagedRow(name, size_t(unsound - rows.begin()));
}

Result<void> checkTrees(const Model &model)
{
    std::vector<int> parents(model.nodes.size(), 0);
    for (const Node &node : model.nodes) {
        for (const int child : node.children) {
            if (++parents[child] > 1)
                return makeError(Tr::tr("Node %1 has two parents. Export the model again.").arg(child));
        }
    }
    std::vector<size_t> reached;
    for (size_t node = 0; node < parents.size(); ++node) {
        if (parents[node] == 0)
            reached.push_back(node);
    }
    for (size_t i = 0; i < reached.size(); ++i)
        std::ranges::copy(model.nodes[reached[i]].children, std::back_inserter(reached));
    if (reached.size() < model.nodes.size())
        return makeError(Tr::tr("Some nodes are their own ancestors. Export the model again."));
    return {};
}

} // namespace

Diagnostic damagedRow(const char *table, size_t row)
{
    return makeError(
        Tr::tr("Its %1[%2] is incomplete, or names data that the file does not have. Export the model again.")
            .arg(table)
            .arg(row));
}

Result<void> checkModel(const Model &model)
{
    KILN_TRY(checkTable(model, "bufferViews", model.bufferViews));
    KILN_TRY(checkTable(model, "accessors", model.accessors));
    KILN_TRY(checkTable(model, "meshes", model.meshes));
    KILN_TRY(checkTable(model, "nodes", model.nodes));
    KILN_TRY(checkTable(model, "scenes", model.scenes));
    KILN_TRY(checkTable(model, "skins", model.skins));
    KILN_TRY(checkTable(model, "animations", model.animations));
    KILN_TRY(checkTable(model, "images", model.images));
    KILN_TRY(checkTable(model, "textures", model.textures));
    return checkTrees(model);
}

} // namespace kiln::model
