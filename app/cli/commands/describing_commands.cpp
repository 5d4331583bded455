#include "app/cli/commands/describing_commands.h"

#include "app/cli/build_options.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/processors/builtins.h"
#include "core/project/config_schemas.h"

#include <QDir>

namespace kiln::cli {
namespace {

using Printers = QMap<QString, std::function<QString(const Grammar &)>>;

int print(const Invocation &call, const Printers &printers, const Grammar &grammar)
{
    const QString choice = call.parser.positionalArguments().first().toLower();
    if (!printers.contains(choice)) {
        return call.console.refuseUsage(Tr::tr("\"%1\" is not one of: %2.").arg(choice, printers.keys().join(u", "))
                                        + didYouMean(choice, printers.keys()));
    }
    const QString text = printers[choice](grammar);
    if (!call.console.isJson())
        Console::write(stdout, text.toUtf8());
    return call.console.finish({}, {{"text", text}});
}

int writeSchemas(const Invocation &call)
{
    const QDir root(call.session.root());
    const bool isForProject = call.parser.positionalArguments().isEmpty();
    if (const auto found = isForProject ? Project::require(root.path()) : Result<void>(); !found)
        return call.console.finish({found.error()});

    const QDir folder(call.parser.positionalArguments().value(0, root.filePath(schemaFolder)));
    std::map<QString, QByteArray> files;
    for (const auto &[name, text] : configSchemas(builtinInfos()))
        files[folder.absoluteFilePath(name)] = text;
    Diagnostics warnings;
    if (const QString settings = root.filePath(editorSettingsFile); isForProject && !QFile::exists(settings)) {
        files[settings] = editorSettings();
    } else if (const auto text = readFile(settings); isForProject && text && !text->contains(schemaFolder.toUtf8())) {
        warnings.append(makeWarning(Tr::tr("This file was left as it is. For completion, add these settings to it: %1")
                                        .arg(QString::fromUtf8(editorSettings().simplified())),
                                    editorSettingsFile));
    }

    const bool dryRun = call.parser.isSet("dry-run");
    QJsonArray written;
    for (const auto &[path, text] : files) {
        if (const auto done = dryRun ? Result<void>() : writeFile(path, text); !done)
            return call.console.finish({relativeTo(root.path(), done.error())});
        written.append(root.relativeFilePath(path));
        call.console.say((dryRun ? Tr::tr("Would write %1") : Tr::tr("Wrote %1")).arg(root.relativeFilePath(path)));
    }
    return call.console.finish(warnings, {{"written", written}, {"dryRun", dryRun}});
}

} // namespace

QStringList spellingsOf(const QCommandLineOption &option)
{
    QStringList spellings;
    for (const QString &name : option.names())
        spellings.append((name.size() == 1 ? "-" : "--") + name);
    return spellings;
}

QList<Command> withDescribingCommands(QList<Command> commands, const QList<QCommandLineOption> &commonOptions)
{
    commands.append({.name = "schemas",
                     .summary = Tr::tr("Write the JSON Schemas with which editors complete a project's settings."),
                     .options = {dryRunOption()},
                     .arguments = {"[DIR]"},
                     .run = writeSchemas});
    Command completion{.name = "completion",
                       .summary = Tr::tr("Print the completion script for bash, zsh or fish."),
                       .arguments = {"SHELL"}};
    Command reference{.name = "reference",
                      .summary =
                          Tr::tr("Print the reference of \"settings\" in Markdown, or of \"commands\" as a man page."),
                      .arguments = {"TOPIC"}};
    const Grammar grammar{commands + QList{completion, reference}, commonOptions};
    completion.run = [grammar](const Invocation &call) {
        return print(call, {{"bash", bashCompletion}, {"zsh", zshCompletion}, {"fish", fishCompletion}}, grammar);
    };
    reference.run = [grammar](const Invocation &call) {
        return print(call,
                     {{"commands", manualPage}, {"settings", [](const Grammar &) { return settingsReference(); }}},
                     grammar);
    };
    return commands + QList{completion, reference};
}

} // namespace kiln::cli
