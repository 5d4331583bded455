#include "ui/publish/review_page.h"

#include "core/base/text.h"
#include "ui/publish/progress_page.h"
#include "ui/publish/publish_job.h"
#include "ui/publish/report_view.h"

#include <QStackedWidget>
#include <QVBoxLayout>

namespace kiln {

ReviewPage::ReviewPage(PublishJob &job) : m_job(job), m_pages(new QStackedWidget), m_report(new ReportView)
{
    setTitle(tr("Review"));
    setCommitPage(true);
    m_pages->addWidget(makeWaitingView(job.context(), tr("Building what changed, to see what would be published.")));
    m_pages->addWidget(m_report);
    (new QVBoxLayout(this))->addWidget(m_pages);
    connect(&job, &PublishJob::finished, this, [this](PublishJob::Run run) {
        if (run == PublishJob::Run::Rehearsal)
            showReport();
    });
}

void ReviewPage::initializePage()
{
    m_pages->setCurrentIndex(0);
    m_job.start(PublishJob::Run::Rehearsal);
}

void ReviewPage::cleanupPage()
{
    m_job.cancel();
}

bool ReviewPage::isComplete() const
{
    return !m_job.isRunning() && m_job.report().succeeded();
}

void ReviewPage::showReport()
{
    const PublishReport &report = m_job.report();
    qint64 changedBytes = 0;
    for (const PublishedPackage &package : report.packages)
        changedBytes += package.changed ? package.size : 0;
    const QString version = QString::number(report.version);
    const QString &channel = m_job.request().channel;
    m_report->showReport(report, report.isNewVersion
                                     ? tr("This will be version %1 of “%2”, with %3 of new packages.")
                                           .arg(version, channel, formatSize(changedBytes))
                                     : tr("Nothing has changed since version %1 of “%2”.").arg(version, channel));
    m_pages->setCurrentWidget(m_report);
    Q_EMIT completeChanged();
}

} // namespace kiln
