#pragma once

#include "core/formats/fbx/take.h"

#include <tiny_gltf.h>

namespace kiln::fbx {

inline constexpr int maxHierarchyDepth = 1000;

/// A model's place within its parent, with the whole chain of pivots folded in. Applied from last to first.
struct Pose
{
    glm::dvec3 translation{0};
    glm::dvec3 compensation{1}; ///< A scale that undoes what the model must not inherit.
    glm::dquat rotation{1, 0, 0, 0};
    glm::dvec3 scale{1};
};

/// An FBX model, and the glTF nodes that stand for it.
struct Node
{
    /// What its parents' scale does to it, by FBX's numbers.
    enum class Inheritance : quint8 { AlongOwnAxes, Whole, NotParents };

    const Object *object = nullptr;
    int parent = -1;
    int depth = 0;
    Inheritance inheritance = Inheritance::Whole;
    bool isDividedBy = false; ///< Whether a child undoes its scale, which then must not be zero.

    glm::dvec3 translation, angles, scale;
    glm::dvec3 toPivot;    ///< Moves with the translation.
    glm::dvec3 fromPivot;  ///< Turns with the rotation.
    glm::dvec3 scalePivot; ///< Grows with the scale too.
    glm::dquat before, after;
    qint64 rotationOrder = 0;

    int inner = -1; ///< The glTF node that has its name and its children.
    /// The glTF node that has its translation. Where an uneven scale is undone, that is a node of its own, as a
    /// single one would have to shear.
    int outer = -1;
};

/// Places a scene's models at rest, or at any time of a take.
class Poser
{
public:
    Poser(const std::vector<Node> &nodes, const Take &take);

    [[nodiscard]] Pose poseAt(int node, double time) const;
    /// Those whose layers poseAt() asks. None if the node rests.
    [[nodiscard]] std::vector<const Motion *> motionsBehind(int node) const;

private:
    struct Motions
    {
        const Motion *translation, *rotation, *scale;
    };

    [[nodiscard]] glm::dvec3 ownScale(int node, double time) const;
    [[nodiscard]] glm::dvec3 inheritedScale(int node, double time) const;

    const std::vector<Node> &m_nodes;
    std::vector<Motions> m_motions;
};

/// The scene's models, parents first. They are added to `model` at rest, below one root that has Y up and metres.
[[nodiscard]] std::vector<Node> addNodes(tinygltf::Model &model, Scene &scene, const std::vector<Take> &takes);

/// Whether a node is drawn at that time of a take.
[[nodiscard]] bool isVisible(const std::vector<Node> &nodes, int node, const Scene &scene, const Take &take = {},
                             double time = 0);

} // namespace kiln::fbx
