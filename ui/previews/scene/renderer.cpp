#include "ui/previews/scene/renderer.h"

#include "ui/previews/scene/rasterizer.h"

#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

namespace kiln::previews {
namespace {

/// How far the picture plane is from the eye, in halves of the view's shorter side.
constexpr float focalLength = 2.4F;
constexpr float closestDistance = 0.03F;
constexpr QColor selectionColor(0xf0, 0x7a, 0x38);

struct Axes
{
    explicit Axes(const Camera &camera)
        : back(std::sin(camera.yaw) * std::cos(camera.pitch), std::sin(camera.pitch),
               std::cos(camera.yaw) * std::cos(camera.pitch)),
          right(std::cos(camera.yaw), 0, -std::sin(camera.yaw)), up(glm::cross(back, right))
    {}

    glm::vec3 back;
    glm::vec3 right;
    glm::vec3 up;
};

/// The shot's camera, placed in a scene.
class Viewpoint
{
public:
    Viewpoint(const Scene &scene, const Shot &shot) : m_axes(shot.camera)
    {
        const Bounds &bounds = scene.bounds;
        m_eye = bounds.center() + (shot.camera.target + m_axes.back * shot.camera.distance) * scene.radius;
        m_light = glm::normalize(m_axes.back + m_axes.up * 0.6F - m_axes.right * 0.6F);
        nearest = scene.radius * shot.camera.distance / 200;

        const auto shorter = float(std::min(shot.size.width(), shot.size.height()));
        const auto row = [this](glm::vec3 axis) { return glm::vec4(axis, -glm::dot(axis, m_eye)); };
        const glm::vec4 belowCut =
            shot.cut < 1 ? glm::vec4(0, -1, 0, glm::mix(bounds.min.y, bounds.max.y, shot.cut)) : glm::vec4(0, 0, 0, 1);
        toClip = glm::transpose(glm::mat4(row(m_axes.right) * focalLength * shorter / float(shot.size.width()),
                                          row(m_axes.up) * focalLength * shorter / float(shot.size.height()), belowCut,
                                          row(-m_axes.back)));
    }

    /// A lamp over the viewer's shoulder, and a sky.
    [[nodiscard]] float brightness(glm::vec3 normal, bool isDoubleSided) const
    {
        normal /= std::max(glm::length(normal), std::numeric_limits<float>::min());
        if (isDoubleSided && glm::dot(normal, m_axes.back) < 0)
            normal = -normal;
        return 0.52F + 0.1F * normal.y + 0.5F * std::max(glm::dot(normal, m_light), 0.0F);
    }

