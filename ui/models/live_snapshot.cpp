#include "ui/models/live_snapshot.h"

#include "core/build/scan/source_index.h"

namespace kiln {

QList<PlatformRow> LiveSnapshot::rowsOf(const QString &package, quint64 resourceId) const
{
    std::map<int, const ResourceRow *> rowByTarget;
    for (int index = 0; index < std::ssize(base->targets); ++index) {
        const TargetSnapshot &target = base->targets[index];
        if (target.package != package)
            continue;
        if (const auto row = std::ranges::find(target.rows, resourceId, &ResourceRow::id); row != target.rows.end())
            rowByTarget[index] = &*row;
    }
    for (const Batch &batch : batches) {
        for (const RowChange &change : *batch) {
            if (change.value.id == resourceId && rowByTarget.contains(change.target))
                rowByTarget[change.target] = &change.value;
        }
    }

    QList<PlatformRow> rows;
    for (const auto &[target, row] : rowByTarget)
        rows.append({&base->targets[target], row});
    return rows;
}

bool hasOwnSettings(const Snapshot &snapshot, const PlatformRow &entry)
{
    if (!snapshot.index)
        return false;
    const auto &targets = snapshot.index->targets;
    const TargetContents &own = targets[entry.target - snapshot.targets.data()];
    const Resource *here = own.findStem(entry.row->id);
    const Resource *first = std::ranges::find(targets, own.name.first, [](const auto &target) {
                                return target.name.first;
                            })->findStem(entry.row->id);
    return here && first && here->recipe && first->recipe && here->recipe->id != first->recipe->id;
}

QStringView pathInPackage(QStringView source)
{
    constexpr QStringView packages = u"packages/";
    return source.startsWith(packages) ? source.sliced(source.indexOf(u'/', packages.size()) + 1) : source;
}

QStringView fileNameOf(QStringView path)
{
    return path.sliced(path.lastIndexOf(u'/') + 1);
}

QStringView folderOf(QStringView path)
{
    return path.first(std::max<qsizetype>(path.lastIndexOf(u'/'), 0));
}

} // namespace kiln
