#pragma once

#include "core/release/inspect/package_contents.h"
#include "ui/models/background.h"

#include <QAbstractTableModel>

namespace kiln::sizes {

/// A package's resources as rows, filtered and sorted off the GUI thread. GUI thread only.
class PackedModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { NameColumn, TypeColumn, SizeColumn, ColumnCount };

    explicit PackedModel(QObject *parent = nullptr);

    void setPackage(PackageContentsPtr package);
    /// Keeps the resources whose name, tags, type or files hold every word of `text`.
    void setFilter(const QString &text);
    [[nodiscard]] bool isSettled() const { return m_ordering.isIdle(); }
    /// For each row, its index in the package's resources.
    [[nodiscard]] const std::vector<int> &rows() const { return m_rows; }

    void sort(int column, Qt::SortOrder order) override;
    [[nodiscard]] int rowCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    void reorder();

    PackageContentsPtr m_package;
    QStringList m_words;
    int m_column = NameColumn;
    Qt::SortOrder m_order = Qt::AscendingOrder;
    std::vector<int> m_rows;
    LatestJob<std::vector<int>> m_ordering;
};

} // namespace kiln::sizes
