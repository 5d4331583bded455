#pragma once

#include "core/processors/shader/link/module.h"

namespace kiln::shader {

/// A stage as a platform takes it.
struct Translation
{
    QByteArray code;
    QString extension;
    QString entryPoint;     ///< Its name in `code`.
    QJsonObject reflection; ///< In SPIRV-Cross's format.
};

/// One for each stage of a linked program. Safe on any thread.
[[nodiscard]] Result<QList<Translation>> translate(const Program &program, Target target);

/// The values of the setting `target`, in the order of Target.
[[nodiscard]] inline QStringList targetNames()
{
    return {"spirv", "glsl-es", "hlsl", "msl"};
}

} // namespace kiln::shader
