#pragma once

#include "ui/models/live_snapshot.h"
#include "ui/models/resource_filter.h"
#include "ui/models/selection.h"
#include "ui/models/totals.h"

#include <deque>
#include <span>

namespace kiln {

enum class ResourceColumn { Name, State, Platforms, Type, Size, Time, Reason };

struct ResourceOrder
{
    ResourceColumn column = ResourceColumn::Name;
    Qt::SortOrder direction = Qt::AscendingOrder;
};

/// By default the tree has each asset once, with its platforms as its children.
struct ResourceGrouping
{
    bool isByPlatform = false; ///< Each platform has folders of its own.
    QString platform;          ///< The only one to show, if any.

    bool operator==(const ResourceGrouping &) const = default;
};

/// Packages, folders, assets and platforms: filtered, sorted, and with totals on every parent.
/// Making one takes time in proportion to the project, so do it off the GUI thread. After that, one
/// thread owns it. Nodes are known by their numbers.
class ResourceTree
{
public:
    /// A Page holds a stretch of a folder that is too long for a view to lay out within a frame.
    /// An Asset holds one Resource for each platform, and counts as one.
    enum class Kind : quint8 { Root, Package, Platform, Folder, Page, Asset, Resource };

    static constexpr int root = 0;
    static constexpr int none = -1;
    static constexpr int pageSize = 2000;

    explicit ResourceTree(LiveSnapshot live = {}, ResourceFilter filter = {}, ResourceOrder order = {},
                          ResourceGrouping grouping = {});

    /// Takes in the batches that `live` has gained, if it is of the same snapshot. Rows keep their
    /// places. Gives the parents whose children changed.
    std::vector<int> catchUp(const LiveSnapshot &live);

    [[nodiscard]] const Snapshot &snapshot() const { return *m_live.base; }
    [[nodiscard]] const SnapshotPtr &sharedSnapshot() const { return m_live.base; }
    [[nodiscard]] const ResourceFilter &filter() const { return m_filter; }

    [[nodiscard]] Kind kind(int node) const;
    [[nodiscard]] int parent(int node) const { return m_nodes[node].parent; }
    /// The node's place among its parent's children.
    [[nodiscard]] int position(int node) const { return m_nodes[node].position; }
    [[nodiscard]] std::span<const int> children(int node) const;
    /// Null unless the node is a resource or an asset, whose row is the generic file's where there is one.
    [[nodiscard]] const ResourceRow *row(int node) const { return m_nodes[node].row; }
    /// An asset's resource that most wants attention. Any other node is its own.
    [[nodiscard]] int worstOf(int node) const;
    /// A resource's asset, if it has one. Any other node is its own.
    [[nodiscard]] int assetOf(int node) const
    {
        return node != root && kind(parent(node)) == Kind::Asset ? parent(node) : node;
    }
    [[nodiscard]] bool hasAssets() const { return m_hasAssets; }
    /// For a node that has a row.
    [[nodiscard]] const TargetSnapshot &target(int node) const { return snapshot().targets[m_nodes[node].target]; }
    [[nodiscard]] QStringView label(int node) const;
    [[nodiscard]] Totals totals(int node) const;
    /// The same for this node in every tree of the project.
    [[nodiscard]] quint64 key(int node) const;
    [[nodiscard]] SelectedItem item(int node) const;

    /// The resource that a source serves on `platform`; failing that its asset, or another platform's; or the folder
    /// with that path; or `none`.
    [[nodiscard]] int find(const QString &source, const QString &platform = {}) const;
    [[nodiscard]] std::vector<int> resourcesBelow(int node) const;

private:
    struct Node
    {
        int parent = none;
        int position = 0;
        int target = none;
        int branch = none;
        const ResourceRow *row = nullptr;
    };

    struct Branch
    {
        Kind kind = Kind::Root;
        QString label;
        QString folder; ///< Within the package.
        quint64 key = 0;
        Totals totals;
        std::vector<int> children;
    };

    using Folders = QHash<QStringView, int>;

    [[nodiscard]] Branch &branch(int node) { return m_branches[m_nodes[node].branch]; }
    [[nodiscard]] const Branch &branch(int node) const { return m_branches[m_nodes[node].branch]; }
    int addNode(const Node &node);
    int addBranch(int parent, int target, Kind kind, const QString &label);
    int folderNode(QStringView path, int top, Folders &folders);
    void addTarget(int target, const std::vector<const ResourceRow *> &rows, Folders &folders,
                   QHash<quint64, int> &assets);
    [[nodiscard]] int findFolder(int above, const QString &path, const QString &platform) const;
    void sumUpAsset(int node);
    void arrange(int node, ResourceOrder order);
    void splitIntoPages(int node);
    void adoptChildren(int node);
    [[nodiscard]] bool comesBefore(int first, int second, ResourceColumn column) const;

    LiveSnapshot m_live;
    ResourceFilter m_filter;
    ResourceGrouping m_grouping;
    bool m_hasAssets = false;
    std::deque<QString> m_emptyFolders; ///< Owns keys of Folders.
    std::vector<Node> m_nodes;
    std::deque<Branch> m_branches;             ///< A deque, so that adding one moves no other.
    std::vector<std::vector<int>> m_nodeOfRow; ///< By target, then by row; `none` if filtered out.
};

} // namespace kiln
