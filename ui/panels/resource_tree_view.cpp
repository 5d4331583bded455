#include "ui/panels/resource_tree_view.h"

#include "ui/models/state_look.h"

#include <QAccessible>
#include <QHeaderView>
#include <QResizeEvent>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace kiln {
namespace {

using Kind = ResourceTree::Kind;

/// A search opens branches by itself until about this many rows show.
constexpr int maxRowsOpenedBySearch = 400;

} // namespace

ResourceTreeView::ResourceTreeView(ResourceModel &resources, QWidget *parent)
    : QTreeView(parent), m_resources(resources)
{
    setAccessibleName(tr("Resources"));
    setUniformRowHeights(true);
    setSelectionMode(ExtendedSelection);
    setAllColumnsShowFocus(true);
    setIndentation(14);
    setDragDropMode(DragDrop);
    setDefaultDropAction(Qt::MoveAction);
    // Rows have no order of the user's, so nothing is dropped between two.
    setDragDropOverwriteMode(true);
    setAutoExpandDelay(700);
    setModel(&resources);
    header()->setSortIndicator(int(ResourceColumn::Name), Qt::AscendingOrder);
    setSortingEnabled(true);

    connect(&resources, &ResourceModel::modelAboutToBeReset, this, &ResourceTreeView::rememberPlace);
    connect(&resources, &ResourceModel::modelReset, this, &ResourceTreeView::restorePlace);
    connect(this, &QTreeView::expanded, this, [this](const QModelIndex &index) { noteExpansion(index, true); });
    connect(this, &QTreeView::collapsed, this, [this](const QModelIndex &index) { noteExpansion(index, false); });
    const auto tell = [this] {
        if (!m_isRestoring)
            Q_EMIT selectedItemsChanged();
    };
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, tell);
    connect(selectionModel(), &QItemSelectionModel::currentChanged, this, tell);
}

std::vector<int> ResourceTreeView::selectedNodes() const
{
    // By ranges: selectedRows() takes quadratic time.
    std::vector<int> nodes;
    for (const QItemSelectionRange &range : selectionModel()->selection()) {
        const std::span siblings = tree().children(ResourceModel::nodeOf(range.parent()));
        nodes.insert(nodes.end(), siblings.begin() + range.top(), siblings.begin() + range.bottom() + 1);
    }
    if (const auto current = std::ranges::find(nodes, ResourceModel::nodeOf(currentIndex())); current != nodes.end())
        std::rotate(nodes.begin(), current, current + 1);
    return nodes;
}

Selection ResourceTreeView::selectedItems() const
{
    Selection items;
    for (const int node : selectedNodes()) {
        if (tree().kind(node) != Kind::Page) {
            items.append(tree().item(node));
            continue;
        }
        for (const int child : tree().children(node))
            items.append(tree().item(child));
    }
    return items;
}

void ResourceTreeView::selectNodes(const std::vector<int> &nodes)
{
    {
        const QScopedValueRollback quietly(m_isRestoring, true);
        applySelection(nodes);
    }
    if (!nodes.empty())
        scrollTo(currentIndex());
    Q_EMIT selectedItemsChanged();
}

void ResourceTreeView::applySelection(const std::vector<int> &nodes)
{
    std::vector<std::pair<int, int>> places;
    for (const int node : nodes)
        places.emplace_back(tree().parent(node), tree().position(node));
    std::ranges::sort(places);

    QItemSelection selection;
    for (auto first = places.begin(); first != places.end();) {
        auto last = first;
        while (last + 1 != places.end() && last[1] == std::pair(last->first, last->second + 1))
            ++last;
        const std::span siblings = tree().children(first->first);
        selection.select(m_resources.indexOf(siblings[first->second]),
                         m_resources.indexOf(siblings[last->second], m_resources.columnCount() - 1));
        first = last + 1;
    }

    // Otherwise the view would scroll to the current row, and open its parents.
    setAutoScroll(false);
    if (!nodes.empty())
        selectionModel()->setCurrentIndex(m_resources.indexOf(nodes.front()), QItemSelectionModel::NoUpdate);
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
    setAutoScroll(true);
}

QHash<quint64, bool> &ResourceTreeView::expansionChoices()
{
    return tree().filter().isEmpty() ? m_browsingChoices : m_searchChoices;
}

void ResourceTreeView::noteExpansion(const QModelIndex &index, bool expanded)
{
    if (!m_isRestoring)
        expansionChoices().insert(tree().key(ResourceModel::nodeOf(index)), expanded);
}

void ResourceTreeView::forgetExpansion()
{
    m_browsingChoices.clear();
    m_searchChoices.clear();
}

void ResourceTreeView::rememberPlace()
{
    m_place = {.scroll = verticalScrollBar()->value(), .filter = tree().filter()};
    const std::vector<int> nodes = selectedNodes();
    for (const int node : nodes) {
        m_place.selected.insert(tree().key(node));
        for (int above = tree().parent(node); above != ResourceTree::root; above = tree().parent(above))
            m_place.above.insert(tree().key(above));
    }
    if (!nodes.empty())
        m_place.current = tree().key(nodes.front());
}

