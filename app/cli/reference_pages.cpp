#include "app/cli/commands/describing_commands.h"
#include "core/base/installation.h"
#include "core/base/tr.h"
#include "core/processors/builtins.h"
#include "core/project/config_fields.h"
#include "core/project/settings_file.h"

// These pages belong to the manual, which is in English alone.
namespace kiln::cli {
namespace {

/// One line of text, in which nothing is taken for a request.
QString roffText(QString text)
{
    return "\\&" + text.replace("\\", "\\e").replace("-", "\\-").replace("\n", " ") + '\n';
}

QString roffItem(const QString &term, const QString &text)
{
    return ".TP\n.B\n" + roffText(term) + roffText(text);
}

QString roffOptions(const QList<QCommandLineOption> &options)
{
    QString items;
    for (const QCommandLineOption &option : options) {
        const QString term = spellingsOf(option).join(u", ") + ' ' + option.valueName().toUpper();
        items += roffItem(term.trimmed(), option.description());
    }
    return items;
}

QString codeList(const QStringList &words)
{
    return '`' + words.join(u"`, `") + '`';
}

QString rangeOf(const SettingSpec &spec)
{
    const bool hasMinimum = spec.minimum != SettingSpec().minimum, hasMaximum = spec.maximum != SettingSpec().maximum;
    const auto number = [](double value) { return QString::number(value, 'f', QLocale::FloatingPointShortest); };
    return (hasMinimum ? " from " + number(spec.minimum) : QString())
           + (hasMaximum ? " to " + number(spec.maximum) : QString());
}

QString valuesOf(const SettingSpec &spec)
{
    using enum SettingSpec::Kind;
    switch (spec.kind) {
    case Boolean:
        return codeList({"true", "false"});
    case Integer:
        return "a whole number" + rangeOf(spec);
    case Number:
        return "a number" + rangeOf(spec);
    case Choice:
        return codeList(spec.choices);
    case TextList:
        return "a list of " + (spec.choices.isEmpty() ? u"texts"_s : codeList(spec.choices));
    case TextMap:
        return "names with values";
    case Text:
        break;
    }
    return "text";
}

QString markdownText(QString text)
{
    for (const QString special : {"\\", "|", "*", "_", "<"})
        text.replace(special, '\\' + special);
    return text;
}

QString markdownRow(const SettingSpec &spec)
{
    const QString usual = toJsonText(spec.defaultValue).replace("\",\"", "\", \"");
    return u"| `%1` | %2 | %3 | %4 |\n"_s.arg(spec.name, spec.defaultValue.isNull() ? QString() : codeList({usual}),
                                              valuesOf(spec), markdownText(spec.help));
}

/// Settings that are the same in `model` are only named.
QString markdownSection(const ProcessorInfo &info, const QString &level, const ProcessorInfo &model = {})
{
    QString rows;
    QStringList borrowed;
    for (const SettingSpec &spec : info.settings) {
        if (info.name != model.name && std::ranges::count(model.settings, markdownRow(spec), markdownRow) > 0)
            borrowed.append(spec.name);
        else
            rows += markdownRow(spec);
    }
    QString text = '\n' + level + ' ' + info.name + '\n';
    if (!info.summary.isEmpty())
        text += '\n' + markdownText(info.summary) + '\n';
    if (!info.extensions.isEmpty())
        text += "\nThe default pipeline sends it " + codeList(info.extensions) + ".\n";
    if (!rows.isEmpty())
        text += "\n| Key | Default | Values | Meaning |\n|---|---|---|---|\n" + rows;
    if (!borrowed.isEmpty())
        text += u"\nIt also has these of [%1](#%1): %2.\n"_s.arg(model.name, codeList(borrowed));
    return text;
}

QString markdownChapter(const QString &title, const ProcessorInfos &sections)
{
    QString text = "\n## " + title + '\n';
    for (const ProcessorInfo &section : sections) {
        const QString followed = section.settings.isEmpty()
                                     ? QString()
                                     : std::ranges::max(section.settings, {}, &SettingSpec::follows).follows;
        const ProcessorInfo *model = findProcessor(sections, followed);
        text += markdownSection(section, "###", model ? *model : ProcessorInfo());
    }
    return text;
}

} // namespace

QString manualPage(const Grammar &grammar)
{
    QString page = uR"(.TH KILN 1 "" "Kiln %1" "User Commands"
.SH NAME
kiln, kiln\-gui \- build and publish a game's content for every platform
.SH SYNOPSIS
.B kiln
.I COMMAND
.RI [ options ]
.br
.B kiln\-gui
.RI [ PROJECT ]
.SH DESCRIPTION
Kiln turns the source files of a project into what each platform needs, and publishes versions of them for a game to load.
.B kiln
is its command line, and
.B kiln\-gui
its window.
.SH OPTIONS
Every command takes these.
)"_s.arg(kilnVersion());
    page += roffOptions(grammar.commonOptions) + ".SH COMMANDS\n";
    for (const Command &command : grammar.commands) {
        page += ".SS\n" + roffText((QStringList{"kiln", command.name} + command.arguments).join(u' '));
        page += roffText(command.summary) + roffOptions(command.options);
    }
    return page + ".SH EXIT STATUS\n" + roffItem("0", "Success.")
           + roffItem("1", "The content, the project or the machine is at fault.")
           + roffItem("2", "The command line is wrong.") + ".SH SEE ALSO\n"
           + roffText("The manual, in share/doc/kiln below the folder that Kiln is installed in.");
}

QString settingsReference()
{
    using Kind = PipelineEntry::Kind;
    return uR"(# Settings reference

`kiln reference settings` writes this page from Kiln's own declarations. [Projects](projects.md) says where settings go,
and which of them win.

## Completion in editors

`kiln init` puts a JSON Schema for each kind of file into the project's `.schemas` folder, and `kiln schemas` renews
them after an upgrade. `.vscode/settings.json` maps them for Visual Studio Code. For another editor, map them in its
settings, or name one in the file; `platform.json`, being a list, can only be mapped.

```json
{ "$schema": ".schemas/pipeline.schema.json", "png": { "processor": "texture" } }
```
)"_s + markdownChapter("Built-in processors", builtinInfos() + ProcessorInfos{SettingsFile::resourceSection()})
           + markdownChapter("pipeline.json",
                             {entryFields(Kind::Builtin), entryFields(Kind::Command), entryFields(Kind::ContentJs)})
           + markdownChapter("platform.json", {platformFields()}) + markdownSection(publishFields(), "##")
           + markdownSection(presetFields(), "###") + markdownChapter("serve.json", serveSections());
}

} // namespace kiln::cli
