#include "core/formats/fbx/hierarchy.h"

namespace kiln::fbx {
namespace {

using enum Node::Inheritance;

/// FBX's chain is T · Roff · Rp · Rpre · R · Rpost⁻¹ · Rp⁻¹ · Soff · Sp · S · Sp⁻¹.
Node nodeOf(const Object &object, int parent, int depth)
{
    const bool hasRotationSpace =
        object.integer("RotationActive") != 0 && object.integer("RotationSpaceForLimitOnly") == 0;
    const auto turn = [&](const char *name) {
        return rotationOf(hasRotationSpace ? object.vector(name) : glm::dvec3(0));
    };
    const qint64 inheritance = object.integer("InheritType");
    const glm::dvec3 rotationPivot = object.vector("RotationPivot");
    const glm::dvec3 scalePivot = object.vector("ScalingPivot");
    return {.object = &object,
            .parent = parent,
            .depth = depth,
            .inheritance = inheritance == 0   ? AlongOwnAxes
                           : inheritance == 2 ? NotParents
                                              : Whole,
            .translation = object.vector("Lcl Translation"),
            .angles = object.vector("Lcl Rotation"),
            .scale = object.vector("Lcl Scaling", glm::dvec3(1)),
            .toPivot = object.vector("RotationOffset") + rotationPivot,
            .fromPivot = object.vector("ScalingOffset") + scalePivot - rotationPivot,
            .scalePivot = scalePivot,
            .before = turn("PreRotation"),
            .after = glm::conjugate(turn("PostRotation")),
            .rotationOrder = hasRotationSpace ? object.integer("RotationOrder") : 0};
}

std::vector<Node> gatherNodes(Scene &scene)
{
    std::vector<Node> nodes;
    std::set<const Object *> placed;
    for (int parent = -1; parent < std::ssize(nodes); ++parent) {
        const int depth = parent < 0 ? 1 : nodes[parent].depth + 1;
        for (const Object *child : (parent < 0 ? scene.root : *nodes[parent].object).sourcesOf("Model")) {
            if (depth > maxHierarchyDepth)
                scene.document.fail(makeError(
                    Tr::tr("Its objects are nested more than %1 deep. Flatten them.").arg(maxHierarchyDepth)));
            else if (placed.insert(child).second)
                nodes.push_back(nodeOf(*child, parent, depth));
        }
    }
    return nodes;
}

/// What a node does, at rest or in any take.
struct Habits
{
    bool isScaled = false;
    bool isStretched = false;
    bool isTurned = false;
    bool isBelowStretched = false;