    glm::mat4 toClip;
    float nearest;

private:
    Axes m_axes;
    glm::vec3 m_eye;
    glm::vec3 m_light;
};

std::array<glm::vec4, 8> cornersInClip(const Bounds &bounds, const glm::mat4 &toClip)
{
    std::array<glm::vec4, 8> corners;
    for (int index = 0; index < 8; ++index)
        corners[index] = toClip * glm::vec4(bounds.corner(index), 1);
    return corners;
}

void drawInstance(Rasterizer &rasterizer, const Viewpoint &view, const Instance &instance, bool drawsBlended)
{
    const glm::mat4 toClip = view.toClip * instance.toWorld;
    if (instance.mesh->bounds.isEmpty() || rasterizer.excludes(cornersInClip(instance.mesh->bounds, toClip)))
        return;
    const glm::mat3 linear(instance.toWorld);
    const glm::mat3 normalToWorld = glm::transpose(glm::inverse(linear));
    std::vector<LitVertex> lit;
    for (const Surface &surface : instance.mesh->surfaces) {
        const Material &material = surface.material;
        if ((material.alpha == Material::Alpha::Blend) != drawsBlended)
            continue;
        lit.resize(surface.vertices.size());
        std::ranges::transform(surface.vertices, lit.begin(), [&](const Vertex &vertex) {
            return LitVertex{toClip * glm::vec4(vertex.position, 1), vertex.uv,
                             vertex.color * view.brightness(normalToWorld * vertex.normal, material.isDoubleSided)};
        });
        rasterizer.draw(lit, surface.indices, material, glm::determinant(linear) < 0);
    }
}

std::vector<const Instance *> visibleInstances(const std::vector<SceneNode> &nodes, const Shot &shot)
{
    std::vector<const Instance *> instances;
    std::vector<bool> isShown;
    for (const SceneNode &node : nodes) {
        isShown.push_back(shot.visibility.value(node.key, node.isVisible) && (node.parent < 0 || isShown[node.parent]));
        for (size_t index = 0; isShown.back() && index < node.instances.size(); ++index)
            instances.push_back(&node.instances[index]);
    }
    return instances;
}

/// On top of everything, so that an entity can be found behind walls.
void markNode(QImage &image, const Viewpoint &view, const SceneNode &node)
{
    const auto corners =
        cornersInClip(node.bounds.isEmpty() ? Bounds{node.location, node.location} : node.bounds, view.toClip);
    const auto onScreen = [&](glm::vec4 point) {
        return QPointF((1 + point.x / point.w) * image.width(), (1 - point.y / point.w) * image.height()) / 2;
    };
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(selectionColor, node.bounds.isEmpty() ? 7 : 1.5, Qt::SolidLine, Qt::RoundCap));
    for (int corner = 0; corner < 8; ++corner) {
        for (const int axis : {1, 2, 4}) {
            const glm::vec4 from = corners[corner];
            const glm::vec4 to = corners[corner | axis];
            if (!(corner & axis) && std::min(from.w, to.w) > view.nearest)
                painter.drawLine(onScreen(from), onScreen(to));
        }
    }
}

} // namespace

void Camera::orbit(QPointF drag)
{
    constexpr float radiansAcross = 3;
    constexpr float steepest = 1.57F;
    yaw -= float(drag.x()) * radiansAcross;
    pitch = std::clamp(pitch + float(drag.y()) * radiansAcross, -steepest, steepest);
}

void Camera::pan(QPointF drag)
{
    const Axes axes(*this);
    target += (axes.up * float(drag.y()) - axes.right * float(drag.x())) * (2 * distance / focalLength);
}

void Camera::approach(double steps)
{
    const float wanted = distance * float(std::pow(0.8, steps));
    distance = std::clamp(wanted, closestDistance, 20 * fittingDistance);
    target -= Axes(*this).back * std::max(distance - wanted, 0.0F);
}

void Camera::frame(const Bounds &part, const Scene &whole)
{
    target = (part.center() - whole.bounds.center()) / whole.radius;
    distance = std::max(fittingDistance * part.radius() / whole.radius, 5 * closestDistance);
}

QImage renderScene(const Scene &scene, const Shot &shot)
{
    if (shot.size.isEmpty())
        return {};
    const Viewpoint view(scene, shot);
    Rasterizer rasterizer(shot.size * (shot.isFine ? 2 : 1), view.nearest);
    const std::vector<SceneNode> posed =
        scene.pose && shot.pose != Pose() ? scene.pose(shot.pose) : std::vector<SceneNode>();
    const std::vector<SceneNode> &nodes = posed.empty() ? scene.nodes : posed;
    const std::vector<const Instance *> instances = visibleInstances(nodes, shot);
    for (const bool drawsBlended : {false, true}) {
        for (const Instance *instance : instances)
            drawInstance(rasterizer, view, *instance, drawsBlended);
    }

    QImage image = rasterizer.image()
                       .scaled(shot.size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                       .convertToFormat(QImage::Format_ARGB32_Premultiplied);
    if (const auto selected = std::ranges::find(nodes, shot.selected, &SceneNode::key); selected != nodes.end())
        markNode(image, view, *selected);
    return image;
}

} // namespace kiln::previews
