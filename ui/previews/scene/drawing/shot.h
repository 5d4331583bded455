#pragma once

#include "ui/previews/scene/scene.h"

#include <QHash>
#include <QPointF>

namespace kiln::previews {

/// Orbits a target. Lengths are in radii of the scene, so one camera suits every platform's scale.
struct Camera
{
    static constexpr float fittingDistance = 2.7F;

    glm::vec3 target{0}; ///< From the scene's centre.
    float distance = fittingDistance;
    float yaw = 0.6F;
    float pitch = 0.45F;

    /// By a drag, in lengths of the view's shorter side.
    void orbit(QPointF drag);
    void pan(QPointF drag);
    /// Above zero, nearer. Once close to the target it flies on, and takes the target along.
    void approach(double steps);
    void frame(const Bounds &part, const Scene &whole);

    bool operator==(const Camera &) const = default;
};

enum class Shading { Lit, Wireframe, Uvs, Normals };

/// All that a frame depends on, the scene aside.
struct Shot
{
    Camera camera;
    Pose pose;
    QSize size;
    bool isFine = false; ///< Four samples for each pixel.
    Shading shading = Shading::Lit;
    bool showsGrid = false;
    float cut = 1;                   ///< What is higher than this share of the scene's height is left out.
    QHash<QString, bool> visibility; ///< By SceneNode::key, where the user chose.
    QString selected;                ///< The key of the node to mark.

    bool operator==(const Shot &) const = default;
};

/// A shot's camera, placed in a scene.
struct Viewpoint
{
    Viewpoint(const Scene &scene, const Shot &shot);

    /// Gives x, y and w of clip space. Depth follows from w, so z is free for the distance below the cut.
    glm::mat4 toClip;
    glm::vec3 eye;
    glm::vec3 back;
    glm::vec3 toLamp; ///< It hangs over the viewer's shoulder.
    float nearest;
    float farthest;
};

} // namespace kiln::previews
