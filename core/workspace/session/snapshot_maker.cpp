#include "core/workspace/session/snapshot_maker.h"

#include "core/base/text.h"
#include "core/build/link/project_problems.h"
#include "core/build/link/roles.h"

namespace kiln {
namespace {

/// The part of a row that its source's path gives. Rows on other platforms share its strings.
ResourceRow describeSource(const QString &package, std::string_view path, const Platforms &platforms)
{
    const ResourceName name(path);
    return {.name = toQString(name.name),
            .tags = name.tagList(),
            .source = Project::sourcePath(package, toQString(path)),
            .isVariant = name.platforms(platforms) != 0};
}

int countWarnings(const Diagnostics &diagnostics)
{
    return int(std::ranges::count(diagnostics, Severity::Warning, &Diagnostic::severity));
}

int countWarnings(const ResourceRow &row)
{
    if (row.failure)
        return countWarnings(row.failure->diagnostics);
    return row.state == State::Built && row.built && row.built->hasDiagnostics
               ? countWarnings(row.built->unpack().diagnostics)
               : 0;
}

void addFate(ResourceRow &row, const Fate &fate)
{
    row.role = fate.role;
    row.reason = fate.reason;
    row.holderType = fate.holderType;
    row.warnings = fate.role == Role::Ignored ? 0 : row.warnings + int(fate.role == Role::Unknown);
}

ResourceRow completeRow(ResourceRow row, const TargetPlan &plan, const TargetRecord &record, const Resource &resource)
{
    const Verdict &verdict = plan.verdicts[plan.contents->indexOf(resource)];
    row.type = plan.contents->typeOf(resource);
    row.processor = resource.ships() ? resource.entry->processor : QString();
    row.id = resource.stem;
    row.sourceSize = resource.file->size;
    row.state = verdict.state;
    row.reason = verdict.reason;
    if (const auto placement = record.placements.constFind(resource.stem); placement != record.placements.constEnd()) {
        row.built = placement->trace;
        row.origin = placement->origin;
    }
    if (resource.obstacle && resource.obstacle->error)
        row.failure = std::make_shared<Failure>(Failure{resource.file->path, {*resource.obstacle->error}});
    else if (row.state == State::Failed)
        row.failure = record.failures.value(resource.stem);
    row.warnings += countWarnings(row);
    return row;
}

void addLinks(TargetSnapshot &target, const SourceIndex &index, const TargetContents &contents,
              const TargetLinks &links)
{
    for (const auto &[stem, uses] : links.uses.asKeyValueRange()) {
        for (const Located &used : uses)
            target.links[stem].push_back(rowOf(index, used));
    }
    for (const auto &[stem, problems] : links.problems.asKeyValueRange()) {
        ResourceRow &row = target.rows[contents.indexOf(*contents.findStem(stem))];
        row.warnings += countWarnings(problems);
        if (row.state == State::Failed)
            row.failure = std::make_shared<Failure>(Failure{row.built->key.path, target.diagnostics(row) + problems,
                                                            row.built->unpack().log, row.built->madeAt});
    }
}

/// The rows of one package as the database remembers them. Platforms share most of their results, so
/// each result is sorted and described once.
class Recollection
{
public:
    Recollection(const Project &project, const Database &database, const QString &package)
        : m_project(project), m_database(database), m_package(package)
    {
        for (const QString &platform : project.platforms.names())
            m_records.push_back(&database.target({package, platform}));
    }

    void addTo(std::vector<TargetSnapshot> &targets)
    {
        const size_t first = targets.size();
        for (size_t platform = 0; platform < m_records.size(); ++platform) {
            targets.push_back({m_package, m_project.platforms.name(int(platform))});
            targets.back().rows.reserve(m_records[platform]->placements.size());
        }
        for (const Memory &memory : memoriesInWalkOrder()) {
            const ResourceRow shared = row(memory);
            for (PlatformMask left = memory.platforms; left != 0; left &= left - 1)
                targets[first + std::countr_zero(left)].rows.push_back(shared);
        }
    }

private:
    /// What some platforms all remember of one resource.
    struct Memory
    {
        std::string order; ///< Sorts as a walk that takes each folder's entries by name.
        quint64 stem = 0;
        Placement placement;
        FailurePtr failure;
        PlatformMask platforms = 0;
    };

    [[nodiscard]] std::vector<Memory> memoriesInWalkOrder() const
    {
        std::vector<Memory> memories;
        const auto add = [&memories](std::string path, quint64 stem, const Placement &placement, FailurePtr failure) {
            std::ranges::replace(path, '/', '\0');
            return &memories.emplace_back(Memory{std::move(path), stem, placement, std::move(failure)});
        };
        QHash<std::pair<const StoredTrace *, int>, size_t> places; // In `memories`, counted from 1.
        for (int platform = 0; const TargetRecord *record : m_records) {
            const PlatformMask bit = platformBit(platform++);
            for (const auto &[stem, placement] : record->placements.asKeyValueRange()) {
                if (record->failures.contains(stem))
                    continue;
                size_t &place = places[{placement.trace.get(), int(placement.origin)}];
                if (place == 0) {
                    add(placement.trace->key.path, stem, placement, nullptr);
                    place = memories.size();
                }
                memories[place - 1].platforms |= bit;
            }
            for (const auto &[stem, failure] : record->failures.asKeyValueRange())
                add(failure->path, stem, record->placements.value(stem), failure)->platforms = bit;
        }
        std::ranges::sort(memories, {}, &Memory::order);
        return memories;
    }

