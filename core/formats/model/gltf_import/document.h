#pragma once

#include "core/base/result.h"

#include <tiny_gltf.h>

namespace kiln::model {

/// A glTF document, unchecked, with no buffer or image loaded.
struct Document
{
    tinygltf::Model model;
    std::vector<size_t> bufferSizes;
};

/// Reads a glTF document's JSON. Safe on any thread.
///
/// tinygltf reads the scene and the materials. The tables of data are read here: it would open their
/// files itself, and takes three times as long as all else that a well-animated model needs.
[[nodiscard]] Result<Document> parseDocument(std::string_view json);

} // namespace kiln::model
