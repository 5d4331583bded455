#include "core/formats/fbx/fbx_reader.h"

#include "core/formats/fbx/baking.h"
#include "core/formats/fbx/materials.h"
#include "core/formats/fbx/posed_normals.h"

namespace kiln::fbx {
namespace {

using namespace model;

class Converter
{
public:
    Converter(Scene &scene, const IsNormalMap &isNormalMap) : m_scene(scene), m_surfaces(m_model, isNormalMap) {}

    Result<Imported> convert()
    {
        m_takes = readTakes(m_scene);
        m_nodes = addNodes(m_model, m_scene, m_takes);
        for (const Node &node : m_nodes)
            m_nodeOfObject[node.object] = node.inner;
        for (int node = 0; node < std::ssize(m_nodes) && !m_scene.document.fault; ++node)
            placeMesh(node);
        if (!m_scene.document.fault)
            bakeTakes(m_model, m_takes, m_nodes, m_placed, m_scene);

        if (m_scene.document.fault)
            return *m_scene.document.fault;
        if (m_hasHiddenMesh && m_model.meshes.empty() && m_model.animations.empty())
            return makeError(Tr::tr("All its meshes are hidden. Show them, and export it again."));
        if (!m_scene.isBlenders)
            unposeNormals(m_model);
        return Imported{std::move(m_model), m_scene.warnings};
    }

private:
    void warn(const QString &message, const Object &object)
    {
        m_scene.warnings << makeWarning(message.arg(QString::fromStdString(object.name)));
    }

    bool isSwitched(int node, bool isVisibleAtRest)
    {
        return std::ranges::any_of(m_takes, [&](const Take &take) {
            const std::vector<double> times = switchingTimes(m_nodes, node, take);
            return m_scene.document.spend(double(times.size()) * m_nodes[node].depth * 10)
                   && std::ranges::any_of(times, [&](double time) {
                          return isVisible(m_nodes, node, m_scene, take, time) != isVisibleAtRest;
                      });
        });
    }

    void placeMesh(int owner)
    {
        const Object &object = *m_nodes[owner].object;
        const auto geometries = object.sourcesOf("Geometry");
        if (geometries.empty())
            return;
        const Object &geometry = *geometries.front();
        const bool isShown = isVisible(m_nodes, owner, m_scene);
        PlacedMesh placed{.owner = owner, .node = m_nodes[owner].inner, .isSwitched = isSwitched(owner, isShown)};
        if (!isShown && !placed.isSwitched) {
            m_hasHiddenMesh = true;
            return;
        }
        if (geometry.subtype() != "Mesh" && geometry.subtype() != "Line") {
            // Curves are a rig's handles.
            if (geometry.subtype() != "NurbsCurve")
                warn(Tr::tr("\"%1\" is a curved surface, and is left out. Convert it to polygons."), object);
            return;
        }

        placed.channels = readShapeChannels(geometry, m_scene);
        const auto [mesh, skin] = meshOf(object, geometry, placed);
        if (mesh < 0)
            return;
        if (skin >= 0 && std::exchange(placed.isSwitched, false)) {
            warn(Tr::tr("Takes hide or show the skinned mesh \"%1\", which glTF cannot. Switch it in the game."),
                 object);
        } else if (placed.isSwitched) {
            m_model.nodes[std::exchange(placed.node, int(m_model.nodes.size()))].children.push_back(
                int(m_model.nodes.size()));
            m_model.nodes.emplace_back().name = object.name + "_visibility";
            m_model.nodes.back().scale.assign(isShown ? 0 : 3, 0);
        }
        m_model.nodes[placed.node].mesh = mesh;
        m_model.nodes[placed.node].skin = skin;
        m_placed.push_back(std::move(placed));
    }

