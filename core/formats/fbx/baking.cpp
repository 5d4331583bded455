#include "core/formats/fbx/baking.h"

#include "core/formats/model/assembly/tracks.h"

namespace kiln::fbx {
namespace {

using model::Track;

constexpr float tolerance = 1e-4F;

/// The take's two ends, and those times that lie between them, in order.
std::vector<double> withinTake(std::vector<double> times, const Take &take)
{
    std::erase_if(times, [&](double time) { return time <= take.start || time >= take.stop; });
    times.insert(times.end(), {take.start, take.stop});
    std::ranges::sort(times);
    // glTF's times are floats. Of two that become one, the later is the far side of any step.
    const auto areOne = [&](double a, double b) { return float(a - take.start) == float(b - take.start); };
    times.erase(times.begin(), std::unique(times.rbegin(), times.rend(), areOne).base());
    return times;
}

void append(Track &track, glm::dvec3 vector)
{
    track.values.insert(track.values.end(), {float(vector.x), float(vector.y), float(vector.z)});
}

class Baker
{
public:
    Baker(tinygltf::Model &model, const std::vector<Node> &nodes, Scene &scene)
        : m_model(model), m_nodes(nodes), m_scene(scene), m_metresPerUnit(model.nodes.size(), 1)
    {
        for (size_t parent = 0; parent < model.nodes.size(); ++parent) {
            double largest = model.nodes[parent].scale.empty() ? 1 : 0;
            for (const double factor : model.nodes[parent].scale)
                largest = std::max(largest, std::abs(factor));
            for (const int child : model.nodes[parent].children)
                m_metresPerUnit[child] = m_metresPerUnit[parent] * largest;
        }
    }

    std::vector<Track> bake(const Take &take, const std::vector<PlacedMesh> &meshes)
    {
        const Poser poser(m_nodes, take);
        for (int node = 0; node < std::ssize(m_nodes); ++node)
            bakeNode(node, poser, take);
        for (const PlacedMesh &mesh : meshes) {
            bakeWeights(mesh, take);
            if (mesh.isSwitched)
                bakeVisibility(mesh, take);
        }
        return std::exchange(m_tracks, {});
    }

    /// Whether any take so far moves what the track animates.
    [[nodiscard]] bool everMoves(const Track &track) const { return m_moving.contains({track.node, track.path}); }

private:
    /// None if there are no motions, or too many samples.
    std::vector<double> sampleTimes(const std::vector<const Motion *> &motions, const Take &take,
                                    size_t numbersInSample)
    {
        std::vector<double> keys;
        for (const Motion *motion : motions) {
            motion->addKeyTimes(keys);
            numbersInSample += motion->layerCount();
        }
        const bool changes = !keys.empty();
        const double frame = 1 / m_scene.framesPerSecond();
        const double step = frame / std::ceil(frame * 47.9);
        const double most = double(keys.size()) + (changes ? (take.stop - take.start) / step : 0) + 2;
        if (motions.empty() || !m_scene.document.spend(most * double(numbersInSample)))
            return {};

        keys = withinTake(std::move(keys), take);
        std::vector<double> times = keys;
        for (size_t i = 1; changes && i < keys.size(); ++i) {
            // Keys on every frame are the animator's last word, even where the angles jump between them.
            if (keys[i] - keys[i - 1] < frame * 1.01)
                continue;
            for (double count = std::ceil(keys[i - 1] / step + 0.1); (count + 0.1) * step < keys[i]; ++count)
                times.push_back(count * step);
        }
        return times.size() == keys.size() ? keys : withinTake(std::move(times), take);
    }

    static Track trackOf(int node, const char *path, const std::vector<double> &times, const Take &take)
    {
        Track track{node, path};
        for (const double time : times)
            track.times.push_back(float(time - take.start));
        return track;
    }

    void bakeNode(int index, const Poser &poser, const Take &take)
    {
        const Node &node = m_nodes[index];
        const size_t cost = 13 + (node.inheritance == Node::Inheritance::AlongOwnAxes ? size_t(node.depth) : 0);
        const std::vector<double> times = sampleTimes(poser.motionsBehind(index), take, cost);
        Track translation = trackOf(node.outer, "translation", times, take);
        Track compensation = trackOf(node.outer, "scale", times, take);
        Track rotation = trackOf(node.inner, "rotation", times, take);
        Track scale = trackOf(node.inner, "scale", times, take);
        glm::dquat turn(1, 0, 0, 0);
        for (const double time : times) {
            const Pose pose = poser.poseAt(index, time);
            append(translation, pose.translation);
            append(compensation, pose.compensation);
            append(scale, pose.scale);
            turn = glm::dot(turn, pose.rotation) < 0 ? -pose.rotation : pose.rotation;
            append(rotation, {turn.x, turn.y, turn.z});
            rotation.values.push_back(float(turn.w));
        }
        add(std::move(translation));
        add(std::move(rotation));
        add(std::move(scale));
        if (node.outer != node.inner)
            add(std::move(compensation));
    }

