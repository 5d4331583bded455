#pragma once

#include <QWizardPage>

namespace kiln {

class ProjectContext;
class PublishJob;

/// Publishes, and moves on by itself when that has ended, however it did.
class ProgressPage : public QWizardPage
{
    Q_OBJECT

public:
    explicit ProgressPage(PublishJob &job);

    void initializePage() override;
    [[nodiscard]] bool isComplete() const override;

private:
    PublishJob &m_job;
};

/// A sentence above the workspace's progress.
[[nodiscard]] QWidget *makeWaitingView(ProjectContext &context, const QString &sentence);

} // namespace kiln
