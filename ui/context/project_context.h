#pragma once

#include "core/workspace/session/workspace.h"
#include "ui/models/live_snapshot.h"
#include "ui/models/selection.h"

namespace kiln {

class LiveProject;

/// What a window's panels share: the open project, its latest state, and what is selected in it.
/// It outlives each project, so a panel connects to it once. GUI thread only.
class ProjectContext : public QObject
{
    Q_OBJECT

public:
    explicit ProjectContext(Processors processors = builtinProcessors());
    ~ProjectContext() override;

    void open(const QString &root);
    /// Cancels what runs, and waits for it.
    void close();

    /// Null while no project is open.
    [[nodiscard]] Workspace *workspace() const { return m_workspace.get(); }
    /// What keeps the states current as files change. Null while no project is open.
    [[nodiscard]] LiveProject *watcher() const { return m_watcher.get(); }
    [[nodiscard]] const Processors &processors() const { return m_processors; }
    [[nodiscard]] QString root() const;
    [[nodiscard]] QString projectName() const;
    [[nodiscard]] bool isBusy() const;
    /// Never null. Prefer it to the workspace's: its last holder frees it off the GUI thread.
    [[nodiscard]] const SnapshotPtr &snapshot() const { return m_live.base; }
    [[nodiscard]] const LiveSnapshot &live() const { return m_live; }

    [[nodiscard]] const Selection &selection() const { return m_selection; }
    /// The selected item that the user chose last, if it is a resource. Otherwise null.
    [[nodiscard]] const SelectedItem *currentResource() const;
    void setSelection(const Selection &selection);
    /// Has the browser select the resource that a source serves.
    void reveal(const QString &source, const QString &platform = {});
    /// Opens a file of the project in the user's usual program.
    void openFile(const QString &path);
    /// Says something in the status bar.
    void announce(const QString &message, Severity severity = Severity::Info);

Q_SIGNALS:
    /// Null comes between two projects, while the former workspace still exists.
    void workspaceChanged(kiln::Workspace *workspace);
    void snapshotChanged(const kiln::SnapshotPtr &snapshot);
    /// A build changed rows; live() has them.
    void rowsChanged(const QList<kiln::RowChange> &changes);
    void logged(const QList<kiln::LogLine> &lines);
    void progressed(const kiln::Progress &progress);
    void busyChanged(bool busy);
    void selectionChanged(const kiln::Selection &selection);
    void revealRequested(const QString &source, const QString &platform);
    void announced(const QString &message, kiln::Severity severity);

private:
    void takeSnapshot(const SnapshotPtr &snapshot);
    void takeChanges(const QList<RowChange> &changes);

    Processors m_processors;
    std::unique_ptr<Workspace> m_workspace;
    std::unique_ptr<LiveProject> m_watcher;
    LiveSnapshot m_live;
    Selection m_selection;
};

} // namespace kiln
