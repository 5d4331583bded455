#pragma once

#include "core/publish/publish_request.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QTreeWidget;

namespace kiln {

/// A publish's packages, or what stopped it.
class ReportView : public QWidget
{
    Q_OBJECT

public:
    explicit ReportView(QWidget *parent = nullptr);

    /// `success` is the sentence for a report that succeeded.
    void showReport(const PublishReport &report, const QString &success);

private:
    [[nodiscard]] static QString failure(const BuildReport &report);
    void listPackages(const QList<PublishedPackage> &packages);

    QLabel *m_icon;
    QLabel *m_verdict;
    QTreeWidget *m_packages;
    QPlainTextEdit *m_messages;
};

} // namespace kiln
