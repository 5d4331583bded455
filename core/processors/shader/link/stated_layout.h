#pragma once

#include "core/processors/shader/stages.h"

#include <QSet>

namespace kiln::shader {

/// The variables and blocks whose place the source states. SPIR-V does not tell those from the compiler's choices.
struct StatedLayout
{
    QSet<QByteArray> inputs;    ///< With a `location`.
    QSet<QByteArray> outputs;   ///< Likewise.
    QSet<QByteArray> bindings;  ///< With `binding` or `vk::binding`.
    QSet<QByteArray> registers; ///< With only HLSL's `register`.
};

/// `code` has been through the preprocessor.
[[nodiscard]] StatedLayout findStatedLayout(const QString &code, Language language);

} // namespace kiln::shader
