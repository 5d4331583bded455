#pragma once

#include "ui/context/project_context.h"

namespace kiln {

/// What the wizard's pages share: the user's choices, and the latest run made with them.
class PublishJob : public QObject
{
    Q_OBJECT

public:
    enum class Run { Rehearsal, Real };

    /// `window` owns it, and hosts the question of trust.
    PublishJob(ProjectContext &context, QWidget *window);

    [[nodiscard]] ProjectContext &context() const { return m_context; }
    [[nodiscard]] PublishRequest &request() { return m_request; }
    [[nodiscard]] const PublishReport &report() const { return m_report; }
    [[nodiscard]] bool isRunning() const { return m_isRunning; }

    /// An earlier run's report is dropped when it comes.
    void start(Run run);
    /// finished() still comes.
    void cancel();

Q_SIGNALS:
    void finished(kiln::PublishJob::Run run);

private:
    void take(Run run, const PublishReport &report);

    ProjectContext &m_context;
    QWidget *m_window;
    PublishRequest m_request;
    PublishReport m_report;
    int m_latestRun = 0;
    bool m_isRunning = false;
};

} // namespace kiln
