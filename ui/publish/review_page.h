#pragma once

#include <QWizardPage>

class QPlainTextEdit;
class QStackedWidget;

namespace kiln {

class PublishJob;
class ReportView;

/// Builds what is stale, and shows what would be published. Nothing is written to the channel yet.
class ReviewPage : public QWizardPage
{
    Q_OBJECT

public:
    explicit ReviewPage(PublishJob &job);

    void initializePage() override;
    void cleanupPage() override;
    [[nodiscard]] bool isComplete() const override;
    /// Asks before the first upload to a destination.
    bool validatePage() override;

private:
    [[nodiscard]] QString verdict() const;
    void showReport();

    PublishJob &m_job;
    QStackedWidget *m_pages;
    ReportView *m_report;
    QPlainTextEdit *m_notes;
};

} // namespace kiln
