#include "core/formats/model/assembly/polygons.h"

#include "core/formats/model/assembly/triangulation.h"

namespace kiln::model {
namespace {

constexpr quint32 none = ~0U;

glm::dvec3 vectorAt(const std::vector<float> &values, size_t index)
{
    return {values[index * 3], values[index * 3 + 1], values[index * 3 + 2]};
}

glm::dvec3 unit(glm::dvec3 vector)
{
    const double length = glm::length(vector);
    return length > 0 && std::isfinite(length) ? vector / length : glm::dvec3(0);
}

void readOutline(std::vector<glm::dvec3> &outline, const Polygons &polygons, size_t face)
{
    outline.clear();
    for (const quint32 point : polygons.face(face))
        outline.push_back(vectorAt(polygons.points, point));
}

double angleAt(const std::vector<glm::dvec3> &outline, size_t corner)
{
    const glm::dvec3 next = outline[(corner + 1) % outline.size()] - outline[corner];
    const glm::dvec3 previous = outline[(corner + outline.size() - 1) % outline.size()] - outline[corner];
    return std::acos(std::clamp(glm::dot(unit(next), unit(previous)), -1.0, 1.0));
}

/// Points the corners that have no normal at the sums that it gives, which will follow the normals that there are.
std::vector<glm::dvec3> sumFaceNormals(CornerAttribute &normals, const Polygons &polygons,
                                       std::span<const quint32> groupOfFace, const std::vector<bool> &isMissing)
{
    std::vector<glm::dvec3> sums;
    std::unordered_map<quint64, size_t> shared;
    std::vector<glm::dvec3> outline;
    for (size_t face = 0; face < polygons.faceCount(); ++face) {
        const auto indices = std::span(normals.ofCorner).subspan(polygons.faceStarts[face], polygons.face(face).size());
        if (std::ranges::none_of(indices, [&](quint32 index) { return isMissing[index]; }))
            continue;
        readOutline(outline, polygons, face);
        const glm::dvec3 normal = unit(areaVector(outline));
        const quint64 group = face < groupOfFace.size() ? groupOfFace[face] : 0;
        const size_t flat = sums.size();
        for (size_t i = 0; i < indices.size(); ++i) {
            if (!isMissing[indices[i]])
                continue;
            const size_t sum =
                group == 0 ? flat : shared.try_emplace(group << 32 | polygons.face(face)[i], sums.size()).first->second;
            sums.resize(std::max(sums.size(), sum + 1), glm::dvec3(0));
            sums[sum] += group == 0 ? normal : normal * angleAt(outline, i);
            indices[i] = quint32(isMissing.size() + sum);
        }
    }
    return sums;
}

Stream gathered(const std::string &name, size_t width, const std::vector<float> &values, size_t count, auto indexAt)
{
    constexpr std::array types{TINYGLTF_TYPE_SCALAR, TINYGLTF_TYPE_VEC2, TINYGLTF_TYPE_VEC3, TINYGLTF_TYPE_VEC4};
    Stream stream = Stream::ofFloats(name, {}, types[width - 1]);
    stream.data.resize(qsizetype(count * width * sizeof(float)));
    auto *to = reinterpret_cast<float *>(stream.data.data());
    for (size_t i = 0; i < count; ++i) {
        // Vertices are compared by their bits, and adding zero makes -0 into 0.
        for (const float value : std::span(values).subspan(indexAt(i) * width, width))
            *to++ = value + 0.F;
    }
    return stream;
}

} // namespace

void completeNormals(CornerAttribute &normals, const Polygons &polygons, std::span<const quint32> groupOfFace)
{
    const auto store = [&](size_t index, glm::dvec3 normal) {
        for (int axis = 0; axis < 3; ++axis)
            normals.values[index * 3 + axis] = float(normal[axis]);
    };
    std::vector<bool> isMissing(normals.values.size() / 3);
    for (size_t i = 0; i < isMissing.size(); ++i) {
        const glm::dvec3 normal = unit(vectorAt(normals.values, i));
        isMissing[i] = normal == glm::dvec3(0);
        store(i, normal);
    }
    const std::vector<glm::dvec3> sums = sumFaceNormals(normals, polygons, groupOfFace, isMissing);
    normals.values.resize((isMissing.size() + sums.size()) * 3);
    for (size_t i = 0; i < sums.size(); ++i) {
        const glm::dvec3 normal = unit(sums[i]);
        store(isMissing.size() + i, normal == glm::dvec3(0) ? glm::dvec3(0, 1, 0) : normal);
    }
}

void flipTextureCoordinates(std::span<float> uvs)
{
    for (size_t i = 0; i < uvs.size(); ++i) {
        const float value = std::isfinite(uvs[i]) ? uvs[i] : 0;
        uvs[i] = i % 2 == 0 ? value : 1 - value;
    }
}

void linearizeColors(std::span<float> colors, size_t width)
{
    for (size_t i = 0; i < colors.size(); ++i) {
        const float value = colors[i] > 0 ? std::min(colors[i], 1.F) : 0;
        const bool stays = i % width == 3 || value == 1;
        colors[i] = stays ? value : value <= 0.04045F ? value / 12.92F : std::pow((value + 0.055F) / 1.055F, 2.4F);
    }
}

Assembler::Assembler(const Polygons &polygons) : m_polygons(polygons), m_lastOfPoint(polygons.points.size() / 3, none)
{}

Assembler::Part Assembler::assemble(std::span<const quint32> faces, int mode)
{
    Part part;
    std::vector<quint32> &indices = part.geometry.indices;
    std::vector<glm::dvec3> outline;
    std::vector<quint32> vertices;
    size_t corners = 0;
    for (const quint32 face : faces)
        corners += m_polygons.face(face).size();
    // Room that is never touched costs nothing, and growing would copy.
    indices.reserve(corners * 3);
    m_earlier.reserve(corners);
    m_cornerOfVertex.reserve(corners);
    for (const quint32 face : faces) {
        if (m_polygons.face(face).size() < (mode == TINYGLTF_MODE_TRIANGLES ? 3 : mode == TINYGLTF_MODE_LINE ? 2 : 1))
            continue;
        vertices.clear();
        for (quint32 corner = m_polygons.faceStarts[face]; corner < m_polygons.faceStarts[face + 1]; ++corner)
            vertices.push_back(vertexOf(corner));
        if (mode == TINYGLTF_MODE_LINE) {
            for (size_t i = 1; i < vertices.size(); ++i)
                indices.insert(indices.end(), {vertices[i - 1], vertices[i]});
        } else if (mode == TINYGLTF_MODE_POINTS || vertices.size() == 3) {
            indices.insert(indices.end(), vertices.begin(), vertices.end());
        } else {
            readOutline(outline, m_polygons, face);
            appendTriangles(indices, outline, vertices);
        }
    }

    const size_t count = part.geometry.vertexCount = m_cornerOfVertex.size();
    part.points.reserve(count);
    for (const quint32 corner : m_cornerOfVertex)
        m_lastOfPoint[part.points.emplace_back(m_polygons.corners[corner])] = none;
    std::vector<Stream> &streams = part.geometry.streams;
    streams.push_back(gathered("POSITION", 3, m_polygons.points, count, [&](size_t i) { return part.points[i]; }));
    for (const CornerAttribute &attribute : m_polygons.attributes) {
        streams.push_back(gathered(attribute.name, attribute.width, attribute.values, count,
                                   [&](size_t i) { return attribute.ofCorner[m_cornerOfVertex[i]]; }));
    }
    m_cornerOfVertex.clear();
    m_earlier.clear();
    return part;
}

quint32 Assembler::vertexOf(quint32 corner)
{
    // The tip of a cone may have thousands of vertices. Welding finds what this search gives up on.
    constexpr int longestSearch = 32;
    quint32 &last = m_lastOfPoint[m_polygons.corners[corner]];
    int tried = 0;
    for (quint32 vertex = last; vertex != none && tried++ < longestSearch; vertex = m_earlier[vertex]) {
        if (areAlike(m_cornerOfVertex[vertex], corner))
            return vertex;
    }
    m_earlier.push_back(std::exchange(last, quint32(m_cornerOfVertex.size())));
    m_cornerOfVertex.push_back(corner);
    return last;
}

bool Assembler::areAlike(quint32 first, quint32 second) const
{
    return std::ranges::all_of(m_polygons.attributes, [&](const CornerAttribute &attribute) {
        const float *one = &attribute.values[attribute.ofCorner[first] * attribute.width];
        const float *other = &attribute.values[attribute.ofCorner[second] * attribute.width];
        return one == other || std::equal(one, one + attribute.width, other);
    });
}

} // namespace kiln::model
