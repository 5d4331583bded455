#include "ui/publish/publish_job.h"

#include "core/release/publish/presets.h"
#include "core/release/publish/review.h"
#include "ui/context/cache_preferences.h"
#include "ui/context/trust.h"

#include <QWidget>

namespace kiln {

PublishJob::PublishJob(ProjectContext &context, QWidget *window)
    : QObject(window), m_context(context), m_window(window), m_project(context.snapshot()->project)
{
    connect(&context, &ProjectContext::snapshotChanged, this, [this](const SnapshotPtr &snapshot) {
        if (snapshot->project) {
            m_project = snapshot->project;
            Q_EMIT projectChanged();
        }
    });
}

QString PublishJob::command() const
{
    return commandLine(*m_project, m_order.request, m_order.origin, m_preset, m_order.deploys);
}

void PublishJob::start(Run run)
{
    ReleaseOrder order = m_order;
    PublishRequest &request = order.request;
    request.dryRun = run == Run::Rehearsal;
    preferences::applyTo(request.build, m_context);
    request.reviewed = request.dryRun ? QByteArray() : m_reviewed;
    m_outcome = {};
    m_isRunning = true;
    const auto work = [order, project = m_project](Session &session, const SessionMonitor &monitor) {
        return order.carryOut(*project, session, monitor);
    };
    m_context.workspace()->run(work).then(this,
                                          [this, run, number = ++m_latestRun](const ReleaseOrder::Outcome &outcome) {
                                              if (number == m_latestRun)
                                                  take(run, outcome);
                                          });
    if (!request.dryRun && (request.saveConfig || request.destination))
        m_context.workspace()->refresh();
}

void PublishJob::cancel()
{
    if (m_isRunning && m_context.workspace())
        m_context.workspace()->cancel();
}

void PublishJob::take(Run run, const ReleaseOrder::Outcome &outcome)
{
    m_outcome = outcome;
    const PublishReport &report = outcome.report;
    if (run == Run::Rehearsal && report.review)
        m_reviewed = report.review->identity;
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
