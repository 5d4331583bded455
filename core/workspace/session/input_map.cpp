#include "core/workspace/session/input_map.h"

#include "core/base/text.h"
#include "core/build/plan/tool_files.h"

#include <QStandardPaths>

namespace kiln {

InputMap::InputMap(const Survey &survey) : m_index(*survey.index)
{
    for (const TargetPlan &plan : survey.plans)
        addResources(survey, *plan.contents);
    for (const auto &[path, readers] : m_readers)
        m_files.push_back(path);
    addCommands(survey.project);
}

std::optional<std::string> InputMap::fileBehind(const SourcePackage &package, const Query &query) const
{
    if (query.kind == Query::Kind::File)
        return m_index.fileOf(package, query.argument);
    if (query.kind == Query::Kind::OutsideFile)
        return toolFile(*m_index.project, toQString(query.argument)).toStdString();
    if (query.kind == Query::Kind::Summary)
        return m_index.fileOf(package, std::string_view(query.argument).substr(0, query.argument.rfind('\n')));
    return std::nullopt;
}

void InputMap::addResources(const Survey &survey, const TargetContents &target)
{
    const TargetRecord &record = survey.database.target(target.name);
    std::set<Toolset> toolsets;
    for (const auto &[stem, placement] : record.placements.asKeyValueRange()) {
        if (placement.trace->tools)
            toolsets.insert(placement.trace->tools);
        for (const Observation &observation : placement.trace->observations()) {
            const auto file = fileBehind(target.package, observation.query);
            if (const Resource *reader = file ? target.findStem(stem) : nullptr)
                m_readers[*file].push_back({&target.package, reader->file});
        }
    }
    for (const Toolset &tools : toolsets) {
        for (const Observation &tool : *tools)
            m_files.push_back(fileBehind(target.package, tool.query).value_or(""));
    }
    // A failure keeps no list of inputs, but its messages name the ones at fault.
    for (const FailurePtr &failure : record.failures) {
        for (const Diagnostic &diagnostic : failure->diagnostics)
            m_files.push_back(survey.project.absolute(diagnostic.file).toStdString());
    }
}

/// From the pipeline and not from traces, so that mending a command that has never worked is seen too.
void InputMap::addCommands(const Project &project)
{
    for (const PipelineEntry &entry : project.pipeline.entries()) {
        if (entry.kind != PipelineEntry::Kind::Command)
            continue;
        const QStringList words = toStringList(entry.settings["command"]);
        const QString program = words.value(0);
        m_files.push_back((program.contains(u'/') ? project.absolute(program) : QStandardPaths::findExecutable(program))
                              .toStdString());
        for (const QString &word : words) {
            if (const std::string file = project.absolute(word).toStdString();
                disk::status(file).kind == disk::Kind::File)
                m_files.push_back(file);
        }
    }
}

std::set<KnownSource> InputMap::affectedBy(const std::string &path) const
{
    std::set<KnownSource> sources;
    if (const auto readers = m_readers.find(path); readers != m_readers.end())
        sources.insert(readers->second.begin(), readers->second.end());
    for (const SourcePackage &package : m_index.packages) {
        if (!path.starts_with(package.folder + '/'))
            continue;
        const QString within = toQString(path.substr(package.folder.size() + 1));
        if (const SourceFile *file =
                package.find(within.normalized(QString::NormalizationForm_C).toStdString(), m_index.project->platforms))
            sources.insert({&package, file});
    }
    return sources;
}

} // namespace kiln
