#include "core/project/config_fields.h"

#include "core/base/tr.h"
#include "core/project/publish_config.h"

#include <QJsonArray>

namespace kiln {
namespace {

using enum SettingSpec::Kind;

QList<SettingSpec> toolFields()
{
    return {{"inputs",
             TextList,
             {},
             Tr::tr("Further files that its results depend on: paths or patterns, from the project's folder.")},
            {"passEnvironment",
             TextList,
             {},
             Tr::tr("The names of environment variables that it gets, and that its results depend on.")},
            {"extraEnvironment", TextMap, {}, Tr::tr("Environment variables to add.")},
            {"hideEnvironment", TextList, {}, Tr::tr("The names of environment variables to remove.")}};
}

QList<SettingSpec> publishChoices()
{
    const PublishConfig usual;
    return {{"target", Text, usual.channel, Tr::tr("The channel to publish to.")},
            {"channel", Text, usual.channel, Tr::tr("Another name for target.")},
            {"staging", Text, usual.staging, Tr::tr("The staging folder, relative to the project.")},
            {"publish", Text, usual.publish, Tr::tr("The publish folder, relative to the project.")},
            {.name = "patches",
             .kind = Integer,
             .defaultValue = usual.patches,
             .help = Tr::tr("From how many earlier versions a changed package gets a patch."),
             .minimum = 0,
             .maximum = PublishConfig::maxPatches},
            {.name = "compress",
             .kind = TextList,
             .defaultValue = QJsonArray(),
             .help = Tr::tr("The compressed copies to write beside each package."),
             .choices = {"zstd", "gzip", "none"}}};
}

SettingSpec port(const QString &name, int usual, const QString &help)
{
    return {name, Integer, usual, help, {}, 0, std::numeric_limits<quint16>::max()};
}

} // namespace

ProcessorInfo entryFields(PipelineEntry::Kind kind)
{
    ProcessorInfo fields;
    switch (kind) {
    case PipelineEntry::Kind::Builtin:
        fields.name = Tr::tr("An entry for a built-in");
        fields.settings = {{"processor", Text, {}, Tr::tr("The built-in processor that builds these files.")},
                           {"settings", TextMap, {}, Tr::tr("That processor's settings.")}};
        break;
    case PipelineEntry::Kind::Command:
        fields.name = Tr::tr("A \"command\" entry");
        fields.settings = {
            {.name = "command",
             .kind = TextList,
             .help =
                 Tr::tr("A program and its arguments, which can hold {input}, {output}, {platform} and {depfile}.")},
            {"extension", Text, {}, Tr::tr("The output's extension; by default the source's.")}};
        fields.settings += toolFields();
        break;
    case PipelineEntry::Kind::ContentJs:
        fields.name = Tr::tr("A \"path\" entry");
        fields.settings = {
            {"path", Text, {}, Tr::tr("A Node script in the processors folder.")},
            {"arguments", TextList, {}, Tr::tr("The script's arguments.")},
            {"workingDirectory", Text, {}, Tr::tr("The folder that it starts in; by default the project's.")},
            {"maxRestartCount", Integer, {}, Tr::tr("The most times that one copy is started; 0 for no limit."), {}, 0},
            {"suppressStdio", Boolean, {}, Tr::tr("Drops what it prints.")},
            {"perPlatform", Boolean, {}, Tr::tr("Runs a generic file once for each platform.")}};
        fields.settings += toolFields();
        break;
    }
    fields.settings += {{"type", Text, {}, Tr::tr("The type in the manifest; by default the extension.")},
                        {"timeout", Number, {}, Tr::tr("Seconds for one job; by default 600."), {}, 0.001, 1e6}};
    return fields;
}

ProcessorInfo platformFields()
{
    return {
        .name = Tr::tr("A platform"),
        .settings = {
            {"name", Text, {}, Tr::tr("Its name, as file names use it.")},
            {"profile", TextList, {}, Tr::tr("Its profiles, the later winning; by default one that suits its name.")},
            {"publish", Boolean, true, Tr::tr("Puts it into releases that do not name their platforms.")}}};
}

ProcessorInfo publishFields()
{
    const QList<SettingSpec> own{
        {"budgets", TextMap, {}, Tr::tr("The largest size of a package, such as \"Core.android\": \"20 MB\".")},
        {"presets", TextMap, {}, Tr::tr("Named sets of choices for publishing.")},
        {"destinations",
         TextMap,
         {},
         Tr::tr("Where players get each channel: a folder, or a path on an rclone remote.")}};
    const SettingSpec name{"name", Text, {}, Tr::tr("The project's name; by default its folder's.")};
    return {.name = "publish.json", .settings = QList{name} + publishChoices() + own};
}

ProcessorInfo presetFields()
{
    QList<SettingSpec> specs = publishChoices();
    // What a preset leaves out comes from the rest of the file.
    for (SettingSpec &spec : specs)
        spec.defaultValue = {};
    specs += {{"platforms", TextList, {}, Tr::tr("Publishes only these platforms.")},
              {"packages", TextList, {}, Tr::tr("Publishes only these packages.")}};
    return {.name = Tr::tr("A preset"), .settings = specs};
}

ProcessorInfos serveSections()
{
    return {{.name = "staticConfig",
             .summary = Tr::tr("What is served."),
             .settings = {port("staticPort", 55365, Tr::tr("The port of the game's own files; 0 takes a free one.")),
                          port("contentPort", 55366, Tr::tr("The port of the content; 0 takes a free one.")),
                          {"webRoot", Text, "web", Tr::tr("The folder of the game's own files.")}}},
            {.name = "controlConfig",
             .summary = Tr::tr("Rebuilds and reload notices."),
             .settings = {port("controlPort", 55367, Tr::tr("The port of rebuilds and notices; 0 takes a free one.")),
                          {"stagingRoot", Text, {}, Tr::tr("The staging folder; by default publish.json's.")},
                          {"publishRoot", Text, {}, Tr::tr("The publish folder; by default publish.json's.")},
                          {"publishTarget", Text, {}, Tr::tr("The channel; by default publish.json's.")},
                          {"allowedOrigins", TextList, {}, Tr::tr("Pages from these origins may start a rebuild.")}}}};
}

} // namespace kiln
