#pragma once

#include "core/formats/model/assembly/imported.h"

#include <assimp/scene.h>
#include <span>

namespace kiln::dae {

using namespace model;

/// An Assimp scene on its way to glTF. The steps below fill it, in their order.
struct Conversion
{
    const aiScene &scene;
    tinygltf::Model model;
    std::vector<int> materials;        ///< The number in the model of each of the scene's, or -1.
    std::vector<const aiNode *> nodes; ///< In the model's order.
    std::map<std::string, int> nodesByName;
    Diagnostics warnings;

    /// The first node of that name, or -1.
    [[nodiscard]] int findNode(const std::string &name) const
    {
        const auto found = nodesByName.find(name);
        return found == nodesByName.end() ? -1 : found->second;
    }
};

void convertMaterials(Conversion &conversion, const IsNormalMap &isNormalMap);
void convertNodes(Conversion &conversion);
Result<void> convertMeshes(Conversion &conversion);
void convertAnimations(Conversion &conversion);

[[nodiscard]] inline std::string toUtf8(const aiString &text)
{
    return model::toUtf8(QByteArrayView(text.data, text.length));
}

} // namespace kiln::dae
