#include "app/cli/build_options.h"
#include "app/cli/version_options.h"
#include "core/base/text.h"
#include "core/release/sizes/copies.h"
#include "core/release/sizes/report_formats.h"
#include "core/sources/edits/edit_session.h"

#include <QFileInfo>

namespace kiln::cli {
namespace {

using namespace sizes;

struct Choices
{
    QString format;
    QString output;
    Arrangement arrangement = Arrangement::Folder;
    int limit = 0;
    QStringList platforms;
    std::optional<int> since; ///< Zero for the latest.
};

Result<qsizetype> indexOfWord(const QString &option, const QString &word, const QStringList &words)
{
    if (const qsizetype index = words.indexOf(word, 0, Qt::CaseInsensitive); index >= 0)
        return index;
    return makeError(Tr::tr("--%1 takes one of: %2.").arg(option, words.join(u", ")) + didYouMean(word, words));
}

Result<QString> readFormat(const Invocation &call)
{
    const QStringList formats{"table", "json", "csv", "html"};
    const bool hasOutput = call.parser.isSet("output");
    if (!call.parser.isSet("format")) {
        const QString suffix = QFileInfo(call.parser.value("output")).suffix().toLower();
        return suffix == u"htm"           ? u"html"_s
               : formats.contains(suffix) ? suffix
               : call.console.isJson()    ? u"json"_s
                                          : u"table"_s;
    }
    const auto index = indexOfWord("format", call.parser.value("format"), formats);
    KILN_TRY(index);
    if (call.console.isJson() && !hasOutput && formats[*index] != u"json")
        return makeError(Tr::tr("--json takes standard output, so another format needs --output."));
    return formats[*index];
}

Result<Choices> readChoices(const Invocation &call)
{
    const auto format = readFormat(call);
    KILN_TRY(format);
    // In the order of Arrangement.
    const auto arrangement = indexOfWord("by", call.parser.value("by"), {"folder", "package", "type"});
    KILN_TRY(arrangement);
    const auto platforms = readPlatforms(call);
    KILN_TRY(platforms);
    const auto since = readVersionOption(call, "since");
    KILN_TRY(since);
    bool isNumber = false;
    const int limit = call.parser.value("top").toInt(&isNumber);
    if (!isNumber || limit < 0)
        return makeError(Tr::tr("--top takes a whole number, or 0 for all."));
    return Choices{*format, call.parser.value("output"), Arrangement(*arrangement), limit, *platforms, *since};
}

Result<SizeReport> measure(const Invocation &call, const Choices &choices)
{
    // Of every platform, since uses are found on all.
    const SnapshotPtr snapshot = call.session.status();
    if (!snapshot->project)
        return snapshot->diagnostics.first();
    const Project &project = *snapshot->project;
    SizeRequest request{choices.platforms, call.parser.values("package")};
    for (const QString &package : std::as_const(request.packages)) {
        if (!project.packages.contains(package))
            return makeError(Tr::tr("There is no package \"%1\".").arg(package)
                             + didYouMean(package, project.packages));
    }
    Diagnostics warnings;
    if (choices.since || call.parser.isSet("channel")) {
        const auto version = findVersion(project, readChannel(call), choices.since.value_or(0));
        KILN_TRY(version);
        request.since = *version;
    } else if (const auto latest = findLatestVersion(project, readChannel(call))) {
        request.since = *latest;
    } else {
        warnings.append(makeWarning(Tr::tr("The list of versions cannot be read, so no growth is shown."),
                                    latest.error().file, latest.error().position));
    }
    const auto unused = findUnusedSources(snapshot);
    KILN_TRY(unused);
    request.unusedSources = *unused;
    SizeReport report = measureSizes(*snapshot, request);
    report.warnings += warnings;
    return report;
}

Diagnostics warningsOf(const SizeReport &report)
{
    Diagnostics warnings = report.warnings;
    if (report.outdated > 0)
        warnings.append(makeWarning(describeOutdated(report) + u' ' + Tr::tr("Run \"kiln build\" first.")));
    for (const PackageSize &package : report.packages) {
        if (package.isOverBudget())
            warnings.append(makeWarning(
                Tr::tr("%1 (%2) is %3.").arg(package.name, package.platform, describeBudget(package)), "publish.json"));
    }
    return warnings;
}

QByteArray render(const SizeReport &report, const Choices &choices, const Diagnostics &warnings)
{
    if (choices.format == u"table")
        return (toTable(report, choices.arrangement, choices.limit).join(u'\n') + u'\n').toUtf8();
    if (choices.format == u"json")
        return sizes::toJson(report, warnings);
    return choices.format == u"csv" ? toCsv(report) : toHtml(report);
}

Result<QStringList> stopCopies(const Invocation &call, const QStringList &platforms)
{
    const SnapshotPtr snapshot = call.session.status(platforms);
    if (!snapshot->project)
        return snapshot->diagnostics.first();
    for (const TargetSnapshot &target : snapshot->targets) {
        // It may refer to what looks like a copy.
        for (const ResourceRow &row : target.rows) {
            if (row.state != State::Built && row.state != State::Unhandled)
                return makeError(Tr::tr("This is not built, so the copies are not known. Run \"kiln build\" first."),
                                 row.source);
        }
    }
    QStringList sources;
    const auto planner = [&](editing::EditSession &session) -> Result<editing::Edit> {
        const auto catalog = session.catalog();
        const auto plan =
            catalog ? planStoppingCopies(**catalog, *snapshot, call.parser.values("package")) : catalog.error();
        KILN_TRY(plan);
        sources = plan->sources;
        return editing::Edit{.steps = plan->steps};
    };
    editing::EditSession session(call.session.root());
    KILN_TRY(call.parser.isSet("dry-run") ? planner(session) : session.perform(planner));
    return sources;
}

int runStopping(const Invocation &call, const QStringList &platforms)
{
    const auto sources = stopCopies(call, platforms);
    if (!sources)
        return call.console.finish({sources.error()});
    const bool dryRun = call.parser.isSet("dry-run");
    for (const QString &source : *sources)
        call.console.say((dryRun ? Tr::tr("Would stop shipping %1") : Tr::tr("Stopped shipping %1")).arg(source));
    if (sources->isEmpty())
        call.console.say(Tr::tr("No image ships twice."));
    return call.console.finish({}, {{"stopped", QJsonArray::fromStringList(*sources)}, {"dryRun", dryRun}});
}

int run(const Invocation &call)
{
    const auto choices = readChoices(call);
    if (!choices)
        return call.console.refuseUsage(choices.error().message);
    if (call.parser.isSet("stop-copies"))
        return runStopping(call, choices->platforms);
    if (call.parser.isSet("dry-run"))
        return call.console.refuseUsage(Tr::tr("--dry-run goes with --stop-copies."));
    const auto report = measure(call, *choices);
    if (!report)
        return call.console.finish({report.error()});
    const Diagnostics warnings = warningsOf(*report);

    if (!choices->output.isEmpty()) {
        const QString file = QFileInfo(choices->output).absoluteFilePath();
        if (const auto written = writeFile(file, render(*report, *choices, warnings)); !written)
            return call.console.finish({written.error()});
        call.console.say(Tr::tr("Wrote %1").arg(choices->output));
    }
    if (call.console.isJson()) {
        Console::write(stdout, sizes::toJson(*report, warnings));
    } else if (choices->output.isEmpty() && choices->format == u"table") {
        for (const QString &line : toTable(*report, choices->arrangement, choices->limit))
            call.console.say(line);
    } else if (choices->output.isEmpty()) {
        Console::write(stdout, render(*report, *choices, warnings));
    }
    call.console.report(warnings);
    if (std::fflush(stdout) != 0 || std::ferror(stdout))
        return call.console.finish({makeError(Tr::tr("The report could not be written to standard output."))});
    return Success;
}

} // namespace

Command sizesCommand()
{
    return {
        .name = "sizes",
        .summary = Tr::tr("Show what the built packages weigh, their growth, duplicates, copies and unused resources."),
        .options =
            QList<QCommandLineOption>{
                {"format", Tr::tr("table, json, csv or html. By default, what --output ends in, or table."), "name"},
                {{"o", "output"}, Tr::tr("Write the report to this file."), "file"},
                {"by", Tr::tr("Arrange the table by folder (the default), package or type."), "name", "folder"},
                {"top", Tr::tr("Rows in each of the table's lists: 10 by default, 0 for all."), "count", "10"},
                {"since", Tr::tr("Show growth since this version. By default, the latest."), "version"},
                {"stop-copies", Tr::tr("Stop shipping alone the images that an atlas, a model or a sheet holds too.")},
                dryRunOption(),
                platformOption(false),
                packageOption()}
            + channelOptions(),
        .run = run};
}

} // namespace kiln::cli
