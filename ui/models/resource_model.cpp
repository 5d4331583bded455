#include "ui/models/resource_model.h"

#include "core/base/text.h"
#include "ui/models/state_look.h"
#include "ui/models/type_icon.h"
#include "ui/style/icons.h"
#include "ui/style/plain_text.h"

#include <QDateTime>
#include <QPainter>

namespace kiln {
namespace {

using Kind = ResourceTree::Kind;
constexpr int lastColumn = int(ResourceColumn::Reason);

QVariant alignmentOf(ResourceColumn column)
{
    const bool isNumber = column == ResourceColumn::Size || column == ResourceColumn::Time;
    return int((isNumber ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
}

/// What is not built, unless the state's word says it all.
QString exceptionsAmong(Totals totals)
{
    if (totals.count(totals.state()) + totals.aside == totals.count() && totals.warned == 0)
        return {};
    totals.states[size_t(State::Built)] = 0;
    return totals.summary();
}

} // namespace

ResourceModel::ResourceModel(QObject *parent)
    : QAbstractItemModel(parent), m_job([this](const auto &tree) { adopt(tree); })
{}

void ResourceModel::setSnapshot(const LiveSnapshot &live)
{
    const bool isNew = live.base != m_live.base;
    m_live = live;
    if (isNew)
        return requestTree();
    for (const int parent : m_tree->catchUp(live)) {
        const std::span children = m_tree->children(parent);
        Q_EMIT dataChanged(indexOf(children.front()), indexOf(children.back(), lastColumn));
    }
    Q_EMIT totalsChanged();
}

void ResourceModel::setFilter(const ResourceFilter &filter)
{
    if (std::exchange(m_filter, filter) != filter)
        requestTree();
}

void ResourceModel::setGrouping(const ResourceGrouping &grouping)
{
    if (std::exchange(m_grouping, grouping) != grouping)
        requestTree();
}

void ResourceModel::sort(int column, Qt::SortOrder direction)
{
    m_order = {ResourceColumn(std::clamp(column, 0, lastColumn)), direction};
    requestTree();
}

void ResourceModel::clear()
{
    m_job.abandon();
    m_live = {};
    adopt(std::make_shared<ResourceTree>());
}

void ResourceModel::requestTree()
{
    m_job.request([live = m_live, filter = m_filter, order = m_order, grouping = m_grouping] {
        return ResourceTree(live, filter, order, grouping);
    });
}

void ResourceModel::adopt(const std::shared_ptr<ResourceTree> &tree)
{
    tree->catchUp(m_live);
    beginResetModel();
    m_tree = tree;
    endResetModel();
    Q_EMIT totalsChanged();
}

int ResourceModel::nodeOf(const QModelIndex &index)
{
    return index.isValid() ? int(index.internalId()) : ResourceTree::root;
}

QModelIndex ResourceModel::indexOf(int node, int column) const
{
    return node > ResourceTree::root ? createIndex(m_tree->position(node), column, quintptr(node)) : QModelIndex();
}

QModelIndex ResourceModel::index(int row, int column, const QModelIndex &parent) const
{
    return hasIndex(row, column, parent) ? indexOf(m_tree->children(nodeOf(parent))[row], column) : QModelIndex();
}

QModelIndex ResourceModel::parent(const QModelIndex &child) const
{
    return indexOf(m_tree->parent(nodeOf(child)));
}

int ResourceModel::rowCount(const QModelIndex &parent) const
{
    return parent.column() > 0 ? 0 : int(m_tree->children(nodeOf(parent)).size());
}

int ResourceModel::columnCount(const QModelIndex &) const
{
    return lastColumn + 1;
}

Qt::ItemFlags ResourceModel::flags(const QModelIndex &index) const
{
    if (!index.isValid())
        return {};
    const Kind kind = m_tree->kind(nodeOf(index));
    Qt::ItemFlags flags = Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsDropEnabled;
    flags.setFlag(Qt::ItemIsDragEnabled, kind == Kind::Folder || kind >= Kind::Asset);
    return flags.setFlag(Qt::ItemNeverHasChildren, kind == Kind::Resource);
}

QVariant ResourceModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const int node = nodeOf(index);
    const auto column = ResourceColumn(index.column());
    switch (role) {
    case Qt::DisplayRole:
        return text(node, column);
    case Qt::AccessibleTextRole:
        return column == ResourceColumn::Platforms ? platformStates(node) : text(node, column);
    case Qt::ToolTipRole:
        return plainToolTip(toolTip(node, column));
    case Qt::TextAlignmentRole:
        return alignmentOf(column);
    case Qt::DecorationRole:
        if (column == ResourceColumn::State)
            return stateIconOf(node);
        if (column == ResourceColumn::Platforms)
            return platformIcons(node);
        return column == ResourceColumn::Name ? nameIcon(node) : QVariant();
    case Qt::ForegroundRole:
        if (column == ResourceColumn::State)
            return themeColor(stateTone(m_tree->totals(node).state()));
        return column == ResourceColumn::Name ? QVariant() : themeColor(Tone::Muted);
    case Qt::FontRole:
        if (column == ResourceColumn::Name && m_tree->kind(node) == Kind::Package) {
            QFont strong;
            strong.setWeight(QFont::DemiBold);
            return strong;
        }
        return {};
    default:
        return {};
    }
}

QString ResourceModel::text(int node, ResourceColumn column) const
{
    const ResourceRow *row = m_tree->row(m_tree->worstOf(node));
    const Totals totals = m_tree->totals(node);
    const bool hasOutput = (row && row->built) || totals.bytes > 0;
    switch (column) {
    case ResourceColumn::Name:
        return m_tree->label(node).toString();
    case ResourceColumn::State:
        if (row)
            return standingLabel(*row);
        return totals.count() == 0              ? tr("Empty")
               : totals.count() == totals.aside ? tr("Not shipped alone")
                                                : stateLabel(totals.state());
    case ResourceColumn::Platforms:
        return {};
    case ResourceColumn::Type:
        return row ? row->type : tr("%Ln item(s)", nullptr, totals.count());
    case ResourceColumn::Size:
        return hasOutput ? formatSize(totals.bytes) : QString();
    case ResourceColumn::Time:
        return hasOutput ? formatDuration(totals.durationMs) : QString();
    case ResourceColumn::Reason:
        if (row && row->state == State::Built && row->warnings > 0)
            return tr("%Ln warning(s)", nullptr, row->warnings);
        if (row && row->state == State::Built && row->isVariant && m_tree->assetOf(node) != node)
            return fileNameOf(row->source).toString();
        if (row && row->state == State::Built && row->origin == Origin::SharedCache)
            return tr("From the shared cache");
        return row ? row->reason.section('\n', 0, 0) : exceptionsAmong(totals);
    }
    Q_UNREACHABLE_RETURN({});
}

QString ResourceModel::toolTip(int node, ResourceColumn column) const
{
    const ResourceRow *row = m_tree->row(m_tree->worstOf(node));
    if (column == ResourceColumn::Platforms && m_tree->kind(node) == Kind::Asset)
        return platformStates(node);
    if (column == ResourceColumn::Name)
        return m_tree->item(node).path;
    if (!row)
        return m_tree->totals(node).summary();
    if (column == ResourceColumn::Size)
        return tr("The source is %1.").arg(formatSize(row->sourceSize));
    if (column == ResourceColumn::Time && row->built) {
        const auto madeAt = QDateTime::fromMSecsSinceEpoch(row->built->madeAt);
        return tr("Built on %1.").arg(QLocale().toString(madeAt, QLocale::ShortFormat));
    }
    return row->reason;
}

QIcon ResourceModel::nameIcon(int node) const
{
    if (m_tree->kind(node) == Kind::Platform || m_tree->assetOf(node) != node)
        return platformIcon(m_tree->snapshot().project.get(), m_tree->label(node).toString(), Tone::Info);
    switch (m_tree->kind(node)) {
    case Kind::Package:
        return themedIcon("package", Tone::Accent);
    case Kind::Asset:
    case Kind::Resource:
        return typeIcon(m_tree->row(node)->type, m_tree->sharedSnapshot()->project.get());
    default:
        return themedIcon("folder", Tone::Muted);
    }
}

QVariant ResourceModel::stateIconOf(int node) const
{
    const Totals totals = m_tree->totals(node);
    if (const ResourceRow *row = m_tree->row(m_tree->worstOf(node)))
        return standingIcon(*row);
    if (totals.warned > 0 && (totals.state() == State::Built || totals.count() == totals.aside))
        return severityIcon(Severity::Warning);
    if (totals.count() == totals.aside)
        return totals.aside > 0 ? themedIcon("link", Tone::Muted) : QVariant();
    return stateIcon(totals.state());
}

/// Each platform has its place. It shows its device while all is well, and otherwise its state.
QVariant ResourceModel::platformIcons(int node) const
{
    const Project *project = m_tree->snapshot().project.get();
    if (m_tree->kind(node) != Kind::Asset || !project || isAside(*m_tree->row(m_tree->worstOf(node))))
        return stateIconOf(node);
    constexpr int side = platformPitch - 3;
    const qreal ratio = qGuiApp->devicePixelRatio();
    QPixmap strip(QSize(platformPitch * project->platforms.count(), side) * ratio);
    strip.setDevicePixelRatio(ratio);
    strip.fill(Qt::transparent);
    QPainter painter(&strip);
    for (const int child : m_tree->children(node)) {
        const ResourceRow &row = *m_tree->row(child);
        const QString &platform = m_tree->target(child).platform;
        const bool isWell = row.state == State::Built && row.warnings == 0;
        const QIcon icon = isWell ? platformIcon(project, platform, Tone::Success) : standingIcon(row);
        icon.paint(&painter, platformPitch * int(project->platforms.names().indexOf(platform)), 0, side, side);
    }
    return strip;
}

QString ResourceModel::platformStates(int node) const
{
    if (m_tree->kind(node) != Kind::Asset)
        return text(node, ResourceColumn::State);
    QStringList lines;
    for (const int child : m_tree->children(node))
        lines.append(m_tree->target(child).platform + ": " + standingLabel(*m_tree->row(child)));
    return lines.join(u'\n');
}

QVariant ResourceModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(ResourceColumn(section));
    const QStringList titles{tr("Name"), tr("State"), tr("Platforms"), tr("Type"),
                             tr("Size"), tr("Time"),  tr("Reason")};
    return role == Qt::DisplayRole ? titles.value(section) : QVariant();
}

} // namespace kiln
