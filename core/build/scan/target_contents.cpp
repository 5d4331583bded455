#include "core/build/scan/target_contents.h"

#include "core/base/digest.h"
#include "core/base/text.h"
#include "core/build/scan/input_rules.h"
#include "core/build/scan/pieces.h"
#include "core/project/settings_stack.h"

namespace kiln {

/// Settles, family by family, which files a target takes.
class Resolver
{
public:
    Resolver(const Project &project, TargetContents &target, RecipeBook &recipes)
        : m_project(project), m_target(target), m_package(target.package), m_recipes(recipes)
    {}

    void run()
    {
        auto &resources = m_target.resources;
        resources.resize(m_package.files.size());
        std::vector<bool> isSettled(resources.size());
        std::vector<Resource *> family;
        for (int first = 0; first < int(resources.size()); ++first) {
            family.clear();
            for (int index = first; index >= 0 && !isSettled[index]; index = m_package.files[index].nextInFamily) {
                isSettled[index] = true;
                if (m_package.files[index].serves(m_target.platform)
                    && (resources[index] = claimOf(m_package.files[index])).ships())
                    family.push_back(&resources[index]);
            }
            if (family.size() > 1)
                settle(family);
        }
        std::erase_if(resources, [](const Resource &resource) { return !resource.file; });
        refuseOversized();
        indexStems();
    }

private:
    const Obstacle *unhandled(Role role, const QString &reason)
    {
        return &m_target.m_obstacles.emplace_back(Obstacle{State::Unhandled, reason, {}, role});
    }

    const Obstacle *failed(const Diagnostic &error, const QString &reason)
    {
        return &m_target.m_obstacles.emplace_back(Obstacle{State::Failed, reason, error});
    }

    /// How a file would be built if no other claimed its resource. The stem holds only its type so far.
    Resource treatmentOf(const SourceFile &file)
    {
        const int platform = m_target.platform;
        const QString &extension = m_package.extensions[file.extension];
        const PipelineEntry *entry = m_project.pipeline.find(extension, platform, file.platforms != 0);
        const auto resource = m_package.settingsOf(file, platform, m_resourceSection, m_project);
        if (resource && resource->value(u"ignore"_s).toBool())
            return {.entry = entry, .obstacle = unhandled(Role::Ignored, Tr::tr("its settings say to ignore it"))};
        if (resource && !resource->value(u"ship"_s).toBool()) {
            return {.entry = entry,
                    .obstacle = unhandled(Role::Packed, Tr::tr("its settings keep it out of the packages"))};
        }
        if (!entry) {
            return {.obstacle = unhandled(Role::Unknown,
                                          extension.isEmpty()
                                              ? Tr::tr("it has no extension, so no processor takes it")
                                              : Tr::tr("no processor for .%1 files in pipeline.json").arg(extension))};
        }
        Resource treatment{.entry = entry, .stem = typeHash(entry->type)};
        if (const auto settings = resource ? settingsOf(file, *entry) : resource.error())
            treatment.recipe = m_recipes.intern(
                *entry, *settings, m_project.platforms.name(file.platforms ? platform : Platforms::generic));
        else
            treatment.obstacle = failed(settings.error(), settings.error().toString());
        return treatment;
    }

    [[nodiscard]] Result<QJsonObject> settingsOf(const SourceFile &file, const PipelineEntry &entry) const
    {
        if (entry.runsScript())
            return entry.settings;
        const ProcessorInfo &section = *findProcessor(m_project.processors, entry.processor);
        const auto stack = m_package.settingsOf(file, m_target.platform, section, m_project);
        return stack ? stack->values() : stack.error();
    }

    [[nodiscard]] bool isToldToShip(const SourceFile &file) const
    {
        if (!m_package.sidecars.contains(file.family))
            return false;
        const auto stack = m_package.settingsOf(file, m_target.platform, m_resourceSection, m_project);
        return stack && stack->winner(u"ship"_s).layer.kind == SettingLayer::Kind::File;
    }

