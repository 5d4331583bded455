#pragma once

#include "core/formats/world/definitions.h"
#include "core/formats/world/source_report.h"

namespace kiln::worlds {

/// How closely one kind of source is held to its definitions.
struct Rules
{
    std::optional<Definitions> definitions; ///< Without them, properties stay text.
    /// For maps, which editors and compilers fill with keys of their own. Unknown types and properties
    /// are then warnings, as is overruled advice, and an empty number counts as not given.
    bool isLenient = false;
    QStringList builtInTypes;      ///< Valid even if the definitions lack them.
    QStringList builtInProperties; ///< Valid on every type.
};

/// Gives properties their types and defaults, and reports every fault and every runtime reference.
void validate(Entities &entities, const Rules &rules, SourceReport &report);

} // namespace kiln::worlds
