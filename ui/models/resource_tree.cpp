#include "ui/models/resource_tree.h"

#include "core/base/text.h"
#include "core/build/scan/source_index.h"

namespace kiln {
namespace {

/// Orders names as people do: whatever their letter case, and with "rock2" before "rock10".
bool isNaturallyLess(QStringView first, QStringView second)
{
    const auto digitsFrom = [](QStringView text, qsizetype start) {
        return std::find_if_not(text.begin() + start, text.end(), [](QChar c) { return c.isDigit(); }) - text.begin();
    };
    for (qsizetype at = 0; at < std::min(first.size(), second.size()); ++at) {
        if (first[at].isDigit() && second[at].isDigit() && (at == 0 || !first[at - 1].isDigit())) {
            if (const qsizetype longer = digitsFrom(first, at) - digitsFrom(second, at))
                return longer < 0;
        }
        if (first[at] != second[at] && first[at].toCaseFolded() != second[at].toCaseFolded())
            return first[at].toCaseFolded() < second[at].toCaseFolded();
    }
    return first.size() < second.size();
}

std::vector<std::vector<const ResourceRow *>> latestRows(const LiveSnapshot &live)
{
    std::vector<std::vector<const ResourceRow *>> rows;
    for (const TargetSnapshot &target : live.base->targets) {
        auto &pointers = rows.emplace_back(target.rows.size());
        std::ranges::transform(target.rows, pointers.begin(), [](const ResourceRow &row) { return &row; });
    }
    for (const LiveSnapshot::Batch &batch : live.batches) {
        for (const RowChange &change : *batch)
            rows[change.target][change.row] = &change.value;
    }
    return rows;
}

} // namespace

ResourceTree::ResourceTree(LiveSnapshot live, ResourceFilter filter, ResourceOrder order, ResourceGrouping grouping)
    : m_live(std::move(live)), m_filter(std::move(filter)), m_grouping(std::move(grouping)), m_nodes{{.branch = 0}},
      m_branches(1)
{
    const auto rows = latestRows(m_live);
    const auto &targets = snapshot().targets;
    m_hasAssets = !m_grouping.isByPlatform && m_grouping.platform.isEmpty() && targets.size() > 1
                  && targets[0].package == targets[1].package;
    Folders folders;
    QHash<quint64, int> assets;
    for (int target = 0; target < std::ssize(rows); ++target) {
        if (!m_hasAssets || (target > 0 && targets[target].package != targets[target - 1].package)) {
            folders.clear();
            assets.clear();
        }
        addTarget(target, rows[target], folders, assets);
    }
    arrange(root, order);
}

int ResourceTree::addNode(const Node &node)
{
    const int number = int(m_nodes.size());
    m_nodes.push_back(node);
    branch(node.parent).children.push_back(number);
    return number;
}

int ResourceTree::addBranch(int parent, int target, Kind kind, const QString &label)
{
    m_branches.push_back({.kind = kind, .label = label, .key = qHash(label, branch(parent).key + 1)});
    return addNode({.parent = parent, .target = target, .branch = int(m_branches.size()) - 1});
}

int ResourceTree::folderNode(QStringView path, int top, Folders &folders)
{
    if (path.isEmpty())
        return top;
    if (const int known = folders.value(path, none); known != none)
        return known;
    const int above = folderNode(folderOf(path), top, folders);
    const int node = addBranch(above, m_nodes[above].target, Kind::Folder, fileNameOf(path).toString());
    branch(node).folder = path.toString();
    folders.insert(path, node);
    return node;
}

void ResourceTree::addTarget(int target, const std::vector<const ResourceRow *> &rows, Folders &folders,
                             QHash<quint64, int> &assets)
{
    const TargetSnapshot &names = snapshot().targets[target];
    const auto matches = [&](const ResourceRow *row) { return m_filter.matches(*row, names.platform); };
    std::vector<int> &nodeOfRow = m_nodeOfRow.emplace_back(rows.size(), none);
    if (!m_grouping.platform.isEmpty() && m_grouping.platform != names.platform)
        return;
    const auto firstMatch = std::ranges::find_if(rows, matches);
    if (firstMatch == rows.end() && !m_filter.isEmpty())
        return;

    const std::span packages = children(root);
    const bool isKnown = !packages.empty() && label(packages.back()) == names.package;
    const int package = isKnown ? packages.back() : addBranch(root, target, Kind::Package, names.package);
    const int top = m_grouping.isByPlatform ? addBranch(package, target, Kind::Platform, names.platform) : package;
    QStringView lastPath;
    int folder = top;
    for (auto row = firstMatch; row != rows.end(); ++row) {
        if (!matches(*row))
            continue;
        if (const QStringView path = folderOf((*row)->source); std::exchange(lastPath, path) != path)
            folder = folderNode(folderOf(pathInPackage((*row)->source)), top, folders);
        int parent = folder;
        if (m_hasAssets) {
            int &asset = assets[(*row)->id];
            if (asset == root)
                asset = addBranch(folder, target, Kind::Asset, {});
            parent = asset;
        }
        nodeOfRow[row - rows.begin()] = addNode({.parent = parent, .target = target, .row = *row});
    }
    if (!snapshot().index || !m_filter.isEmpty())
        return;
    for (const std::string &path : snapshot().index->targets[size_t(target)].package.emptyFolders)
        folderNode(m_emptyFolders.emplace_back(toQString(path)), top, folders);
}

int ResourceTree::worstOf(int node) const
{
    if (kind(node) != Kind::Asset)
        return node;
    return std::ranges::min(children(node), {}, [this](int child) {
        return std::pair(std::ranges::find(statesByUrgency, row(child)->state), row(child)->warnings == 0);
    });
}

/// Its size and time are those of its costliest platform.
void ResourceTree::sumUpAsset(int node)
{
    const int face = std::ranges::min(children(node), {}, [this](int child) { return row(child)->isVariant; });
    m_nodes[node].row = row(face);
    m_nodes[node].target = m_nodes[face].target;
    Totals &sum = branch(node).totals = totals(worstOf(node));
    for (int position = 0; const int child : children(node)) {
        const Totals own = totals(child);
        m_nodes[child].position = position++;
        sum.warned |= own.warned;
        sum.bytes = std::max(sum.bytes, own.bytes);
        sum.durationMs = std::max(sum.durationMs, own.durationMs);
    }
}

void ResourceTree::arrange(int node, ResourceOrder order)
{
    std::vector<int> &nodes = branch(node).children;
    for (const int child : nodes) {
        if (kind(child) == Kind::Asset)
            sumUpAsset(child);
        else if (!row(child))
            arrange(child, order);
    }

    const auto sortBy = [&](ResourceColumn column, Qt::SortOrder direction) {
        const auto isBefore = [&](int first, int second) {
            if (kind(first) != kind(second))
                return kind(first) < kind(second);
            return direction == Qt::AscendingOrder ? comesBefore(first, second, column)
                                                   : comesBefore(second, first, column);
        };
        if (!std::ranges::is_sorted(nodes, isBefore))
            std::ranges::stable_sort(nodes, isBefore);
    };
    // Platforms stay in the project's order.
    if (kind(node) != Kind::Package || !m_grouping.isByPlatform)
        sortBy(order.column, order.direction);
    if (std::ssize(nodes) > pageSize)
        splitIntoPages(node);
    adoptChildren(node);
}

void ResourceTree::splitIntoPages(int node)
{
    const std::vector<int> all = std::exchange(branch(node).children, {});
    for (size_t start = 0; start < all.size(); start += pageSize) {
        const std::span stretch = std::span(all).subspan(start, std::min<size_t>(pageSize, all.size() - start));
        const int page = addBranch(node, m_nodes[node].target, Kind::Page, QString::number(start));
        branch(page).label = u"%1 … %2"_s.arg(label(stretch.front()), label(stretch.back()));
        branch(page).folder = branch(node).folder;
        branch(page).children.assign(stretch.begin(), stretch.end());
        adoptChildren(page);
    }
}

void ResourceTree::adoptChildren(int node)
{
    int position = 0;
    for (const int child : children(node)) {
        m_nodes[child].parent = node;
        m_nodes[child].position = position++;
        branch(node).totals += totals(child);
    }
}

bool ResourceTree::comesBefore(int first, int second, ResourceColumn column) const
{
    const auto urgency = [this](int node) { return std::ranges::find(statesByUrgency, totals(node).state()); };
    switch (column) {
    case ResourceColumn::Name:
        return isNaturallyLess(label(first), label(second));
    case ResourceColumn::State:
    case ResourceColumn::Platforms:
        return urgency(first) < urgency(second);
    case ResourceColumn::Type:
        return row(first) && row(first)->type < row(second)->type;
    case ResourceColumn::Size:
        return totals(first).bytes < totals(second).bytes;
    case ResourceColumn::Time:
        return totals(first).durationMs < totals(second).durationMs;
    case ResourceColumn::Reason:
        return row(first) && row(worstOf(first))->reason < row(worstOf(second))->reason;
    }
    Q_UNREACHABLE_RETURN(false);
}

std::vector<int> ResourceTree::catchUp(const LiveSnapshot &live)
{
    if (live.base != m_live.base)
        return {};
    std::vector<int> parents;
    std::vector<bool> isListed(m_branches.size());
    for (qsizetype index = m_live.batches.size(); index < live.batches.size(); ++index) {
        m_live.batches.append(live.batches[index]);
        for (const RowChange &change : *live.batches[index]) {
            const int node = m_nodeOfRow[change.target][change.row];
            if (node == none)
                continue;
            const int asset = assetOf(node);
            const Totals before = totals(asset);
            m_nodes[node].row = &change.value;
            if (asset != node)
                sumUpAsset(asset);
            Totals difference = totals(asset);
            difference -= before;
            for (int above = parent(asset); above != none; above = parent(above)) {
                branch(above).totals += difference;
                if (!isListed[m_nodes[above].branch])
                    parents.push_back(above);
                isListed[m_nodes[above].branch] = true;
            }
        }
    }
    return parents;
}

ResourceTree::Kind ResourceTree::kind(int node) const
{
    return m_nodes[node].branch == none ? Kind::Resource : branch(node).kind;
}

std::span<const int> ResourceTree::children(int node) const
{
    return kind(node) == Kind::Resource ? std::span<const int>() : branch(node).children;
}

QStringView ResourceTree::label(int node) const
{
    if (assetOf(node) != node)
        return target(node).platform;
    return row(node) ? fileNameOf(row(node)->source) : QStringView(branch(node).label);
}

Totals ResourceTree::totals(int node) const
{
    return kind(node) == Kind::Resource ? Totals::of(*row(node)) : branch(node).totals;
}

quint64 ResourceTree::key(int node) const
{
    if (!row(node))
        return branch(node).key;
    const int above = parent(node);
    if (kind(above) == Kind::Asset)
        return qHash(label(node), key(above));
    return qHash(row(node)->id, key(kind(above) == Kind::Page ? parent(above) : above));
}

SelectedItem ResourceTree::item(int node) const
{
    const TargetSnapshot &target = snapshot().targets[m_nodes[node].target];
    const QString platform = m_hasAssets && kind(node) != Kind::Resource ? QString() : target.platform;
    if (const ResourceRow *resource = row(node))
        return {SelectedItem::Kind::Resource, target.package, platform, resource->source, resource->id};
    if (kind(node) == Kind::Package)
        return {SelectedItem::Kind::Package, target.package, {}, Project::sourceFolder(target.package)};
    const QString &folder = branch(node).folder;
    if (folder.isEmpty())
        return {SelectedItem::Kind::Platform, target.package, platform, Project::sourceFolder(target.package)};
    return {SelectedItem::Kind::Folder, target.package, platform, Project::sourcePath(target.package, folder)};
}

int ResourceTree::find(const QString &source, const QString &platform) const
{
    int found = none;
    for (size_t target = 0; target < m_nodeOfRow.size(); ++target) {
        const TargetSnapshot &candidate = snapshot().targets[target];
        if (found != none && candidate.platform != platform)
            continue;
        const auto match = std::ranges::find(candidate.rows, source, &ResourceRow::source);
        if (match != candidate.rows.end() && m_nodeOfRow[target][match - candidate.rows.begin()] != none)
            found = m_nodeOfRow[target][match - candidate.rows.begin()];
    }
    if (found == none)
        return findFolder(root, source, platform);
    return target(found).platform == platform ? found : assetOf(found);
}

int ResourceTree::findFolder(int above, const QString &path, const QString &platform) const
{
    int found = none;
    for (const int node : children(above)) {
        if (row(node))
            break;
        const SelectedItem place = item(node);
        if (kind(node) == Kind::Folder && place.path == path)
            return node;
        if (path.startsWith(place.path + u'/') && (found == none || place.platform == platform))
            found = findFolder(node, path, platform);
    }
    return found;
}

std::vector<int> ResourceTree::resourcesBelow(int node) const
{
    std::vector<int> resources;
    const auto collect = [&](const auto &self, int above) -> void {
        for (const int child : children(above))
            row(child) ? resources.push_back(child) : self(self, child);
    };
    collect(collect, node);
    return resources;
}

} // namespace kiln
