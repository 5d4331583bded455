#include "tests/processors/model/model_facts.h"

#include <assimp/Importer.hpp>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

namespace kiln::test {
namespace {

void addMesh(ModelFacts &facts, const aiMesh &mesh, const aiMatrix4x4 &transform)
{
    for (const aiFace &face : std::span(mesh.mFaces, mesh.mNumFaces)) {
        if (face.mNumIndices != 3)
            continue;
        std::array<aiVector3D, 3> corners;
        for (int corner = 0; corner < 3; ++corner) {
            corners[corner] = transform * mesh.mVertices[face.mIndices[corner]];
            for (int axis = 0; axis < 3; ++axis) {
                facts.low[axis] = std::min(facts.low[axis], corners[corner][axis]);
                facts.high[axis] = std::max(facts.high[axis], corners[corner][axis]);
            }
        }
        ++facts.triangles;
        facts.area += ((corners[1] - corners[0]) ^ (corners[2] - corners[0])).Length() / 2;
    }
    for (const aiBone *bone : std::span(mesh.mBones, mesh.mNumBones)) {
        if (std::ranges::any_of(std::span(bone->mWeights, bone->mNumWeights),
                                [](auto weight) { return weight.mWeight > 0; }))
            facts.joints << QString::fromUtf8(bone->mName.C_Str());
    }
    facts.morphTargets += int(mesh.mNumAnimMeshes);
}

void addNode(ModelFacts &facts, const aiScene &scene, const aiNode &node, const aiMatrix4x4 &parent)
{
    const aiMatrix4x4 transform = parent * node.mTransformation;
    for (const unsigned mesh : std::span(node.mMeshes, node.mNumMeshes)) {
        addMesh(facts, *scene.mMeshes[mesh], transform);
        // glTF needs a joint for a vertex that has none, and Kiln gives it the mesh's own node.
        facts.joints.removeAll(QString::fromUtf8(node.mName.C_Str()));
    }
    for (const aiNode *child : std::span(node.mChildren, node.mNumChildren))
        addNode(facts, scene, *child, transform);
}

aiMatrix4x4 posedTransform(const aiScene &scene, const aiNode *node)
{
    if (!node)
        return {};
    aiMatrix4x4 local = node->mTransformation;
    const aiAnimation *animation = scene.HasAnimations() ? scene.mAnimations[0] : nullptr;
    for (unsigned i = 0; animation && i < animation->mNumChannels; ++i) {
        if (const aiNodeAnim &track = *animation->mChannels[i]; track.mNodeName == node->mName) {
            aiMatrix4x4::Scaling(track.mScalingKeys[track.mNumScalingKeys - 1].mValue, local);
            local = aiMatrix4x4(aiVector3D(1), track.mRotationKeys[track.mNumRotationKeys - 1].mValue,
                                track.mPositionKeys[track.mNumPositionKeys - 1].mValue)
                    * local;
        }
    }
    return posedTransform(scene, node->mParent) * local;
}

std::vector<aiVector3D> posedVertices(const aiScene &scene, const aiNode &node, const aiMesh &mesh)
{
    std::vector<aiVector3D> sums(mesh.mNumVertices);
    std::vector<float> totals(mesh.mNumVertices);
    for (const aiBone *bone : std::span(mesh.mBones, mesh.mNumBones)) {
        const aiMatrix4x4 transform =
            posedTransform(scene, scene.mRootNode->FindNode(bone->mName)) * bone->mOffsetMatrix;
        for (const auto [vertex, weight] : std::span(bone->mWeights, bone->mNumWeights)) {
            sums[vertex] += transform * mesh.mVertices[vertex] * weight;
            totals[vertex] += weight;
        }
    }
    const aiMatrix4x4 rigid = posedTransform(scene, &node);
    for (size_t i = 0; i < sums.size(); ++i)
        sums[i] = totals[i] > 0 ? sums[i] / totals[i] : rigid * mesh.mVertices[i];
    return sums;
}

aiVector3t<double> sumOfPosedCorners(const aiScene &scene, const aiNode &node)
{
    aiVector3t<double> sum;
    for (const unsigned index : std::span(node.mMeshes, node.mNumMeshes)) {
        const aiMesh &mesh = *scene.mMeshes[index];
        const std::vector<aiVector3D> vertices = posedVertices(scene, node, mesh);
        for (const aiFace &face : std::span(mesh.mFaces, mesh.mNumFaces)) {
            for (const unsigned corner : std::span(face.mIndices, face.mNumIndices == 3 ? 3 : 0))
                sum += aiVector3t<double>(vertices[corner]);
        }
    }
    for (const aiNode *child : std::span(node.mChildren, node.mNumChildren))
        sum += sumOfPosedCorners(scene, *child);
    return sum;
}

} // namespace

ModelFacts ModelFacts::of(const QString &file)
{
    Assimp::Importer importer;
    const aiScene *scene = importer.ReadFile(file.toStdString(), aiProcess_Triangulate | aiProcess_GlobalScale);
    if (!scene)
        return {.error = QString::fromUtf8(importer.GetErrorString())};

    ModelFacts facts;
    addNode(facts, *scene, *scene->mRootNode, {});
    const auto centre = sumOfPosedCorners(*scene, *scene->mRootNode) / (3.0 * double(facts.triangles));
    facts.posedCentre = QVector3D(float(centre.x), float(centre.y), float(centre.z));
    facts.joints.sort();
    facts.joints.removeDuplicates();
    for (const aiAnimation *animation : std::span(scene->mAnimations, scene->mNumAnimations))
        facts.animationSeconds << animation->mDuration / animation->mTicksPerSecond;
    return facts;
}

QString ModelFacts::differences(const ModelFacts &other, float tolerance) const
{
    QString text = error + other.error;
    const auto check = [&](bool isSame, const char *name, const auto &first, const auto &second) {
        if (!isSame)
            QDebug(&text) << name << first << "against" << second;
    };
    const float slack = (high - low).length() * tolerance;
    const auto isAsLong = [](double first, double second) { return std::abs(first - second) < 1e-3; };
    check(triangles == other.triangles, "triangles", triangles, other.triangles);
    check(std::abs(area - other.area) <= area * tolerance * 10, "area", area, other.area);
    check(low.distanceToPoint(other.low) <= slack, "low", low, other.low);
    check(high.distanceToPoint(other.high) <= slack, "high", high, other.high);
    check(posedCentre.distanceToPoint(other.posedCentre) <= slack * 10, "pose", posedCentre, other.posedCentre);
    check(joints == other.joints, "joints", joints, other.joints);
    check(morphTargets == other.morphTargets, "morph targets", morphTargets, other.morphTargets);
    check(std::ranges::equal(animationSeconds, other.animationSeconds, isAsLong), "animations", animationSeconds,
          other.animationSeconds);
    return text;
}

} // namespace kiln::test
