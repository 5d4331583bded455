#pragma once

#include "core/release/publish/review.h"
#include "ui/context/project_context.h"

#include <QAbstractItemModel>

#include <memory>

namespace kiln {

/// A review as a tree: platforms, their packages, and the resources that differ. A platform's row has
/// one long cell, for the view to span.
class ReviewModel : public QAbstractItemModel
{
    Q_OBJECT

public:
    enum Column { Name, Kind, Size, Growth, Details, ColumnCount };

    ReviewModel(const ProjectContext &context, QObject *parent) : QAbstractItemModel(parent), m_context(context) {}

    /// Null empties it.
    void setReview(std::shared_ptr<const Review> review);
    /// The package of a package's row or of a resource's. Otherwise null.
    [[nodiscard]] const PackageReview *packageAt(const QModelIndex &index) const;
    [[nodiscard]] const ResourceReview *resourceAt(const QModelIndex &index) const;

    [[nodiscard]] QModelIndex index(int row, int column, const QModelIndex &parent = {}) const override;
    [[nodiscard]] QModelIndex parent(const QModelIndex &child) const override;
    [[nodiscard]] int rowCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    /// A row that can have children. Each index holds the number of its parent's branch; the root is first.
    struct Branch
    {
        int parent = 0;
        int row = 0;
        const PlatformDownload *download = nullptr;
        const PackageReview *package = nullptr;
        QString details;
        std::vector<int> children;
    };

    /// Negative for a resource.
    [[nodiscard]] int branchOf(const QModelIndex &index) const;
    [[nodiscard]] QString text(const QModelIndex &index) const;
    [[nodiscard]] QIcon icon(const QModelIndex &index) const;

    const ProjectContext &m_context;
    std::shared_ptr<const Review> m_review;
    std::vector<Branch> m_branches{1};
};

} // namespace kiln