    Resource claimOf(const SourceFile &file)
    {
        Resource claim;
        if (m_package.sidecars.contains(file.family)) {
            claim = treatmentOf(file);
        } else {
            const auto [known, isNew] = m_treatments.try_emplace({file.scope, file.extension, file.platforms != 0});
            if (isNew)
                known->second = treatmentOf(file);
            claim = known->second;
        }
        claim.file = &file;
        if (const SourceFile *owner = claim.recipe ? m_pieces.ownerOf(file) : nullptr; owner && !isToldToShip(file)) {
            const QString reason = Tr::tr("taken for a piece of %1").arg(toQString(fileNameOf(owner->path)));
            block(claim, unhandled(Role::Unknown, reason), true);
        }
        claim.stem = claim.ships() ? resourceStem(file.family, claim.stem) : fingerprint(file.path);
        return claim;
    }

    void settle(std::vector<Resource *> &family)
    {
        std::ranges::stable_sort(family, {},
                                 [](const Resource *claim) { return std::pair(claim->stem, claim->file->rank()); });
        replaceAcrossTypes(family);
        for (auto first = family.begin(); first != family.end();) {
            const auto last = std::ranges::find_if(
                first, family.end(), [&](const Resource *claim) { return claim->stem != (*first)->stem; });
            settleRivals({first, last});
            first = last;
        }
    }

    /// As in content.js, brick.ps3.dds replaces brick.png if that is the only generic brick.
    static void replaceAcrossTypes(std::vector<Resource *> &family)
    {
        const auto isGeneric = [](const Resource *claim) { return claim->file->platforms == 0; };
        const auto isContentJs = [](const Resource *claim) {
            return claim->entry->kind == PipelineEntry::Kind::ContentJs;
        };
        if (std::ranges::count_if(family, isGeneric) != 1)
            return;
        const auto generic = std::ranges::find_if(family, isGeneric);
        const auto isOtherType = [&](const Resource *claim) {
            return claim->stem != (*generic)->stem && isContentJs(claim);
        };
        if (isContentJs(*generic) && std::ranges::any_of(family, isOtherType)) {
            (*generic)->file = nullptr;
            family.erase(generic);
        }
    }

    /// `rivals` claim one resource, best rank first.
    void settleRivals(std::vector<Resource *> rivals)
    {
        const auto spelling = [&](const Resource *claim) {
            return ResourceName(claim->file->path).familyText(m_project.platforms);
        };
        const Resource *best = rivals.front();
        if (std::ranges::any_of(rivals, [&](const Resource *claim) { return spelling(claim) != spelling(best); }))
            return refuse(rivals, Tr::tr("The names of %1 differ only by letter case. Rename all but one."));

        joinStages(rivals);
        for (const int rank = rivals.front()->file->rank(); rivals.back()->file->rank() != rank; rivals.pop_back())
            rivals.back()->file = nullptr;

        const auto isExport = [](const Resource *claim) {
            return !isWorkingFile(ResourceName(claim->file->path).extension);
        };
        const auto working = std::stable_partition(rivals.begin(), rivals.end(), isExport);
        while (working != rivals.begin() && !isExport(rivals.back())) {
            const QString exported = toQString(fileNameOf(rivals.front()->file->path));
            block(*rivals.back(),
                  unhandled(Role::Working, Tr::tr("a working file, which gives way to its export %1").arg(exported)),
                  false);
            rivals.pop_back();
        }
        if (rivals.size() > 1)
            refuse(rivals, Tr::tr("Several files claim the same resource: %1. Rename, ignore or delete all but one."));
    }

