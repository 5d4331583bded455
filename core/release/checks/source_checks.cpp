#include "core/release/checks/source_checks.h"

#include "core/base/file_tree.h"
#include "core/base/text.h"
#include "core/build/link/package_index.h"
#include "core/project/paths.h"
#include "core/release/checks/conflict_markers.h"

#include <QFileInfo>
#include <QtConcurrentMap>

namespace kiln {
namespace {

/// Holds the identity of the package that was last found free of conflicts.
QByteArray mergedNote(const TargetPlan &plan)
{
    return ("merged/" + plan.contents->name.first + '/' + plan.contents->name.second).toUtf8();
}

void addFilesBehind(const Survey &survey, const TargetContents &target, std::vector<std::string> &files)
{
    const auto &placements = survey.database.target(target.name).placements;
    // In the sources' order, which is far quicker to sort than the placements'.
    for (const Resource &resource : target.resources) {
        const auto placement = placements.constFind(resource.stem);
        if (placement == placements.constEnd())
            continue;
        files.push_back(target.package.diskPath(*resource.file));
        for (const auto &[query, answer] : placement->trace->observations()) {
            if (query.kind == Query::Kind::File && answer != Digest())
                files.push_back(survey.index->fileOf(target.package, query.argument));
        }
    }
}

} // namespace

Diagnostics checkSourcesAreVisible(const Survey &survey, const BuildRequest &request)
{
    // The walk has warned of each such place.
    QStringList places;
    for (const Diagnostic &warning : survey.warnings)
        places.append(warning.file);
    places.removeDuplicates();
    Diagnostics errors;
    for (const QString &place : std::as_const(places)) {
        const QString name = packageOf(place);
        if (name.isEmpty() || !(request.packages.isEmpty() || request.packages.contains(name)))
            continue;
        const SourcePackage *package = survey.index->findPackage(name);
        const QFileInfo info(onDisk(survey.project.root, place));
        if (package && package->isUnreadable(withinPackage(place).toStdString()))
            errors.append(makeError(Tr::tr("This cannot be read, so a release could lack files or have old ones. Check "
                                           "its drive and its permissions."),
                                    place));
        else if (isLink(info) && !info.exists())
            errors.append(makeError(Tr::tr("A release would lack what this links to. Connect the drive that holds %1, "
                                           "or delete the link.")
                                        .arg(info.symLinkTarget()),
                                    place));
    }
    return errors;
}

Diagnostics checkSourcesAreMerged(Survey &survey, const BuildRequest &request)
{
    std::vector<const TargetPlan *> plans;
    std::vector<std::string> files;
    for (const TargetPlan &plan : survey.plans) {
        if (!request.covers(plan.contents->name)
            || survey.database.note(mergedNote(plan)) == packageIdentity(survey, plan))
            continue;
        plans.push_back(&plan);
        addFilesBehind(survey, *plan.contents, files);
    }
    std::ranges::sort(files);
    files.erase(std::ranges::unique(files).begin(), files.end());
    std::vector<int> lines(files.size());
    QtConcurrent::blockingMap(lines, [&](int &line) { line = findConflict(files[size_t(&line - lines.data())]); });

    Diagnostics errors;
    for (size_t number = 0; number < files.size(); ++number) {
        if (lines[number] > 0)
            errors.append(relativeTo(survey.project.root,
                                     makeError(Tr::tr("A merge left conflict markers here. Resolve the conflict, or "
                                                      "indent this line if it is meant to ship."),
                                               toQString(files[number]), {lines[number], 1})));
    }
    if (errors.isEmpty()) {
        for (const TargetPlan *plan : plans)
            survey.database.setNote(mergedNote(*plan), packageIdentity(survey, *plan));
    }
    return errors;
}

} // namespace kiln