void ResourceTreeView::restorePlace()
{
    if (m_platformCount != shownPlatformCount())
        fitColumns();
    const bool isNewSearch = m_place.filter != tree().filter();
    if (isNewSearch)
        m_searchChoices.clear();
    std::vector<int> selected;
    findSelected(ResourceTree::root, selected);
    std::ranges::stable_partition(selected, [this](int node) { return tree().key(node) == m_place.current; });
    {
        const QScopedValueRollback quietly(m_isRestoring, true);
        int rowBudget = maxRowsOpenedBySearch;
        restoreExpansion(ResourceTree::root, rowBudget);
        doItemsLayout();
        applySelection(selected);
    }

    verticalScrollBar()->setValue(isNewSearch ? 0 : m_place.scroll);
    if (isNewSearch && !selected.empty())
        scrollTo(currentIndex());
    Q_EMIT selectedItemsChanged();
}

bool ResourceTreeView::startsExpanded(int node) const
{
    if (tree().kind(node) == Kind::Asset)
        return false;
    if (!tree().filter().isEmpty() || tree().kind(node) == Kind::Package)
        return true;
    return tree().kind(node) == Kind::Platform && tree().position(node) == 0
           && tree().position(tree().parent(node)) == 0;
}

void ResourceTreeView::restoreExpansion(int parent, int &rowBudget)
{
    for (const int node : tree().children(parent)) {
        // Branches come first.
        if (tree().kind(node) == Kind::Resource)
            return;
        if (!expansionChoices().value(tree().key(node), rowBudget > 0 && startsExpanded(node)))
            continue;
        expand(m_resources.indexOf(node));
        if (!tree().filter().isEmpty())
            rowBudget -= int(tree().children(node).size());
        restoreExpansion(node, rowBudget);
    }
}

void ResourceTreeView::findSelected(int parent, std::vector<int> &nodes) const
{
    for (const int node : tree().children(parent)) {
        const quint64 key = tree().key(node);
        if (m_place.selected.contains(key))
            nodes.push_back(node);
        // A resource may have moved to any page.
        if (m_place.above.contains(key) || tree().kind(node) == Kind::Page)
            findSelected(node, nodes);
    }
}

void ResourceTreeView::dataChanged(const QModelIndex &topLeft, const QModelIndex &bottomRight, const QList<int> &roles)
{
    // QTreeView would look for every changed row on the screen, and a build changes thousands at a time.
    viewport()->update();
    if (QAccessible::isActive() && topLeft.parent() == currentIndex().parent())
        QTreeView::dataChanged(topLeft, bottomRight, roles);
}

void ResourceTreeView::setCompact(bool compact)
{
    m_isCompact = compact;
    fitColumns();
}

void ResourceTreeView::resizeEvent(QResizeEvent *event)
{
    QTreeView::resizeEvent(event);
    if (std::abs(event->size().width() - event->oldSize().width()) > verticalScrollBar()->sizeHint().width())
        fitColumns();
}

int ResourceTreeView::shownPlatformCount() const
{
    const auto &project = tree().snapshot().project;
    return tree().hasAssets() && project ? project->platforms.count() : 0;
}

void ResourceTreeView::fitColumns()
{
    m_platformCount = shownPlatformCount();
    const auto widthOf = [this](const QString &text) { return fontMetrics().horizontalAdvance(text) + 16; };
    const auto unlessCompact = [&](const QString &text) { return m_isCompact ? 0 : widthOf(text); };
    int stateWidth = unlessCompact(Tr::tr("Used by a %1").arg("model")) + 20;
    for (const kiln::State state : statesByUrgency)
        stateWidth = std::max(stateWidth, widthOf(stateLabel(state)) + 20);
    const int platformsWidth =
        std::max(m_platformCount * ResourceModel::platformPitch + 14, widthOf(ResourceModel::tr("Platforms")));
    const std::array fixedWidths{m_isCompact && m_platformCount > 0 ? 0 : stateWidth,
                                 m_platformCount > 0 ? platformsWidth : 0,
                                 unlessCompact(ResourceModel::tr("%Ln item(s)", nullptr, 1000)),
                                 unlessCompact("888.8 kB"), unlessCompact("888 ms")};

    int room = width() - verticalScrollBar()->sizeHint().width();
    for (int column = int(ResourceColumn::State); const int fixedWidth : fixedWidths) {
        room -= fixedWidth;
        setColumnHidden(column, fixedWidth == 0);
        setColumnWidth(column++, fixedWidth);
    }
    setColumnWidth(int(ResourceColumn::Name), std::clamp(room * 3 / 5, 170, 380));
    setColumnWidth(int(ResourceColumn::Reason), header()->minimumSectionSize());
}

} // namespace kiln
