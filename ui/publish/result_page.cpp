#include "ui/publish/result_page.h"

#include "ui/publish/command_field.h"
#include "ui/publish/publish_job.h"
#include "ui/publish/report_view.h"
#include "ui/style/icons.h"
#include "ui/style/plain_text.h"

#include <QBoxLayout>
#include <QPushButton>

namespace kiln {

ResultPage::ResultPage(PublishJob &job)
    : m_job(job), m_report(new ReportView), m_folder(new ElidedLabel({}, TextStyle::Muted)),
      m_openFolder(new QPushButton(themedIcon("folder"), tr("&Open Folder"))),
      m_startAgain(new QPushButton(themedIcon("refresh"), tr("&Start Again"))), m_command(new CommandField)
{
    setTitle(tr("Result"));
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
    return QFileInfo(m_job.report().manifestFile).absolutePath();
}

void ResultPage::initializePage()
{
    const PublishReport &report = m_job.report();
    const QString sentence = (report.isNewVersion ? tr("Version %1 of “%2” is published.")
                                                  : tr("Version %1 of “%2” is still the latest: nothing had changed."))
                                 .arg(QString::number(report.version), m_job.request().channel);
    m_report->showReport(report, sentence);
    m_folder->setText(report.succeeded() ? QDir::toNativeSeparators(folder()) : QString());
    m_openFolder->setVisible(report.succeeded());
    m_startAgain->setVisible(!report.succeeded());
    m_command->setVisible(report.succeeded());
    m_command->setCommand(m_job.command());
    if (report.succeeded())
        m_job.context().announce(sentence);
}

} // namespace kiln
