#pragma once

#include "ui/publish/release_order.h"

#include <QWidget>

class QLabel;
class QTreeView;

namespace kiln {

class PicturePair;
class ProblemList;
class ProjectContext;
class ReviewModel;

/// What a release changes and what players download for it, or what stopped it.
class ReportView : public QWidget
{
    Q_OBJECT

public:
    explicit ReportView(ProjectContext &context, QWidget *parent = nullptr);

    /// `verdict` is the headline if the version was made, or would be.
    void showOutcome(const ReleaseOrder::Outcome &outcome, const QString &verdict);

private:
    [[nodiscard]] static QString failure(const BuildReport &report);
    void unfold();
    void showPictures(const QModelIndex &index);

    QLabel *m_icon;
    QLabel *m_verdict;
    ReviewModel *m_model;
    QTreeView *m_changes;
    PicturePair *m_pictures;
    ProblemList *m_problems;
};

} // namespace kiln
