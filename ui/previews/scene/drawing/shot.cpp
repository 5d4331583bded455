#include "ui/previews/scene/drawing/shot.h"

#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

namespace kiln::previews {
namespace {

/// How far the picture plane is from the eye, in halves of the view's shorter side.
constexpr float focalLength = 2.4F;
constexpr float closestDistance = 0.03F;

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

Viewpoint::Viewpoint(const Scene &scene, const Shot &shot)
{
    // A clip may carry a model well away from where it rests.
    constexpr float radiiInSight = 20;
    const Bounds &bounds = scene.bounds;
    const Axes axes(shot.camera);
    back = axes.back;
    eye = bounds.center() + (shot.camera.target + back * shot.camera.distance) * scene.radius;
    toLamp = glm::normalize(back + axes.up * 0.6F - axes.right * 0.6F);
    nearest = scene.radius * shot.camera.distance / 200;
    farthest = glm::distance(eye, bounds.center()) + radiiInSight * scene.radius;

    const auto shorter = float(std::min(shot.size.width(), shot.size.height()));
    const auto row = [this](glm::vec3 axis) { return glm::vec4(axis, -glm::dot(axis, eye)); };
    const glm::vec4 belowCut =
        shot.cut < 1 ? glm::vec4(0, -1, 0, glm::mix(bounds.min.y, bounds.max.y, shot.cut)) : glm::vec4(0, 0, 0, 1);
    toClip = glm::transpose(glm::mat4(row(axes.right) * focalLength * shorter / float(shot.size.width()),
                                      row(axes.up) * focalLength * shorter / float(shot.size.height()), belowCut,
                                      row(-back)));
}

} // namespace kiln::previews
