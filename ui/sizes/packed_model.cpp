#include "ui/sizes/packed_model.h"

#include "core/base/text.h"
#include "ui/models/type_icon.h"
#include "ui/style/icons.h"
#include "ui/style/plain_text.h"

namespace kiln::sizes {
namespace {

QString searchTextOf(const PackedResource &resource)
{
    QString text = taggedName(resource.name, resource.tags) + u' ' + resource.type;
    for (const PackedFile &file : resource.files)
        text += u'\n' + file.name;
    return text;
}

std::vector<int> orderRows(const PackageContents &package, const QStringList &words, int column, Qt::SortOrder order)
{
    std::vector<int> rows;
    for (int index = 0; index < std::ssize(package.resources); ++index) {
        const QString text = words.isEmpty() ? QString() : searchTextOf(package.resources[index]);
        if (std::ranges::all_of(words, [&](const QString &word) { return text.contains(word, Qt::CaseInsensitive); }))
            rows.push_back(index);
    }
    std::ranges::stable_sort(rows, [&](int firstRow, int secondRow) {
        const PackedResource &first = package.resources[order == Qt::AscendingOrder ? firstRow : secondRow];
        const PackedResource &second = package.resources[order == Qt::AscendingOrder ? secondRow : firstRow];
        if (column == PackedModel::SizeColumn)
            return first.size < second.size;
        return column == PackedModel::TypeColumn ? first.type < second.type
                                                 : first.name.compare(second.name, Qt::CaseInsensitive) < 0;
    });
    return rows;
}

QVariant alignmentOf(int column)
{
    return int((column == PackedModel::SizeColumn ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
}

} // namespace

PackedModel::PackedModel(QObject *parent)
    : QAbstractTableModel(parent), m_ordering([this](const auto &rows) {
          beginResetModel();
          m_rows = std::move(*rows);
          endResetModel();
      })
{}

void PackedModel::setPackage(PackageContentsPtr package)
{
    beginResetModel();
    m_ordering.abandon();
    m_package = std::move(package);
    m_rows.clear();
    endResetModel();
    reorder();
}

void PackedModel::setFilter(const QString &text)
{
    m_words = text.split(u' ', Qt::SkipEmptyParts);
    reorder();
}

void PackedModel::sort(int column, Qt::SortOrder order)
{
    m_column = column;
    m_order = order;
    reorder();
}

void PackedModel::reorder()
{
    if (m_package)
        m_ordering.request([package = m_package, words = m_words, column = m_column, order = m_order] {
            return orderRows(*package, words, column, order);
        });
}

int PackedModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_rows.size());
}

int PackedModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant PackedModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const PackedResource &resource = m_package->resources[m_rows[index.row()]];
    if (role == Qt::DisplayRole)
        return QStringList{taggedName(resource.name, resource.tags), resource.type, formatSize(resource.size)}.value(
            index.column());
    if (role == Qt::DecorationRole && index.column() == NameColumn)
        return typeIcon(resource.type);
    if (role == Qt::ToolTipRole)
        return plainToolTip(searchTextOf(resource));
    return role == Qt::TextAlignmentRole ? alignmentOf(index.column()) : QVariant();
}

QVariant PackedModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole)
        return QStringList{tr("Name"), tr("Type"), tr("Size")}.value(section);
    return role == Qt::TextAlignmentRole ? alignmentOf(section) : QVariant();
}

} // namespace kiln::sizes
