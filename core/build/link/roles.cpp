#include "core/build/link/roles.h"

#include "core/base/text.h"

namespace kiln {
namespace {

/// Documents that only their own editors open.
bool isEditorsDocument(const QString &extension)
{
    static const QStringList extensions{"ai",    "afdesign", "afphoto", "clip",  "procreate", "pxo",  "pyxel",
                                        "spine", "tps",      "ma",      "mb",    "max",       "c4d",  "hip",
                                        "spp",   "sbs",      "ztl",     "zpr",   "vox",       "aup3", "rpp",
                                        "flp",   "als",      "bmfc",    "hiero", "blend"};
    return extensions.contains(extension) || isWorkingFile(extension.toStdString());
}

QString extensionIn(const TargetContents &target, const Resource &resource)
{
    return target.package.extensions[resource.file->extension].toLower();
}

const ProcessorInfo *builtinOf(const Project &project, const Resource &resource)
{
    return resource.entry && !resource.entry->runsScript()
               ? findProcessor(project.processors, resource.entry->processor)
               : nullptr;
}

QString unknownTypeMessage(const Resource &first, const QString &extension, qsizetype count)
{
    QStringList sentences;
    if (first.entry) {
        sentences += Tr::tr("This file does not ship: it was %1, which does not read it. To ship it, rename it.")
                         .arg(first.obstacle->reason);
    } else if (extension.isEmpty()) {
        sentences += Tr::tr("This file does not ship, since it has no extension.");
    } else {
        sentences += Tr::tr("This file does not ship, since nothing builds its type. To ship such files as they are, "
                            "add \"%1\": {\"processor\": \"copy\"} to pipeline.json.")
                         .arg(extension);
    }
    sentences += Tr::tr("To leave a file or a folder out, give it the setting {\"resource\": {\"ignore\": true}}.");
    if (count > 1)
        sentences += Tr::tr("Files like this one: %1.").arg(count);
    return sentences.join(u' ');
}

} // namespace

void Roles::note(const SourcePackage &package, const StoredTrace &trace, const std::vector<Observation> &observations)
{
    for (const auto &[query, answer] : observations) {
        const bool readsAll = query.kind == Query::Kind::File;
        if ((!readsAll && query.kind != Query::Kind::Summary) || answer == Digest())
            continue;
        const std::string_view argument = query.argument;
        const auto location =
            m_survey.index->locate(package, readsAll ? argument : argument.substr(0, argument.rfind('\n')));
        const SourceFile *file =
            location.package ? location.package->find(location.path, m_survey.project.platforms) : nullptr;
        if (!file)
            continue;
        // The same one, in whatever order the database gives them.
        Reader &known = m_readers[file];
        if (!known.trace || std::tie(known.readsAll, trace.key.path) < std::tie(readsAll, known.trace->key.path))
            known = {&trace, readsAll};
    }
}

void Roles::findReaders()
{
    // On every platform, so that building one does not warn of another's files.
    for (const auto &[name, record] : m_survey.database.targets()) {
        const SourcePackage *package = m_survey.index->findPackage(name.first);
        if (!package)
            continue;
        std::set<Toolset> toolsets;
        for (const Placement &placement : record.placements) {
            const StoredTrace &trace = *placement.trace;
            note(*package, trace, trace.observations());
            if (trace.tools && toolsets.insert(trace.tools).second)
                note(*package, trace, *trace.tools);
        }
    }
}

void Roles::findAwaited()
{
    std::set<const PipelineEntry *> seen;
    for (const TargetPlan &plan : m_survey.plans) {
        for (const Resource &resource : plan.contents->resources) {
            if (!resource.ships() || plan.verdicts[plan.contents->indexOf(resource)].state == State::Built
                || !seen.insert(resource.entry).second)
                continue;
            const ProcessorInfo *info = builtinOf(m_survey.project, resource);
            for (const QString &extension :
                 info ? info->includedExtensions + info->pieceExtensions.values() : QStringList())
                m_awaited.insert(extension, resource.entry->type);
        }
    }
}

Fate Roles::ofUnread(const TargetContents &target, const Resource &resource) const
{
    const Obstacle &obstacle = *resource.obstacle;
    if (obstacle.role != Role::Unknown)
        return {Role::Ignored, obstacle.reason};
    const QString extension = extensionIn(target, resource);
    if (const auto type = m_awaited.constFind(extension); type != m_awaited.constEnd())
        return {Role::Used, obstacle.reason, *type};
    if (isEditorsDocument(extension)) {
        for (const SourceFile *file : target.package.withName(ResourceName(resource.file->path).name)) {
            if (const Resource *other = target.findFile(*file); other && other->ships())
                return {
                    Role::Working,
                    Tr::tr("a working file, which gives way to its export %1").arg(toQString(fileNameOf(file->path)))};
        }
    }
    const bool shipsElsewhere =
        !resource.entry && std::ranges::any_of(m_survey.project.pipeline.entries(), [&](const PipelineEntry &entry) {
            return entry.extension.compare(extension, Qt::CaseInsensitive) == 0;
        });
    return {shipsElsewhere ? Role::Ignored : Role::Unknown, obstacle.reason};
}

Fate Roles::of(const TargetContents &target, const Resource &resource)
{
    if (resource.ships())
        return {};
    // Of a file that its settings hold back the scan says Packed, since that is what it is held back for.
    const Obstacle &obstacle = *resource.obstacle;
    if (obstacle.role != Role::Packed && obstacle.role != Role::Unknown)
        return {obstacle.role, obstacle.reason};
    if (!std::exchange(m_hasLooked, true)) {
        findReaders();
        findAwaited();
    }
    const Reader reader = m_readers.value(resource.file);
    if (!reader.trace)
        return ofUnread(target, resource);

    const Project &project = m_survey.project;
    const std::string &path = reader.trace->key.path;
    const QString holder = toQString(fileNameOf(path));
    const QString holderType = resourceTypeOf(project, ResourceName(path), target.platform);
    // An asset of one kind that another kind is made from, as opposed to an include or a list.
    const ProcessorInfo &kind = processorForExtension(project.processors, extensionIn(target, resource));
    const bool isPacked =
        reader.readsAll && !kind.keepsFiles && &kind != processorOfType(project.processors, holderType);
    if (isPacked)
        return {Role::Packed, Tr::tr("packed into %1").arg(holder), holderType};
    return {Role::Used, Tr::tr("read by %1").arg(holder), holderType};
}

Diagnostics Roles::warnings(const BuildRequest &request)
{
    struct Unknown
    {
        const SourcePackage *package = nullptr;
        const Resource *first = nullptr;
        QSet<const SourceFile *> files;
    };
    std::map<QString, Unknown> types;
    for (const TargetPlan &plan : m_survey.plans) {
        const TargetContents &target = *plan.contents;
        for (const Resource &resource : target.resources) {
            if (resource.ships() || resource.obstacle->role != Role::Unknown
                || !isRequested(request, target, *resource.file) || of(target, resource).role != Role::Unknown)
                continue;
            types.try_emplace(extensionIn(target, resource), Unknown{&target.package, &resource})
                .first->second.files.insert(resource.file);
        }
    }
    Diagnostics warnings;
    for (const auto &[extension, unknown] : types) {
        warnings.append(makeWarning(unknownTypeMessage(*unknown.first, extension, unknown.files.size()),
                                    unknown.package->projectPath(unknown.first->file->path)));
    }
    return warnings;
}

void failOnWarnings(const BuildRequest &request, Diagnostics &diagnostics)
{
    if (request.strict && std::ranges::count(diagnostics, Severity::Warning, &Diagnostic::severity) > 0
        && !hasErrors(diagnostics))
        diagnostics.append(makeError(Tr::tr("With --strict, any warning fails. Mend those above.")));
}

} // namespace kiln
