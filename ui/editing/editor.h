#pragma once

#include "core/sources/edits/edit_session.h"
#include "ui/context/project_context.h"

#include <QPointer>

namespace kiln {

/// The window's way to an EditSession: questions and edits run in order on a thread of its own, so the
/// window never waits for them. Call it from the GUI thread, where the answers arrive, unless the project has closed.
class Editor : public QObject
{
    Q_OBJECT

public:
    /// Where one asker's answers go. A newer question, or its own end, drops the one before.
    class Asker
    {
    public:
        Asker() = default;
        Q_DISABLE_COPY_MOVE(Asker)
        ~Asker() { drop(); }
        void drop() { *std::exchange(m_isWanted, std::make_shared<std::atomic<bool>>(true)) = false; }

    private:
        friend class Editor;
        std::shared_ptr<std::atomic<bool>> m_isWanted = std::make_shared<std::atomic<bool>>(true);
    };

    Editor(ProjectContext &context, QObject *parent);
    ~Editor() override { *m_isClosed = true; }

    [[nodiscard]] ProjectContext &context() const { return m_context; }
    [[nodiscard]] bool isIdle() const { return m_unfinished == 0; }

    /// Gives `answer` what `question(EditSession &)` returns.
    template <typename Question, typename Answer>
    void ask(Asker &asker, Question question, Answer answer)
    {
        asker.drop();
        queue([question, answer, isWanted = asker.m_isWanted](editing::EditSession &session) -> Reply {
            if (!*isWanted)
                return {};
            return [answer, isWanted, result = question(session)] {
                if (*isWanted)
                    answer(result);
            };
        });
    }

    using Done = std::function<void(const Result<editing::Edit> &)>;
    /// Announces the outcome. `done` hears of it for as long as `listener` lives; otherwise failed() is sent.
    void perform(const editing::EditSession::Planner &planner, QObject *listener = nullptr, const Done &done = {});
    void undo();
    void redo();

Q_SIGNALS:
    /// Earlier answers may no longer hold.
    void changed();
    void historyChanged(const QString &undoTitle, const QString &redoTitle);
    void failed(const kiln::Diagnostic &error);

private:
    /// Runs on the GUI thread.
    using Reply = std::function<void()>;
    using Job = std::function<Reply(editing::EditSession &)>;

    [[nodiscard]] std::shared_ptr<editing::EditSession> makeSession();
    void queue(const Job &job);
    /// The same, for a job that may change files.
    void queueEdit(const Job &job);
    void revealWhenListed(const QString &source);
    void replay(Result<QString> (editing::EditSession::*direction)(), const QString &outcome);

    ProjectContext &m_context;
    std::shared_ptr<editing::EditSession> m_session; ///< Only jobs look into it.
    std::shared_ptr<std::atomic<bool>> m_isClosed =
        std::make_shared<std::atomic<bool>>(); ///< Ends a wait for the lock.
    int m_unfinished = 0;
    QThreadPool m_thread; ///< Last, so that it waits for its job while the rest still exists.
};

/// The paths of the selected rows, each once.
[[nodiscard]] QStringList selectedPaths(const ProjectContext &context);
/// An error as one line for people, with its file and line but not the word "error".
[[nodiscard]] QString plainMessage(const Diagnostic &diagnostic);

} // namespace kiln
