#include "core/build/plan/target_claims.h"

#include "core/base/file_tree.h"
#include "core/base/text.h"
#include "core/build/plan/folder_listing.h"

#include <QDir>

namespace kiln {
namespace {

Result<void> checkAreDistinct(const Project &project, const Folders &folders)
{
    std::map<std::pair<quint64, quint64>, QString> seen;
    for (const QString &package : project.packages) {
        for (const QString &platform : project.platforms.names()) {
            const QString folder = folders.target(package, platform);
            const disk::Status status = disk::status(folder.toStdString());
            if (status.kind != disk::Kind::Folder)
                continue;
            const auto [first, isNew] =
                seen.try_emplace({status.device, status.stamp.inode}, Project::targetFolder(package, platform));
            if (!isNew)
                return makeError(Tr::tr("This is the same folder as %1, and each would erase the other's files. Link "
                                        "each target to a folder of its own.")
                                     .arg(first->second),
                                 folder);
        }
    }
    return {};
}

Result<void> checkLinkedFolder(const Survey &survey, const TargetPlan &plan)
{
    const auto &[package, platform] = plan.contents->name;
    const auto isUntouched = [&](const Placement &placement) {
        return placement.files != 0 && plan.folder.filesOf(placement.trace->key.stem) == placement.files;
    };
    if (std::ranges::any_of(survey.database.target(plan.contents->name).placements, isUntouched))
        return {};
    const QString folder = toQString(plan.folder.path());
    const FolderListing listing = FolderListing::read(plan.folder.path());
    if (listing.package.isEmpty()) {
        for (const std::string_view name : {TargetFolder::manifestName, TargetFolder::indexName}) {
            if (const QString file = folder + '/' + toQString(name);
                listing.files.empty() && !plan.folder.hasLedger() && QFileInfo::exists(file))
                return makeError(Tr::tr("Kiln did not make this file, and needs its name. Move it away, or link the "
                                        "target to another folder."),
                                 file);
        }
    } else if (listing.package != package || listing.platform != platform
               || (listing.project != survey.project.name() && !listing.files.empty())) {
        return makeError(Tr::tr("This is a link to a folder that holds %1 of the project \"%2\", built for %3. Link "
                                "it to a folder of its own, or delete package.manifest there.")
                             .arg(listing.package, listing.project, listing.platform),
                         folder);
    }
    return {};
}

} // namespace

Result<void> claimTargetFolders(const Survey &survey, const Folders &folders, const BuildRequest &request)
{
    std::vector<const TargetPlan *> linked;
    for (const TargetPlan &plan : survey.plans) {
        if (!request.covers(plan.contents->name))
            continue;
        const disk::Status status = disk::status(plan.folder.path());
        if (status.isLink)
            linked.push_back(&plan);
        else if (status.kind != disk::Kind::Folder)
            KILN_TRY(makeFolder(toQString(plan.folder.path())));
    }
    KILN_TRY(checkAreDistinct(survey.project, folders));
    for (const TargetPlan *plan : linked)
        KILN_TRY(checkLinkedFolder(survey, *plan));
    return {};
}

bool holdsBuildOf(const Folders &folders, const Database::TargetName &name, const QString &projectName)
{
    const QString folder = folders.target(name.first, name.second);
    const bool isLinked = isLink(folder);
    const FolderListing listing = FolderListing::read(folder.toStdString());
    if (!listing.package.isEmpty())
        return std::pair(listing.package, listing.platform) == name && (!isLinked || listing.project == projectName);
    const bool isEmpty = QDir(folder).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot);
    return !listing.files.empty() || TargetFolder(folder).hasLedger() || (!isLinked && isEmpty);
}

Result<void> clearTargetFolder(const QString &folder)
{
    TargetFolder target(folder);
    target.scan();
    return target.clear();
}

} // namespace kiln
