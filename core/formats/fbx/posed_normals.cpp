#include "core/formats/fbx/posed_normals.h"

#include "core/formats/model/accessor_data.h"
#include "core/formats/model/accessors.h"
#include "core/formats/model/geometry/geometry.h"

#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>

namespace kiln::fbx {
namespace {

using namespace model;

/// Without translation, which normals do not heed.
std::vector<glm::dmat3> worldsOf(const tinygltf::Model &model)
{
    std::vector worlds(model.nodes.size(), glm::dmat3(1));
    for (size_t index = 0; index < worlds.size(); ++index) {
        const tinygltf::Node &node = model.nodes[index];
        if (const auto &turn = node.rotation; !turn.empty())
            worlds[index] *= glm::mat3_cast(glm::dquat(turn[3], turn[0], turn[1], turn[2]));
        for (int axis = 0; axis < std::ssize(node.scale); ++axis)
            worlds[index][axis] *= node.scale[axis];
        for (const int child : node.children)
            worlds[child] = worlds[index];
    }
    return worlds;
}

std::vector<float> floatsOf(const tinygltf::Model &model, int accessor)
{
    return toFloats(packedElements(model, model.accessors[accessor]), model.accessors[accessor].componentType);
}

/// The sum of the cosines between each corner's normal and its face's.
double fitOf(const std::vector<float> &normals, const std::vector<float> &points, const std::vector<quint32> &corners)
{
    const auto at = [&](const std::vector<float> &vectors, size_t corner) {
        return glm::dvec3(glm::make_vec3(&vectors[size_t(corners[corner]) * 3]));
    };
    double sum = 0;
    for (size_t i = 0; i < corners.size(); i += 3) {
        const glm::dvec3 front = glm::cross(at(points, i + 1) - at(points, i), at(points, i + 2) - at(points, i));
        if (const double length = glm::length(front); length > 0)
            sum += glm::dot(front / length, at(normals, i) + at(normals, i + 1) + at(normals, i + 2));
    }
    return sum;
}

/// `joints` lead from the mesh as it was bound to the mesh as it is posed.
std::vector<float> unposed(std::vector<float> normals, const tinygltf::Model &model,
                           const tinygltf::Primitive &primitive, const std::vector<glm::dmat3> &joints)
{
    std::vector sums(normals.size() / 3, glm::dvec3(0));
    for (int set = 0; primitive.attributes.contains("JOINTS_" + std::to_string(set)); ++set) {
        const auto numbers = floatsOf(model, primitive.attributes.at("JOINTS_" + std::to_string(set)));
        const auto weights = floatsOf(model, primitive.attributes.at("WEIGHTS_" + std::to_string(set)));
        // Normals go by the inverse of a matrix's transpose, so the transpose brings them back.
        for (size_t i = 0; i < numbers.size(); ++i)
            sums[i / 4] += glm::dvec3(glm::make_vec3(&normals[i / 4 * 3]) * weights[i]) * joints[size_t(numbers[i])];
    }
    for (size_t i = 0; i < normals.size(); ++i) {
        if (const double length = glm::length(sums[i / 3]); std::isnormal(length))
            normals[i] = float(sums[i / 3][int(i % 3)] / length);
    }
    return normals;
}

void unposeMesh(tinygltf::Model &model, const tinygltf::Mesh &mesh, const std::vector<glm::dmat3> &joints)
{
    constexpr double leastGain = 0.002;
    std::map<int, std::vector<float>> candidates;
    double gain = 0;
    double corners = 0;
    for (const tinygltf::Primitive &primitive : mesh.primitives) {
        if (!hasTriangles(primitive) || !primitive.attributes.contains("NORMAL"))
            continue;
        const int accessor = primitive.attributes.at("NORMAL");
        const auto stated = floatsOf(model, accessor);
        const auto &candidate = candidates[accessor] = unposed(stated, model, primitive, joints);
        const auto points = floatsOf(model, primitive.attributes.at("POSITION"));
        const tinygltf::Accessor &list = model.accessors[primitive.indices];
        const auto indices = toIntegers(packedElements(model, list), list.componentType);
        gain += fitOf(candidate, points, indices) - fitOf(stated, points, indices);
        corners += double(indices.size());
    }
    if (gain <= leastGain * corners)
        return;
    for (const auto &[accessor, normals] : candidates)
        replaceElements(model, accessor, gltf::bytesOf(normals), TINYGLTF_TARGET_ARRAY_BUFFER);
}

} // namespace

void unposeNormals(tinygltf::Model &model)
{
    const std::vector<glm::dmat3> worlds = worldsOf(model);
    for (size_t index = 0; index < worlds.size(); ++index) {
        const tinygltf::Node &node = model.nodes[index];
        if (node.skin < 0)
            continue;
        const tinygltf::Skin &skin = model.skins[node.skin];
        const std::vector<float> inverseBinds = floatsOf(model, skin.inverseBindMatrices);
        std::vector<glm::dmat3> joints;
        for (const int joint : skin.joints) {
            const glm::dmat3 inverseBind(glm::make_mat4(&inverseBinds[joints.size() * 16]));
            joints.push_back(glm::inverse(worlds[index]) * worlds[joint] * inverseBind);
        }
        unposeMesh(model, model.meshes[node.mesh], joints);
    }
}

} // namespace kiln::fbx
