#include "core/sources/moves/destination.h"
#include "core/sources/moves/move_plan.h"

namespace kiln::editing {
namespace {

/// A variant goes alone, and the generic file takes over.
QStringList goingWith(const Catalog &catalog, const QString &path)
{
    if (!catalog.fileAt(path))
        return {path};
    const bool isWorking = isWorkingFile(extensionOf(path).toStdString());
    QStringList files = catalog.variantsOf(path);
    const bool hasOtherGeneric = std::ranges::any_of(files.mid(1), [&](const QString &file) {
        return catalog.platformsOf(file) == 0 && (isWorking || !isWorkingFile(extensionOf(file).toStdString()));
    });
    const bool goesAlone = catalog.platformsOf(path) != 0 || hasOtherGeneric;
    files.removeIf([&](const QString &file) { return file != path && (goesAlone || catalog.platformsOf(file) == 0); });
    for (const QString &file : QStringList(files)) {
        if (const QString sidecar = catalog.sidecarOf(file); catalog.exists(sidecar))
            files.append(sidecar);
    }
    return files;
}

} // namespace

Result<RemovalPlan> planRemoval(const UseGraph &graph, const QStringList &paths)
{
    const Catalog &catalog = *graph.catalog;
    Relocation gone;
    for (const QString &path : paths) {
        KILN_TRY(requireSource(catalog, path));
        for (const QString &companion : goingWith(catalog, path))
            gone.add(companion, u"trash"_s);
    }
    RemovalPlan plan{.notes = unknownUseNotes(graph)};
    for (const QString &path : gone.paths().keys()) {
        if (gone.moves(parentOf(path)))
            continue;
        plan.paths.append(path);
        plan.steps.append({FileStep::Kind::Trash, path});
    }
    QSet<std::pair<QString, QString>> named;
    for (const auto &[ends, use] : graph.all()) {
        if (gone.moves(use.user) || !gone.moves(use.used))
            continue;
        // A generic file stands in for a variant, but a path with an extension leads to one file only.
        const auto standsIn = [&](const QString &file) { return !gone.moves(file) && catalog.platformsOf(file) == 0; };
        const bool isByPath = use.isTyped && use.kind == Use::Kind::Reads;
        const bool isReplaced = !isByPath && std::ranges::any_of(catalog.variantsOf(use.used), standsIn);
        if (const std::pair key(use.user, nameOf(use.used)); !isReplaced && !named.contains(key)) {
            named.insert(key);
            plan.broken.append(use);
        }
    }
    return plan;
}

} // namespace kiln::editing
