#include "ui/models/problems.h"

#include "core/project/paths.h"
#include "ui/models/live_snapshot.h"

namespace kiln {
namespace {

/// Gathers places under their causes, in the order in which they come.
class Grouping
{
public:
    /// The problem's place in the list.
    qsizetype add(Problem::Kind kind, const QString &cause, const Diagnostic &place)
    {
        const qsizetype index = m_byCause.value({int(kind), cause}, problems.size());
        if (index == problems.size()) {
            problems.append({kind, cause});
            m_byCause.insert({int(kind), cause}, index);
        }
        addTo(index, place);
        if (kind == Problem::Kind::Error && !m_errorByFile.contains(place.file))
            m_errorByFile.insert(place.file, index);
        return index;
    }

    /// Lists `place` under the first error in the file that `cause` names.
    Problem &addConsequence(const Diagnostic &cause, const Diagnostic &place)
    {
        if (!m_errorByFile.contains(cause.file))
            add(Problem::Kind::Error, cause.message, cause);
        addTo(m_errorByFile[cause.file], place);
        return problems[m_errorByFile[cause.file]];
    }

    Problems problems;

private:
    /// A resource has a row on each platform, and is listed once.
    void addTo(qsizetype index, const Diagnostic &place)
    {
        const qsizetype known = m_listed.size();
        m_listed.insert({index, placeText(place)});
        if (m_listed.size() > known)
            problems[index].places.append(place);
    }

    QHash<std::pair<int, QString>, qsizetype> m_byCause;
    QHash<QString, qsizetype> m_errorByFile;
    QSet<std::pair<qsizetype, QString>> m_listed;
};

void addDiagnostics(Grouping &grouping, const Diagnostics &diagnostics)
{
    for (const Diagnostic &diagnostic : diagnostics) {
        if (diagnostic.severity != Severity::Info) {
            const auto kind = diagnostic.isError() ? Problem::Kind::Error : Problem::Kind::Warning;
            grouping.add(kind, diagnostic.message, diagnostic);
        }
    }
}

/// A resource that failed because of another file is listed under that file's error.
void addFailure(Grouping &grouping, const ResourceRow &row)
{
    const auto error = std::ranges::find_if(row.failure->diagnostics, &Diagnostic::isError);
    if (error == row.failure->diagnostics.end() || error->file.isEmpty() || error->file == row.source)
        return;
    const bool isRival = row.failure->failedAt == 0 && !error->file.endsWith(u".kiln")
                         && nameOf(error->file).compare(nameOf(row.source), Qt::CaseInsensitive) == 0;
    const QString consequence =
        isRival ? Tr::tr("It claims the same resource as %1.") : Tr::tr("Cannot be built until %1 is mended.");
    grouping.addConsequence(*error, makeError(consequence.arg(fileNameOf(error->file)), row.source)).areRivals |=
        isRival;
}

void addUnhandled(Grouping &grouping, const Project &project, const ResourceRow &row)
{
    const QString extension = extensionOf(row.source).toLower();
    const auto isListed = [&extension](const PipelineEntry &entry) { return entry.extension == extension; };
    if (row.role != Role::Unknown || extension.isEmpty() || std::ranges::any_of(project.pipeline.entries(), isListed))
        return;
    const QString cause = Tr::tr("Nothing builds .%1 files, so they are not shipped.").arg(extension);
    Problem &problem = grouping.problems[grouping.add(Problem::Kind::Unhandled, cause, {.file = row.source})];
    if (problem.extension.isEmpty()) {
        problem.extension = extension;
        const ProcessorInfo &fitting = processorForExtension(project.processors, extension);
        problem.builtIn = fitting.keepsFiles ? QString() : fitting.name;
    }
}

} // namespace

Problems findProblems(const Snapshot &snapshot, const ProblemOptions &options)
{
    Grouping grouping;
    addDiagnostics(grouping, snapshot.diagnostics);
    addDiagnostics(grouping, options.extra);
    for (const TargetSnapshot &target : snapshot.targets) {
        for (const ResourceRow &row : target.rows) {
            if (row.failure)
                addFailure(grouping, row);
            else if (row.state == State::Unhandled && snapshot.project)
                addUnhandled(grouping, *snapshot.project, row);
            else if (row.state == State::Stale && options.includesStale)
                grouping.add(Problem::Kind::Stale, row.reason, {.file = row.source});
        }
    }
    // A build warns of each such type at its first file, and the type's own entry says more.
    QSet<QString> unhandled;
    for (const Problem &problem : std::as_const(grouping.problems)) {
        for (const Diagnostic &place : problem.kind == Problem::Kind::Unhandled ? problem.places : Diagnostics())
            unhandled.insert(place.file);
    }
    grouping.problems.removeIf([&](const Problem &problem) {
        return problem.kind == Problem::Kind::Warning && problem.places.size() == 1
               && unhandled.contains(problem.places.first().file);
    });
    std::ranges::stable_sort(grouping.problems, {}, &Problem::kind);
    return grouping.problems;
}

QString placeText(const Diagnostic &place)
{
    QString text = place.file;
    for (const int number : {place.position.line, place.position.column}) {
        if (number > 0)
            text += ':' + QString::number(number);
    }
    return text;
}

QString problemReport(const Problems &problems)
{
    QString report;
    for (const Problem &problem : problems) {
        if (!problem.isDiagnostic())
            report += problem.cause + '\n';
        for (const Diagnostic &place : problem.places)
            report += (problem.isDiagnostic() ? place.toString() : "    " + place.file) + '\n';
    }
    return report;
}

} // namespace kiln
