#include "ui/editing/editor.h"

namespace kiln {

using editing::EditSession;

Editor::Editor(ProjectContext &context, QObject *parent) : QObject(parent), m_context(context)
{
    m_thread.setMaxThreadCount(1);
    connect(&context, &ProjectContext::workspaceChanged, this, [this](const Workspace *workspace) {
        // Freeing a large catalog would stall this thread.
        m_thread.start([former = std::move(m_session)]() mutable { former.reset(); });
        *std::exchange(m_isClosed, std::make_shared<std::atomic<bool>>()) = true;
        m_session = workspace ? makeSession() : nullptr;
        Q_EMIT historyChanged({}, {});
    });
    connect(&context, &ProjectContext::snapshotChanged, this, [this](const SnapshotPtr &snapshot) {
        queue([snapshot](EditSession &session) {
            session.setSnapshot(snapshot);
            return Reply();
        });
        Q_EMIT changed();
    });
}

std::shared_ptr<EditSession> Editor::makeSession()
{
    Monitor monitor;
    monitor.cancel = m_isClosed.get();
    monitor.progress = [this, owner = m_isClosed](const Progress &) {
        QMetaObject::invokeMethod(this, [this] { m_context.announce(tr("The change waits for a build to end.")); });
    };
    return std::make_shared<EditSession>(m_context.root(), m_context.processors(), monitor);
}

void Editor::queue(const Job &job)
{
    if (!m_session || !m_context.workspace())
        return;
    ++m_unfinished;
    m_thread.start([this, job, session = m_session] {
        QMetaObject::invokeMethod(this, [this, reply = job(*session), asked = std::weak_ptr(session)] {
            if (reply && m_session && asked.lock() == m_session)
                reply();
            --m_unfinished;
        });
    });
}

void Editor::queueEdit(const Job &job)
{
    queue([this, job](EditSession &session) -> Reply {
        const Reply reply = job(session);
        return [this, reply, undoTitle = session.undoTitle(), redoTitle = session.redoTitle()] {
            m_context.workspace()->refresh();
            Q_EMIT historyChanged(undoTitle, redoTitle);
            Q_EMIT changed();
            reply();
        };
    });
}

void Editor::perform(const EditSession::Planner &planner, QObject *listener, const Done &done)
{
    queueEdit([this, planner, done, listener = QPointer(listener)](EditSession &session) -> Reply {
        return [this, done, listener, edit = session.perform(planner)] {
            if (edit && !edit->outcome.isEmpty())
                m_context.announce(edit->outcome);
            if (edit && !edit->subject.isEmpty())
                revealWhenListed(edit->subject);
            if (listener)
                done(edit);
            else if (!edit)
                Q_EMIT failed(edit.error());
        };
    });
}

/// The tree has the source only after the refresh that is queued before this.
void Editor::revealWhenListed(const QString &source)
{
    const QString platform = m_context.selection().value(0).platform;
    m_context.workspace()->run([](Session &, const SessionMonitor &) {}).then(this, [this, source, platform] {
        m_context.reveal(source, platform);
    });
}

void Editor::undo()
{
    replay(&EditSession::undo, tr("Undone: %1"));
}

void Editor::redo()
{
    replay(&EditSession::redo, tr("Redone: %1"));
}

void Editor::replay(Result<QString> (EditSession::*direction)(), const QString &outcome)
{
    queueEdit([this, direction, outcome](EditSession &session) -> Reply {
        return [this, outcome, title = (session.*direction)()] {
            if (!title)
                Q_EMIT failed(title.error());
            else if (!title->isEmpty())
                m_context.announce(outcome.arg(*title));
        };
    });
}

QStringList selectedPaths(const ProjectContext &context)
{
    QStringList paths;
    for (const SelectedItem &item : context.selection())
        paths.append(item.path);
    paths.removeDuplicates();
    return paths;
}

QString plainMessage(const Diagnostic &diagnostic)
{
    if (diagnostic.file.isEmpty())
        return diagnostic.message;
    const QString line = diagnostic.position.line > 0 ? ':' + QString::number(diagnostic.position.line) : QString();
    return diagnostic.file + line + ": " + diagnostic.message;
}

} // namespace kiln
