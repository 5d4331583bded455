#include "app/cli/build_options.h"
#include "app/cli/version_options.h"
#include "core/base/text.h"
#include "core/release/inspect/extraction.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace kiln::cli {
namespace {

using Integrity = PackageContents::Integrity;

Result<QString> findPublished(const Invocation &call, const QString &package, int number)
{
    const auto project = call.session.loadProject();
    KILN_TRY(project);
    const auto version = sizes::findVersion(**project, readChannel(call), number);
    KILN_TRY(version);
    const QString platform = call.parser.isSet("platform") ? call.parser.value("platform") : u"generic"_s;
    QStringList known;
    for (const auto &[target, file] : version->files) {
        if (target.first == package && target.second.compare(platform, Qt::CaseInsensitive) == 0)
            return file;
        known.append(u"%1 (%2)"_s.arg(target.first, target.second));
    }
    return makeError(Tr::tr("Version %1 has no package %2 (%3). It has: %4.")
                         .arg(QString::number(version->number), package, platform, known.join(u", ")));
}

/// A path from here or from the project, or else the name of one of the project's packages.
Result<QString> findPackage(const Invocation &call, std::optional<int> version)
{
    const QString given = call.parser.positionalArguments().first();
    const auto project = call.session.loadProject();
    if (version || call.parser.isSet("channel") || (project && (*project)->packages.contains(given)))
        return findPublished(call, given, version.value_or(0));
    if (QFileInfo::exists(given))
        return given;
    if (const QString inProject = QDir(call.session.root()).filePath(given); QFileInfo::exists(inProject))
        return inProject;
    return makeError(Tr::tr("There is no such package. Name a .package file, a .target folder, or one of the "
                            "project's packages.")
                         + (project ? didYouMean(given, (*project)->packages) : QString()),
                     given);
}

std::vector<int> chosenResources(const PackageContents &package, const QStringList &wildcards)
{
    QList<QRegularExpression> patterns;
    for (const QString &wildcard : wildcards)
        patterns.append(QRegularExpression::fromWildcard(wildcard, Qt::CaseInsensitive,
                                                         QRegularExpression::NonPathWildcardConversion));
    std::vector<int> chosen;
    for (int index = 0; const PackedResource &resource : package.resources) {
        const auto matches = [&](const QRegularExpression &pattern) {
            const QString tagged = taggedName(resource.name, resource.tags);
            return pattern.match(resource.name).hasMatch() || pattern.match(tagged).hasMatch()
                   || pattern.match(tagged + u'.' + resource.type).hasMatch();
        };
        if (patterns.isEmpty() || std::ranges::any_of(patterns, matches))
            chosen.push_back(index);
        ++index;
    }
    return chosen;
}

QJsonArray toJson(const std::vector<PackedFile> &files)
{
    QJsonArray list;
    for (const PackedFile &file : files)
        list.append(QJsonObject{{"name", file.name}, {"size", file.size}});
    return list;
}

QJsonArray toJson(const PackageContents &package, const std::vector<int> &chosen)
{
    QJsonArray list;
    for (const int index : chosen) {
        const PackedResource &resource = package.resources[index];
        list.append(QJsonObject{{"name", resource.name},
                                {"type", resource.type},
                                {"tags", QJsonArray::fromStringList(resource.tags)},
                                {"size", resource.size},
                                {"files", toJson(resource.files)}});
    }
    return list;
}

void printListing(const PackageContents &package, const std::vector<int> &chosen, Console &console)
{
    constexpr qsizetype widestName = 60;
    qsizetype width = 0;
    for (const int index : chosen)
        width = std::max(width, taggedName(package.resources[index].name, package.resources[index].tags).size());
    for (const int index : chosen) {
        const PackedResource &resource = package.resources[index];
        QStringList files;
        for (const PackedFile &file : resource.files)
            files.append(file.name);
        console.say(u"%1  %2  %3  %4"_s.arg(
            formatSize(resource.size).rightJustified(10), resource.type.leftJustified(8),
            taggedName(resource.name, resource.tags).leftJustified(std::min(width, widestName)), files.join(u' ')));
    }
}

Result<QStringList> extract(const Invocation &call, const PackageContents &package, const std::vector<int> &chosen)
{
    const QCommandLineParser &parser = call.parser;
    const ExtractRequest request{.folder = parser.value("extract"),
                                 .resources = parser.isSet("only") ? std::optional(chosen) : std::nullopt,
                                 .byName = parser.isSet("by-name"),
                                 .overwrite = parser.isSet("force"),
                                 .dryRun = parser.isSet("dry-run")};
    const auto paths = extractPackage(package, request, &interruption());
    KILN_TRY(paths);
    for (const QString &path : request.dryRun ? *paths : QStringList())
        call.console.say("  " + path);
    call.console.say(
        (request.dryRun ? Tr::tr("Files that would go into %1: %2") : Tr::tr("Files extracted into %1: %2"))
            .arg(request.folder, QString::number(paths->size())));
    return paths;
}

int inspect(const Invocation &call, const PackageContents &package)
{
    const std::vector<int> chosen = chosenResources(package, call.parser.values("only"));
    if (chosen.empty() && call.parser.isSet("only"))
        return call.console.finish({makeError(Tr::tr("No resource matches --only. Leave it out to list them all."))});
    Diagnostics problems;
    const auto integrity = package.verify(&interruption());
    if (!integrity)
        problems.append(integrity.error());
    const bool isIntact = integrity && *integrity == Integrity::Intact;
    QJsonObject document{
        {"name", package.name},
        {"platform", package.platform},
        {"file", QDir(call.session.root()).relativeFilePath(QFileInfo(package.path).absoluteFilePath())},
        {"size", package.size},
        {"integrity", !integrity ? "damaged"
                      : isIntact ? "intact"
                                 : "unknown"}};
    if (call.console.isJson())
        document.insert("resources", toJson(package, chosen));

    call.console.say(
        Tr::tr("%1 (%2): %3, resources: %4")
            .arg(package.name, package.platform, formatSize(package.size), QString::number(package.resources.size())));
    if (!call.parser.isSet("extract"))
        printListing(package, chosen, call.console);
    else if (const auto paths = extract(call, package, chosen))
        document.insert("extracted", QJsonArray::fromStringList(*paths));
    else
        problems.append(paths.error());
    if (integrity)
        call.console.say(isIntact ? Tr::tr("Intact, by SHA-256.") : Tr::tr("It has no SHA-256 to check it by."));
    return call.console.finish(problems, document);
}

int run(const Invocation &call)
{
    const auto version = readVersionOption(call, "at");
    if (!version)
        return call.console.refuseUsage(version.error().message);
    for (const char *option : {"by-name", "force", "dry-run"}) {
        if (call.parser.isSet(option) && !call.parser.isSet("extract"))
            return call.console.refuseUsage(Tr::tr("--%1 goes with --extract.").arg(option));
    }
    const auto path = findPackage(call, *version);
    const auto package = path ? PackageContents::open(*path) : path.error();
    return package ? inspect(call, **package) : call.console.finish({package.error()});
}

} // namespace

Command inspectCommand()
{
    return {.name = "inspect",
            .summary = Tr::tr("List, check or extract a package: a file, a target folder, or a published one by name."),
            .options =
                QList<QCommandLineOption>{
                    {{"x", "extract"}, Tr::tr("Write its files into this folder."), "dir"},
                    {"by-name", Tr::tr("Name the extracted files after their resources.")},
                    {"only", Tr::tr("Only resources that match, such as 'textures/*'. Repeat it for more."), "pattern"},
                    {"force", Tr::tr("Replace files that are in the folder already.")},
                    dryRunOption(),
                    {{"t", "platform"}, Tr::tr("For a package's name: the platform. By default, generic."), "name"},
                    {"at", Tr::tr("For a package's name: the version. By default, the latest."), "version"}}
                + channelOptions(),
            .arguments = {"PACKAGE"},
            .run = run};
}

} // namespace kiln::cli
