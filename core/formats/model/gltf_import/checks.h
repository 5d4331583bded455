#pragma once

#include "core/base/result.h"

#include <tiny_gltf.h>

namespace kiln::model {

/// No accessor may have more elements.
inline constexpr size_t maxElements = 100'000'000;

/// Passes a model whose every index names a row that exists, whose every range lies within its
/// data, and whose nodes form trees. The rest of the processor relies on that.
Result<void> checkModel(const tinygltf::Model &model);

[[nodiscard]] Diagnostic damagedRow(const char *table, size_t row);

} // namespace kiln::model
