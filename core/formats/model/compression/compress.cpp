#include "core/formats/model/compression/compress.h"

#include "core/formats/model/accessor_data.h"
#include "core/formats/model/accessors.h"
#include "core/formats/model/compression/still_tracks.h"
#include "core/formats/model/compression/stream_packer.h"
#include "core/formats/model/values.h"

#include <meshoptimizer.h>
#include <numeric>

namespace kiln::model {
namespace {

using namespace tinygltf;

// Bits of precision. Positions and translations count them from their own size, and the others from one.
constexpr int positionBits = 14;
constexpr int uvBits = 14;
constexpr int colorBits = 12;
constexpr int directionBits = 8;
constexpr int translationBits = 15;
constexpr int rotationBits = 14;
constexpr int factorBits = 14;

constexpr int vertices = TINYGLTF_TARGET_ARRAY_BUFFER;

float largestOf(std::span<const float> values)
{
    return std::transform_reduce(
        values.begin(), values.end(), 0.F, [](float a, float b) { return std::max(a, b); },
        [](float value) { return std::abs(value); });
}

/// The power of two that cuts `size` into at least 2^bits steps.
int exponentFor(double size, int bits)
{
    return size > 0 && std::isfinite(size) ? std::clamp(std::ilogb(size) - bits, -100, 100) : -bits;
}

QByteArray padded(const QByteArray &packed, size_t size, size_t stride)
{
    QByteArray spread;
    for (qsizetype at = 0; size != stride && at < packed.size(); at += qsizetype(size))
        spread.append(packed.constData() + at, qsizetype(size)).append(qsizetype(stride - size), '\0');
    return size == stride ? packed : spread;
}

/// Each function gives the accessor that takes the place of the one that it is given.
class Compressor
{
public:
    explicit Compressor(Model &model) : m_model(model), m_packer(model) {}

    void compress()
    {
        for (Mesh &mesh : m_model.meshes)
            compressMesh(mesh);
        for (Skin &skin : m_model.skins) {
            if (skin.inverseBindMatrices >= 0)
                skin.inverseBindMatrices = exactly(skin.inverseBindMatrices, 0, "binds");
        }
        for (Animation &animation : m_model.animations)
            compressAnimation(animation);
        m_packer.finish();
    }

private:
    /// Nothing unless they are floats, and finite.
    [[nodiscard]] std::vector<float> floatsOf(int index) const
    {
        const Accessor &accessor = m_model.accessors[index];
        if (accessor.componentType != TINYGLTF_COMPONENT_TYPE_FLOAT)
            return {};
        std::vector<float> values = toFloats(packedElements(m_model, accessor), accessor.componentType);
        return std::ranges::all_of(values, [](float value) { return std::abs(value) < 1e30F; }) ? values
                                                                                                : std::vector<float>();
    }

    int exactly(int index, int target, const std::string &kind)
    {
        const Accessor &accessor = m_model.accessors[index];
        const size_t size = elementSize(accessor);
        const size_t stride = (size + 3) / 4 * 4;
        // Only vertices may be padded.
        if (stride != size && target != vertices)
            return index;
        return m_packer.add(accessor, padded(packedElements(m_model, accessor), size, stride),
                            {.stride = stride, .target = target, .kind = kind});
    }

    /// Rounds to multiples of a power of two, which still load as floats.
    int onGrid(int index, std::vector<float> values, int exponent, int target, const std::string &kind)
    {
        constexpr int mantissaBits = 22;
        exponent = std::max(exponent, exponentFor(largestOf(values), mantissaBits - 1));
        std::vector<quint32> words;
        for (float &value : values) {
            const long steps = std::lround(std::ldexp(value, -exponent));
            words.push_back(quint32(exponent) << 24 | (quint32(steps) & 0xFFFFFF));
            value = std::ldexp(float(steps), exponent);
        }
        Accessor layout = m_model.accessors[index];
        if (!layout.minValues.empty() || !layout.maxValues.empty())
            gltf::setBounds(layout, values);
        return m_packer.add(layout, gltf::bytesOf(words).toByteArray(),
                            {.filter = "EXPONENTIAL", .stride = elementSize(layout), .target = target, .kind = kind});
    }

