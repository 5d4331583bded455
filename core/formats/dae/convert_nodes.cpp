#include "core/formats/dae/conversion.h"

namespace kiln::dae {
namespace {

/// glTF animates translation, rotation and scale, and allows no matrix that is not made of them.
/// Gives false if those three cannot hold this one.
bool setTransform(tinygltf::Node &node, const aiMatrix4x4 &matrix)
{
    aiVector3D scale;
    aiQuaternion rotation;
    aiVector3D translation;
    matrix.Decompose(scale, rotation, translation);
    rotation.Normalize();
    if (!std::isfinite(scale.SquareLength() + translation.SquareLength() + rotation.w))
        return false;

    if (translation != aiVector3D())
        node.translation = {translation.x, translation.y, translation.z};
    if (rotation != aiQuaternion())
        node.rotation = {rotation.x, rotation.y, rotation.z, rotation.w};
    if (scale != aiVector3D(1))
        node.scale = {scale.x, scale.y, scale.z};
    constexpr float tolerance = 1e-2F;
    aiMatrix4x4 scaling;
    const aiMatrix4x4 recomposed =
        aiMatrix4x4(aiVector3D(1), rotation, translation) * aiMatrix4x4::Scaling(scale, scaling);
    return recomposed.Equal(matrix, scale.Length() * tolerance);
}

} // namespace

void convertNodes(Conversion &conversion)
{
    // The list is its own queue, as a deep skeleton could exhaust the stack.
    conversion.nodes = {conversion.scene.mRootNode};
    for (size_t index = 0; index < conversion.nodes.size(); ++index) {
        const aiNode &source = *conversion.nodes[index];
        tinygltf::Node &node = conversion.model.nodes.emplace_back();
        node.name = toUtf8(source.mName);
        conversion.nodesByName.emplace(node.name, int(index));
        if (!setTransform(node, source.mTransformation)) {
            conversion.warnings << makeWarning(
                Tr::tr("The node \"%1\" is sheared, which glTF cannot hold. Apply its transform before exporting.")
                    .arg(QString::fromStdString(node.name)));
        }
        for (const aiNode *child : std::span(source.mChildren, source.mNumChildren)) {
            node.children.push_back(int(conversion.nodes.size()));
            conversion.nodes.push_back(child);
        }
    }
    conversion.model.scenes.emplace_back().nodes = {0};
    conversion.model.defaultScene = 0;
}

} // namespace kiln::dae
