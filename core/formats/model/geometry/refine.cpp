#include "core/formats/model/geometry/refine.h"

#include "core/formats/model/accessors.h"
#include "core/formats/model/geometry/optimize.h"
#include "core/formats/model/geometry/tangents.h"
#include "core/formats/model/hierarchy.h"

namespace kiln::model {
namespace {

using tinygltf::Model;
using tinygltf::Primitive;

/// An extension that Kiln does not know may depend on the order of vertices.
bool canRewrite(const Model &model, const Primitive &primitive)
{
    return countTriangles(model, primitive) > 0
           && primitive.extensions.size() == primitive.extensions.count("KHR_materials_variants");
}

/// The rewritten primitive, and then one for each level of detail.
Result<std::vector<Primitive>> refined(Model &model, Primitive primitive, Refinement refinement)
{
    static const tinygltf::Material plain;
    const tinygltf::Material &material = primitive.material >= 0 ? model.materials[primitive.material] : plain;
    auto geometry = readGeometry(model, primitive);
    KILN_TRY(geometry);

    weldVertices(*geometry);
    if (refinement.tangents)
        addTangents(*geometry, material.normalTexture.texCoord);
    // Artists sort the triangles of what is seen through.
    if (refinement.optimize && material.alphaMode != "BLEND")
        orderTriangles(*geometry);
    orderVertices(*geometry);
    primitive.mode = TINYGLTF_MODE_TRIANGLES;
    storeGeometry(model, primitive, *geometry);

    std::vector<Primitive> levels{primitive};
    std::vector<quint32> triangles = std::move(geometry->indices);
    for (int level = 0; level < refinement.lods; ++level) {
        triangles = simplified(*geometry, triangles);
        levels.emplace_back(primitive).indices = gltf::appendIndices(model, triangles);
    }
    return levels;
}

/// Primitives that shared their data still do afterwards.
class Refiner
{
public:
    Refiner(Model &model, Refinement refinement) : m_model(model), m_refinement(refinement) {}

    Result<Primitive> atLevel(Primitive primitive, int level)
    {
        if (!canRewrite(m_model, primitive))
            return primitive;
        auto &levels = m_done[{primitive.attributes, primitive.targets, primitive.indices, primitive.mode}];
        if (levels.empty()) {
            auto made = refined(m_model, primitive, m_refinement);
            KILN_TRY(made);
            levels = std::move(*made);
        }
        const Primitive &done = levels[level];
        std::tie(primitive.attributes, primitive.targets, primitive.indices, primitive.mode) =
            std::tie(done.attributes, done.targets, done.indices, done.mode);
        return primitive;
    }

private:
    using Attributes = std::map<std::string, int>;

    Model &m_model;
    Refinement m_refinement;
    std::map<std::tuple<Attributes, std::vector<Attributes>, int, int>, std::vector<Primitive>> m_done;
};

} // namespace

Result<void> refineMeshes(Model &model, Refinement refinement)
{
    // An artist's own levels are better than any made here.
    if (std::ranges::any_of(model.nodes, [](const tinygltf::Node &node) { return !node.lods.empty(); }))
        refinement.lods = 0;
    if (!refinement.optimize && !refinement.tangents && refinement.lods == 0)
        return {};

    Refiner refiner(model, refinement);
    const std::vector<tinygltf::Mesh> originals = std::exchange(model.meshes, {});
    for (int level = 0; level <= refinement.lods; ++level) {
        for (tinygltf::Mesh mesh : originals) {
            for (Primitive &primitive : mesh.primitives) {
                auto made = refiner.atLevel(primitive, level);
                KILN_TRY(made);
                primitive = std::move(*made);
            }
            mesh.name += level > 0 ? "_LOD" + std::to_string(level) : "";
            model.meshes.push_back(std::move(mesh));
        }
    }
    if (refinement.lods > 0)
        addLodNodes(model, refinement.lods);
    return {};
}

} // namespace kiln::model
