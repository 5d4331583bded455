#include "ui/sizes/size_list.h"

#include "ui/style/empty_state.h"
#include "ui/style/plain_text.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QTreeView>

namespace kiln::sizes {
namespace {

/// How many groups at the top start open.
constexpr int openGroups = 30;
/// Opening a group lays out all of its rows.
constexpr size_t largestOpenGroup = 200;

} // namespace

SizeList::SizeList(const QString &title, const QString &note, QWidget *parent)
    : QStackedWidget(parent), m_model(new SizeModel(this)), m_view(new QTreeView), m_empty(new EmptyState)
{
    m_view->setModel(m_model);
    m_view->setAccessibleName(title);
    m_view->setUniformRowHeights(true);
    m_view->setAllColumnsShowFocus(true);
    m_view->setIndentation(16);
    m_view->setTextElideMode(Qt::ElideMiddle);
    m_view->header()->setStretchLastSection(false);
    m_view->header()->setSectionResizeMode(SizeModel::NameColumn, QHeaderView::Stretch);
    for (const int column : {SizeModel::SizeColumn, SizeModel::GrowthColumn})
        m_view->setColumnWidth(column, fontMetrics().horizontalAdvance(u"+888.8 MB"_s) + 18);

    auto *label = new PlainLabel(note, TextStyle::Muted);
    label->setWordWrap(true);
    label->setMargin(8);
    auto *rows = new QWidget;
    auto *layout = new QVBoxLayout(rows);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(label);
    layout->addWidget(m_view);
    label->setVisible(!note.isEmpty());
    addWidget(m_empty);
    addWidget(rows);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);

    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, &SizeList::currentChanged);
    connect(m_view, &QTreeView::activated, this, &SizeList::activated);
    connect(m_view, &QTreeView::expanded, this, [this](const auto &index) { m_expanded << SizeModel::nodeAt(index); });
    connect(m_view, &QTreeView::collapsed, this, [this](const auto &index) { m_expanded -= SizeModel::nodeAt(index); });
}

void SizeList::setOutline(const OutlinePtr &next)
{
    if (next.get() == &outline())
        return;
    const SizeTree &tree = next->tree;
    const int selected = tree.nearest(outline().tree.pathOf(current()));
    QSet<int> expanded;
    for (const int node : std::as_const(m_expanded))
        expanded.insert(tree.nearest(outline().tree.pathOf(node)));
    expanded.remove(SizeTree::root);
    const std::vector<int> &top = tree[SizeTree::root].children;
    for (size_t row = 0, rows = expanded.isEmpty() ? std::min<size_t>(top.size(), openGroups) : 0; row < rows; ++row) {
        if (const size_t parts = tree[top[row]].children.size(); parts > 0 && parts <= largestOpenGroup)
            expanded.insert(top[row]);
    }

    m_model->setOutline(next);
    m_expanded = expanded;
    for (const int node : std::as_const(expanded))
        m_view->expand(m_model->indexOf(node));
    m_view->setRootIsDecorated(!top.empty() && !next->resourceAt(top.front()));
    m_view->setColumnHidden(SizeModel::GrowthColumn, !next->report->since);
    setCurrentIndex(top.empty() ? 0 : 1);
    select(selected);
}

void SizeList::setEmptyMessage(const QString &iconName, const QString &title, const QString &hint)
{
    m_empty->setMessage(iconName, title, hint);
}

int SizeList::current() const
{
    return SizeModel::nodeAt(m_view->selectionModel()->selectedRows().value(0));
}

void SizeList::select(int node)
{
    const QModelIndex index = m_model->indexOf(node);
    m_view->selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    if (index.isValid())
        m_view->scrollTo(index);
}

} // namespace kiln::sizes
