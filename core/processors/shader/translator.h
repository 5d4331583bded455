#pragma once

#include "core/processors/shader/compiler.h"

namespace kiln::shader {

/// A stage as a platform takes it.
struct Translation
{
    QByteArray code;
    QString extension;
    QString entryPoint;     ///< Its name in `code`.
    QJsonObject reflection; ///< In SPIRV-Cross's format.
};

/// `target` is a value of that setting. Safe on any thread.
[[nodiscard]] Result<Translation> translate(const Module &module, const Unit &unit, const QString &target);

} // namespace kiln::shader
