#include "core/build/link/project_problems.h"

#include "core/base/text.h"
#include "core/build/link/roles.h"
#include "core/project/paths.h"

namespace kiln {
namespace {

class Gatherer
{
public:
    void add(const Diagnostic &diagnostic, const QString &source = {}, const QString &platform = {})
    {
        const QString key = source + '\n' + diagnostic.toString();
        if (!m_indexes.contains(key)) {
            m_indexes.insert(key, m_entries.size());
            m_entries.push_back({diagnostic, source});
        }
        if (QStringList &platforms = m_entries[m_indexes[key]].platforms;
            !platform.isEmpty() && !platforms.contains(platform))
            platforms.append(platform);
        if (diagnostic.isError() && diagnostic.file == source)
            m_brokenSources.insert(source);
    }

    [[nodiscard]] Diagnostics finish(qsizetype platformCount) const
    {
        Diagnostics diagnostics;
        QSet<QString> said;
        const auto say = [&](const Diagnostic &diagnostic) {
            if (const QString text = diagnostic.toString(); !said.contains(text)) {
                said.insert(text);
                diagnostics.append(diagnostic);
            }
        };
        for (auto [diagnostic, source, platforms] : m_entries) {
            if (!platforms.isEmpty() && platforms.size() < platformCount)
                diagnostic.message += u' ' + Tr::tr("(On %1.)").arg(platforms.join(u", "));
            const bool isElsewhere = diagnostic.isError() && !source.isEmpty() && diagnostic.file != source;
            if (!isElsewhere || !m_brokenSources.contains(diagnostic.file))
                say(diagnostic);
            if (isElsewhere)
                say({Severity::Info, Tr::tr("Not built, because of the error in %1.").arg(diagnostic.file), source});
        }
        return diagnostics;
    }

private:
    struct Entry
    {
        Diagnostic diagnostic;
        QString source;
        QStringList platforms;
    };

    std::vector<Entry> m_entries;
    QHash<QString, size_t> m_indexes;
    QSet<QString> m_brokenSources;
};

bool isIgnored(const Survey &survey, const QString &path)
{
    const SourcePackage *package = survey.index->findPackage(packageOf(path));
    const SourceFile *file =
        package ? package->find(withinPackage(path).toStdString(), survey.project.platforms) : nullptr;
    return file
           && std::ranges::all_of(
               survey.index->targets,
               [&](const TargetContents &target) {
                   const Resource *resource = &target.package == package ? target.findFile(*file) : nullptr;
                   return !resource || (resource->obstacle && resource->obstacle->role == Role::Ignored);
               })
           && std::ranges::any_of(survey.index->targets,
                                  [&](const TargetContents &target) { return file->serves(target.platform); });
}

} // namespace

Diagnostics warningsOf(const StoredTrace &trace, const QString &package)
{
    Diagnostics warnings = trace.hasDiagnostics ? trace.unpack().diagnostics : Diagnostics();
    for (Diagnostic &warning : warnings)
        warning.file = Project::sourcePath(package, warning.inFile(toQString(trace.key.path)).file);
    return warnings;
}

ProjectProblems gatherProblems(const Survey &survey, const std::vector<TargetLinks> &links, const BuildRequest &request)
{
    Gatherer gatherer;
    for (const Diagnostic &warning : survey.warnings + Roles(survey).warnings(request)) {
        if (!isIgnored(survey, warning.file))
            gatherer.add(warning);
    }

    QSet<const SourceFile *> failed;
    QSet<int> platforms;
    for (size_t number = 0; number < survey.plans.size(); ++number) {
        const TargetPlan &plan = survey.plans[number];
        const TargetContents &target = *plan.contents;
        const TargetRecord &record = survey.database.target(target.name);
        platforms.insert(target.platform);
        for (const Resource &resource : target.resources) {
            const State state = plan.verdicts[target.indexOf(resource)].state;
            const bool hasRemarks =
                state == State::Failed || (state == State::Built && record.withRemarks.contains(resource.stem));
            if (!hasRemarks || !isRequested(request, target, *resource.file))
                continue;
            if (state == State::Failed)
                failed.insert(resource.file);
            const QString source = target.package.projectPath(resource.file->path);
            if (resource.obstacle) {
                gatherer.add(*resource.obstacle->error);
                continue;
            }
            const FailurePtr failure = record.failures.value(resource.stem);
            const Diagnostics own =
                failure ? failure->diagnostics : warningsOf(*record.placements[resource.stem].trace, target.name.first);
            for (const Diagnostic &diagnostic : own)
                gatherer.add(diagnostic, source);
            for (const Diagnostic &problem : links[number].problems.value(resource.stem))
                gatherer.add(problem, source, target.name.second);
        }
    }
    return {gatherer.finish(platforms.size()), int(failed.size())};
}

} // namespace kiln
