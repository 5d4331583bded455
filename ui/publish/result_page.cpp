#include "ui/publish/result_page.h"

#include "core/release/publish/review.h"
#include "ui/publish/command_field.h"
#include "ui/publish/publish_job.h"
#include "ui/publish/report_view.h"
#include "ui/style/icons.h"
#include "ui/style/plain_text.h"

#include <QBoxLayout>
#include <QPushButton>

namespace kiln {

ResultPage::ResultPage(PublishJob &job)
    : m_job(job), m_report(new ReportView(job.context())), m_folder(new ElidedLabel({}, TextStyle::Muted)),
      m_openFolder(new QPushButton(themedIcon("folder"), tr("&Open Folder"))),
      m_startAgain(new QPushButton(themedIcon("refresh"), tr("&Start Again"))), m_command(new CommandField)
{
    setTitle(tr("Result"));
    m_folder->setObjectName("address");
    m_openFolder->setAutoDefault(false);
    m_startAgain->setAutoDefault(false);
    auto *place = new QHBoxLayout;
    place->addWidget(m_folder, 1);
    place->addWidget(m_openFolder);
    place->addWidget(m_startAgain);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_report, 1);
    layout->addLayout(place);
    layout->addWidget(m_command);
    connect(m_startAgain, &QPushButton::clicked, this, [this] { wizard()->restart(); });
    connect(m_openFolder, &QPushButton::clicked, this, [this] { m_job.context().openFile(folder()); });
}

QString ResultPage::folder() const
{
    return m_job.outcome().deploy ? m_job.report().destination : QFileInfo(m_job.report().manifestFile).absolutePath();
}

QString ResultPage::verdict() const
{
    const auto &[report, deploy] = m_job.outcome();
    const QString version = QString::number(report.version), channel = m_job.request().channel;
    if (deploy && !deploy->succeeded())
        return (deploy->cancelled
                    ? tr("Cancelled. Version %1 of “%2” is on this computer, and players do not have it yet.")
                    : tr("Version %1 of “%2” is on this computer, but the upload failed, so players do not have it."))
            .arg(version, channel);
    if (deploy && deploy->replacedManifest) {
        const QString live = tr("Version %1 of “%2” is live.").arg(version, channel);
        return report.isNewVersion ? live + u' ' + describeLargestDownload(*report.review) : live;
    }
    if (!report.isNewVersion)
        return tr("Version %1 of “%2” is still the latest: nothing had changed.").arg(version, channel);
    const QString published = tr("Version %1 of “%2” is published.").arg(version, channel);
    return report.destination.isEmpty() ? published
                                        : published + u' ' + tr("Players get it once you upload it, under Versions.");
}

void ResultPage::initializePage()
{
    const ReleaseOrder::Outcome &outcome = m_job.outcome();
    const bool succeeded = outcome.succeeded();
    m_report->showOutcome(outcome, verdict());
    m_folder->setText(!succeeded       ? QString()
                      : outcome.deploy ? tr("Players get it from %1").arg(outcome.deploy->address)
                                       : QDir::toNativeSeparators(folder()));
    m_openFolder->setVisible(succeeded && !(outcome.deploy && isRemotePlace(outcome.report.destination)));
    m_startAgain->setVisible(!succeeded);
    m_command->setVisible(succeeded);
    m_command->setCommand(m_job.command());
    if (succeeded)
        m_job.context().announce(verdict());
}

} // namespace kiln
