#include "ui/context/project_context.h"

#include "core/workspace/watch/live_project.h"
#include "ui/context/cache_preferences.h"
#include "ui/models/background.h"

#include <QDesktopServices>
#include <QUrl>

namespace kiln {

ProjectContext::ProjectContext(Processors processors) : m_processors(std::move(processors)) {}

ProjectContext::~ProjectContext()
{
    if (m_workspace)
        m_workspace->disconnect(this);
}

void ProjectContext::open(const QString &root)
{
    close();
    m_workspace = std::make_unique<Workspace>(root, Workspace::Opening::Idle, m_processors);
    (void)m_workspace->run([](Session &session, const auto &monitor) { monitor.snapshot(session.lastKnown()); });
    const auto adjust = [this](BuildRequest &request) { preferences::applyTo(request, *this); };
    m_watcher = std::make_unique<LiveProject>(*m_workspace, LiveProject::Options{.adjustRequest = adjust});
    // The first check is the watcher's, so that no change falls between the two.
    m_watcher->setBuildRequest(std::nullopt);
    connect(workspace(), &Workspace::snapshotChanged, this, &ProjectContext::takeSnapshot);
    connect(workspace(), &Workspace::rowsChanged, this, &ProjectContext::takeChanges);
    connect(workspace(), &Workspace::logged, this, &ProjectContext::logged);
    connect(workspace(), &Workspace::progressed, this, &ProjectContext::progressed);
    connect(workspace(), &Workspace::busyChanged, this, &ProjectContext::busyChanged);
    Q_EMIT workspaceChanged(workspace());
    Q_EMIT busyChanged(isBusy());
}

void ProjectContext::close()
{
    if (!m_workspace)
        return;
    setSelection({});
    const std::unique_ptr<Workspace> former = std::move(m_workspace);
    const std::unique_ptr<LiveProject> formerWatcher = std::move(m_watcher);
    former->disconnect(this);
    takeSnapshot(std::make_shared<Snapshot>());
    Q_EMIT workspaceChanged(nullptr);
    Q_EMIT busyChanged(false);
}

QString ProjectContext::root() const
{
    return m_workspace ? m_workspace->root() : QString();
}

QString ProjectContext::projectName() const
{
    return snapshot()->project ? snapshot()->project->name() : fileNameOf(root()).toString();
}

bool ProjectContext::isBusy() const
{
    return m_workspace && m_workspace->isBusy();
}

const SelectedItem *ProjectContext::currentResource() const
{
    return !m_selection.isEmpty() && m_selection.first().isResource() ? &m_selection.first() : nullptr;
}

void ProjectContext::setSelection(const Selection &selection)
{
    if (std::exchange(m_selection, selection) != selection)
        Q_EMIT selectionChanged(m_selection);
}

void ProjectContext::reveal(const QString &source, const QString &platform)
{
    Q_EMIT revealRequested(source, platform);
}

void ProjectContext::openFile(const QString &path)
{
    const QString file = QDir(root()).absoluteFilePath(path);
    if (!QFileInfo::exists(file))
        announce(tr("%1 does not exist.").arg(path), Severity::Warning);
    else if (!QDesktopServices::openUrl(QUrl::fromLocalFile(file)))
        announce(tr("No program on this computer opens %1.").arg(path), Severity::Warning);
}

void ProjectContext::announce(const QString &message, Severity severity)
{
    Q_EMIT announced(message, severity);
}

void ProjectContext::takeSnapshot(const SnapshotPtr &snapshot)
{
    m_live = {freedInBackground(snapshot)};
    Q_EMIT snapshotChanged(m_live.base);
}

void ProjectContext::takeChanges(const QList<RowChange> &changes)
{
    m_live.batches.append(freedInBackground(std::make_shared<const QList<RowChange>>(changes)));
    Q_EMIT rowsChanged(changes);
}

} // namespace kiln
