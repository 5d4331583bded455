#include "core/release/sizes/size_tree.h"

#include "core/base/text.h"
#include "core/project/paths.h"

#include <ranges>

namespace kiln::sizes {

using Kind = SizeNode::Kind;
using Change = ResourceSize::Change;

class SizeTree::Builder
{
public:
    Builder(const SizeReport &report, Arrangement arrangement, std::vector<SizeNode> &nodes)
        : m_report(report), m_arrangement(arrangement), m_nodes(nodes)
    {}

    void build(const QString &platform)
    {
        m_namesPackages = std::ranges::count(m_report.packages, platform, &PackageSize::platform) > 1;
        for (int package = 0; package < std::ssize(m_report.packages); ++package) {
            if (m_report.packages[package].platform != platform)
                continue;
            for (int resource = 0; resource < std::ssize(m_report.packages[package].resources); ++resource)
                place({package, resource});
        }
        // Children come after their parents, so each is complete when its turn comes.
        for (SizeNode &node : m_nodes | std::views::reverse) {
            sortChildren(node);
            if (node.parent >= 0)
                m_nodes[node.parent].weight += node.weight;
        }
    }

private:
    void place(Place place)
    {
        const ResourceSize &resource = m_report.at(place);
        const QString &package = m_report.packages[place.package].name;
        const auto reference = [&] { return m_namesPackages ? package + ':' + resource.label() : resource.label(); };
        switch (m_arrangement) {
        case Arrangement::Folder:
            return placeInFolders(group(root, Kind::Package, package, place.package), place);
        case Arrangement::Package:
            return addResource(group(group(root, Kind::Package, package, place.package), Kind::Type, resource.type),
                               resource.label(), place);
        case Arrangement::Type:
            return addResource(group(root, Kind::Type, resource.type), reference(), place);
        case Arrangement::Growth:
            if (resource.change != Change::Same && resource.change != Change::Unknown)
                addResource(root, reference(), place);
            return;
        case Arrangement::Duplicates:
            if (resource.duplicates >= 0)
                addResource(duplicatesGroup(resource.duplicates), reference(), place);
            return;
        case Arrangement::Copies:
            if (!resource.packedInto.isEmpty())
                addResource(root, Tr::tr("%1, also in %2").arg(reference(), lastPartOf(resource.packedInto)), place);
            return;
        case Arrangement::Unused:
            if (resource.isUnused)
                addResource(root, reference(), place);
            return;
        }
    }

    void placeInFolders(int parent, Place place)
    {
        const QString label = m_report.at(place).label();
        qsizetype from = 0;
        for (int depth = 0; depth < maxFolderDepth; ++depth) {
            const qsizetype slash = label.indexOf(u'/', from);
            if (slash < 0)
                break;
            parent = group(parent, Kind::Folder, label.sliced(from, slash - from), place.package);
            from = slash + 1;
        }
        addResource(parent, label.sliced(from), place);
    }

    int add(SizeNode node)
    {
        m_nodes[node.parent].children.push_back(int(m_nodes.size()));
        m_nodes.push_back(std::move(node));
        return int(m_nodes.size()) - 1;
    }

    int group(int parent, Kind kind, const QString &label, int package = -1)
    {
        int &node = m_groups[{parent, label}];
        if (node == root)
            node = add({.kind = kind, .label = label, .place = {package}, .parent = parent});
        return node;
    }

    int duplicatesGroup(int index)
    {
        const Duplicates &duplicates = m_report.duplicates[index];
        const int node = group(root, Kind::Duplicates, QString::number(index));
        if (m_nodes[node].children.empty()) {
            m_nodes[node].place = duplicates.places.front();
            m_nodes[node].label = Tr::tr("%1 copies, %2 to save")
                                      .arg(QString::number(duplicates.places.size()), formatSize(duplicates.wasted()));
        }
        return node;
    }

    void addResource(int parent, const QString &label, Place place)
    {
        const ResourceSize &resource = m_report.at(place);
        const Weight weight{resource.size,
                            resource.growth,
                            resource.duplicates >= 0 ? resource.size : 0,
                            resource.isUnused ? resource.size : 0,
                            resource.change == Change::Removed ? 0 : 1,
                            resource.packedInto.isEmpty() ? 0 : resource.size};
        add({Kind::Resource, label, resource.type, weight, place, parent});
    }

    void sortChildren(SizeNode &node)
    {
        std::ranges::stable_sort(node.children, std::greater(), [this](int index) {
            const SizeNode &child = m_nodes[index];
            if (child.kind == Kind::Duplicates)
                return child.weight.size - child.weight.size / child.weight.count;
            return m_arrangement == Arrangement::Growth ? qAbs(child.weight.growth) : child.weight.size;
        });
        for (int row = 0; const int child : node.children)
            m_nodes[child].row = row++;
        if (!node.children.empty())
            node.type = m_nodes[node.children.front()].type;
    }

    const SizeReport &m_report;
    const Arrangement m_arrangement;
    std::vector<SizeNode> &m_nodes;
    QHash<std::pair<int, QString>, int> m_groups;
    bool m_namesPackages = false;
};

Weight &Weight::operator+=(const Weight &other)
{
    size += other.size;
    growth += other.growth;
    duplicated += other.duplicated;
    unused += other.unused;
    count += other.count;
    copied += other.copied;
    return *this;
}

SizeTree::SizeTree(const SizeReport &report, const QString &platform, Arrangement arrangement)
{
    m_nodes[root].label = report.project;
    Builder(report, arrangement, m_nodes).build(platform);
}

QList<int> SizeTree::lineage(int node) const
{
    QList<int> nodes;
    for (; node > root; node = m_nodes[node].parent)
        nodes.prepend(node);
    return nodes;
}

QString SizeTree::keyOf(int node) const
{
    const SizeNode &it = m_nodes[node];
    // Sets of one size have one label.
    if (it.kind == Kind::Duplicates)
        return it.label + u'\n' + keyOf(it.children.front());
    return it.kind == Kind::Resource ? it.label + u'\n' + it.type : it.label;
}

QStringList SizeTree::pathOf(int node) const
{
    QStringList path;
    for (const int step : lineage(node))
        path.append(keyOf(step));
    return path;
}

int SizeTree::nearest(const QStringList &path) const
{
    int node = root;
    for (const QString &key : path) {
        const std::vector<int> &children = m_nodes[node].children;
        const auto child = std::ranges::find_if(
            children, [&](int index) { return key.startsWith(m_nodes[index].label) && keyOf(index) == key; });
        if (child == children.end())
            break;
        node = *child;
    }
    return node;
}

int SizeTree::find(Place place) const
{
    const auto found = std::ranges::find_if(
        m_nodes, [&](const SizeNode &node) { return node.kind == Kind::Resource && node.place == place; });
    return found == m_nodes.end() ? -1 : int(found - m_nodes.begin());
}

} // namespace kiln::sizes
