#pragma once

#include "core/processors/builtins.h"
#include "core/sources/steps/file_steps.h"
#include "core/sources/uses/use_graph.h"
#include "core/workspace/session/session.h"

namespace kiln::editing {

/// Something that the user did, and can undo.
struct Edit
{
    QString title;   ///< "Rename brick.png"
    QString outcome; ///< A sentence to show once it is done.
    FileSteps steps;
    QString subject; ///< A source to show once it is done, if there is one.
    /// It is undone together with the edit before it, if that has the same title.
    bool continues = false;
};

/// The one way to change a project's sources and settings: under its lock, journalled, and undoable. It also has
/// the knowledge that edits are planned from, worked out when it is asked for. Use it from one thread at a time.
class EditSession
{
public:
    using Planner = std::function<Result<Edit>(EditSession &)>;

    /// `monitor` hears of waits for the lock, and can cancel them.
    explicit EditSession(const QString &root, Processors processors = builtinProcessors(), Monitor monitor = {})
        : m_session(root, std::move(processors)), m_monitor(std::move(monitor))
    {}

    [[nodiscard]] const QString &root() const { return m_session.root(); }
    /// A new snapshot also says that the disk may have changed.
    void setSnapshot(SnapshotPtr snapshot);
    Result<CatalogPtr> catalog();
    Result<const UseGraph *> graph();

    /// Plans from the disk as it is now, and takes the steps. An edit with none is not remembered.
    Result<Edit> perform(const Planner &planner);
    /// These give the edit's title. One that fails stays, to be tried again.
    Result<QString> undo() { return replay(m_undoable, m_redoable); }
    Result<QString> redo() { return replay(m_redoable, m_undoable); }
    /// Empty if there is nothing to undo, or to redo.
    [[nodiscard]] QString undoTitle() const { return m_undoable.isEmpty() ? QString() : m_undoable.last().title; }
    [[nodiscard]] QString redoTitle() const { return m_redoable.isEmpty() ? QString() : m_redoable.last().title; }

private:
    Result<QString> replay(QList<Edit> &from, QList<Edit> &to);
    Result<FileSteps> apply(const FileSteps &steps);
    void forget();

    Session m_session;
    Monitor m_monitor;
    qint64 m_changedAt = 0; ///< An index from before then is out of date.
    SnapshotPtr m_snapshot = std::make_shared<Snapshot>();
    CatalogPtr m_catalog;
    std::optional<UseGraph> m_graph;
    QList<Edit> m_undoable; ///< Each holds the steps that take it back.
    QList<Edit> m_redoable;
};

} // namespace kiln::editing