    ResourceRow row(const Memory &memory)
    {
        const std::string &path = memory.failure ? memory.failure->path : memory.placement.trace->key.path;
        ResourceRow row = describeSource(m_package, path, m_project.platforms);
        row.id = memory.stem;
        row.built = memory.placement.trace;
        row.origin = memory.placement.origin;
        row.failure = memory.failure;
        row.state = row.failure ? State::Failed : State::Built;
        row.reason = row.failure ? failureReason(*row.failure, row.source) : QString();
        row.warnings = countWarnings(row);
        if (!row.built) {
            row.type = toQString(ResourceName(path).extension);
            return row;
        }
        const auto [recipe, isNew] = m_recipes.try_emplace(row.built->key.recipe);
        if (isNew) {
            const QByteArray description = m_database.note(recipeNote(recipe->first));
            recipe->second = {recipeField(description, "type"), recipeField(description, "processor")};
        }
        std::tie(row.type, row.processor) = recipe->second;
        return row;
    }

    const Project &m_project;
    const Database &m_database;
    const QString &m_package;
    std::vector<const TargetRecord *> m_records; ///< By platform.
    std::map<quint64, std::pair<QString, QString>> m_recipes;
};

} // namespace

SnapshotPtr makeSnapshot(const Survey &survey, const std::vector<TargetLinks> &links)
{
    auto snapshot = std::make_shared<Snapshot>(
        Snapshot{.project = survey.index->project, .isChecked = true, .index = survey.index});
    const std::vector<TargetLinks> unchecked(survey.plans.size());
    const SourcePackage *package = nullptr;
    std::vector<ResourceRow> sources;
    Roles roles(survey);
    QHash<QString, int> fileWarnings;
    for (const Diagnostic &warning : survey.warnings)
        ++fileWarnings[warning.file];
    for (size_t number = 0; number < survey.plans.size(); ++number) {
        const TargetPlan &plan = survey.plans[number];
        const TargetContents &contents = *plan.contents;
        if (std::exchange(package, &contents.package) != &contents.package) {
            sources.clear();
            sources.reserve(package->files.size());
            for (const SourceFile &file : package->files) {
                sources.push_back(describeSource(package->name, file.path, survey.project.platforms));
                sources.back().warnings = fileWarnings.value(sources.back().source);
            }
        }
        const TargetRecord &record = survey.database.target(contents.name);
        TargetSnapshot &target =
            snapshot->targets.emplace_back(TargetSnapshot{contents.name.first, contents.name.second});
        target.rows.reserve(contents.resources.size());
        for (const Resource &resource : contents.resources) {
            target.rows.push_back(completeRow(sources[package->indexOf(*resource.file)], plan, record, resource));
            if (!resource.ships())
                addFate(target.rows.back(), roles.of(contents, resource));
        }
        if (!links.empty())
            addLinks(target, *survey.index, contents, links[number]);
    }
    snapshot->diagnostics = gatherProblems(survey, links.empty() ? unchecked : links, {}).diagnostics;
    return snapshot;
}

SnapshotPtr makeSnapshot(const std::shared_ptr<const Project> &project, const Database &database)
{
    auto snapshot = std::make_shared<Snapshot>(Snapshot{.project = project});
    for (const QString &package : project->packages)
        Recollection(*project, database, package).addTo(snapshot->targets);
    return snapshot;
}

SnapshotPtr makeSnapshot(const Diagnostics &errors)
{
    return std::make_shared<Snapshot>(Snapshot{.diagnostics = errors, .isChecked = true});
}

RowIndex rowOf(const SourceIndex &index, const Located &resource)
{
    const auto target =
        std::ranges::find(index.targets, resource.target, [](const TargetContents &each) { return &each; });
    return {int(target - index.targets.begin()), resource.target->indexOf(*resource.resource)};
}

QList<RowChange> makeRowChanges(const Survey &survey, const std::vector<ResourceIndex> &resources)
{
    QList<RowChange> changes;
    changes.reserve(qsizetype(resources.size()));
    for (const auto &[number, index] : resources) {
        const TargetPlan &plan = survey.plans[number];
        const Resource &resource = plan.contents->resources[index];
        ResourceRow source = describeSource(plan.contents->name.first, resource.file->path, survey.project.platforms);
        changes.append({number, index,
                        completeRow(std::move(source), plan, survey.database.target(plan.contents->name), resource)});
    }
    return changes;
}

} // namespace kiln
