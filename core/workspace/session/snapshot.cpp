#include "core/workspace/session/snapshot.h"

#include "core/base/text.h"
#include "core/build/link/project_problems.h"
#include "core/workspace/session/snapshot_maker.h"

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

std::optional<RowIndex> Snapshot::resolve(const QString &package, const QString &platform, const QString &reference,
                                          const QString &impliedType) const
{
    if (!index)
        return std::nullopt;
    const auto from = std::ranges::find(index->targets, std::pair(package, platform), &TargetContents::name);
    const auto found =
        from == index->targets.end() ? std::nullopt : findReferred(*index, *from, reference, impliedType);
    return found ? std::optional(rowOf(*index, *found)) : std::nullopt;
}

} // namespace kiln
