#pragma once

#include "core/release/sizes/size_tree.h"

#include <QAbstractItemModel>
#include <QColor>

namespace kiln::sizes {

using ReportPtr = std::shared_ptr<const SizeReport>;

/// A tree, with the report that its places point into. Immutable, so safe on any thread.
struct Outline
{
    ReportPtr report = std::make_shared<SizeReport>();
    SizeTree tree;

    /// Null for a group.
    [[nodiscard]] const ResourceSize *resourceAt(int node) const;
    /// `Core › textures › brick`
    [[nodiscard]] QString titleOf(int node) const;
    /// Its type, size, growth and what else is to be known, a phrase each.
    [[nodiscard]] QStringList factsOf(int node) const;
};

using OutlinePtr = std::shared_ptr<const Outline>;

/// Red for more, green for less.
[[nodiscard]] QColor growthColor(qint64 growth);

/// An Outline as rows. It holds nothing of its own, so a new outline costs nothing. GUI thread only.
class SizeModel : public QAbstractItemModel
{
    Q_OBJECT

public:
    enum Column { NameColumn, SizeColumn, GrowthColumn, ColumnCount };

    using QAbstractItemModel::QAbstractItemModel;

    [[nodiscard]] const Outline &outline() const { return *m_outline; }
    void setOutline(OutlinePtr outline);
    /// The root for an invalid index.
    [[nodiscard]] static int nodeAt(const QModelIndex &index) { return int(index.internalId()); }
    [[nodiscard]] QModelIndex indexOf(int node) const;

    [[nodiscard]] QModelIndex index(int row, int column, const QModelIndex &parent = {}) const override;
    [[nodiscard]] QModelIndex parent(const QModelIndex &child) const override;
    [[nodiscard]] int rowCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex & = {}) const override { return ColumnCount; }
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    OutlinePtr m_outline = std::make_shared<Outline>();
};

} // namespace kiln::sizes
