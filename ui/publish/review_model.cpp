#include "ui/publish/review_model.h"

#include "core/base/text.h"
#include "ui/models/state_look.h"
#include "ui/models/type_icon.h"
#include "ui/style/icons.h"
#include "ui/style/plain_text.h"

namespace kiln {
namespace {

QString cellOf(int column, const QString &name, Change change, qint64 sizeBefore, qint64 size, const QString &details)
{
    switch (column) {
    case ReviewModel::Name:
        return name;
    case ReviewModel::Kind:
        return changeLabel(change);
    case ReviewModel::Size:
        return change == Change::Removed ? QString() : formatSize(size);
    case ReviewModel::Growth:
        return size == sizeBefore ? QString() : formatGrowth(size - sizeBefore);
    default:
        return details;
    }
}

Tone toneOf(Change change)
{
    constexpr std::array tones{Tone::Success, Tone::Info, Tone::Danger, Tone::Muted};
    return tones[size_t(change)];
}

bool isOverBudget(const PackageReview &package)
{
    return package.budget && package.size > *package.budget;
}

QVariant alignmentOf(int column)
{
    const bool isNumber = column == ReviewModel::Size || column == ReviewModel::Growth;
    return int((isNumber ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
}

} // namespace

void ReviewModel::setReview(std::shared_ptr<const Review> review)
{
    beginResetModel();
    m_review = review ? std::move(review) : std::make_shared<Review>();
    m_branches.assign(1, {});
    const auto add = [this](Branch branch) {
        const int number = int(m_branches.size());
        branch.row = int(m_branches[branch.parent].children.size());
        m_branches[branch.parent].children.push_back(number);
        m_branches.push_back(std::move(branch));
        return number;
    };
    for (const PlatformDownload &download : m_review->downloads) {
        const int platform = add({.download = &download, .details = describeDownload(*m_review, download)});
        for (const PackageReview &package : m_review->packages) {
            if (package.platform == download.platform)
                add({.parent = platform, .package = &package, .details = describePackage(package)});
        }
    }
    endResetModel();
}

int ReviewModel::branchOf(const QModelIndex &index) const
{
    if (!index.isValid())
        return 0;
    const Branch &above = m_branches[index.internalId()];
    return above.package ? -1 : above.children[index.row()];
}

const PackageReview *ReviewModel::packageAt(const QModelIndex &index) const
{
    const int branch = branchOf(index);
    return m_branches[branch < 0 ? index.internalId() : size_t(branch)].package;
}

const ResourceReview *ReviewModel::resourceAt(const QModelIndex &index) const
{
    return branchOf(index) < 0 ? &packageAt(index)->resources[index.row()] : nullptr;
}

QModelIndex ReviewModel::index(int row, int column, const QModelIndex &parent) const
{
    return hasIndex(row, column, parent) ? createIndex(row, column, quintptr(branchOf(parent))) : QModelIndex();
}

QModelIndex ReviewModel::parent(const QModelIndex &child) const
{
    if (child.internalId() == 0)
        return {};
    const Branch &above = m_branches[child.internalId()];
    return createIndex(above.row, 0, quintptr(above.parent));
}

int ReviewModel::rowCount(const QModelIndex &parent) const
{
    const int number = branchOf(parent);
    if (number < 0 || parent.column() > 0)
        return 0;
    const Branch &branch = m_branches[number];
    return int(branch.package ? branch.package->resources.size() : branch.children.size());
}

int ReviewModel::columnCount(const QModelIndex &) const
{
    return ColumnCount;
}

QString ReviewModel::text(const QModelIndex &index) const
{
    const int column = index.column();
    if (const ResourceReview *resource = resourceAt(index))
        return cellOf(column, resource->label(), resource->change, resource->sizeBefore, resource->size,
                      resource->cause);
    const Branch &branch = m_branches[branchOf(index)];
    if (const PackageReview *package = branch.package)
        return cellOf(column, package->name, package->change, package->sizeBefore, package->size, branch.details);
    return column == Name ? branch.download->platform + u"  ·  "_s + branch.details : QString();
}

QIcon ReviewModel::icon(const QModelIndex &index) const
{
    if (const ResourceReview *resource = resourceAt(index))
        return typeIcon(resource->type);
    const PackageReview *package = packageAt(index);
    if (package && isOverBudget(*package))
        return severityIcon(Severity::Error);
    return package ? themedIcon("package", Tone::Muted)
                   : platformIcon(m_context.snapshot()->project.get(), m_branches[branchOf(index)].download->platform,
                                  Tone::Muted);
}

QVariant ReviewModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const ResourceReview *resource = resourceAt(index);
    const PackageReview *package = packageAt(index);
    switch (role) {
    case Qt::DisplayRole:
        return text(index);
    case Qt::ToolTipRole:
        return text(index).isEmpty() ? QString() : plainToolTip(text(index));
    case Qt::DecorationRole:
        return index.column() == Name ? QVariant(icon(index)) : QVariant();
    case Qt::TextAlignmentRole:
        return alignmentOf(index.column());
    case Qt::ForegroundRole:
        if (package && index.column() == Kind)
            return themeColor(toneOf(resource ? resource->change : package->change));
        return {};
    default:
        return {};
    }
}

QVariant ReviewModel::headerData(int section, Qt::Orientation, int role) const
{
    if (role == Qt::DisplayRole)
        return QStringList{tr("Name"), tr("Change"), tr("Size"), tr("Growth"), tr("Details")}.value(section);
    return role == Qt::TextAlignmentRole ? alignmentOf(section) : QVariant();
}

} // namespace kiln
