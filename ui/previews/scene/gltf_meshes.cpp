#include "core/formats/image/pixels.h"
#include "core/formats/model/accessor_data.h"
#include "core/formats/model/gltf_import/gltf_reader.h"
#include "ui/previews/scene/gltf_file.h"

#include <QUrl>

#include <glm/geometric.hpp>
#include <numeric>

namespace kiln::previews {
namespace {

float largestValueOf(int componentType)
{
    switch (componentType) {
    case TINYGLTF_COMPONENT_TYPE_BYTE:
        return 127;
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE:
        return 255;
    case TINYGLTF_COMPONENT_TYPE_SHORT:
        return 32767;
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT:
        return 65535;
    default:
        return 1;
    }
}

/// The first components of one of `count` elements, or `fallback` if there are too few.
template <int Length>
glm::vec<Length, float> elementOf(const std::vector<float> &values, size_t index, size_t count,
                                  glm::vec<Length, float> fallback)
{
    const size_t stride = values.size() / count;
    for (int component = 0; component < Length && stride >= Length; ++component) {
        if (const float value = values[index * stride + component]; std::isfinite(value))
            fallback[component] = value;
    }
    return fallback;
}

/// glTF asks for flat shading where there are no normals.
void shadeFlat(Surface &surface)
{
    std::vector<Vertex> corners;
    corners.reserve(surface.indices.size());
    for (const quint32 index : surface.indices)
        corners.push_back(surface.vertices[index]);
    for (auto corner = corners.begin(); corner != corners.end(); corner += 3) {
        corner[0].normal = corner[1].normal = corner[2].normal =
            glm::cross(corner[1].position - corner[0].position, corner[2].position - corner[0].position);
    }
    surface.vertices = std::move(corners);
    std::iota(surface.indices.begin(), surface.indices.end(), 0);
}

} // namespace

GltfFile::GltfFile(Reading &reading, const QString &file, tinygltf::Model model)
    : m_reading(&reading), m_folder(QFileInfo(file).dir()), m_model(std::move(model))
{}

Result<GltfFile> GltfFile::open(Reading &reading, const QString &file)
{
    const auto bytes = reading.read(file);
    KILN_TRY(bytes);
    auto model = model::readGltf(*bytes, [&](const QString &uri) {
        return reading.read(QFileInfo(file).dir().filePath(QUrl::fromPercentEncoding(uri.toUtf8())));
    });
    KILN_TRY(model);
    return GltfFile(reading, file, std::move(*model));
}

std::vector<float> GltfFile::floats(int accessor) const
{
    if (accessor < 0)
        return {};
    const tinygltf::Accessor &described = m_model.accessors[accessor];
    std::vector<float> values = model::toFloats(model::packedElements(m_model, described), described.componentType);
    if (described.normalized) {
        for (const float largest = largestValueOf(described.componentType); float &value : values)
            value /= largest;
    }
    return values;
}

std::vector<float> GltfFile::attribute(const tinygltf::Primitive &primitive, const std::string &name) const
{
    const auto found = primitive.attributes.find(name);
    return floats(found == primitive.attributes.end() ? -1 : found->second);
}

std::vector<Vertex> GltfFile::verticesOf(const tinygltf::Primitive &primitive, const Paint &paint) const
{
    const auto positions = attribute(primitive, "POSITION");
    const auto normals = attribute(primitive, "NORMAL");
    const auto colors = attribute(primitive, "COLOR_0");
    const auto tangents = attribute(primitive, "TANGENT");
    const std::array uvs{attribute(primitive, "TEXCOORD_0"),
                         attribute(primitive, "TEXCOORD_" + std::to_string(paint.secondUvSet))};
    const auto toSrgb = [](glm::vec3 light) {
        return glm::vec3(linearToSrgb(light.r), linearToSrgb(light.g), linearToSrgb(light.b));
    };
    const glm::vec3 plainColor = toSrgb(paint.color);

    std::vector<Vertex> vertices(positions.size() / 3);
    for (size_t index = 0, count = vertices.size(); index < count; ++index) {
        vertices[index] = {
            .position = elementOf(positions, index, count, glm::vec3(0)),
            .normal = elementOf(normals, index, count, glm::vec3(0)),
            .color = colors.empty() ? plainColor : toSrgb(paint.color * elementOf(colors, index, count, glm::vec3(1))),
            .tangent = elementOf(tangents, index, count, glm::vec4(0)),
            .uvs = {elementOf(uvs[0], index, count, glm::vec2(0)), elementOf(uvs[1], index, count, glm::vec2(0))}};
    }
    return vertices;
}

/// Points and lines have none.
std::vector<quint32> GltfFile::trianglesOf(const tinygltf::Primitive &primitive, size_t vertexCount) const
{
    std::vector<quint32> order(vertexCount);
    std::iota(order.begin(), order.end(), 0);
    if (primitive.indices >= 0) {
        const tinygltf::Accessor &accessor = m_model.accessors[primitive.indices];
        order = model::toIntegers(model::packedElements(m_model, accessor), accessor.componentType);
    }

    std::vector<quint32> triangles;
    const auto add = [&](size_t first, size_t second, size_t third) {
        if (std::max({order[first], order[second], order[third]}) < vertexCount)
            triangles.insert(triangles.end(), {order[first], order[second], order[third]});
    };
    for (size_t last = 2; last < order.size(); ++last) {
        if (primitive.mode == TINYGLTF_MODE_TRIANGLE_FAN)
            add(0, last - 1, last);
        else if (primitive.mode == TINYGLTF_MODE_TRIANGLE_STRIP)
            add(last - 2 + last % 2, last - 1 - last % 2, last);
        else if (last % 3 == 2 && (primitive.mode == TINYGLTF_MODE_TRIANGLES || primitive.mode < 0))
            add(last - 2, last - 1, last);
    }
    return triangles;
}

void GltfFile::pose(std::vector<Vertex> &vertices, const tinygltf::Primitive &primitive,
                    std::span<const glm::mat4> joints) const
{
    std::vector<glm::mat4> blends(vertices.size(), glm::mat4(0));
    for (int set = 0; primitive.attributes.contains("JOINTS_" + std::to_string(set)); ++set) {
        const auto numbers = attribute(primitive, "JOINTS_" + std::to_string(set));
        const auto weights = attribute(primitive, "WEIGHTS_" + std::to_string(set));
        for (size_t at = 0; at < std::min({numbers.size(), weights.size(), 4 * vertices.size()}); ++at) {
            if (numbers[at] >= 0 && numbers[at] < float(joints.size()))
                blends[at / 4] += joints[size_t(numbers[at])] * weights[at];
        }
    }
    for (auto blend = blends.begin(); Vertex & vertex : vertices) {
        if (const glm::mat4 &matrix = *blend++; matrix[3][3] > 0) {
            vertex.position = matrix * glm::vec4(vertex.position, 1) / matrix[3][3];
            vertex.normal = glm::mat3(matrix) * vertex.normal;
            vertex.tangent = {glm::mat3(matrix) * glm::vec3(vertex.tangent), vertex.tangent.w};
        }
    }
}

void GltfFile::morph(std::vector<Vertex> &vertices, const tinygltf::Primitive &primitive,
                     std::span<const float> weights) const
{
    for (size_t number = 0; number < std::min(weights.size(), primitive.targets.size()); ++number) {
        for (const auto &[name, member] : {std::pair("POSITION", &Vertex::position), {"NORMAL", &Vertex::normal}}) {
            const auto found = primitive.targets[number].find(name);
            if (weights[number] == 0 || found == primitive.targets[number].end())
                continue;
            const std::vector<float> offsets = floats(found->second);
            for (size_t index = 0; index < vertices.size(); ++index)
                vertices[index].*member += weights[number] * elementOf(offsets, index, vertices.size(), glm::vec3(0));
        }
    }
}

void GltfFile::loadMaterials()
{
    for (int material = 0; material < std::ssize(m_model.materials); ++material)
        (void)paintOf(material);
    m_reading = nullptr;
}

MeshPtr GltfFile::deformedMesh(size_t index, std::span<const float> weights, std::span<const glm::mat4> joints)
{
    auto mesh = std::make_shared<Mesh>();
    for (const tinygltf::Primitive &primitive : m_model.meshes[index].primitives) {
        const Paint &paint = paintOf(primitive.material);
        Surface &surface = mesh->surfaces.emplace_back(Surface{verticesOf(primitive, paint), {}, paint.material});
        surface.indices = trianglesOf(primitive, surface.vertices.size());
        morph(surface.vertices, primitive, weights);
        if (!joints.empty())
            pose(surface.vertices, primitive, joints);
        if (!primitive.attributes.contains("NORMAL"))
            shadeFlat(surface);
        for (const Vertex &vertex : surface.vertices)
            mesh->bounds.add(vertex.position);
    }
    return mesh;
}

MeshPtr GltfFile::mesh(size_t index)
{
    MeshPtr &known = m_meshes[index];
    if (!known && index < m_model.meshes.size())
        known = deformedMesh(index, {}, {});
    return known;
}

} // namespace kiln::previews
