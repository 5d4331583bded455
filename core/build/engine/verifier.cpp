#include "core/build/engine/verifier.h"

#include "core/base/text.h"
#include "core/build/plan/folder_listing.h"

namespace kiln {
namespace {

std::map<std::string, std::optional<Content>> contentsOf(const std::string &folder)
{
    std::map<std::string, std::optional<Content>> files;
    (void)disk::listFolder(
        folder, [](std::string_view name) { return !name.starts_with('.'); },
        [&](std::string_view name, const disk::Status &) {
            const auto content = streamFile(folder + '/' + std::string(name));
            files.emplace(name, content ? std::optional(*content) : std::nullopt);
        });
    return files;
}

Diagnostics compare(const TargetPlan &fresh, const Folders &folders)
{
    const TargetContents &target = *fresh.contents;
    const auto &[package, platform] = target.name;
    auto actual = contentsOf(folders.target(package, platform).toStdString());
    Diagnostics differences;
    const auto report = [&](const std::string &name, const QString &problem) {
        const auto stem = parseStem(name);
        const Resource *resource = stem ? target.findStem(*stem) : nullptr;
        const QString origin =
            resource ? u' ' + Tr::tr("It comes from %1.").arg(target.package.projectPath(resource->file->path))
                     : QString();
        differences.append(
            makeError(problem + origin, Project::targetFolder(package, platform) + '/' + toQString(name)));
    };
    for (const auto &[name, expected] : contentsOf(fresh.folder.path())) {
        const auto found = actual.extract(name);
        if (!found)
            report(name, Tr::tr("A clean build makes this file, but it is missing. Run \"kiln build\"."));
        else if (found.mapped() != expected)
            report(
                name,
                Tr::tr("This differs from a clean build. If it is not just stale, its processor reads something that "
                       "it does not report, or gives other bytes each time."));
    }
    for (const std::string &name : FolderListing::read(folders.target(package, platform).toStdString()).files) {
        if (actual.contains(name))
            report(name, Tr::tr("A clean build does not make this file. Run \"kiln build\"."));
    }
    return differences;
}

} // namespace

BuildReport verifyProject(Engine &engine, const FileLock &held, const BuildRequest &request, const Monitor &monitor)
{
    // The next holder of the lock clears it if this is killed.
    const QString base = engine.folders().secondOpinion();
    const auto cleanUp = qScopeGuard([&] { (void)removeOwnFolder(base); });
    const Folders folders = engine.folders().second();
    const auto claimed = claimFolder(base);
    if (const auto made = claimed ? folders.claim() : claimed; !made)
        return {.diagnostics = {relativeTo(engine.root(), made.error())}};

    Engine second(engine.root(), engine.processors(), folders);
    BuildRequest alone = request;
    alone.sharedCache.reset();
    Engine::Outcome fresh = second.build(held, alone, monitor, {});
    if (!fresh.report.succeeded())
        return fresh.report;
    for (const TargetPlan &plan : fresh.survey->plans) {
        if (request.covers(plan.contents->name))
            fresh.report.diagnostics += compare(plan, engine.folders());
    }
    return fresh.report;
}

} // namespace kiln