    [[nodiscard]] Accessor layoutAs(int index, int componentType, bool isNormalized) const
    {
        Accessor layout = m_model.accessors[index];
        layout.componentType = componentType;
        layout.normalized = isNormalized;
        layout.minValues.clear();
        layout.maxValues.clear();
        return layout;
    }

    int directions(int index, const std::vector<float> &values, const std::string &kind)
    {
        const size_t count = m_model.accessors[index].count;
        const size_t width = values.size() / count;
        std::vector<float> fours(count * 4);
        for (size_t i = 0; i < count; ++i)
            std::copy_n(&values[i * width], std::min<size_t>(width, 4), &fours[i * 4]);
        QByteArray elements(qsizetype(count * 4), '\0');
        meshopt_encodeFilterOct(elements.data(), count, 4, directionBits, fours.data());
        requireExtension(m_model, "KHR_mesh_quantization");
        return m_packer.add(layoutAs(index, TINYGLTF_COMPONENT_TYPE_BYTE, true), elements,
                            {.filter = "OCTAHEDRAL", .stride = 4, .target = vertices, .kind = kind});
    }

    /// Rounding the running total keeps each vertex's sum at one, and a weight of zero at zero.
    int weights(int index, const std::vector<float> &values)
    {
        QByteArray bytes;
        for (size_t first = 0; first < values.size(); first += 4) {
            const auto four = std::span(values).subspan(first, 4);
            const double sum = std::max(std::accumulate(four.begin(), four.end(), 0.0), 1e-9);
            double total = 0;
            long given = 0;
            for (const float weight : four) {
                const long due = std::lround(std::clamp((total += weight) / sum, 0.0, 1.0) * 255);
                bytes += char(due - std::exchange(given, due));
            }
        }
        return m_packer.add(layoutAs(index, TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE, true), bytes,
                            {.stride = 4, .target = vertices, .kind = "WEIGHTS"});
    }

    int joints(int index)
    {
        const Accessor &accessor = m_model.accessors[index];
        const std::vector<quint32> numbers = toIntegers(packedElements(m_model, accessor), accessor.componentType);
        if (accessor.type != TINYGLTF_TYPE_VEC4 || std::ranges::max(numbers) > 255)
            return exactly(index, vertices, "JOINTS");
        return m_packer.add(layoutAs(index, TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE, false),
                            gltf::bytesOf(std::vector<quint8>(numbers.begin(), numbers.end())).toByteArray(),
                            {.stride = 4, .target = vertices, .kind = "JOINTS"});
    }

    int attribute(const std::string &name, int index, bool isTarget, bool hasOneSetOfWeights, int positionExponent)
    {
        const std::string kind = name.substr(0, name.find('_')) + (isTarget ? " target" : "");
        if (kind == "JOINTS")
            return joints(index);
        std::vector<float> values = floatsOf(index);
        if (values.empty())
            return exactly(index, vertices, kind);
        if (kind == "NORMAL" || kind == "TANGENT")
            return directions(index, values, kind);
        if (kind == "WEIGHTS" && hasOneSetOfWeights && m_model.accessors[index].type == TINYGLTF_TYPE_VEC4)
            return weights(index, values);
        const std::map<std::string, int> exponents{{"POSITION", positionExponent},
                                                   {"TEXCOORD", -uvBits},
                                                   {"COLOR", -colorBits},
                                                   {"NORMAL", -directionBits},
                                                   {"TANGENT", -directionBits}};
        const auto exponent = exponents.find(name.substr(0, name.find('_')));
        return exponent == exponents.end() ? exactly(index, vertices, kind)
                                           : onGrid(index, std::move(values), exponent->second, vertices, kind);
    }

