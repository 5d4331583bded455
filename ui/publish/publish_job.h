#pragma once

#include "core/release/publish/versions.h"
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
    /// The latest configuration that could be read.
    [[nodiscard]] const Project &project() const { return *m_project; }
    [[nodiscard]] PublishRequest &request() { return m_request; }
    [[nodiscard]] const PublishReport &report() const { return m_report; }
    [[nodiscard]] bool isRunning() const { return m_isRunning; }
    /// With an origin, the job takes that version's packages and builds nothing.
    [[nodiscard]] const std::optional<VersionName> &origin() const { return m_origin; }
    void setOrigin(const std::optional<VersionName> &origin) { m_origin = origin; }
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
    void take(Run run, const PublishReport &report);

    ProjectContext &m_context;
    QWidget *m_window;
    std::shared_ptr<const Project> m_project;
    PublishRequest m_request;
    std::optional<VersionName> m_origin;
    QString m_preset;
    QByteArray m_reviewed;
    PublishReport m_report;
    int m_latestRun = 0;
    bool m_isRunning = false;
};

} // namespace kiln
