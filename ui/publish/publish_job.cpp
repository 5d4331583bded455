#include "ui/publish/publish_job.h"

#include "ui/context/cache_preferences.h"
#include "ui/context/trust.h"

#include <QWidget>

namespace kiln {

PublishJob::PublishJob(ProjectContext &context, QWidget *window) : QObject(window), m_context(context), m_window(window)
{}

void PublishJob::start(Run run)
{
    PublishRequest request = m_request;
    request.dryRun = run == Run::Rehearsal;
    preferences::applyTo(request.build, m_context);
    m_report = {};
    m_isRunning = true;
    m_context.workspace()->publish(request).then(this,
                                                 [this, run, number = ++m_latestRun](const PublishReport &report) {
                                                     if (number == m_latestRun)
                                                         take(run, report);
                                                 });
}

void PublishJob::cancel()
{
    if (m_isRunning && m_context.workspace())
        m_context.workspace()->cancel();
}

void PublishJob::take(Run run, const PublishReport &report)
{
    m_report = report;
    const auto finish = [this, run] {
        m_isRunning = false;
        Q_EMIT finished(run);
    };
    if (report.build.untrustedScripts.isEmpty() || !m_window->isVisible())
        return finish();
    askForTrust(m_window, m_context.root(), report.build.untrustedScripts,
                [this, run, finish](bool trusted) { trusted ? start(run) : finish(); });
}

} // namespace kiln
