#include "ui/publish/review_page.h"

#include "core/release/publish/review.h"
#include "ui/publish/progress_page.h"
#include "ui/publish/publish_job.h"
#include "ui/publish/report_view.h"
#include "ui/publish/upload_consent.h"
#include "ui/style/theme.h"

#include <QPlainTextEdit>
#include <QStackedWidget>
#include <QVBoxLayout>

namespace kiln {

ReviewPage::ReviewPage(PublishJob &job)
    : m_job(job), m_pages(new QStackedWidget), m_report(new ReportView(job.context())), m_notes(new QPlainTextEdit)
{
    setTitle(tr("Review"));
    setCommitPage(true);
    m_pages->addWidget(makeWaitingView(job.context(), tr("Working out what would be published.")));
    m_pages->addWidget(m_report);
    m_notes->setObjectName("notes");
    m_notes->setAccessibleName(tr("Notes"));
    m_notes->setPlaceholderText(tr("Notes on this version, if you like. Players can read them."));
    m_notes->setTabChangesFocus(true);
    m_notes->setFixedHeight(2 * fontMetrics().lineSpacing() + 22);
    markCard(m_notes);
    auto *layout = new QVBoxLayout(this);
    layout->setSpacing(10);
    layout->addWidget(m_pages, 1);
    layout->addWidget(m_notes);
    connect(m_notes, &QPlainTextEdit::textChanged, this, [this] { m_job.request().notes = m_notes->toPlainText(); });
    connect(&job, &PublishJob::finished, this, [this](PublishJob::Run run) {
        if (run == PublishJob::Run::Rehearsal)
            showReport();
    });
}

void ReviewPage::initializePage()
{
    m_pages->setCurrentIndex(0);
    m_notes->hide();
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

bool ReviewPage::validatePage()
{
    const QString root = m_job.context().root(), destination = m_job.report().destination;
    if (!m_job.deploys() || mayUpload(root, destination))
        return true;
    askToUpload(this, root, destination, [this] { wizard()->next(); });
    return false;
}

QString ReviewPage::verdict() const
{
    const PublishReport &report = m_job.report();
    const QString version = QString::number(report.version);
    const QString &channel = m_job.request().channel;
    if (!report.isNewVersion)
        return tr("Nothing has changed since version %1 of “%2”.").arg(version, channel);
    QStringList sentences{tr("This will be version %1 of “%2”.").arg(version, channel)};
    if (const auto &origin = m_job.origin())
        sentences.append(tr("Its packages are those of %1.").arg(describeVersion(*origin)));
    sentences.append(describeLargestDownload(*report.review));
    if (report.review->previousVersion == 0)
        sentences.append(describeNewHistory(report.destination));
    return sentences.join(u' ');
}

void ReviewPage::showReport()
{
    const PublishReport &report = m_job.report();
    m_report->showOutcome(m_job.outcome(), verdict());
    m_notes->setVisible(report.succeeded() && report.isNewVersion);
    m_pages->setCurrentWidget(m_report);
    Q_EMIT completeChanged();
}

} // namespace kiln
