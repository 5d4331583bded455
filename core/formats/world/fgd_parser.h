#pragma once

#include "core/formats/world/definitions.h"

namespace kiln::worlds {

struct FgdFile
{
    QList<Located> includes;
    QList<EntityType> types;
    std::optional<Diagnostic> encodingWarning;
};

/// Reads an FGD as TrenchBroom, J.A.C.K. and Hammer do. What only an editor needs (colours, sizes, model
/// expressions, inputs and outputs) is skipped. Errors have a position and no file.
[[nodiscard]] Result<FgdFile> parseFgd(QByteArrayView bytes);

} // namespace kiln::worlds
