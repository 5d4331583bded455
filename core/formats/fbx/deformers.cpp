#include "core/formats/fbx/deformers.h"

#include "core/formats/model/values.h"

#include <glm/gtc/type_ptr.hpp>

namespace kiln::fbx {
namespace {

using namespace model;

ShapeChannel channelOf(const Object &object, const Object &deformer, Scene &scene)
{
    ShapeChannel channel{&object, object.name, object.sourcesOf("Geometry", "Shape"), {{0, -1}}};
    // Maya puts the deformer's name before the artist's.
    if (!scene.isBlenders && channel.name.starts_with(deformer.name + '.'))
        channel.name.erase(0, deformer.name.size() + 1);

    const auto stated = scene.document.array<double>(object.record["FullWeights"]);
    const bool isStated = !scene.isBlenders && stated.size() == channel.shapes.size()
                          && std::ranges::all_of(stated, [](double percent) { return std::isnormal(percent); });
    for (int shape = 0; shape < std::ssize(channel.shapes); ++shape)
        channel.stops.emplace_back(isStated ? stated[shape] : 100.0 * (shape + 1) / double(channel.shapes.size()),
                                   shape);
    std::ranges::sort(channel.stops);
    return channel;
}

/// Three numbers for each of the mesh's points.
std::vector<float> offsetsOf(const Object &shape, const char *name, std::span<const float> percents, size_t pointCount,
                             Document &document)
{
    const auto points = document.array<qint32>(shape.record["Indexes"]);
    const auto values = document.array<float>(shape.record[name]);
    std::vector<float> offsets(pointCount * 3);
    for (size_t i = 0; i < std::min(points.size() * 3, values.size()); ++i) {
        const float offset = values[i] * (percents.size() == points.size() ? percents[i / 3] / 100 : 1);
        if (const auto point = size_t(points[i / 3]); point < pointCount && std::abs(offset) < 1e30F)
            offsets[point * 3 + i % 3] = offset + 0.F;
    }
    return offsets;
}

void addTarget(Assembler::Part &part, const char *name, int target, const std::vector<float> &offsets)
{
    std::vector<float> values;
    values.reserve(part.points.size() * 3);
    for (const size_t point : part.points)
        values.insert(values.end(), &offsets[point * 3], &offsets[point * 3] + 3);
    part.geometry.streams.emplace_back(Stream::ofFloats(name, values, TINYGLTF_TYPE_VEC3, target))
        .layout.sparse.isSparse = true;
}

std::optional<glm::dmat4> matrixOf(const Record &record, Document &document)
{
    const auto numbers = document.array<double>(record);
    const bool isSound =
        numbers.size() == 16 && std::ranges::all_of(numbers, [](double n) { return std::abs(n) < 1e30; });
    return isSound ? std::optional(glm::make_mat4(numbers.data())) : std::nullopt;
}

/// In a file, a cluster's "Transform" already leads from the mesh's space into the bone's.
glm::dmat4 inverseBindOf(const Object &cluster, Document &document)
{
    if (const auto stated = matrixOf(cluster.record["Transform"], document))
        return *stated;
    const auto bone = matrixOf(cluster.record["TransformLink"], document);
    return bone && std::abs(glm::determinant(*bone)) > 1e-20 ? glm::inverse(*bone) : glm::dmat4(1);
}

} // namespace

double ShapeChannel::restingPercent() const
{
    return object->states("DeformPercent") ? object->number("DeformPercent") : object->record["DeformPercent"].number();
}

void ShapeChannel::appendWeights(std::vector<float> &weights, double percent) const
{
    const size_t first = weights.size();
    weights.resize(first + shapes.size());
    const auto upper = std::upper_bound(stops.begin() + 1, stops.end() - 1, std::pair(percent, 0));
    const auto lower = upper - 1;
    const double share = (percent - lower->first) / std::max(upper->first - lower->first, 1e-6);
    for (const auto &[shape, weight] : {std::pair(lower->second, 1 - share), std::pair(upper->second, share)}) {
        if (shape >= 0)
            weights[first + shape] = float(std::clamp(weight, -1e6, 1e6));
    }
}

std::vector<ShapeChannel> readShapeChannels(const Object &geometry, Scene &scene)
{
    std::vector<ShapeChannel> channels;
    for (const Object *deformer : geometry.sourcesOf("Deformer", "BlendShape")) {
        for (const Object *object : deformer->sourcesOf("Deformer", "BlendShapeChannel")) {
            if (!scene.document.spend(100 * double(object->sources.size() + 1)))
                return {};
            if (ShapeChannel channel = channelOf(*object, *deformer, scene); !channel.shapes.empty())
                channels.push_back(std::move(channel));
        }
    }
    return channels;
}

void addMorphTargets(tinygltf::Mesh &mesh, std::span<Assembler::Part> parts, const std::vector<ShapeChannel> &channels,
                     size_t pointCount, const glm::dmat4 &transform, Scene &scene)
{
    Document &document = scene.document;
    size_t vertexCount = pointCount;
    for (const Assembler::Part &part : parts)
        vertexCount += part.points.size();
    Value::Array names;
    std::vector<float> weights;
    std::map<int, std::vector<float>> turns;
    for (const ShapeChannel &channel : channels) {
        channel.appendWeights(weights, channel.restingPercent());
        // Blender writes a shape key's vertex group where others write where the in-betweens lie.
        const auto mask =
            scene.isBlenders ? document.array<float>(channel.object->record["FullWeights"]) : std::vector<float>();
        for (const Object *shape : channel.shapes) {
            if (!document.spend(double(vertexCount) * 3))
                return;
            const int target = int(names.size());
            names.emplace_back(shape == channel.shapes.back() ? channel.name : shape->name);
            std::vector<float> moves = offsetsOf(*shape, "Vertices", mask, pointCount, document);
            transformAll(moves, transform, 0);
            for (Assembler::Part &part : parts)
                addTarget(part, "POSITION", target, moves);
            if (auto normals = offsetsOf(*shape, "Normals", mask, pointCount, document);
                std::ranges::any_of(normals, [](float offset) { return offset != 0; }))
                turns[target] = std::move(normals);
        }
    }

    // Players expect all targets to have the same attributes.
    const glm::dmat4 turning = glm::dmat3(transform) * (1 / std::cbrt(std::abs(glm::determinant(transform)) + 1e-30));
    for (int target = 0; !turns.empty() && target < std::ssize(names); ++target) {
        turns[target].resize(pointCount * 3);
        transformAll(turns[target], turning, 0);
        for (Assembler::Part &part : parts) {
            if (part.geometry.find("NORMAL"))
                addTarget(part, "NORMAL", target, turns[target]);
        }
    }
    mesh.weights.assign(weights.begin(), weights.end());
    if (!names.empty())
        asObject(mesh.extras)["targetNames"] = Value(std::move(names));
}

std::optional<SkinBuilder> readSkin(const Object &geometry, size_t pointCount, int meshNode,
                                    const std::map<const Object *, int> &nodes, Scene &scene)
{
    const auto skins = geometry.sourcesOf("Deformer", "Skin");
    if (skins.empty())
        return {};
    const auto clusters = skins.front()->sourcesOf("Deformer", "Cluster");
    const QString name = QString::fromStdString(skins.front()->name.empty() ? geometry.name : skins.front()->name);
    if (clusters.size() >= SkinBuilder::maxJoints)
        scene.document.fail(makeError(Tr::tr("The skin \"%1\" has more bones than glTF allows. Split it.").arg(name)));
    if (const auto type = skins.front()->record["SkinningType"].text(); type == "DualQuaternion" || type == "Blend") {
        scene.warnings << makeWarning(Tr::tr("The skin \"%1\" uses dual quaternions, which glTF cannot hold, so its "
                                             "joints will bend a little differently. Skin it linearly.")
                                          .arg(name));
    }

    std::optional<SkinBuilder> skin;
    for (const Object *cluster : clusters) {
        const auto bones = cluster->sourcesOf("Model");
        if (bones.empty() || !nodes.contains(bones.front()) || scene.document.fault)
            continue;
        if (!skin)
            skin.emplace(meshNode).startMesh(pointCount);
        const quint16 joint = skin->jointOf(nodes.at(bones.front()), inverseBindOf(*cluster, scene.document));
        const auto points = scene.document.array<qint32>(cluster->record["Indexes"]);
        const auto weights = scene.document.array<float>(cluster->record["Weights"]);
        for (size_t i = 0; i < std::min(points.size(), weights.size()); ++i)
            skin->addWeight(size_t(points[i]), joint, weights[i]);
    }
    return skin;
}

} // namespace kiln::fbx
