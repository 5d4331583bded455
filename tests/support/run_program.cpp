#include "tests/support/run_program.h"

#include <QJsonDocument>
#include <QProcess>

namespace kiln::test {
namespace {

constexpr int patienceMs = 600'000;

#ifdef KILN_UNDER_WINE
constexpr bool isUnderWine = true;
#else
constexpr bool isUnderWine = false;
#endif

} // namespace

QJsonObject ProgramRun::json() const
{
    return QJsonDocument::fromJson(output).object();
}

ProgramRun runProgram(const QString &program, const QStringList &arguments, const QString &folder,
                      const QStringList &environment)
{
    // The programs that check our outputs are Linux's. See tests/windows/relay_windows.cpp.
    if (isUnderWine && !program.contains(u'/') && program != "env")
        return runProgram("env", environment + QStringList{program} + arguments, folder);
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
