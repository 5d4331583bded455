#include "app/cli/release_options.h"

#include "app/cli/build_options.h"
#include "core/release/deploy/deploy.h"
#include "core/release/publish/channel.h"
#include "core/release/publish/presets.h"

namespace kiln::cli {
namespace {

/// Not every command has every option, and Qt warns of a question about one that it lacks.
QStringList given(const Invocation &call, const QStringList &names)
{
    const QStringList typed = call.parser.optionNames();
    const bool isGiven = std::ranges::any_of(names, [&](const QString &name) { return typed.contains(name); });
    return isGiven ? call.parser.values(names.first()) : QStringList();
}

} // namespace

QCommandLineOption channelOption()
{
    return {{"T", "channel", "target"}, Tr::tr("The channel, such as dev or live."), "name"};
}

QCommandLineOption notesOption()
{
    return {{"m", "notes"}, Tr::tr("Notes on the version. Players can read them."), "text"};
}

QCommandLineOption deployOption()
{
    return {"deploy", Tr::tr("Then upload the channel to its destination.")};
}

QList<QCommandLineOption> placeOptions()
{
    return {{{"O", "publish"}, Tr::tr("The publish folder, relative to the project."), "dir"},
            {"destination",
             Tr::tr("In place of the channel's destination: a folder, a path on an rclone remote, or \"\" for none."),
             "place"},
            {"preset", Tr::tr("Take what is not given here from this preset in publish.json."), "name"},
            dryRunOption()};
}

QList<QCommandLineOption> releaseOptions()
{
    return placeOptions()
           + QList<QCommandLineOption>{
               {{"S", "staging"}, Tr::tr("The staging folder, relative to the project."), "dir"},
               platformOption(false),
               notesOption(),
               deployOption(),
               {"patches", Tr::tr("Add patches from this many earlier versions of each package."), "count"},
               {"compress", Tr::tr("Add precompressed copies: zstd, gzip, both with a comma, or none."), "kinds"}};
}

Result<PublishRequest> readPublishRequest(const Invocation &call, PublishRequest request)
{
    for (const QString &channel : given(call, {"channel", "T", "target"})) {
        if (!isPlainName(request.channel = channel))
            return makeError(Tr::tr("\"%1\" cannot name a channel. Use a word with no slash or colon.").arg(channel));
    }
    for (const QString &folder : given(call, {"staging", "S"}))
        request.stagingFolder = folder;
    request.publishFolder = call.parser.value("publish");
    KILN_TRY(checkIsFolder(request.stagingFolder));
    KILN_TRY(checkIsFolder(request.publishFolder));
    request.dryRun = call.parser.isSet("dry-run");
    request.notes = given(call, {"notes", "m"}).join(u'\n');
    KILN_TRY(History::checkNotes(request.notes));
    for (const QString &count : given(call, {"patches"})) {
        bool isNumber = false;
        request.patches = count.toInt(&isNumber);
        if (!isNumber || request.patches < 0 || request.patches > PublishConfig::maxPatches)
            return makeError(Tr::tr("--patches takes a whole number from 0 to %1.").arg(PublishConfig::maxPatches));
    }
    if (const QStringList kinds = given(call, {"compress"}); !kinds.isEmpty()) {
        const auto compression = parseCompression(kinds);
        KILN_TRY(compression);
        request.compression = *compression;
    }
    for (const QString &place : given(call, {"destination"})) {
        const auto destination = place.isEmpty() ? place : parseDestination(place);
        KILN_TRY(destination);
        request.destination = *destination;
    }
    const bool deploys = call.parser.optionNames().contains("deploy");
    if (!call.parser.isSet("preset") && !deploys)
        return request;
    // A broken project is the command's to report.
    const auto project = call.session.loadProject();
    auto whole =
        project && call.parser.isSet("preset") ? withPreset(**project, call.parser.value("preset"), request) : request;
    if (project && whole && deploys)
        KILN_TRY(requireDestination(**project, *whole));
    return whole;
}

} // namespace kiln::cli