    void bakeWeights(const PlacedMesh &mesh, const Take &take)
    {
        std::vector<const Motion *> motions;
        std::vector<glm::dvec3> rests;
        size_t targets = 0;
        for (const ShapeChannel &channel : mesh.channels) {
            motions.push_back(&take.motionOf(*channel.object, "DeformPercent"));
            rests.emplace_back(channel.restingPercent());
            targets += channel.shapes.size();
        }
        if (std::ranges::none_of(motions, &Motion::layerCount))
            return;
        const std::vector<double> times = sampleTimes(motions, take, targets);
        Track weights = trackOf(mesh.node, "weights", times, take);
        for (const double time : times) {
            for (size_t i = 0; i < motions.size(); ++i)
                mesh.channels[i].appendWeights(weights.values, motions[i]->valueAt(time, rests[i]).x);
        }
        add(std::move(weights));
    }

    void bakeVisibility(const PlacedMesh &mesh, const Take &take)
    {
        const std::vector<double> times = switchingTimes(m_nodes, mesh.owner, take);
        Track scale = trackOf(mesh.node, "scale", times, take);
        scale.isStepped = true;
        for (const double time : times)
            append(scale, glm::dvec3(isVisible(m_nodes, mesh.owner, m_scene, take, time) ? 1 : 0));
        add(std::move(scale));
    }

    [[nodiscard]] float toleranceOf(const Track &track) const
    {
        float largest = 0;
        for (const float value : track.values)
            largest = std::max(largest, std::abs(value));
        if (track.path != "translation")
            return tolerance * (track.path == "scale" ? largest : 1);
        // Noise around zero is no movement.
        const double metre = 1 / std::max(m_metresPerUnit[track.node], 1e-12);
        return tolerance * float(std::clamp<double>(largest, metre / 1000, metre));
    }

    void add(Track track)
    {
        if (!std::ranges::all_of(track.values, [](float value) { return std::isfinite(value); }))
            m_scene.document.fail(damagedError());
        if (track.times.empty() || m_scene.document.fault)
            return;
        const float allowed = toleranceOf(track);
        if (!track.staysAt(restingValue(m_model, track), allowed))
            m_moving.emplace(track.node, track.path);
        thin(track, allowed);
        m_tracks.push_back(std::move(track));
    }

    tinygltf::Model &m_model;
    const std::vector<Node> &m_nodes;
    Scene &m_scene;
    std::vector<double> m_metresPerUnit; ///< For each glTF node's translation, at rest.
    std::vector<Track> m_tracks;
    std::set<std::pair<int, std::string>> m_moving;
};

} // namespace

std::vector<double> switchingTimes(const std::vector<Node> &nodes, int node, const Take &take)
{
    std::vector<double> times;
    for (; node >= 0; node = nodes[node].parent)
        take.motionOf(*nodes[node].object, "Visibility").addKeyTimes(times);
    return withinTake(std::move(times), take);
}

void bakeTakes(tinygltf::Model &model, const std::vector<Take> &takes, const std::vector<Node> &nodes,
               const std::vector<PlacedMesh> &meshes, Scene &scene)
{
    Baker baker(model, nodes, scene);
    std::vector<std::vector<Track>> baked;
    for (const Take &take : takes)
        baked.push_back(baker.bake(take, meshes));

    // A track at rest stays if another take moves its node, so that changing over puts the node back.
    model::TrackWriter writer(model);
    for (size_t i = 0; i < takes.size(); ++i) {
        tinygltf::Animation animation;
        animation.name = takes[i].name;
        for (const Track &track : baked[i]) {
            if (baker.everMoves(track) || (animation.channels.empty() && &track == &baked[i].back()))
                writer.add(animation, track);
        }
        if (!animation.channels.empty())
            model.animations.push_back(std::move(animation));
    }
}

} // namespace kiln::fbx
