#include "core/project/paths.h"
#include "ui/models/resource_model.h"

#include <QMimeData>

namespace kiln {
namespace {

/// A JSON list: the project's folder, and then paths within it.
constexpr auto sourcesType = "application/x-kiln-sources";

} // namespace

QStringList ResourceModel::mimeTypes() const
{
    return {sourcesType};
}

QMimeData *ResourceModel::dragOf(const std::vector<int> &nodes) const
{
    const auto &project = m_tree->snapshot().project;
    if (!project)
        return nullptr;
    QStringList list{project->root};
    for (const int node : nodes)
        list.append(m_tree->item(node).path);
    list.removeDuplicates();
    auto *data = new QMimeData;
    data->setData(sourcesType, QJsonDocument(QJsonArray::fromStringList(list)).toJson());
    return data;
}

QMimeData *ResourceModel::mimeData(const QModelIndexList &indexes) const
{
    std::vector<int> nodes;
    for (const QModelIndex &index : indexes) {
        if (index.column() == 0)
            nodes.push_back(nodeOf(index));
    }
    return dragOf(nodes);
}

QString ResourceModel::folderAt(const QModelIndex &index) const
{
    const SelectedItem item = m_tree->item(nodeOf(index));
    return item.isResource() ? parentOf(item.path) : item.path;
}

QStringList ResourceModel::pathsToMove(const QMimeData &data, const QModelIndex &target) const
{
    QStringList paths = toStringList(QJsonDocument::fromJson(data.data(sourcesType)).array());
    const auto &project = m_tree->snapshot().project;
    if (!target.isValid() || !project || paths.isEmpty() || paths.takeFirst() != project->root)
        return {};
    const QString folder = folderAt(target);
    paths.removeIf([&](const QString &path) { return parentOf(path) == folder; });
    const bool isIntoItself = std::ranges::any_of(paths, [&](const QString &path) { return isWithin(path, folder); });
    return isIntoItself ? QStringList() : paths;
}

bool ResourceModel::canDropMimeData(const QMimeData *data, Qt::DropAction, int, int, const QModelIndex &parent) const
{
    return !pathsToMove(*data, parent).isEmpty();
}

bool ResourceModel::dropMimeData(const QMimeData *data, Qt::DropAction, int, int, const QModelIndex &parent)
{
    const QStringList paths = pathsToMove(*data, parent);
    if (!paths.isEmpty())
        Q_EMIT moveRequested(paths, folderAt(parent));
    return !paths.isEmpty();
}

} // namespace kiln
