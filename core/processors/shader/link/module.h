#pragma once

#include "core/processors/shader/link/spirv.h"
#include "core/processors/shader/link/stated_layout.h"

namespace kiln::shader {

enum class Target : quint8 { Spirv, GlslEs, Hlsl, Msl };

/// One compiled stage.
struct Module
{
    Unit unit;
    Spirv spirv;
    StatedLayout stated;
    /// GLSL ES joins stages by name, so it needs these changes.
    std::vector<std::pair<Subject, QByteArray>> sharedNames;

    [[nodiscard]] bool isHlsl() const { return unit.language == Language::Hlsl; }
};

/// In the pipeline's order.
using Program = std::vector<Module>;

} // namespace kiln::shader
