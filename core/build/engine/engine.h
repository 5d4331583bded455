#pragma once

#include "core/base/file_lock.h"
#include "core/build/engine/builder.h"

namespace kiln {

/// One project's build state. It keeps the database in memory between operations, for as long as no
/// other Kiln changes it. Errors name files relative to the project. Use it from one thread at a time.
class Engine
{
public:
    using Listener = BuildListener;

    /// A build, and the survey that it acted on. That is null if the project could not be read.
    struct Outcome : Build
    {
        std::shared_ptr<Survey> survey;
    };

    Engine(QString root, Processors processors, Folders folders);

    [[nodiscard]] const QString &root() const { return m_root; }
    [[nodiscard]] const Processors &processors() const { return m_processors; }
    [[nodiscard]] const Folders &folders() const { return m_folders; }
    [[nodiscard]] Result<std::shared_ptr<const Project>> loadProject() const;

    /// Waits for other Kilns, and tells the monitor for whom. Whatever writes must hold it.
    Result<FileLock> lock(const Monitor &monitor) const;
    Result<Database *> database(Database::Access access, Diagnostics &warnings);
    /// Saves the digests that a survey for reading computed, unless another Kiln is at work.
    void keepDigestsIfIdle();
    /// Ends every Survey's use.
    void closeDatabase() { m_database.reset(); }
    /// The same, for a program that is about to end.
    void closeDatabaseFile()
    {
        if (m_database)
            m_database->closeFile();
    }
    /// Whether an earlier survey's database is still open, and no other Kiln has changed it.
    [[nodiscard]] bool isUsable(const Survey &survey) const
    {
        return m_database.get() == &survey.database && m_database->isCurrent();
    }

    /// Each resource's state on the named platforms, or on all. Earlier surveys need isUsable() afterwards.
    Result<std::unique_ptr<Survey>> survey(const QStringList &platforms, Database::Access access,
                                           const Monitor &monitor);
    [[nodiscard]] Outcome build(const FileLock &held, const BuildRequest &request, const Monitor &monitor,
                                const Listener &listener);

private:
    [[nodiscard]] Outcome tryBuild(const BuildRequest &request, const Monitor &monitor, const Listener &listener);

    QString m_root;
    Processors m_processors;
    Folders m_folders;
    std::unique_ptr<Database> m_database;
};

} // namespace kiln