    int indices(int index, int mode)
    {
        const Accessor &accessor = m_model.accessors[index];
        if (elementSize(accessor) != 2 && elementSize(accessor) != 4)
            return index;
        const bool isList = mode == TINYGLTF_MODE_TRIANGLES && accessor.count % 3 == 0;
        return m_packer.add(layoutAs(index, accessor.componentType, false), packedElements(m_model, accessor),
                            {.mode = isList ? "TRIANGLES" : "INDICES",
                             .stride = elementSize(accessor),
                             .target = TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER});
    }

    /// One grid for all its primitives, so that no crack opens between them.
    [[nodiscard]] int positionExponentOf(const Mesh &mesh) const
    {
        std::vector<float> points;
        for (const Primitive &primitive : mesh.primitives) {
            if (primitive.attributes.contains("POSITION"))
                std::ranges::copy(floatsOf(primitive.attributes.at("POSITION")), std::back_inserter(points));
        }
        Accessor bounds;
        bounds.type = TINYGLTF_TYPE_VEC3;
        if (!points.empty())
            gltf::setBounds(bounds, points);
        double size = 0;
        for (size_t axis = 0; axis < bounds.minValues.size(); ++axis)
            size = std::max(size, bounds.maxValues[axis] - bounds.minValues[axis]);
        return exponentFor(size, positionBits);
    }

    void compressMesh(Mesh &mesh)
    {
        const int exponent = positionExponentOf(mesh);
        for (Primitive &primitive : mesh.primitives) {
            const bool hasOneSet = !primitive.attributes.contains("WEIGHTS_1");
            for (auto &[name, index] : primitive.attributes)
                index = attribute(name, index, false, hasOneSet, exponent);
            for (auto &target : primitive.targets) {
                for (auto &[name, index] : target)
                    index = attribute(name, index, true, hasOneSet, exponent);
            }
            if (primitive.indices >= 0)
                primitive.indices = indices(primitive.indices, primitive.mode);
        }
    }

    int keys(const AnimationSampler &sampler, const std::string &path)
    {
        std::vector<float> values = floatsOf(sampler.output);
        if (values.empty() || sampler.interpolation == "CUBICSPLINE")
            return exactly(sampler.output, 0, path);
        if (path == "rotation" && m_model.accessors[sampler.output].type == TINYGLTF_TYPE_VEC4) {
            QByteArray elements(qsizetype(values.size() * 2), '\0');
            meshopt_encodeFilterQuat(elements.data(), values.size() / 4, 8, rotationBits, values.data());
            return m_packer.add(layoutAs(sampler.output, TINYGLTF_COMPONENT_TYPE_SHORT, true), elements,
                                {.filter = "QUATERNION", .stride = 8, .kind = path});
        }
        if (path != "translation" && path != "scale" && path != "weights")
            return exactly(sampler.output, 0, path);
        // A track that shrinks a thing to almost nothing still needs its small numbers.
        float size = largestOf(values);
        for (const float value : path == "scale" ? std::span(values) : std::span<float>())
            size = value != 0 ? std::min(size, std::abs(value)) : size;
        const int exponent = exponentFor(size, path == "translation" ? translationBits : factorBits);
        return onGrid(sampler.output, std::move(values), exponent, 0, path);
    }

    /// Channels whose keys have come out equal share a sampler.
    void compressAnimation(Animation &animation)
    {
        const std::vector<AnimationSampler> samplers = std::exchange(animation.samplers, {});
        std::map<std::tuple<int, int, std::string>, int> shared;
        for (AnimationChannel &channel : animation.channels) {
            AnimationSampler sampler = samplers[channel.sampler];
            sampler.input = exactly(sampler.input, 0, "times");
            sampler.output = keys(sampler, channel.target_path);
            const auto [known, isNew] = shared.try_emplace({sampler.input, sampler.output, sampler.interpolation},
                                                           int(animation.samplers.size()));
            if (isNew)
                animation.samplers.push_back(std::move(sampler));
            channel.sampler = known->second;
        }
    }

    Model &m_model;
    StreamPacker m_packer;
};

} // namespace

void compressModel(Model &model)
{
    shortenStillTracks(model);
    Compressor(model).compress();
}

} // namespace kiln::model
