#include "core/workspace/session/snapshot.h"

#include "core/base/text.h"
#include "core/build/link/project_problems.h"

namespace kiln {

QStringList TargetSnapshot::outputFiles(const ResourceRow &row) const
{
    QStringList files;
    for (const Output &output : row.built ? row.built->outputs() : std::vector<Output>())
        files.append(Project::targetFolder(package, platform) + '/'
                     + toQString(stemText(row.built->key.stem) + output.tail));
    return files;
}

Diagnostics TargetSnapshot::diagnostics(const ResourceRow &row) const
{
    if (row.failure)
        return row.failure->diagnostics;
    return row.built ? warningsOf(*row.built, package) : Diagnostics();
}

} // namespace kiln
