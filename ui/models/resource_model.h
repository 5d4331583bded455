#pragma once

#include "ui/models/background.h"
#include "ui/models/resource_tree.h"

#include <QAbstractItemModel>

namespace kiln {

/// A ResourceTree for item views. A new snapshot, filter or order is worked out off the GUI thread, and
/// arrives as a reset; a build's row changes arrive in place.
class ResourceModel : public QAbstractItemModel
{
    Q_OBJECT

public:
    /// The width that each platform takes in its column.
    static constexpr int platformPitch = 18;

    explicit ResourceModel(QObject *parent = nullptr);

    void setSnapshot(const LiveSnapshot &live);
    void setFilter(const ResourceFilter &filter);
    void setGrouping(const ResourceGrouping &grouping);
    /// Shows nothing from now on, until the next snapshot.
    void clear();
    /// Whether the rows answer everything that was asked so far.
    [[nodiscard]] bool isSettled() const { return m_job.isIdle(); }

    [[nodiscard]] const ResourceTree &tree() const { return *m_tree; }
    [[nodiscard]] static int nodeOf(const QModelIndex &index);
    [[nodiscard]] QModelIndex indexOf(int node, int column = 0) const;

    [[nodiscard]] QModelIndex index(int row, int column, const QModelIndex &parent = {}) const override;
    [[nodiscard]] QModelIndex parent(const QModelIndex &child) const override;
    [[nodiscard]] int rowCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex &index) const override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder direction) override;

    // Rows are dragged to a folder, or to a file that stands for its folder. The model only asks for the move.
    [[nodiscard]] QMimeData *dragOf(const std::vector<int> &nodes) const;
    [[nodiscard]] QMimeData *mimeData(const QModelIndexList &indexes) const override;
    [[nodiscard]] QStringList mimeTypes() const override;
    [[nodiscard]] Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
    [[nodiscard]] bool canDropMimeData(const QMimeData *data, Qt::DropAction action, int row, int column,
                                       const QModelIndex &parent) const override;
    bool dropMimeData(const QMimeData *data, Qt::DropAction action, int row, int column,
                      const QModelIndex &parent) override;

Q_SIGNALS:
    /// After a reset, and after each batch of row changes.
    void totalsChanged();
    void moveRequested(const QStringList &paths, const QString &folder);

private:
    [[nodiscard]] QString folderAt(const QModelIndex &index) const;
    [[nodiscard]] QStringList pathsToMove(const QMimeData &data, const QModelIndex &target) const;
    void requestTree();
    void adopt(const std::shared_ptr<ResourceTree> &tree);
    [[nodiscard]] QString text(int node, ResourceColumn column) const;
    [[nodiscard]] QString toolTip(int node, ResourceColumn column) const;
    [[nodiscard]] QIcon nameIcon(int node) const;
    [[nodiscard]] QVariant stateIconOf(int node) const;
    [[nodiscard]] QVariant platformIcons(int node) const;
    [[nodiscard]] QString platformStates(int node) const;

    LiveSnapshot m_live;
    ResourceFilter m_filter;
    ResourceOrder m_order;
    ResourceGrouping m_grouping;
    std::shared_ptr<ResourceTree> m_tree = std::make_shared<ResourceTree>();
    LatestJob<ResourceTree> m_job;
};

} // namespace kiln
