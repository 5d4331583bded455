#pragma once

#include "core/base/decoded_text.h"
#include "core/base/result.h"

#include <assimp/scene.h>
#include <span>
#include <tiny_gltf.h>

namespace kiln::model {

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

void convertMaterials(Conversion &conversion);
void convertNodes(Conversion &conversion, bool isFbx);
Result<void> convertMeshes(Conversion &conversion);
void convertAnimations(Conversion &conversion);

/// glTF must be valid UTF-8.
[[nodiscard]] inline std::string toUtf8(const aiString &text)
{
    return decodeText(QByteArrayView(text.data, text.length)).text.toStdString();
}

} // namespace kiln::model
