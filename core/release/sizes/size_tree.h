#pragma once

#include "core/release/sizes/size_report.h"

namespace kiln::sizes {

/// How a SizeTree orders the resources.
enum class Arrangement {
    Folder,     ///< Package, folders, resource.
    Package,    ///< Package, type, resource.
    Type,       ///< Type, resource.
    Growth,     ///< What changed in size, the greatest change first.
    Duplicates, ///< Sets of equal resources, the most wasteful first.
    Unused,
    Copies, ///< Images that another resource holds too.
};

/// Sums over resources.
struct Weight
{
    qint64 size = 0;
    qint64 growth = 0;
    qint64 duplicated = 0;
    qint64 unused = 0;
    int count = 0; ///< Of resources that are not removed.
    qint64 copied = 0;

    Weight &operator+=(const Weight &other);
};

struct SizeNode
{
    enum class Kind : quint8 { Root, Package, Folder, Type, Duplicates, Resource };

    Kind kind = Kind::Root;
    QString label;
    QString type; ///< Its own, or that of its largest part.
    Weight weight;
    Place place; ///< A resource's. A package or a folder has only `package`.
    int parent = -1;
    int row = 0;
    std::vector<int> children; ///< The largest first, unless the arrangement says otherwise.
};

/// One platform's resources as a tree with sums. Node 0 is the root. Immutable, so safe on any thread.
class SizeTree
{
public:
    static constexpr int root = 0;
    /// Deeper folders stay in the resource's label.
    static constexpr int maxFolderDepth = 32;

    SizeTree() = default;
    SizeTree(const SizeReport &report, const QString &platform, Arrangement arrangement);

    [[nodiscard]] const SizeNode &operator[](int node) const { return m_nodes[size_t(node)]; }
    /// The nodes from below the root down to `node`.
    [[nodiscard]] QList<int> lineage(int node) const;
    /// What tells a node from its siblings, for each of lineage(). It finds the node again in a newer tree.
    [[nodiscard]] QStringList pathOf(int node) const;
    /// The node at `path`, or else the nearest above it.
    [[nodiscard]] int nearest(const QStringList &path) const;
    /// A resource's node, or -1.
    [[nodiscard]] int find(Place place) const;

private:
    class Builder;

    [[nodiscard]] QString keyOf(int node) const;

    std::vector<SizeNode> m_nodes{1};
};

} // namespace kiln::sizes
