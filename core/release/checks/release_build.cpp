#include "core/release/checks/release_build.h"

#include "core/release/checks/source_checks.h"

namespace kiln {
namespace {

using Placements = QHash<quint64, Placement>;
using Contents = std::map<Database::TargetName, Placements>;

Contents contentsOf(const Survey &survey, const BuildRequest &request)
{
    Contents contents;
    for (const TargetPlan &plan : survey.plans) {
        if (request.covers(plan.contents->name))
            contents[plan.contents->name] = survey.database.target(plan.contents->name).placements;
    }
    return contents;
}

/// A result that was made again has not changed if it came out the same.
bool shipsTheSame(const TracePtr &first, const TracePtr &second)
{
    const auto content = [](const Output &output) { return output.content; };
    return first == second || (second && std::ranges::equal(first->outputs(), second->outputs(), {}, content, content));
}

/// Adds the places in the project whose results `other` lacks.
void addDifferences(const Contents &side, const Contents &other, std::set<QString> &places)
{
    for (const auto &[target, placements] : side) {
        const auto twin = other.find(target);
        if (twin == other.end()) {
            places.insert(Project::sourceFolder(target.first));
            continue;
        }
        for (const auto &[stem, placement] : placements.asKeyValueRange()) {
            if (!shipsTheSame(placement.trace, twin->second.value(stem).trace))
                places.insert(Project::sourcePath(target.first, QString::fromStdString(placement.trace->key.path)));
        }
    }
}

} // namespace

Engine::Outcome buildForRelease(BuildRequest request, const std::function<Engine::Outcome(const BuildRequest &)> &build)
{
    request.sources.clear();
    Engine::Outcome built = build(request);
    BuildReport &report = built.report;
    if (!report.succeeded())
        return built;
    report.diagnostics += checkSourcesAreVisible(*built.survey, request);
    report.diagnostics += checkSourcesAreMerged(*built.survey, request);
    if (!report.succeeded() || report.ran + report.restored + report.removed == 0)
        return built;

    // Each job read its files at another moment. They are of one state if a second build finds nothing to change.
    const Contents before = contentsOf(*built.survey, request);
    built.survey.reset();
    request.force = false;
    request.sharedCache = nullptr;
    Engine::Outcome again = build(request);
    if (!again.report.succeeded())
        return again;
    const Contents after = contentsOf(*again.survey, request);
    std::set<QString> changed;
    addDifferences(before, after, changed);
    addDifferences(after, before, changed);
    again.report = report;
    if (!changed.empty())
        again.report.diagnostics.append(
            makeError(Tr::tr("This, or a file that it uses, changed during the publish, so the release could mix old "
                             "and new files. Publish again when the checkout or the saving has finished."),
                      *changed.begin()));
    return again;
}

} // namespace kiln
