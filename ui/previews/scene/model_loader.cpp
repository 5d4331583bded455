#include "ui/previews/scene/gltf_animation.h"

#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>

namespace kiln::previews {
namespace {

glm::mat4 localTransform(const tinygltf::Node &node)
{
    if (node.matrix.size() == 16)
        return glm::make_mat4(node.matrix.data());
    glm::dmat4 matrix(1);
    if (node.translation.size() == 3)
        matrix = glm::translate(matrix, glm::make_vec3(node.translation.data()));
    if (const auto &turn = node.rotation; turn.size() == 4)
        matrix *= glm::mat4_cast(glm::normalize(glm::dquat(turn[3], turn[0], turn[1], turn[2])));
    if (node.scale.size() == 3)
        matrix = glm::scale(matrix, glm::make_vec3(node.scale.data()));
    return matrix;
}

/// The nodes of the default scene, or without a scene those that have no parent.
std::vector<int> rootsOf(const tinygltf::Model &model)
{
    if (!model.scenes.empty())
        return model.scenes[std::max(model.defaultScene, 0)].nodes;
    std::set<int> roots;
    for (int node = 0; node < std::ssize(model.nodes); ++node)
        roots.insert(node);
    for (const tinygltf::Node &node : model.nodes)
        std::ranges::for_each(node.children, [&](int child) { roots.erase(child); });
    return {roots.begin(), roots.end()};
}

struct PlacedNode
{
    int node = 0;
    int parent = -1; ///< Among the placed nodes.
};

/// Parents first. Fills `worlds`, by the nodes' numbers in the file.
std::vector<PlacedNode> placeNodes(const tinygltf::Model &model, const std::vector<tinygltf::Node> &nodes,
                                   std::map<int, glm::mat4> &worlds)
{
    std::vector<PlacedNode> placed;
    const auto place = [&](int node, int parent) {
        const glm::mat4 outer = parent < 0 ? glm::mat4(1) : worlds[placed[parent].node];
        if (worlds.try_emplace(node, outer * localTransform(nodes[node])).second)
            placed.push_back({node, parent});
    };
    for (const int root : rootsOf(model))
        place(root, -1);
    for (int parent = 0; parent < std::ssize(placed); ++parent) {
        for (const int child : model.nodes[placed[parent].node].children)
            place(child, parent);
    }
    return placed;
}

std::vector<glm::mat4> jointMatrices(const GltfFile &file, const tinygltf::Skin &skin,
                                     const std::map<int, glm::mat4> &worlds)
{
    const std::vector<float> inverseBinds = file.floats(skin.inverseBindMatrices);
    std::vector<glm::mat4> joints;
    for (const int node : skin.joints) {
        const size_t at = joints.size() * 16;
        const glm::mat4 inverseBind = at + 16 <= inverseBinds.size() ? glm::make_mat4(&inverseBinds[at]) : glm::mat4(1);
        joints.push_back(worlds.contains(node) ? worlds.at(node) * inverseBind : glm::mat4(1));
    }
    return joints;
}

void describeMesh(SceneNode &node, const tinygltf::Model &model, const tinygltf::Mesh &mesh)
{
    QStringList materials;
    for (const tinygltf::Primitive &primitive : mesh.primitives) {
        if (primitive.material >= 0)
            materials.append(QString::fromStdString(model.materials[primitive.material].name));
    }
    materials.removeDuplicates();
    qint64 triangles = 0;
    for (const Surface &surface : node.instances.front().mesh->surfaces)
        triangles += std::ssize(surface.indices) / 3;
    node.properties = {{Tr::tr("Triangles"), QLocale().toString(triangles)},
                       {Tr::tr("Materials"), materials.join(", ")}};
}

/// `nodes` are the file's, in some pose.
std::vector<SceneNode> placeMeshes(GltfFile &file, const std::vector<tinygltf::Node> &nodes, int detail)
{
    const tinygltf::Model &model = file.model();
    std::map<int, glm::mat4> worlds;
    std::vector<SceneNode> placed;
    for (const auto [number, parent] : placeNodes(model, nodes, worlds)) {
        const tinygltf::Node &described = nodes[number];
        SceneNode &node = placed.emplace_back(
            SceneNode{.name = QString::fromStdString(described.name), .parent = parent, .location = worlds[number][3]});
        const std::vector<int> &coarser = described.lods;
        const int mesh = detail == 0 || coarser.empty()
                             ? described.mesh
                             : nodes[coarser[std::min<size_t>(detail, coarser.size()) - 1]].mesh;
        if (mesh < 0)
            continue;
        const std::vector<double> &given = described.weights.empty() ? model.meshes[mesh].weights : described.weights;
        const std::vector<float> weights(given.begin(), given.end());
        const bool isSkinned = described.skin >= 0;
        node.type = isSkinned ? Tr::tr("skinned mesh") : Tr::tr("mesh");
        if (isSkinned)
            node.instances.push_back(
                {file.deformedMesh(mesh, weights, jointMatrices(file, model.skins[described.skin], worlds))});
        else
            node.instances.push_back(
                {weights.empty() ? file.mesh(mesh) : file.deformedMesh(mesh, weights, {}), worlds[number]});
        describeMesh(node, model, model.meshes[mesh]);
    }
    return placed;
}

void makePosable(Scene &scene, GltfFile gltf)
{
    gltf.loadMaterials();
    scene.pose = [file = std::make_shared<GltfFile>(std::move(gltf)), inUse = std::make_shared<std::mutex>(),
                  clips = scene.clips](const Pose &pose) {
        const std::lock_guard lock(*inUse);
        const auto clip = std::ranges::find(clips, pose.clip, &Clip::name);
        Scene posed;
        posed.nodes = placeMeshes(
            *file, clip == clips.end() ? file->model().nodes : animatedNodes(*file, clip - clips.begin(), pose.seconds),
            pose.detail);
        posed.finish();
        return std::move(posed.nodes);
    };
}

} // namespace

Result<Scene> loadModel(Reading &reading, const QString &file)
{
    auto gltf = GltfFile::open(reading, file);
    KILN_TRY(gltf);
    Scene scene;
    scene.nodes = placeMeshes(*gltf, gltf->model().nodes, 0);
    KILN_TRY(reading.proceed());
    scene.format = QFileInfo(file).suffix().toUpper();
    scene.finish();
    scene.measure();
    scene.addGrid();
    scene.clips = clipsOf(*gltf);
    for (const tinygltf::Node &node : gltf->model().nodes)
        scene.detailLevels = std::max(scene.detailLevels, int(node.lods.size()) + 1);
    if (!scene.clips.isEmpty() || scene.detailLevels > 1)
        makePosable(scene, std::move(*gltf));
    return scene;
}

} // namespace kiln::previews
