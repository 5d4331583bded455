#include "core/base/text.h"
#include "ui/previews/scene/gltf_file.h"

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <kiln/entity_tree.h>

namespace kiln::previews {
namespace {

QString textOf(const runtime::Json &value)
{
    if (value.isString())
        return toQString(value.toString());
    if (value.isNumber())
        return QString::number(value.toNumber(), 'g', QLocale::FloatingPointShortest);
    if (value.isBool())
        return value.toBool() ? u"true"_s : u"false"_s;
    QStringList pieces;
    for (const runtime::Json &item : value.items())
        pieces.append(textOf(item));
    for (const runtime::Json::Member &member : value.members())
        pieces.append(toQString(member.key) + ": " + textOf(member.value));
    return pieces.join(", ");
}

/// An octahedron.
MeshPtr markerMesh()
{
    constexpr glm::vec3 teal(0.2F, 0.8F, 0.85F);
    auto mesh = std::make_shared<Mesh>(Mesh{.bounds = {glm::vec3(-1), glm::vec3(1)}});
    Surface &surface = mesh->surfaces.emplace_back(Surface{.material = {.isDoubleSided = true}});
    for (int face = 0; face < 8; ++face) {
        const glm::vec3 normal = mesh->bounds.corner(face);
        for (int axis = 0; axis < 3; ++axis) {
            surface.indices.push_back(quint32(surface.vertices.size()));
            surface.vertices.emplace_back(Vertex{.normal = normal, .color = teal}).position[axis] = normal[axis];
        }
    }
    return mesh;
}

/// Lights, spawn points and the like have nothing of their own to see.
void addMarkers(Scene &scene)
{
    for (const SceneNode &node : scene.nodes) {
        if (node.instances.empty() && node.parent >= 0)
            scene.bounds.add(node.location);
    }
    const float size = scene.bounds.radius() / (scene.nodes.size() < 30 ? 30 : 110);
    const MeshPtr marker = markerMesh();
    for (SceneNode &node : scene.nodes) {
        if (!node.instances.empty() || !node.children.empty())
            continue;
        node.instances.push_back({marker, glm::scale(glm::translate(glm::mat4(1), node.location), glm::vec3(size))});
        node.bounds.add(marker->bounds, node.instances.back().toWorld);
    }
}

/// The models that entities name, each loaded once. One that cannot be loaded has no instances.
class Props
{
public:
    explicit Props(Reading &reading) : m_reading(reading) {}

    std::vector<Instance> place(const QString &reference, const glm::mat4 &toWorld)
    {
        const auto [entry, isNew] = m_models.try_emplace(reference);
        if (isNew) {
            const auto model = loadModel(m_reading, fileEndingIn(m_reading.resolve(reference, u"model"_s), u".glb"_s));
            for (const SceneNode &node : model ? model->nodes : std::vector<SceneNode>())
                std::ranges::copy(node.instances, std::back_inserter(entry->second));
        }
        std::vector<Instance> instances = entry->second;
        for (Instance &instance : instances)
            instance.toWorld = toWorld * instance.toWorld;
        return instances;
    }

private:
    Reading &m_reading;
    std::map<QString, std::vector<Instance>> m_models;
};

} // namespace

Result<Scene> loadLevel(Reading &reading, const QString &treeFile, const QString &meshFile)
{
    const auto json = reading.read(treeFile);
    KILN_TRY(json);
    const auto tree = runtime::EntityTree::parse({json->data(), size_t(json->size())});
    if (!tree)
        return makeError(toQString(tree.error().message));
    auto meshes = GltfFile::open(reading, meshFile);
    if (!meshes && !meshFile.isEmpty())
        return meshes.error();

    Props props(reading);
    Scene scene;
    for (runtime::EntityId id = 0; id < tree->size(); ++id) {
        KILN_TRY(reading.proceed());
        const runtime::Entity &entity = tree->entity(id);
        const glm::mat4 toWorld = glm::make_mat4(tree->worldTransform(id).matrix().data());
        SceneNode &node = scene.nodes.emplace_back(SceneNode{.name = toQString(entity.name),
                                                             .type = toQString(entity.type),
                                                             .parent = tree->parent(id) ? int(*tree->parent(id)) : -1,
                                                             .isVisible = tree->isVisible(id),
                                                             .location = toWorld[3]});
        if (const MeshPtr mesh = entity.mesh && meshes ? meshes->mesh(*entity.mesh) : nullptr)
            node.instances.push_back({mesh, toWorld});
        if (!entity.resource.empty()) {
            node.instances = props.place(toQString(entity.resource), toWorld);
            node.properties.append({Tr::tr("Model"), toQString(entity.resource)});
        }
        for (const runtime::Json::Member &member : entity.properties.members())
            node.properties.append({toQString(member.key), textOf(member.value)});
    }
    scene.format = Tr::tr("%Ln entities", nullptr, int(tree->size()));
    scene.finish();
    addMarkers(scene);
    scene.measure();
    return scene;
}

} // namespace kiln::previews
