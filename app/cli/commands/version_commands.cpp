#include "app/cli/build_options.h"
#include "app/cli/commands/deploy_command.h"
#include "app/cli/release_options.h"
#include "app/cli/release_summary.h"
#include "core/base/text.h"
#include "core/release/publish/channel.h"
#include "core/release/publish/versions.h"

#include <QRegularExpression>

namespace kiln::cli {
namespace {

/// "3", or "v3" as the manifest has it.
Result<int> readVersion(const QString &text)
{
    const int number = text.mid(text.startsWith(u'v', Qt::CaseInsensitive) ? 1 : 0).toInt();
    if (number < 1)
        return makeError(Tr::tr("\"%1\" is not a version's number. \"kiln history\" lists them.").arg(text));
    return number;
}

using Work = std::function<int(const Project &, const PublishRequest &)>;

int withProject(const Invocation &call, const PublishRequest &start, const Work &work)
{
    const auto request = readPublishRequest(call, start);
    if (!request)
        return call.console.refuseUsage(request.error().message);
    const auto project = call.session.loadProject();
    return project ? work(**project, *request) : call.console.finish({project.error()});
}

int fail(const Invocation &call, const Diagnostic &error)
{
    return call.console.finish({relativeTo(call.session.root(), error)});
}

int reissue(const Invocation &call, const VersionName &origin, const QString &channel)
{
    const PublishRequest start{
        .build = {.platforms = call.parser.values("platform"), .packages = call.parser.values("package")},
        .channel = channel};
    return withProject(call, start, [&](const Project &project, const PublishRequest &request) {
        PublishReport report = reissueVersion(project, origin, request, call.console.monitor());
        if (report.build.cancelled)
            report.build.diagnostics.append(cancellation());
        Closing closing{report.build.diagnostics, releaseToJson(call, report), describeRelease(call, report)};
        deployIfAsked(call, request, closing);
        return finish(call.console, closing);
    });
}

int rollback(const Invocation &call)
{
    const auto number = readVersion(call.parser.positionalArguments().first());
    return number ? reissue(call, {.number = *number}, {}) : call.console.refuseUsage(number.error().message);
}

int promote(const Invocation &call)
{
    const QStringList arguments = call.parser.positionalArguments();
    const auto number = arguments.size() > 2 ? readVersion(arguments[2]) : 0;
    if (!number)
        return call.console.refuseUsage(number.error().message);
    if (!isPlainName(arguments[0]) || !isPlainName(arguments[1]) || arguments[0] == arguments[1])
        return call.console.refuseUsage(Tr::tr("Name two different channels, as in \"kiln promote beta live\"."));
    return reissue(call, {arguments[0], *number}, arguments[1]);
}

QJsonObject toJson(const History::Version &version)
{
    QJsonArray packages;
    for (const auto &[platform, entries] : version.packages) {
        for (auto [name, entry] : entries) {
            entry.insert("platform", platform);
            packages.append(entry);
        }
    }
    QJsonObject json{{"version", version.number},
                     {"builtOn", version.time.toString(Qt::ISODateWithMs)},
                     {"notes", version.notes},
                     {"packages", packages}};
    if (version.copiedVersion > 0)
        json.insert("copyOf", QJsonObject{{"channel", version.copiedChannel}, {"version", version.copiedVersion}});
    return json;
}

void show(Console &console, const History::Version &version, const QString &channel, const VersionList &list)
{
    // A terminal would act on control characters.
    static const QRegularExpression control(uR"([^\P{Cc}\n])"_s);
    QStringList parts{Tr::tr("Version %1").arg(version.number), version.time.toLocalTime().toString("yyyy-MM-dd HH:mm"),
                      describeOrigin(version, channel)};
    if (!list.destination.isEmpty() && version.number >= list.live)
        parts.append(version.number == list.live ? Tr::tr("live at %1").arg(list.destination) : Tr::tr("not deployed"));
    parts.removeAll(QString());
    console.say(parts.join(u"  "));
    for (const QString &line : QString(version.notes).replace(control, " ").split(u'\n', Qt::SkipEmptyParts))
        console.say("    " + line);
}

int history(const Invocation &call)
{
    const QStringList arguments = call.parser.positionalArguments();
    const auto number = arguments.isEmpty() ? 0 : readVersion(arguments.first());
    if (!number)
        return call.console.refuseUsage(number.error().message);
    if (*number == 0 && call.parser.isSet("notes"))
        return call.console.refuseUsage(Tr::tr("Name the version that gets the notes."));
    return withProject(call, {}, [&](const Project &project, PublishRequest request) {
        auto known = listVersions(project, request, call.console.monitor());
        if (!known)
            return fail(call, known.error());
        // As a dry run, this only checks that the version exists.
        request.dryRun = request.dryRun || !call.parser.isSet("notes");
        if (const auto noted =
                *number > 0 ? annotateVersion(project, *number, request, call.console.monitor()) : Result<void>();
            !noted)
            return fail(call, noted.error());
        const QString channel = configInForce(project, request).channel;
        QJsonArray list;
        for (History::Version &version : known->versions) {
            if (*number > 0 && version.number != *number)
                continue;
            if (call.parser.isSet("notes"))
                version.notes = request.notes.trimmed();
            list.append(toJson(version));
            show(call.console, version, channel, *known);
        }
        if (list.isEmpty())
            call.console.say(Tr::tr("Nothing has been published to the channel \"%1\".").arg(channel));
        QJsonObject document{{"channel", channel}, {"versions", list}};
        if (!known->destination.isEmpty()) {
            document.insert("destination", known->destination);
            document.insert("live", known->live);
        }
        return call.console.finish(known->warnings, document);
    });
}

int prune(const Invocation &call)
{
    const int keep = call.parser.value("keep").toInt();
    if (keep < 1)
        return call.console.refuseUsage(Tr::tr("Say how many versions to keep, 1 or more, as in \"--keep 5\"."));
    return withProject(call, {}, [&](const Project &project, const PublishRequest &request) {
        const auto pruning = pruneVersions(project, {.newest = keep}, request, call.console.monitor());
        if (!pruning)
            return fail(call, pruning.error());
        QJsonArray versions;
        for (const int number : pruning->versions) {
            versions.append(number);
            call.console.say("  " + Tr::tr("Version %1").arg(number));
        }
        for (const QString &file : pruning->files)
            call.console.say("  " + file);
        call.console.say((versions.isEmpty() && pruning->files.isEmpty()) ? Tr::tr("There is nothing to prune.")
                         : request.dryRun ? Tr::tr("Would delete these, and free %1.").arg(formatSize(pruning->bytes))
                                          : Tr::tr("Deleted these, and freed %1.").arg(formatSize(pruning->bytes)));
        Closing closing{pruning->warnings,
                        {{"dryRun", request.dryRun},
                         {"versions", versions},
                         {"files", QJsonArray::fromStringList(pruning->files)},
                         {"bytes", pruning->bytes}}};
        deployIfAsked(call, request, closing);
        return finish(call.console, closing);
    });
}

QList<QCommandLineOption> reissueOptions()
{
    return releaseOptions() << packageOption();
}

} // namespace

Command historyCommand()
{
    return {.name = "history",
            .summary = Tr::tr("List a channel's versions, or change the notes on one."),
            .options = QList{channelOption(), notesOption()} + placeOptions(),
            .arguments = {"[VERSION]"},
            .run = history};
}

Command rollbackCommand()
{
    return {.name = "rollback",
            .summary = Tr::tr("Add a new version with an earlier one's packages."),
            .options = QList{channelOption()} + reissueOptions(),
            .arguments = {"VERSION"},
            .run = rollback};
}

Command promoteCommand()
{
    return {.name = "promote",
            .summary = Tr::tr("Copy a version, by default the latest, from one channel to another."),
            .options = reissueOptions(),
            .arguments = {"FROM", "TO", "[VERSION]"},
            .run = promote};
}

Command pruneCommand()
{
    const QCommandLineOption keep("keep", Tr::tr("Keep this many of the newest versions."), "count");
    return {.name = "prune",
            .summary = Tr::tr("Delete old versions, and the files that only they name."),
            .options = QList{keep, channelOption(), deployOption()} + placeOptions(),
            .run = prune};
}

} // namespace kiln::cli
