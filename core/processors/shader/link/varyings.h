#pragma once

#include "core/processors/shader/link/module.h"

namespace kiln::shader {

/// Gives each stage's inputs the places of the outputs that they mean: in HLSL by semantic, and in GLSL by location
/// where both state one, and otherwise by name. An input that is read and never written is an error.
Result<void> linkVaryings(Program &program, Target target);

/// An HLSL semantic as its name in capitals and its number: `TexCoord` is TEXCOORD and 0.
[[nodiscard]] std::pair<QByteArray, quint32> splitSemantic(const QByteArray &semantic);

/// How many locations a value of this type takes.
[[nodiscard]] quint32 locationCount(const Spirv &spirv, Id type);

} // namespace kiln::shader
