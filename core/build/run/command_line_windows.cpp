#include "core/build/run/command_line.h"

#include <QProcess>
#include <QRegularExpression>

namespace kiln {
namespace {

/// cmd.exe reads the line, and has no escape that holds within quotes. But it puts a variable's value in only once,
/// so each word goes through one, between quotes.
Result<void> setBatchFile(QProcess &process, const QStringList &words)
{
    QProcessEnvironment environment = process.processEnvironment();
    QStringList quoted;
    for (const QString &word : words) {
        if (word.contains(u'\n') || word.contains(u'\r'))
            return makeError(Tr::tr("A batch file cannot be given a line break. Mend its arguments in pipeline.json."));
        const QString variable = u"KILN_WORD_%1"_s.arg(quoted.size());
        environment.insert(variable, QString(word).replace(u'"', uR"("")"_s));
        quoted.append(word.isEmpty() ? uR"("")"_s : "\"%" + variable + "%\"");
    }
    process.setProcessEnvironment(environment);
    process.setProgram(qEnvironmentVariable("SystemRoot") + R"(\System32\cmd.exe)");
    process.setNativeArguments("/d /v:off /s /c \"" + quoted.join(u' ') + u'"');
    return {};
}

} // namespace

Result<void> setCommandLine(QProcess &process, const QString &program, const QStringList &arguments,
                            const QStringList &names)
{
    const QString name = QFileInfo(program).fileName().toLower();
    if (name.endsWith(u".bat") || name.endsWith(u".cmd"))
        return setBatchFile(process, QStringList{QDir::toNativeSeparators(program)} + arguments);
    static const QRegularExpression special(u"[&|<>^%!]"_s);
    if (const QStringList unsafe = names.filter(special); name == u"cmd.exe" && !unsafe.isEmpty()) {
        return makeError(Tr::tr("cmd.exe would take the \"%1\" in this file's path for a part of the command. Rename "
                                "it, or put the command into a .bat file.")
                             .arg(special.match(unsafe.first()).captured()));
    }
    process.setProgram(program);
    process.setArguments(arguments);
    return {};
}

} // namespace kiln
