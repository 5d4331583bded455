#pragma once

#include "ui/models/background.h"
#include "ui/models/problems.h"

#include <QAbstractItemModel>

namespace kiln {

/// Problems for item views: a row for each cause and, where there are several, its places below it.
/// They are grouped off the GUI thread.
class ProblemModel : public QAbstractItemModel
{
    Q_OBJECT

public:
    enum Column { CauseColumn, PlaceColumn };
    /// On each level, so that a view lays them out within a frame. problems() has them all.
    static constexpr int maxRows = 2000;

    explicit ProblemModel(QObject *parent = nullptr);

    void setSnapshot(const SnapshotPtr &snapshot, const ProblemOptions &options);

    [[nodiscard]] const Problems &problems() const { return *m_problems; }
    [[nodiscard]] const Problem &problemAt(const QModelIndex &index) const;
    [[nodiscard]] const Diagnostic &placeAt(const QModelIndex &index) const;

    [[nodiscard]] QModelIndex index(int row, int column, const QModelIndex &parent = {}) const override;
    [[nodiscard]] QModelIndex parent(const QModelIndex &child) const override;
    [[nodiscard]] int rowCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    [[nodiscard]] QString text(const QModelIndex &index) const;

    std::shared_ptr<const Problems> m_problems = std::make_shared<Problems>();
    LatestJob<Problems> m_job;
};

} // namespace kiln
