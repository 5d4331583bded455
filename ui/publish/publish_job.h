#pragma once

#include "ui/context/project_context.h"
#include "ui/publish/release_order.h"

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
    /// The latest configuration that could be read.
    [[nodiscard]] const Project &project() const { return *m_project; }
    [[nodiscard]] PublishRequest &request() { return m_order.request; }
    [[nodiscard]] const ReleaseOrder::Outcome &outcome() const { return m_outcome; }
    [[nodiscard]] const PublishReport &report() const { return m_outcome.report; }
    [[nodiscard]] bool isRunning() const { return m_isRunning; }
    /// With an origin, the job takes that version's packages and builds nothing.
    [[nodiscard]] const std::optional<VersionName> &origin() const { return m_order.origin; }
    void setOrigin(const std::optional<VersionName> &origin) { m_order.origin = origin; }
    /// Whether a real run ends with an upload to the channel's destination.
    [[nodiscard]] bool deploys() const { return m_order.deploys; }
    void setDeploys(bool deploys) { m_order.deploys = deploys; }
    void setPreset(const QString &name) { m_preset = name; }
    /// What does the same on the command line.
    [[nodiscard]] QString command() const;

    /// A real run publishes only what the last rehearsal showed. An earlier run's report is dropped when it comes.
    void start(Run run);
    /// finished() still comes.
    void cancel();

Q_SIGNALS:
    void finished(kiln::PublishJob::Run run);
    void projectChanged();

private:
    void take(Run run, const ReleaseOrder::Outcome &outcome);

    ProjectContext &m_context;
    QWidget *m_window;
    std::shared_ptr<const Project> m_project;
    ReleaseOrder m_order;
    QString m_preset;
    QByteArray m_reviewed;
    ReleaseOrder::Outcome m_outcome;
    int m_latestRun = 0;
    bool m_isRunning = false;
};

} // namespace kiln
