#pragma once

#include "core/release/publish/publish_request.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QTreeView;

namespace kiln {

class PicturePair;
class ReviewModel;

/// What a release changes and what players download for it, or what stopped it.
class ReportView : public QWidget
{
    Q_OBJECT

public:
    explicit ReportView(QWidget *parent = nullptr);

    /// `success` is the sentence for a report that succeeded.
    void showReport(const PublishReport &report, const QString &success);

private:
    [[nodiscard]] static QString failure(const BuildReport &report);
    void unfold();
    void showPictures(const QModelIndex &index);

    QLabel *m_icon;
    QLabel *m_verdict;
    ReviewModel *m_model;
    QTreeView *m_changes;
    PicturePair *m_pictures;
    QPlainTextEdit *m_messages;
};

} // namespace kiln
