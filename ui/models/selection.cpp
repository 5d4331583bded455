#include "ui/models/selection.h"

#include "ui/models/live_snapshot.h"

namespace kiln {

SelectedPaths::SelectedPaths(const Selection &selection) : m_selection(selection)
{
    for (const SelectedItem &item : std::as_const(m_selection))
        m_paths.insert(item.path);
}

bool SelectedPaths::covers(QStringView source) const
{
    for (QStringView path = source; !path.isEmpty(); path = folderOf(path)) {
        if (m_paths.contains(path))
            return true;
    }
    return false;
}

BuildRequest buildRequestFor(const Selection &selection, const Snapshot &snapshot)
{
    BuildRequest request;
    for (const SelectedItem &item : selection) {
        request.packages.append(item.package);
        request.platforms.append(item.platform);
    }
    request.packages.removeDuplicates();
    request.platforms.removeDuplicates();
    if (request.platforms.contains(QString()))
        request.platforms.clear();
    if (std::ranges::all_of(selection, [](const auto &item) { return item.kind < SelectedItem::Kind::Folder; }))
        return request;

    const SelectedPaths selected(selection);
    // An asset takes in its platforms' own files.
    QSet<std::pair<QString, quint64>> assets;
    for (const SelectedItem &item : selection) {
        if (item.isResource() && item.platform.isEmpty())
            assets.insert({item.package, item.resourceId});
    }
    for (const TargetSnapshot &target : snapshot.targets) {
        if (!request.platforms.isEmpty() && !request.platforms.contains(target.platform))
            continue;
        for (const ResourceRow &row : target.rows) {
            if (selected.covers(row.source) || (row.isVariant && assets.contains({target.package, row.id})))
                request.sources.insert(row.source);
        }
    }
    return request;
}

} // namespace kiln
