#include "core/build/run/command_runner.h"

#include "core/base/decoded_text.h"
#include "core/build/run/command_line.h"
#include "core/build/run/depfile.h"
#include "core/build/run/process_control.h"

#include <QDir>
#include <QRegularExpression>

namespace kiln {
namespace {

/// Fills in placeholders in one pass, so that braces in a file's name stay text.
QString expand(const QString &argument, const std::function<QString(const QString &)> &valueOf)
{
    static const QRegularExpression placeholder(uR"(\{(input|output|platform|depfile)\})"_s);
    QString expanded;
    qsizetype from = 0;
    for (const auto &match : placeholder.globalMatch(argument)) {
        expanded += argument.mid(from, match.capturedStart() - from) + valueOf(match.captured(1));
        from = match.capturedEnd();
    }
    return expanded + argument.mid(from);
}

/// Without `..`, which after a link leads elsewhere than it seems to.
QString plainPath(const QString &path)
{
    const QString clean = QDir::cleanPath(path);
    const QString real = path.contains(u"/../") ? QFileInfo(path).canonicalFilePath() : QString();
    return real.isEmpty() || real == QFileInfo(clean).canonicalFilePath() ? clean : real;
}

Result<void> readDepfile(const QString &depfile, JobContext &context)
{
    const JobOrder &order = context.order();
    const auto listed = readFile(depfile);
    if (!listed) {
        context.result().causeIsInLog = true;
        return makeError(Tr::tr("%1 did not write {depfile}, so Kiln cannot tell when its result is stale. Have it "
                                "write that file, even if empty, or take {depfile} out of pipeline.json.")
                             .arg(order.processor));
    }
    const QDir root(order.projectRoot);
    const auto exists = [&](const QString &path) { return QFileInfo::exists(root.filePath(path)); };
    const QString scratch = QFileInfo(order.scratchFolder).canonicalFilePath() + '/';
    for (const QString &path : parseDepfile(decodeText(*listed).text, exists)) {
        if (!QFileInfo(root.filePath(path)).canonicalFilePath().startsWith(scratch))
            context.result().listedFiles.append(plainPath(root.filePath(path)));
    }
    return {};
}

/// What programs need in order to run at all, and fixed values for what would change their output.
QProcessEnvironment plainEnvironment(const QStringList &passed)
{
    static const QStringList needed{"PATH",    "HOME",    "TMPDIR",      "TEMP",    "TMP",          "SystemRoot",
                                    "ComSpec", "PATHEXT", "USERPROFILE", "APPDATA", "LOCALAPPDATA", "ProgramData"};
    const auto all = QProcessEnvironment::systemEnvironment();
    QProcessEnvironment environment;
    environment.insert("LANG", "C.UTF-8");
    environment.insert("TZ", "UTC");
    // Python's cache of compiled modules misses an edit that keeps the size, within the same second.
    environment.insert("PYTHONDONTWRITEBYTECODE", "1");
    // A cluster says with these which of a node's processors and cards a task may use.
    static const QRegularExpression allotted(u"^(SLURM_.*|CUDA_VISIBLE_DEVICES)$"_s);
    for (const QString &name : needed + all.keys().filter(allotted) + passed) {
        if (all.contains(name))
            environment.insert(name, all.value(name));
    }
    return environment;
}

Result<void> runToEnd(QProcess &process, JobContext &context)
{
    process.start();
    if (!process.waitForStarted(-1))
        return makeError(Tr::tr("Cannot start %1: %2.").arg(context.order().processor, process.errorString()));
    process.waitForFinished(-1);
    if (process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0)
        return {};
    context.result().causeIsInLog = true;
    return makeError(u"%1 %2."_s.arg(context.order().processor, describeEnd(process)));
}

} // namespace

Result<void> runCommand(JobContext &context)
{
    const JobOrder &order = context.order();
    const QDir root(order.projectRoot);
    const QStringList command = toStringList(order.settings["command"]);
    const auto mentions = [&](const char *placeholder) {
        return command.join(u' ').contains(QLatin1StringView(placeholder));
    };

    // The program is given the package's name, within {input}.
    (void)context.package();
    const QString suffix = order.settings["extension"].toString(context.sourceSuffix());
    const QString output = order.scratchFolder + '/' + context.outputName(suffix);
    const QString depfile = order.scratchFolder + "/depfile";
    // Relative, because programs like to write these paths into their output.
    QStringList paths;
    const auto valueOf = [&](const QString &name) -> QString {
        if (name == u"platform")
            return context.platform();
        const QString &file = name == u"input" ? order.sourceFile : name == u"output" ? output : depfile;
        return paths.emplace_back(QDir::toNativeSeparators(root.relativeFilePath(file)));
    };
    QStringList arguments;
    for (const QString &argument : command)
        arguments.append(expand(argument, valueOf));

    const QString name = arguments.takeFirst();
    const auto program = context.program(name);
    if (!program)
        return makeError(
            Tr::tr("The program \"%1\" was not found. Install it, or mend its name in pipeline.json.").arg(name));

    QProcess process;
    process.setWorkingDirectory(order.projectRoot);
    process.setProcessEnvironment(environmentFor(order));
    KILN_TRY(setCommandLine(process, *program, arguments, paths));
    process.setStandardInputFile(mentions("{input}") ? QProcess::nullDevice() : order.sourceFile);
    if (mentions("{output}")) {
        process_control::forwardPrinted(process);
    } else {
        process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
        process.setStandardOutputFile(output);
    }
    KILN_TRY(runToEnd(process, context));

    if (!QFileInfo(output).isFile() || (!mentions("{output}") && QFileInfo(output).size() == 0)) {
        context.result().causeIsInLog = true;
        return makeError(
            Tr::tr("%1 ended without writing its output. Give it {output} as the file to write.").arg(name));
    }
    context.result().outputs.append({'.' + suffix, output});
    return mentions("{depfile}") ? readDepfile(depfile, context) : Result<void>();
}

QProcessEnvironment environmentFor(const JobOrder &order)
{
    const QJsonObject &entry = order.settings;
    // content.js gave its processors everything.
    auto environment = order.kind == PipelineEntry::Kind::Command
                           ? plainEnvironment(toStringList(entry["passEnvironment"]))
                           : QProcessEnvironment::systemEnvironment();
    for (const QString &name : toStringList(entry["hideEnvironment"]))
        environment.remove(name);
    const QJsonObject extra = entry["extraEnvironment"].toObject();
    for (auto variable = extra.begin(); variable != extra.end(); ++variable)
        environment.insert(variable.key(), variable.value().toString());
    return environment;
}

QString describeEnd(const QProcess &process)
{
    if (process.exitStatus() != QProcess::CrashExit)
        return Tr::tr("exited with status %1").arg(process.exitCode());
    return QSysInfo::kernelType() == u"winnt"
               ? Tr::tr("crashed with the code 0x%1").arg(uint(process.exitCode()), 0, 16)
               : Tr::tr("was killed by signal %1").arg(process.exitCode());
}

} // namespace kiln
