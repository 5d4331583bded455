#include "ui/sizes/size_model.h"

#include "core/base/text.h"
#include "core/release/publish/review.h"
#include "ui/models/type_icon.h"
#include "ui/style/icons.h"
#include "ui/style/plain_text.h"

namespace kiln::sizes {
namespace {

using Kind = SizeNode::Kind;
using Change = ResourceSize::Change;

QIcon iconOf(const SizeNode &node, Change change)
{
    if (change == Change::Added || change == Change::Removed)
        return change == Change::Added ? themedIcon("add", Tone::Danger) : themedIcon("remove", Tone::Success);
    if (node.kind == Kind::Resource || node.kind == Kind::Type)
        return typeIcon(node.type);
    return themedIcon(node.kind == Kind::Package  ? "package"
                      : node.kind == Kind::Folder ? "folder"
                                                  : "copy",
                      Tone::Muted);
}

QVariant alignmentOf(int column)
{
    return int((column == SizeModel::NameColumn ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
}

} // namespace

const ResourceSize *Outline::resourceAt(int node) const
{
    return tree[node].kind == Kind::Resource ? &report->at(tree[node].place) : nullptr;
}

QString Outline::titleOf(int node) const
{
    if (const ResourceSize *resource = resourceAt(node))
        return report->packages[tree[node].place.package].name + u" › "_s + resource->label();
    QStringList labels;
    for (const int step : tree.lineage(node))
        labels.append(tree[step].label);
    return labels.isEmpty() ? tree[node].label : labels.join(u" › ");
}

QStringList Outline::factsOf(int node) const
{
    const Weight &weight = tree[node].weight;
    const ResourceSize *resource = resourceAt(node);
    QStringList facts{formatSize(weight.size), resource ? resource->type : Tr::tr("Resources: %L1").arg(weight.count)};
    if (weight.growth != 0)
        facts.append(formatGrowth(weight.growth));
    if (!resource)
        return facts;
    if (resource->change == Change::Added || resource->change == Change::Removed)
        facts.append(resource->change == Change::Added ? Tr::tr("new") : Tr::tr("removed"));
    if (resource->duplicates >= 0)
        facts.append(Tr::tr("one of %L1 copies").arg(report->duplicates[resource->duplicates].places.size()));
    if (!resource->packedInto.isEmpty())
        facts.append(Tr::tr("also in %1").arg(resource->packedInto.section(u'/', -1)));
    if (resource->isUnused)
        facts.append(Tr::tr("unused"));
    return facts;
}

QColor growthColor(qint64 growth)
{
    return themeColor(growth > 0 ? Tone::Danger : Tone::Success);
}

void SizeModel::setOutline(OutlinePtr outline)
{
    beginResetModel();
    m_outline = std::move(outline);
    endResetModel();
}

QModelIndex SizeModel::indexOf(int node) const
{
    return node <= SizeTree::root ? QModelIndex() : createIndex(m_outline->tree[node].row, 0, quintptr(node));
}

QModelIndex SizeModel::index(int row, int column, const QModelIndex &parent) const
{
    if (!hasIndex(row, column, parent))
        return {};
    return createIndex(row, column, quintptr(m_outline->tree[nodeAt(parent)].children[row]));
}

QModelIndex SizeModel::parent(const QModelIndex &child) const
{
    return indexOf(m_outline->tree[nodeAt(child)].parent);
}

int SizeModel::rowCount(const QModelIndex &parent) const
{
    return parent.column() > 0 ? 0 : int(m_outline->tree[nodeAt(parent)].children.size());
}

QVariant SizeModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const int number = nodeAt(index);
    const SizeNode &node = m_outline->tree[number];
    switch (role) {
    case Qt::DisplayRole:
        if (index.column() == GrowthColumn)
            return node.weight.growth == 0 ? QString() : formatGrowth(node.weight.growth);
        return index.column() == NameColumn ? node.label : formatSize(node.weight.size);
    case Qt::DecorationRole: {
        const ResourceSize *resource = m_outline->resourceAt(number);
        return index.column() == NameColumn ? iconOf(node, resource ? resource->change : Change::Unknown) : QVariant();
    }
    case Qt::ForegroundRole:
        return index.column() == GrowthColumn ? growthColor(node.weight.growth) : QVariant();
    case Qt::TextAlignmentRole:
        return alignmentOf(index.column());
    case Qt::ToolTipRole:
        return plainToolTip(m_outline->titleOf(number) + u'\n' + m_outline->factsOf(number).join(u" · "));
    default:
        return {};
    }
}

QVariant SizeModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole)
        return QStringList{tr("Name"), tr("Size"), tr("Growth")}.value(section);
    return role == Qt::TextAlignmentRole ? alignmentOf(section) : QVariant();
}

} // namespace kiln::sizes
