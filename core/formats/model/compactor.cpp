#include "core/formats/model/compactor.h"

#include "core/formats/model/accessor_data.h"
#include "core/formats/model/values.h"

#include <ranges>

namespace kiln::model {
namespace {

using tinygltf::Model;
using IndexVisitor = std::function<void(int &)>;
using Walk = void (*)(Model &, const IndexVisitor &);

void visitAccessorIndices(Model &model, const IndexVisitor &visit)
{
    for (tinygltf::Mesh &mesh : model.meshes) {
        for (tinygltf::Primitive &primitive : mesh.primitives) {
            visit(primitive.indices);
            std::ranges::for_each(primitive.attributes | std::views::values, visit);
            std::ranges::for_each(primitive.targets | std::views::join | std::views::values, visit);
        }
    }
    for (tinygltf::Node &node : model.nodes) {
        const auto instancing = node.extensions.find("EXT_mesh_gpu_instancing");
        if (instancing == node.extensions.end())
            continue;
        for (Value &accessor : asObject(asObject(instancing->second)["attributes"]) | std::views::values) {
            if (accessor.IsInt())
                visit(accessor.Get<int>());
        }
    }
    for (tinygltf::Skin &skin : model.skins)
        visit(skin.inverseBindMatrices);
    for (tinygltf::Animation &animation : model.animations) {
        for (tinygltf::AnimationSampler &sampler : animation.samplers) {
            visit(sampler.input);
            visit(sampler.output);
        }
    }
}

void visitViewIndices(Model &model, const IndexVisitor &visit)
{
    for (tinygltf::Accessor &accessor : model.accessors) {
        visit(accessor.bufferView);
        if (accessor.sparse.isSparse) {
            visit(accessor.sparse.indices.bufferView);
            visit(accessor.sparse.values.bufferView);
        }
    }
    for (tinygltf::Image &image : model.images)
        visit(image.bufferView);
}

std::vector<bool> unusedRows(Model &model, size_t count, Walk walk)
{
    std::vector<bool> unused(count, true);
    walk(model, [&](int index) {
        if (index >= 0)
            unused[index] = false;
    });
    return unused;
}

std::vector<bool> deadRows(Model &model, size_t count, Walk walk, const std::vector<bool> &foreign)
{
    std::vector<bool> dead = unusedRows(model, count, walk);
    for (size_t i = 0; i < foreign.size(); ++i)
        dead[i] = dead[i] && !foreign[i];
    return dead;
}

bool mayNameRows(std::string_view extension)
{
    constexpr std::array harmless{
        "KHR_materials_", "KHR_texture_", "EXT_texture_",          "KHR_lights_", "KHR_mesh_quantization",
        "MSFT_lod",       "KHR_node_",    "KHR_animation_pointer", "KHR_xmp",     "EXT_mesh_gpu_instancing"};
    return std::ranges::none_of(harmless, [&](const char *prefix) { return extension.starts_with(prefix); });
}

template <typename Row>
void removeRows(Model &model, std::vector<Row> &rows, Walk walk, const std::vector<bool> &foreign, void (*empty)(Row &))
{
    const std::vector<bool> dead = deadRows(model, rows.size(), walk, foreign);
    const auto pinned = foreign.size();
    std::vector<int> numbers(rows.size());
    size_t kept = 0;
    for (size_t i = 0; i < rows.size(); ++i) {
        if (dead[i] && i >= pinned)
            continue;
        if (dead[i])
            empty(rows[i]);
        if (kept != i)
            rows[kept] = std::move(rows[i]);
        numbers[i] = int(kept++);
    }
    rows.resize(kept);
    walk(model, [&](int &index) { index = index >= 0 ? numbers[index] : index; });
}

/// A view that holds both living and dead accessors would keep the dead ones' bytes.
void evacuateSharedViews(Model &model, const std::vector<bool> &dead)
{
    std::set<int> doomed;
    for (size_t i = 0; i < dead.size(); ++i) {
        if (dead[i] && model.accessors[i].bufferView >= 0)
            doomed.insert(model.accessors[i].bufferView);
    }
    for (size_t i = 0; i < dead.size(); ++i) {
        const int view = model.accessors[i].bufferView;
        if (dead[i] || !doomed.contains(view))
            continue;
        const bool holdsVertices = model.bufferViews[view].byteStride > 0;
        replaceElements(model, int(i), packedElements(model, model.accessors[i]),
                        holdsVertices ? TINYGLTF_TARGET_ARRAY_BUFFER : model.bufferViews[view].target);
    }
}

} // namespace

Compactor::Compactor(Model &model) : m_model(model)
{
    if (std::ranges::any_of(model.extensionsUsed, mayNameRows)) {
        m_foreignAccessors = unusedRows(model, model.accessors.size(), visitAccessorIndices);
        m_foreignViews = unusedRows(model, model.bufferViews.size(), visitViewIndices);
    }
}

void Compactor::compact()
{
    evacuateSharedViews(m_model, deadRows(m_model, m_model.accessors.size(), visitAccessorIndices, m_foreignAccessors));
    removeRows<tinygltf::Accessor>(m_model, m_model.accessors, visitAccessorIndices, m_foreignAccessors,
                                   [](auto &accessor) {
                                       accessor = {};
                                       accessor.componentType = TINYGLTF_COMPONENT_TYPE_FLOAT;
                                       accessor.type = TINYGLTF_TYPE_SCALAR;
                                       accessor.count = 1;
                                   });
    removeRows<tinygltf::BufferView>(m_model, m_model.bufferViews, visitViewIndices, m_foreignViews, [](auto &view) {
        view.byteLength = 1;
        view.byteStride = 0;
    });
}

} // namespace kiln::model
