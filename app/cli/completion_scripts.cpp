#include "app/cli/commands/describing_commands.h"
#include "core/base/tr.h"

namespace kiln::cli {
namespace {

bool takesValue(const QCommandLineOption &option)
{
    return !option.valueName().isEmpty();
}

bool takesFolder(const QCommandLineOption &option)
{
    return option.valueName() == u"dir";
}

QString joinedSpellings(const QList<QCommandLineOption> &options,
                        const std::function<bool(const QCommandLineOption &)> &wanted = {})
{
    QStringList words;
    for (const QCommandLineOption &option : options) {
        if (!wanted || wanted(option))
            words += spellingsOf(option);
    }
    return words.join(u' ');
}

QString zshQuoted(QString text)
{
    return '\'' + text.replace("'", "'\\''") + '\'';
}

QString zshOptions(const QList<QCommandLineOption> &options)
{
    QString specs;
    for (const QCommandLineOption &option : options) {
        const QString help = option.description().replace("\\", "\\\\").replace("[", "\\[").replace("]", "\\]");
        const QString value =
            takesValue(option) ? ':' + option.valueName() + (takesFolder(option) ? ":_files -/" : ": ") : QString();
        for (const QString &spelling : spellingsOf(option))
            specs += " \\\n            " + zshQuoted('*' + spelling + '[' + help + ']' + value);
    }
    return specs;
}

QString fishQuoted(QString text)
{
    return '\'' + text.replace("\\", "\\\\").replace("'", "\\'") + '\'';
}

QString fishOptions(const QList<QCommandLineOption> &options, const QString &condition)
{
    QString lines;
    for (const QCommandLineOption &option : options) {
        lines += "complete -c kiln" + condition;
        for (const QString &name : option.names())
            lines += (name.size() == 1 ? " -s " : " -l ") + name;
        lines += takesFolder(option) ? " -x -a '(__fish_complete_directories)'" : takesValue(option) ? " -x" : "";
        lines += " -d " + fishQuoted(option.description()) + '\n';
    }
    return lines;
}

} // namespace

QString bashCompletion(const Grammar &grammar)
{
    QStringList names;
    QString cases;
    for (const Command &command : grammar.commands) {
        names.append(command.name);
        cases += u"        %1) options+=' %2' folders+=' %3' ;;\n"_s.arg(command.name, joinedSpellings(command.options),
                                                                         joinedSpellings(command.options, takesFolder));
    }
    return uR"sh(_kiln() {
    local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} command='' i
    local options='%1' folders='%2'
    for ((i = 1; i < COMP_CWORD && ${#command} == 0; i++)); do
        [[ ${COMP_WORDS[i]} == -* || " $folders " == *" ${COMP_WORDS[i - 1]} "* ]] || command=${COMP_WORDS[i]}
    done
    case $command in
%3    esac
    COMPREPLY=()
    if [[ " $folders " == *" $previous "* ]]; then
        compopt -o dirnames +o default 2>/dev/null
    elif [[ $word == -* ]]; then
        mapfile -t COMPREPLY < <(compgen -W "$options" -- "$word")
    elif [[ -z $command || $command == help ]]; then
        mapfile -t COMPREPLY < <(compgen -W '%4' -- "$word")
    fi
}
complete -o default -F _kiln kiln
)sh"_s.arg(joinedSpellings(grammar.commonOptions), joinedSpellings(grammar.commonOptions, takesFolder), cases,
           names.join(u' '));
}

QString zshCompletion(const Grammar &grammar)
{
    QString summaries, cases;
    for (const Command &command : grammar.commands) {
        summaries += "\n    " + zshQuoted(command.name + ':' + command.summary);
        cases += u"        %1) _arguments $common%2%3 ;;\n"_s.arg(
            command.name, command.arguments.isEmpty() ? "" : " '*:file:_files'", zshOptions(command.options));
    }
    return uR"sh(#compdef kiln
local context state state_descr line
local -A opt_args
local -a common=(%1)
local -a summaries=(%2)
_arguments $common '1: :->command' '*:: :->rest' && return
case $state in
    command) _describe command summaries ;;
    rest) case $words[1] in
%3    esac ;;
esac
)sh"_s.arg(zshOptions(grammar.commonOptions), summaries, cases);
}

QString fishCompletion(const Grammar &grammar)
{
    QString script = fishOptions(grammar.commonOptions, {});
    for (const Command &command : grammar.commands) {
        script += u"complete -c kiln -n __fish_use_subcommand -f -a %1 -d %2\n"_s.arg(command.name,
                                                                                      fishQuoted(command.summary));
        script += fishOptions(command.options, " -n '__fish_seen_subcommand_from " + command.name + '\'');
    }
    return script;
}

} // namespace kiln::cli
