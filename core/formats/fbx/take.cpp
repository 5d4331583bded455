#include "core/formats/fbx/take.h"

namespace kiln::fbx {
namespace {

std::optional<Curve> curveOf(const Object &curveNode, std::string_view channel, Scene &scene)
{
    for (const auto &[source, property] : curveNode.sources) {
        if (property == channel && source->kind() == "AnimationCurve")
            return Curve::read(source->record, scene);
    }
    return {};
}

bool isPlayed(std::string_view property)
{
    return property.starts_with("Lcl ") || property == "DeformPercent" || property == "Visibility";
}

void addLayers(Take &take, const Object &stack, Scene &scene)
{
    const auto layers = stack.sourcesOf("AnimationLayer");
    const bool hasSolo = std::ranges::any_of(layers, [](const Object *layer) { return layer->integer("Solo") != 0; });
    for (const Object *layer : layers) {
        const bool isBase = layer == layers.front();
        if (layer->integer("Mute") != 0 || (hasSolo && !isBase && layer->integer("Solo") == 0))
            continue;
        for (const Object *curveNode : layer->sourcesOf("AnimationCurveNode")) {
            // Tools leave nodes with no curves in the layers where a property has no keys.
            if (!isBase && curveNode->sources.empty())
                continue;
            for (const auto &[object, property] : curveNode->destinations) {
                if (isPlayed(property) && scene.document.spend(100))
                    take.motions[{object, property}].addLayer(*layer, isBase, *curveNode, scene);
            }
        }
    }
}

void findSpan(Take &take, const Object &stack, const Scene &scene)
{
    take.start = scene.secondsOf(stack.integer("LocalStart"));
    take.stop = scene.secondsOf(stack.integer("LocalStop"));
    if (take.stop > take.start)
        return;
    std::vector<double> times;
    for (const auto &[property, motion] : take.motions)
        motion.addKeyTimes(times);
    take.start = times.empty() ? take.start : std::ranges::min(times);
    take.stop = times.empty() ? take.start : std::ranges::max(times);
}

} // namespace

glm::dquat rotationOf(glm::dvec3 degrees, qint64 order)
{
    constexpr std::array<std::array<int, 3>, 6> orders{
        {{0, 1, 2}, {0, 2, 1}, {1, 2, 0}, {1, 0, 2}, {2, 0, 1}, {2, 1, 0}}};
    glm::dquat rotation(1, 0, 0, 0);
    for (const int axis : orders[size_t(order) < orders.size() ? order : 0]) {
        if (degrees[axis] != 0)
            rotation = glm::angleAxis(glm::radians(degrees[axis]), glm::dmat3(1)[axis]) * rotation;
    }
    return rotation;
}

void Motion::addLayer(const Object &layer, bool isBase, const Object &curveNode, Scene &scene)
{
    Layer &added = m_layers.emplace_back(Layer{.weight = layer.number("Weight", 100),
                                               .adds = !isBase && layer.integer("BlendMode") == 0,
                                               .addsAngles = layer.integer("RotationAccumulationMode") != 0,
                                               .addsScale = layer.integer("ScaleAccumulationMode") != 0});
    using namespace std::string_view_literals;
    for (const auto &[channel, axis] : {std::pair("d|X"sv, 0), std::pair("d|Y"sv, 1), std::pair("d|Z"sv, 2),
                                        std::pair("d|DeformPercent"sv, 0), std::pair("d|Visibility"sv, 0)}) {
        if (auto curve = curveOf(curveNode, channel, scene))
            added.curves[axis] = std::move(curve);
        if (curveNode.states(channel))
            added.constants[axis] = curveNode.number(channel);
    }
    for (const auto &[source, property] : isBase ? std::span<const Link>() : layer.sources) {
        if (property == "Weight")
            added.weightCurve = curveOf(*source, "d|Weight", scene);
    }
}

glm::dvec3 Motion::Layer::valueAt(double time, glm::dvec3 absent) const
{
    for (int axis = 0; axis < 3; ++axis)
        absent[axis] = curves[axis] ? curves[axis]->at(time) : constants[axis].value_or(absent[axis]);
    return absent;
}

glm::dvec3 Motion::blend(double time, glm::dvec3 value, bool isScale) const
{
    for (const Layer &layer : m_layers) {
        const double share = layer.shareAt(time);
        if (!layer.adds) {
            value = glm::mix(value, layer.valueAt(time, value), share);
        } else if (isScale && !layer.addsScale) {
            const glm::dvec3 factor = layer.valueAt(time, glm::dvec3(1));
            value *= share == 0 ? glm::dvec3(1) : glm::sign(factor) * glm::pow(glm::abs(factor), glm::dvec3(share));
        } else {
            value += layer.valueAt(time, glm::dvec3(0)) * share;
        }
    }
    return value;
}

glm::dquat Motion::rotationAt(double time, glm::dvec3 angles, qint64 order) const
{
    // Angles for as long as the layers allow, as they hold whole turns.
    std::optional<glm::dquat> whole;
    for (const Layer &layer : m_layers) {
        const double share = layer.shareAt(time);
        const glm::dvec3 own = layer.valueAt(time, layer.adds ? glm::dvec3(0) : angles);
        if ((!layer.adds && share == 1) || (layer.addsAngles && !whole)) {
            angles = layer.adds ? angles + own * share : glm::mix(angles, own, share);
            whole.reset();
            continue;
        }
        const glm::dquat below = whole ? *whole : rotationOf(angles, order);
        whole = glm::slerp(below, layer.adds ? below * rotationOf(own, order) : rotationOf(own, order), share);
    }
    return whole ? glm::normalize(*whole) : rotationOf(angles, order);
}

void Motion::addKeyTimes(std::vector<double> &times) const
{
    for (const Layer &layer : m_layers) {
        for (const auto *curve : {&layer.curves[0], &layer.curves[1], &layer.curves[2], &layer.weightCurve}) {
            if (*curve)
                (*curve)->addKeyTimes(times);
        }
    }
}

bool Motion::hasCurves() const
{
    return std::ranges::any_of(
        m_layers, [](const Layer &layer) { return layer.curves[0] || layer.curves[1] || layer.curves[2]; });
}

const Motion &Take::motionOf(const Object &object, std::string_view property) const
{
    static const Motion still;
    const auto found = motions.find({&object, property});
    return found == motions.end() ? still : found->second;
}

std::vector<Take> readTakes(Scene &scene)
{
    std::vector<Take> takes;
    for (const Object &stack : scene.objects) {
        if (stack.kind() != "AnimationStack")
            continue;
        Take take{.name = stack.name};
        addLayers(take, stack, scene);
        findSpan(take, stack, scene);
        if (std::ranges::any_of(take.motions, [](const auto &motion) { return motion.second.hasCurves(); }))
            takes.push_back(std::move(take));
    }
    return takes;
}

} // namespace kiln::fbx
