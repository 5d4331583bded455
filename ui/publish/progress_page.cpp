#include "ui/publish/progress_page.h"

#include "ui/panels/progress_view.h"
#include "ui/publish/publish_job.h"
#include "ui/style/plain_text.h"

#include <QVBoxLayout>

namespace kiln {

QWidget *makeWaitingView(ProjectContext &context, const QString &sentence)
{
    auto *label = new PlainLabel(sentence);
    label->setWordWrap(true);
    auto *progress = new ProgressView(Qt::Vertical);
    QObject::connect(&context, &ProjectContext::progressed, progress, &ProgressView::showProgress);
    QObject::connect(&context, &ProjectContext::busyChanged, progress, [progress] { progress->showProgress({}); });

    auto *view = new QWidget;
    auto *layout = new QVBoxLayout(view);
    layout->setContentsMargins({});
    layout->setSpacing(14);
    layout->addWidget(label);
    layout->addWidget(progress);
    layout->addStretch();
    return view;
}

ProgressPage::ProgressPage(PublishJob &job) : m_job(job)
{
    setTitle(tr("Publishing"));
    setCommitPage(true);
    setButtonText(QWizard::CommitButton, tr("Publishing…"));
    (new QVBoxLayout(this))
        ->addWidget(makeWaitingView(job.context(), tr("You can cancel at any moment. Players see the new version "
                                                      "only once all of it is written.")));
    connect(&job, &PublishJob::finished, this, [this](PublishJob::Run run) {
        if (run == PublishJob::Run::Real)
            wizard()->next();
    });
}

void ProgressPage::initializePage()
{
    m_job.start(PublishJob::Run::Real);
}

bool ProgressPage::isComplete() const
{
    return !m_job.isRunning();
}

} // namespace kiln