    /// The numbers of a mesh and of its skin, or -1. Instances that are alike share a mesh.
    std::pair<int, int> meshOf(const Object &object, const Object &geometry, const PlacedMesh &placed)
    {
        const glm::dmat4 transform = geometricTransformOf(object);
        const std::vector<const Object *> materials = object.sourcesOf("Material");
        const std::tuple key(&geometry, materials,
                             std::string(reinterpret_cast<const char *>(&transform), sizeof transform));
        if (m_meshes.contains(key))
            return {m_meshes[key], -1};

        const Mesh source = readMesh(geometry, transform, m_scene.document);
        tinygltf::Mesh mesh;
        mesh.name = geometry.name.empty() ? object.name : geometry.name;
        std::vector<Assembler::Part> parts = assemble(mesh, source, materials);
        if (parts.empty())
            return {-1, -1};
        const size_t pointCount = source.polygons.points.size() / 3;
        addMorphTargets(mesh, parts, placed.channels, pointCount, transform, m_scene);
        auto skin = readSkin(geometry, pointCount, placed.node, m_nodeOfObject, m_scene);
        const bool isMirrored = source.mode == TINYGLTF_MODE_TRIANGLES && glm::determinant(transform) < 0;
        for (size_t i = 0; i < parts.size(); ++i) {
            std::vector<quint32> &indices = parts[i].geometry.indices;
            for (size_t corner = 0; isMirrored && corner < indices.size(); corner += 3)
                std::swap(indices[corner + 1], indices[corner + 2]);
            if (skin)
                skin->addStreams(parts[i].geometry, parts[i].points);
            storeGeometry(m_model, mesh.primitives[i], std::exchange(parts[i].geometry, {}));
        }
        if (!skin)
            m_meshes[key] = int(m_model.meshes.size());
        m_model.meshes.push_back(std::move(mesh));
        return {int(m_model.meshes.size()) - 1, skin ? skin->store(m_model) : -1};
    }

    /// A part for each material, and a primitive in `mesh` for each part.
    std::vector<Assembler::Part> assemble(tinygltf::Mesh &mesh, const Mesh &source,
                                          const std::vector<const Object *> &materials)
    {
        std::vector<std::vector<quint32>> facesOfMaterial(std::max<size_t>(materials.size(), 1));
        for (quint32 face = 0; face < source.materialOfFace.size(); ++face) {
            const quint32 material = source.materialOfFace[face];
            facesOfMaterial[material < materials.size() ? material : 0].push_back(face);
        }
        std::vector<Assembler::Part> parts;
        Assembler assembler(source.polygons);
        for (size_t i = 0; i < facesOfMaterial.size(); ++i) {
            Assembler::Part part = assembler.assemble(facesOfMaterial[i], source.mode);
            if (part.geometry.indices.empty())
                continue;
            tinygltf::Primitive &primitive = mesh.primitives.emplace_back();
            primitive.mode = source.mode;
            primitive.material = materialOf(materials.empty() ? nullptr : materials[i], source.uvSetNames);
            addMissingUvSets(part.geometry, m_model.materials[primitive.material]);
            parts.push_back(std::move(part));
        }
        return parts;
    }

    /// FBX names a texture's coordinates and glTF numbers them, so a material is repeated where meshes differ in that.
    int materialOf(const Object *material, std::span<const std::string_view> uvSetNames)
    {
        std::vector<std::string_view> laterSets(uvSetNames.begin() + (uvSetNames.empty() ? 0 : 1), uvSetNames.end());
        const auto [known, isNew] = m_materialsByNames.try_emplace({material, std::move(laterSets)});
        if (!isNew)
            return known->second;
        Surface surface = material ? readSurface(*material, uvSetNames, m_images, m_scene) : Surface();
        std::vector<int> sets;
        for (const auto &[role, map] : surface.maps)
            sets.push_back(map.uvSet);
        if (!m_materialsBySets.contains({material, sets}))
            m_materialsBySets[{material, sets}] = m_surfaces.add(std::move(surface));
        return known->second = m_materialsBySets[{material, sets}];
    }

    Scene &m_scene;
    tinygltf::Model m_model;
    SurfaceWriter m_surfaces;
    Images m_images{m_scene};
    std::vector<Take> m_takes;
    std::vector<Node> m_nodes;
    std::vector<PlacedMesh> m_placed;
    bool m_hasHiddenMesh = false;
    // Keyed by address, so only for looking up: their order differs from run to run.
    std::map<const Object *, int> m_nodeOfObject;
    std::map<std::tuple<const Object *, std::vector<const Object *>, std::string>, int> m_meshes;
    std::map<std::pair<const Object *, std::vector<std::string_view>>, int> m_materialsByNames;
    std::map<std::pair<const Object *, std::vector<int>>, int> m_materialsBySets;
};

} // namespace

Result<Imported> readFbx(QByteArrayView bytes, const IsNormalMap &isNormalMap, size_t numberLimit)
{
    auto document = Document::parse(bytes);
    KILN_TRY(document);
    document->numbersLeft = numberLimit;
    Scene scene(*document);
    return Converter(scene, isNormalMap).convert();
}

} // namespace kiln::fbx
