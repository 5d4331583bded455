#pragma once

#include <QWizard>

namespace kiln {

class ProjectContext;
class PublishJob;

/// Choices, review, progress and result. The context's project must have loaded.
class PublishWizard : public QWizard
{
    Q_OBJECT

public:
    enum Page { Choices, Review, Publishing, Outcome };

    explicit PublishWizard(ProjectContext &context, QWidget *parent = nullptr);

    /// Shows the published versions, and opens a wizard if the user chooses to promote one.
    static void openVersions(ProjectContext &context, QWidget *parent);

    /// While it publishes, Cancel stops that and leads to the result, which says how it ended.
    void reject() override;

private:
    PublishJob *m_job;
};

} // namespace kiln
