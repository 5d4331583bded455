#pragma once

#include "core/sources/steps/file_steps.h"
#include "core/workspace/session/snapshot.h"

// A copy is an image that ships alone, though another resource holds it too and none refers to it.
namespace kiln::editing {
class Catalog;
}

namespace kiln::sizes {

/// One platform's copies, each with the source of a resource that holds it.
[[nodiscard]] QHash<const ResourceRow *, QString> findCopies(const Snapshot &snapshot, const QString &platform);

struct CopiesPlan
{
    QStringList sources;
    editing::FileSteps steps;
};

/// Sets `"ship": false` for the copies in `packages`, or in all. An image that is a copy on only some platforms
/// gets it for those, and so does every image if the snapshot has only some.
[[nodiscard]] Result<CopiesPlan> planStoppingCopies(const editing::Catalog &catalog, const Snapshot &snapshot,
                                                    const QStringList &packages = {});

} // namespace kiln::sizes
