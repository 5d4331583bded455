#pragma once

#include "core/build/run/process_context.h"

namespace kiln::model {

struct Search
{
    std::optional<QString> path; ///< After platform variants.
    QStringList places;          ///< The paths that were tried before searching by name.
    QString fileName;
};

/// Finds a file as a modelling tool named it: percent-encoded, with backslashes, in other letter
/// case, or by its path on the artist's machine. If it is not where the name says, the likeliest file
/// of that name in any package is taken, with its own extension or one of `otherExtensions`.
/// Whatever would change the answer makes the model stale.
[[nodiscard]] Search findFile(ProcessContext &context, const QString &typed, const QStringList &otherExtensions = {});

} // namespace kiln::model
