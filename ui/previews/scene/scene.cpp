#include "ui/previews/scene/scene.h"

#include <glm/geometric.hpp>

namespace kiln::previews {

float Bounds::radius() const
{
    const float half = isEmpty() ? 0 : glm::distance(min, max) / 2;
    return half > 0 ? half : 1;
}

glm::vec3 Bounds::corner(int index) const
{
    return {(index & 1 ? max : min).x, (index & 2 ? max : min).y, (index & 4 ? max : min).z};
}

void Bounds::add(glm::vec3 point)
{
    if (!std::isfinite(point.x + point.y + point.z))
        return;
    min = glm::min(min, point);
    max = glm::max(max, point);
}

void Bounds::add(const Bounds &other, const glm::mat4 &transform)
{
    for (int index = 0; index < 8 && !other.isEmpty(); ++index)
        add(transform * glm::vec4(other.corner(index), 1));
}

void Scene::finish()
{
    QHash<QString, int> namesakes;
    qint64 triangles = 0;
    for (int number = 0; SceneNode & node : nodes) {
        node.key = QString::number(namesakes[node.name]++) + u':' + node.name;
        std::vector<int> &siblings = node.parent < 0 ? roots : nodes[node.parent].children;
        node.row = int(siblings.size());
        siblings.push_back(number++);
        for (const Instance &instance : node.instances) {
            node.bounds.add(instance.mesh->bounds, instance.toWorld);
            for (const Surface &surface : instance.mesh->surfaces)
                triangles += std::ssize(surface.indices) / 3;
        }
    }
    for (auto node = nodes.rbegin(); node != nodes.rend(); ++node)
        (node->parent < 0 ? bounds : nodes[node->parent].bounds).add(node->bounds);
    extent = Tr::tr("%Ln triangle(s)", nullptr, int(std::min<qint64>(triangles, std::numeric_limits<int>::max())));
}

void Scene::measure()
{
    float farthest = 0;
    for (const SceneNode &node : nodes) {
        for (const Instance &instance : node.instances) {
            for (const Surface &surface : instance.mesh->surfaces) {
                for (const Vertex &vertex : surface.vertices) {
                    const glm::vec3 point = instance.toWorld * glm::vec4(vertex.position, 1);
                    farthest = std::max(farthest, glm::distance(point, bounds.center()));
                }
            }
        }
    }
    radius = std::isnormal(farthest) ? farthest : bounds.radius();
}

void Scene::addGrid()
{
    if (bounds.isEmpty())
        return;
    const glm::vec3 size = bounds.max - bounds.min;
    extent += " · " + Tr::tr("%1 × %2 × %3 m").arg(lengthText(size.x), lengthText(size.y), lengthText(size.z));

    gridStep = std::pow(10.0F, std::floor(std::log10(radius * 1.2F)));
    const int reach = int(std::ceil(radius * 1.2F / gridStep));
    const glm::vec3 middle = glm::round(bounds.center() / gridStep);
    Surface lines{.material = {.alpha = Material::Alpha::Blend, .opacity = 0.4F, .isUnlit = true}, .isLines = true};
    for (int line = -reach; line <= reach; ++line) {
        for (const glm::ivec2 end : {glm::ivec2(line, -reach), {line, reach}, {-reach, line}, {reach, line}}) {
            lines.indices.push_back(quint32(lines.vertices.size()));
            lines.vertices.push_back(
                {.position = {(middle.x + float(end.x)) * gridStep, bounds.min.y, (middle.z + float(end.y)) * gridStep},
                 .color = glm::vec3(0.5F)});
        }
    }
    Mesh mesh{{lines}};
    for (const Vertex &vertex : lines.vertices)
        mesh.bounds.add(vertex.position);
    grid = std::make_shared<Mesh>(std::move(mesh));
}

QString lengthText(float metres)
{
    return QLocale().toString(metres, 'f', metres >= 100 ? 0 : metres > 0 && metres < 0.1F ? 3 : 2);
}

} // namespace kiln::previews