    /// lit.vert and lit.frag are one shader. The files of one stage stand for it, and the processor reads the others.
    void joinStages(std::vector<Resource *> &rivals)
    {
        const auto stageOf = [](const Resource *claim) { return foldCase(ResourceName(claim->file->path).extension); };
        const auto isStage = [&](const Resource *claim) {
            const ProcessorInfo *processor =
                claim->entry->runsScript() ? nullptr : findProcessor(m_project.processors, claim->entry->processor);
            return processor && processor->stageExtensions.contains(toQString(stageOf(claim)));
        };
        if (!std::ranges::all_of(rivals, isStage))
            return;
        const std::string leading = stageOf(std::ranges::min(rivals, {}, stageOf));
        const auto others =
            std::ranges::stable_partition(rivals, [&](const Resource *claim) { return stageOf(claim) == leading; });
        const QString leader = toQString(fileNameOf(rivals.front()->file->path));
        for (Resource *claim : others)
            block(*claim, unhandled(Role::Used, Tr::tr("a stage of the shader that is built from %1").arg(leader)),
                  false);
        rivals.erase(others.begin(), others.end());
    }

    void refuse(const std::vector<Resource *> &rivals, const QString &pattern)
    {
        QStringList paths;
        for (const Resource *claim : rivals)
            paths.append(m_package.projectPath(claim->file->path));
        const QString message = pattern.arg(paths.join(Tr::tr(" and ")));
        const Obstacle *obstacle = failed(makeError(message, paths.first()), message);
        for (Resource *claim : rivals)
            block(*claim, obstacle, claim == rivals.front());
    }

    /// A resource that keeps its stem keeps its last good output too.
    static void block(Resource &resource, const Obstacle *obstacle, bool keepsStem)
    {
        resource.recipe = nullptr;
        resource.obstacle = obstacle;
        if (!keepsStem)
            resource.stem = fingerprint(resource.file->path, quint64(resource.file->nextInFamily));
    }

    void refuseOversized()
    {
        // No limit is this low, and looking one up for every small file would show in a large project.
        constexpr qint64 smallFile = 100'000;
        for (Resource &resource : m_target.resources) {
            if (resource.file->size < smallFile || !resource.recipe || !resource.recipe->builtin)
                continue;
            const QString &extension = m_package.extensions[resource.file->extension];
            const qint64 limit =
                sizeLimitOf(*findProcessor(m_project.processors, resource.entry->processor), extension);
            if (limit > 0 && resource.file->size > limit) {
                const QString message = tooLargeMessage(limit, extension);
                block(resource, failed(makeError(message, m_package.projectPath(resource.file->path)), message), true);
            }
        }
    }

    void indexStems()
    {
        auto &byStem = m_target.m_byStem;
        auto &resources = m_target.resources;
        byStem.clear(resources.size());
        for (Resource &resource : resources) {
            if (!resource.ships())
                continue;
            if (const int taken = byStem.find(resources, resource.stem); taken >= 0)
                refuse({&resources[taken], &resource}, Tr::tr("%1 would get data files of the same name. Rename one."));
            byStem.put(resources, m_target.indexOf(resource));
        }
    }

    const Project &m_project;
    TargetContents &m_target;
    const SourcePackage &m_package;
    RecipeBook &m_recipes;
    Pieces m_pieces{m_project, m_package, m_target.platform};
    const ProcessorInfo m_resourceSection = SettingsFile::resourceSection();
    std::map<std::tuple<int, int, bool>, Resource> m_treatments;
};

TargetContents::TargetContents(const Project &project, const SourcePackage &sources, int platformIndex,
                               RecipeBook &recipes)
    : package(sources), platform(platformIndex), name(sources.name, project.platforms.name(platformIndex))
{
    Resolver(project, *this, recipes).run();
}

const Resource *TargetContents::findStem(quint64 stem) const
{
    const int index = m_byStem.find(resources, stem);
    return index < 0 ? nullptr : &resources[index];
}

const Resource *TargetContents::findFile(const SourceFile &file) const
{
    const auto found = std::ranges::lower_bound(resources, &file, {}, &Resource::file);
    return found != resources.end() && found->file == &file ? &*found : nullptr;
}

QString TargetContents::typeOf(const Resource &resource) const
{
    return resource.entry ? resource.entry->type : package.extensions[resource.file->extension];
}

} // namespace kiln
