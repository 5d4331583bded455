#include "core/build/cluster/slurm_array.h"

#include "core/base/files.h"

#include <QDeadlineTimer>

namespace kiln {
namespace {

using namespace std::chrono_literals;

/// Gives what the command printed.
Result<QString> run(const QString &program, const QStringList &arguments, const QProcessEnvironment &environment,
                    const std::function<bool()> &isCancelled = {})
{
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setStandardInputFile(QProcess::nullDevice());
#ifdef Q_OS_UNIX
    // Ctrl+C must not end sbatch between its submitting a job and its saying which.
    process.setUnixProcessParameters(QProcess::UnixProcessFlag::CreateNewSession);
#endif
    process.start(program, arguments);
    if (!process.waitForStarted(-1))
        return makeError(Tr::tr("The program \"%1\" was not found.").arg(program));
    for (const QDeadlineTimer deadline(2min); process.state() != QProcess::NotRunning; process.waitForFinished(50)) {
        if (deadline.hasExpired() || (isCancelled && isCancelled())) {
            process.kill();
            process.waitForFinished();
            return makeError(Tr::tr("%1 did not answer.").arg(program));
        }
    }
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0)
        return makeError(
            Tr::tr("%1 said \"%2\".").arg(program, QString::fromUtf8(process.readAllStandardError()).simplified()));
    return QString::fromUtf8(process.readAllStandardOutput()).trimmed();
}

/// Without the user's default filters, which could hide the array from squeue or scancel.
QProcessEnvironment unfilteredEnvironment()
{
    auto environment = QProcessEnvironment::systemEnvironment();
    for (const QString &name : environment.keys()) {
        if (name.startsWith(u"SQUEUE_") || name.startsWith(u"SCANCEL_"))
            environment.remove(name);
    }
    return environment;
}

} // namespace

Result<SlurmArray> SlurmArray::submit(const Order &order)
{
    // Paths travel as the script's arguments, so no shell reads them.
    const QString script = order.folder + "/task.sh";
    KILN_TRY(writeFile(script, "#!/bin/sh\nexec \"$@\" --shard \"$SLURM_ARRAY_TASK_ID/"
                                   + QByteArray::number(order.tasks) + "\"\n"));
    const QStringList options{"--parsable",          "--job-name=kiln", u"--array=1-%1"_s.arg(order.tasks),
                              "--no-requeue",        "--export=ALL",    "--chdir=" + order.folder,
                              "--output=task-%a.log"};
    const auto answer = run("sbatch", options + order.options + QStringList{script} + order.command, order.environment);
    KILN_TRY(answer);

    // "123", or "123;cluster".
    const QStringList parts = answer->section(u'\n', -1).split(u';');
    if (parts.first().toULongLong() == 0)
        return makeError(Tr::tr("sbatch gave no job number."));
    SlurmArray array;
    array.m_id = parts.first();
    array.m_folder = order.folder;
    if (parts.size() > 1)
        array.m_clusterOption = {"--clusters=" + parts[1]};
    return array;
}

Result<bool> SlurmArray::isAlive(const std::function<bool()> &isCancelled) const
{
    const auto rows = run("squeue", m_clusterOption + QStringList{"--noheader", "--format=task %i", "--jobs=" + m_id},
                          unfilteredEnvironment(), isCancelled);
    // Slurm forgets a job some minutes after its end.
    if (!rows && rows.error().message.contains(u"Invalid job id"))
        return false;
    KILN_TRY(rows);
    return rows->contains(u"task ");
}

Result<void> SlurmArray::cancel() const
{
    KILN_TRY(run("scancel", m_clusterOption + QStringList{m_id}, unfilteredEnvironment()));
    return {};
}

QString SlurmArray::lastWords(int task) const
{
    constexpr qint64 longest = 400;
    QFile log(m_folder + u"/task-%1.log"_s.arg(task));
    if (!log.open(QIODevice::ReadOnly) || !log.seek(std::max<qint64>(log.size() - longest, 0)))
        return {};
    return QString::fromUtf8(log.read(longest)).trimmed().section(u'\n', -1);
}

} // namespace kiln
