#include "tests/support/run_program.h"

#include "core/base/files.h"
#include "tests/support/corpus.h"

#include <QJsonDocument>
#include <QProcess>
#include <QThread>

namespace kiln::test {
namespace {

constexpr int patienceMs = 600'000;

#ifdef KILN_UNDER_WINE
constexpr bool isUnderWine = true;
#else
constexpr bool isUnderWine = false;
#endif

/// The programs that check our outputs are Linux's. Wine can start one, but neither wait for it nor hear it.
ProgramRun runOutsideWine(const QStringList &command, const QString &folder, const QStringList &environment)
{
    const QTemporaryDir exchange;
    const auto quoted = [](QString word) {
        return u'\'' + word.replace("Z:/", "/").replace(u'\'', uR"('\'')"_s) + u'\'';
    };
    QStringList words;
    for (const QString &word : environment + command)
        words.append(quoted(word));
    // The link makes sense of a path with a drive within a file.
    const QString script =
        u"PATH=/usr/sbin:/usr/bin; cd %1; ln -s / Z:; (cd %2 && env %3) </dev/null >output 2>errors; "
        "echo $? >ending; rm Z:; mv ending status\n"_s.arg(
            quoted(exchange.path()), folder.isEmpty() ? u"."_s : quoted(folder), words.join(u' '));
    (void)writeFile(exchange.filePath("script"), script.toUtf8());
    QProcess::startDetached("Z:/bin/sh", {exchange.filePath("script").sliced(2)});
    for (const QDeadlineTimer deadline(patienceMs); !QFile::exists(exchange.filePath("status")); QThread::msleep(10)) {
        if (deadline.hasExpired())
            return {};
    }
    return {contents(exchange.filePath("status")).trimmed().toInt(), contents(exchange.filePath("output")),
            contents(exchange.filePath("errors"))};
}

} // namespace

QJsonObject ProgramRun::json() const
{
    return QJsonDocument::fromJson(output).object();
}

ProgramRun runProgram(const QString &program, const QStringList &arguments, const QString &folder,
                      const QStringList &environment)
{
    if (isUnderWine && !program.contains(u'/'))
        return runOutsideWine(QStringList{program} + arguments, folder, environment);
    auto variables = QProcessEnvironment::systemEnvironment();
    for (const QString &pair : environment)
        variables.insert(pair.section('=', 0, 0), pair.section('=', 1));
    QProcess process;
    process.setProcessEnvironment(variables);
    process.setWorkingDirectory(folder);
    process.start(program, arguments);
    process.closeWriteChannel();
    const bool ended = process.waitForFinished(patienceMs) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError() + (ended ? QByteArray() : process.errorString().toUtf8())};
}

} // namespace kiln::test
