#include "core/build/engine/cleaner.h"

#include "core/base/file_tree.h"
#include "core/base/ownership.h"
#include "core/build/plan/target_claims.h"
#include "core/build/store/object_store.h"

#include <QDir>

namespace kiln {
namespace {

struct Deletion
{
    QString path;
    Result<void> (*remove)(const QString &);
};

std::vector<Deletion> planDeletions(const Engine &engine, const CleanRequest &request)
{
    const Folders &folders = engine.folders();
    // Cleaning works on a project that cannot be read, but for its linked targets.
    const auto project = engine.loadProject();
    std::vector<Deletion> deletions;
    for (const auto &target : folders.existingTargets()) {
        if (BuildRequest{.platforms = request.platforms}.covers(target)
            && holdsBuildOf(folders, target, project ? (*project)->name() : QString()))
            deletions.push_back({folders.target(target.first, target.second), clearTargetFolder});
    }
    if (!request.cache)
        return deletions;
    // The logs first: left behind, they would be replayed into the next database.
    for (const char *suffix : {"-wal", "-shm", "-journal", "", ".damaged"}) {
        if (const QFileInfo file(folders.databaseFile() + suffix); file.isFile() || isLink(file))
            deletions.push_back(
                {file.filePath(), [](const QString &path) { return disk::remove(path.toStdString()); }});
    }
    if (isOwnFolder(folders.store()))
        deletions.push_back({folders.store(), [](const QString &path) { return ObjectStore(path).clear(); }});
    if (isOwnFolder(folders.scratch()))
        deletions.push_back({folders.scratch(), removeOwnFolder});
    return deletions;
}

Result<void> forgetTargets(Engine &engine, const CleanRequest &request)
{
    Diagnostics warnings;
    const auto database = engine.database(Database::Access::Write, warnings);
    KILN_TRY(database);
    std::vector<Database::TargetName> targets;
    for (const auto &[name, record] : (*database)->targets()) {
        if (BuildRequest{.platforms = request.platforms}.covers(name))
            targets.push_back(name);
    }
    for (const Database::TargetName &name : targets)
        (*database)->forgetTarget(name);
    return (*database)->commit();
}

Result<std::vector<Deletion>> deleteAll(Engine &engine, const CleanRequest &request, const Monitor &monitor)
{
    const auto lock = engine.lock(monitor);
    KILN_TRY(lock);
    if (request.cache)
        engine.closeDatabase();
    const std::vector<Deletion> deletions = planDeletions(engine, request);
    // Files first, so that cleaning works on a full disk.
    for (const auto &[path, remove] : deletions)
        KILN_TRY(remove(path));
    if (QFileInfo::exists(engine.folders().databaseFile()))
        KILN_TRY(forgetTargets(engine, request));
    return deletions;
}

} // namespace

Result<QStringList> cleanProject(Engine &engine, const CleanRequest &request, const Monitor &monitor)
{
    KILN_TRY(Project::require(engine.root()));
    const auto deletions = request.dryRun ? planDeletions(engine, request) : deleteAll(engine, request, monitor);
    if (!deletions)
        return relativeTo(engine.root(), deletions.error());
    QStringList paths;
    for (const Deletion &deletion : *deletions)
        paths.append(QDir(engine.root()).relativeFilePath(deletion.path));
    return paths;
}

} // namespace kiln
