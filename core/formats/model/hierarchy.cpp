#include "core/formats/model/hierarchy.h"

#include "core/formats/model/values.h"

namespace kiln::model {
namespace {

using namespace tinygltf;

int appendNode(Model &model, Node node)
{
    model.nodes.push_back(std::move(node));
    return int(model.nodes.size()) - 1;
}

/// Nodes that are more than a place for their mesh. A level of detail would replace all that too.
std::set<int> nodesWithOtherRoles(const Model &model)
{
    std::set<int> nodes;
    for (int i = 0; i < int(model.nodes.size()); ++i) {
        if (const Node &node = model.nodes[i]; !node.children.empty() || node.camera >= 0 || node.light >= 0)
            nodes.insert(i);
    }
    for (const Skin &skin : model.skins)
        nodes.insert(skin.joints.begin(), skin.joints.end());
    for (const Animation &animation : model.animations) {
        for (const AnimationChannel &channel : animation.channels) {
            if (channel.target_path != "weights")
                nodes.insert(channel.target_node);
        }
    }
    return nodes;
}

int moveMeshToChild(Model &model, int index)
{
    Node &parent = model.nodes[index];
    Node child;
    child.name = parent.name + "_LOD0";
    child.mesh = std::exchange(parent.mesh, -1);
    child.skin = std::exchange(parent.skin, -1);
    child.weights = std::exchange(parent.weights, {});
    child.extensions.insert(parent.extensions.extract("EXT_mesh_gpu_instancing"));
    parent.children.push_back(int(model.nodes.size()));
    return appendNode(model, std::move(child));
}

/// Makes what animated the weights of each key animate those of its nodes instead.
void redirectWeights(Model &model, const std::map<int, std::vector<int>> &nodesOf)
{
    for (Animation &animation : model.animations) {
        for (AnimationChannel &channel : std::exchange(animation.channels, {})) {
            const auto found = channel.target_path == "weights" ? nodesOf.find(channel.target_node) : nodesOf.end();
            for (const int node : found != nodesOf.end() ? found->second : std::vector{channel.target_node})
                animation.channels.emplace_back(channel).target_node = node;
        }
    }
}

/// The share of the screen down to which each level is drawn. The last one is never culled.
Value screenCoverage(int levels)
{
    Value::Array shares;
    for (int level = 0; level < levels; ++level)
        shares.emplace_back(std::ldexp(0.25, -2 * level));
    shares.emplace_back(0.0);
    return Value(std::move(shares));
}

} // namespace

void scaleModel(Model &model, double scale)
{
    // A node can be in several scenes, but has one parent.
    std::map<int, std::vector<size_t>> scenesOfRoot;
    for (size_t scene = 0; scene < model.scenes.size(); ++scene) {
        for (const int root : std::exchange(model.scenes[scene].nodes, {}))
            scenesOfRoot[root].push_back(scene);
    }
    std::map<std::vector<size_t>, Node> parents;
    for (const auto &[root, scenes] : scenesOfRoot)
        parents[scenes].children.push_back(root);

    for (auto &[scenes, parent] : parents) {
        parent.name = "scale";
        parent.scale = {scale, scale, scale};
        const int index = appendNode(model, parent);
        for (const size_t scene : scenes)
            model.scenes[scene].nodes.push_back(index);
    }
}

void addLodNodes(Model &model, int levels)
{
    const int meshCount = int(model.meshes.size()) / (levels + 1);
    const std::set<int> busy = nodesWithOtherRoles(model);
    std::map<int, std::vector<int>> nodesOf;
    for (int original = 0, end = int(model.nodes.size()); original < end; ++original) {
        if (model.nodes[original].mesh < 0)
            continue;
        const int finest = busy.contains(original) ? moveMeshToChild(model, original) : original;
        std::vector<int> &nodes = nodesOf[original] = {finest};
        for (int level = 1; level <= levels; ++level) {
            Node coarser = model.nodes[finest];
            coarser.name = model.nodes[original].name + "_LOD" + std::to_string(level);
            coarser.mesh += level * meshCount;
            nodes.push_back(appendNode(model, std::move(coarser)));
        }
        model.nodes[finest].lods.assign(nodes.begin() + 1, nodes.end());
        asObject(model.nodes[finest].extras)["MSFT_screencoverage"] = screenCoverage(levels);
    }
    redirectWeights(model, nodesOf);
}

} // namespace kiln::model