    void see(glm::dvec3 scale)
    {
        constexpr double noise = 1e-4;
        const double spread = std::max({scale.x, scale.y, scale.z}) - std::min({scale.x, scale.y, scale.z});
        isStretched = isStretched || spread > noise * std::abs(scale.x);
        isScaled = isScaled || isStretched || std::abs(scale.x - 1) > noise;
    }
};

Habits habitsOf(const Node &node, const std::vector<Take> &takes)
{
    const glm::dquat rest = node.before * rotationOf(node.angles, node.rotationOrder) * node.after;
    Habits habits{.isTurned = std::abs(rest.w) < 1 - 1e-12};
    habits.see(node.scale);
    for (const Take &take : takes) {
        habits.isTurned = habits.isTurned || take.motionOf(*node.object, "Lcl Rotation").layerCount() > 0;
        const Motion &scale = take.motionOf(*node.object, "Lcl Scaling");
        std::vector<double> times{take.start};
        scale.addKeyTimes(times);
        for (const double time : times)
            habits.see(scale.scaleAt(time, node.scale));
    }
    return habits;
}

int appendNode(tinygltf::Model &model, int parent, const std::string &name)
{
    model.nodes[parent].children.push_back(int(model.nodes.size()));
    model.nodes.emplace_back().name = name;
    return model.nodes[parent].children.back();
}

/// Most nodes come out the same under all three kinds of inheritance, and get glTF's.
void makeGltfNodes(tinygltf::Model &model, std::vector<Node> &nodes, const std::vector<Take> &takes)
{
    std::vector<Habits> habits;
    for (Node &node : nodes) {
        const Habits parent = node.parent < 0 ? Habits() : habits[node.parent];
        Habits &own = habits.emplace_back(habitsOf(node, takes));
        own.isBelowStretched = parent.isStretched || parent.isBelowStretched;
        if (node.inheritance == NotParents ? !parent.isScaled : !own.isBelowStretched || !own.isTurned)
            node.inheritance = Whole;
        for (int above = node.parent; node.inheritance != Whole && above >= 0; above = nodes[above].parent) {
            nodes[above].isDividedBy = true;
            if (node.inheritance == NotParents)
                break;
        }

        const int holder = node.parent < 0 ? 0 : nodes[node.parent].inner;
        const bool wouldShear =
            node.inheritance == AlongOwnAxes || (node.inheritance == NotParents && parent.isStretched && own.isTurned);
        node.outer = appendNode(model, holder, node.object->name + (wouldShear ? "_unscaled" : ""));
        node.inner = wouldShear ? appendNode(model, node.outer, node.object->name) : node.outer;
    }
}

void setVector(std::vector<double> &field, glm::dvec3 value, double usual)
{
    if (value != glm::dvec3(usual))
        field = {value.x, value.y, value.z};
}

void setRotation(tinygltf::Node &node, glm::dquat rotation)
{
    rotation = glm::normalize(rotation);
    const auto part = [](double value) { return std::clamp(value, -1.0, 1.0); };
    if (rotation != glm::dquat(1, 0, 0, 0))
        node.rotation = {part(rotation.x), part(rotation.y), part(rotation.z), part(rotation.w)};
}

tinygltf::Node rootOf(const Scene &scene)
{
    glm::dmat3 axes(0);
    int row = 0;
    for (const std::string name : {"CoordAxis", "UpAxis", "FrontAxis"}) {
        const auto axis = int(std::clamp<qint64>(scene.root.integer(name, row), 0, 2));
        axes[axis][row++] = scene.root.integer(name + "Sign", 1) < 0 ? -1 : 1;
    }
    // A left-handed scene is mirrored.
    const double handedness = glm::determinant(axes);
    tinygltf::Node root;
    root.name = "RootNode";
    if (handedness != 0)
        setRotation(root, glm::quat_cast(axes * handedness));
    setVector(root.scale, glm::dvec3(scene.metresPerUnit() * (handedness < 0 ? -1 : 1)), 1);
    return root;
}

} // namespace

Poser::Poser(const std::vector<Node> &nodes, const Take &take) : m_nodes(nodes)
{
    for (const Node &node : nodes) {
        m_motions.push_back({&take.motionOf(*node.object, "Lcl Translation"),
                             &take.motionOf(*node.object, "Lcl Rotation"),
                             &take.motionOf(*node.object, "Lcl Scaling")});
    }
}

glm::dvec3 Poser::ownScale(int node, double time) const
{
    constexpr double smallest = 1e-5;
    glm::dvec3 scale = m_motions[node].scale->scaleAt(time, m_nodes[node].scale);
    for (int axis = 0; m_nodes[node].isDividedBy && axis < 3; ++axis)
        scale[axis] = std::abs(scale[axis]) < smallest ? smallest : scale[axis];
    return scale;
}

glm::dvec3 Poser::inheritedScale(int node, double time) const
{
    glm::dvec3 scale(1);
    for (; m_nodes[node].parent >= 0; node = m_nodes[node].parent)
        scale *= m_nodes[node].inheritance == NotParents ? glm::dvec3(1) : ownScale(m_nodes[node].parent, time);
    return scale;
}

Pose Poser::poseAt(int index, double time) const
{
    const Node &node = m_nodes[index];
    const Motions &motions = m_motions[index];
    Pose pose{.rotation =
                  node.before * motions.rotation->rotationAt(time, node.angles, node.rotationOrder) * node.after,
              .scale = ownScale(index, time)};
    pose.translation = motions.translation->valueAt(time, node.translation) + node.toPivot
                       + pose.rotation * (node.fromPivot - pose.scale * node.scalePivot);
    if (node.inheritance == NotParents) {
        pose.compensation /= ownScale(node.parent, time);
    } else if (node.inheritance == AlongOwnAxes) {
        // Only the unevenness matters, and leaving the rest keeps the numbers near one.
        const glm::dvec3 inherited = inheritedScale(index, time);
        const glm::dvec3 uneven = inherited / std::cbrt(std::abs(inherited.x * inherited.y * inherited.z));
        pose.compensation /= uneven;
        pose.scale *= uneven;
    }
    if (node.outer == node.inner)
        pose.scale *= std::exchange(pose.compensation, glm::dvec3(1));
    return pose;
}

std::vector<const Motion *> Poser::motionsBehind(int node) const
{
    std::vector motions{m_motions[node].translation, m_motions[node].rotation, m_motions[node].scale};
    const Node::Inheritance inheritance = m_nodes[node].inheritance;
    for (int above = m_nodes[node].parent; inheritance != Whole && above >= 0; above = m_nodes[above].parent) {
        motions.push_back(m_motions[above].scale);
        if (inheritance == NotParents)
            break;
    }
    std::erase_if(motions, [](const Motion *motion) { return motion->layerCount() == 0; });
    return motions;
}

std::vector<Node> addNodes(tinygltf::Model &model, Scene &scene, const std::vector<Take> &takes)
{
    model.nodes = {rootOf(scene)};
    model.scenes.emplace_back().nodes = {0};
    model.defaultScene = 0;
    std::vector<Node> nodes = gatherNodes(scene);
    if (!scene.document.spend(double(nodes.size()) * double(takes.size()) * 10))
        return {};
    makeGltfNodes(model, nodes, takes);

    const Take none;
    const Poser atRest(nodes, none);
    for (int index = 0; index < std::ssize(nodes); ++index) {
        const Pose pose = atRest.poseAt(index, 0);
        if (!std::isfinite(float(glm::length(pose.translation) + glm::length(pose.compensation)
                                 + glm::length(pose.scale) + pose.rotation.w)))
            scene.document.fail(damagedError());
        setVector(model.nodes[nodes[index].outer].translation, pose.translation, 0);
        setVector(model.nodes[nodes[index].outer].scale, pose.compensation, 1);
        setRotation(model.nodes[nodes[index].inner], pose.rotation);
        setVector(model.nodes[nodes[index].inner].scale, pose.scale, 1);
    }
    return nodes;
}

bool isVisible(const std::vector<Node> &nodes, int node, const Scene &scene, const Take &take, double time)
{
    // "Show" is 3ds Max's way to hide an object, and leaves its children alone. So does Blender's.
    if (nodes[node].object->integer("Show", 1) == 0)
        return false;
    for (; node >= 0; node = nodes[node].parent) {
        const Object &object = *nodes[node].object;
        if (take.motionOf(object, "Visibility").scaleAt(time, object.vector("Visibility", glm::dvec3(1))).x <= 0)
            return false;
        if (scene.isBlenders || object.integer("Visibility Inheritance", 1) == 0)
            break;
    }
    return true;
}

} // namespace kiln::fbx
