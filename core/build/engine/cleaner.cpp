#include "core/build/engine/cleaner.h"

#include <QDir>

namespace kiln {
namespace {

QStringList pathsToDelete(const Folders &folders, const CleanRequest &request)
{
    const BuildRequest scope{.platforms = request.platforms};
    QStringList paths;
    for (const auto &target : folders.existingTargets()) {
        if (scope.covers(target))
            paths.append(folders.target(target.first, target.second));
    }
    if (request.cache) {
        // The log first: left behind, it would be replayed into the next database.
        for (const char *suffix : {"-wal", "-shm", "", ".damaged"})
            paths.append(folders.databaseFile() + suffix);
        paths += {folders.store(), folders.scratch()};
    }
    paths.removeIf([](const QString &path) { return !QFileInfo::exists(path); });
    return paths;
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

Result<QStringList> deleteAll(Engine &engine, const CleanRequest &request, const Monitor &monitor)
{
    const auto lock = engine.lock(monitor);
    KILN_TRY(lock);
    if (request.cache)
        engine.closeDatabase();
    const QStringList paths = pathsToDelete(engine.folders(), request);
    // Files first, so that cleaning works on a full disk.
    for (const QString &path : paths)
        KILN_TRY(removeTree(path));
    if (QFileInfo::exists(engine.folders().databaseFile()))
        KILN_TRY(forgetTargets(engine, request));
    return paths;
}

} // namespace

Result<QStringList> cleanProject(Engine &engine, const CleanRequest &request, const Monitor &monitor)
{
    KILN_TRY(Project::require(engine.root()));
    auto paths = request.dryRun ? pathsToDelete(engine.folders(), request) : deleteAll(engine, request, monitor);
    if (!paths)
        return relativeTo(engine.root(), paths.error());
    for (QString &path : *paths)
        path = QDir(engine.root()).relativeFilePath(path);
    return paths;
}

} // namespace kiln
