#include "core/build/cluster/slurm_array.h"

#include "core/base/files.h"

#include <QDeadlineTimer>
#include <QProcess>
#include <QRegularExpression>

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

/// Whether the user has chosen an option of sbatch, or one that begins so, on the command line or by a variable.
bool isChosen(const SlurmArray::Order &order, const QString &option, const QString &variable)
{
    const QStringList names = QProcessEnvironment::systemEnvironment().keys();
    return std::ranges::any_of(order.options, [&](const QString &given) { return given.startsWith(option); })
           || std::ranges::any_of(names, [&](const QString &name) { return name.startsWith(variable); });
}

/// Slurm stores a job's environment, where its administrators can read it. The user's own --export decides otherwise,
/// but for Kiln's secrets.
QProcessEnvironment environmentFor(const SlurmArray::Order &order)
{
    static const QRegularExpression secret(uR"(\AKILN_(TOKEN|SHARED_CACHE.*)\z)"_s);
    static const QRegularExpression needed(
        uR"(\A(PATH|HOME|USER|LOGNAME|LANG|LANGUAGE|TZ|TMPDIR|LD_LIBRARY_PATH|NODE_PATH|QT_PLUGIN_PATH|KRB5CCNAME)"
        uR"(|SSL_CERT_(FILE|DIR)|(?i:(https?|no)_proxy)|(LC|KILN|SLURM|SBATCH)_.*)\z)"_s);
    const bool isUsers = isChosen(order, "--export", "SBATCH_EXPORT");
    auto environment = QProcessEnvironment::systemEnvironment();
    for (const QString &name : environment.keys()) {
        if (name.contains(secret) || !(isUsers || name.contains(needed) || order.variables.contains(name)))
            environment.remove(name);
    }
    return environment;
}

} // namespace

bool SlurmArray::Standing::canNeverStart() const
{
    // Not PartitionNodeLimit, which Slurm also gives while nodes are down.
    static const QRegularExpression lasting(
        uR"(\A(PartitionTimeLimit|PartitionConfig|BadConstraints|DependencyNeverSatisfied|MaxMemPerLimit)"
        uR"(|Invalid(Account|QOS)|(Account|QOS)NotAllowed|QOSMin\w+|(QOS|Assoc)Max\w+Per(Job|Node)(Limit)?)\z)"_s);
    return pendingReason.contains(lasting);
}

Result<SlurmArray> SlurmArray::submit(const Order &order)
{
    // Paths travel as the script's arguments, so no shell reads them.
    const QString script = order.folder + "/task.sh";
    KILN_TRY(writeFile(script, "#!/bin/sh\nexec \"$@\" --shard \"$SLURM_ARRAY_TASK_ID/"
                                   + QByteArray::number(order.tasks) + "\"\n"));
    QStringList options{"--parsable",   "--job-name=kiln",         u"--array=1-%1"_s.arg(order.tasks),
                        "--no-requeue", "--chdir=" + order.folder, "--output=task-%a.log"};
    if (order.processors > 0)
        options.append(u"--cpus-per-task=%1"_s.arg(order.processors));
    // sbatch refuses two ways of asking for memory.
    if (order.memory > 0 && !isChosen(order, "--mem=", "SBATCH_MEM_PER_")
        && !isChosen(order, "--mem-per-", "SBATCH_MEM_PER_"))
        options.append(u"--mem=%1M"_s.arg(((order.memory - 1) >> 20) + 1));
    const auto answer =
        run("sbatch", options + order.options + QStringList{script} + order.command, environmentFor(order));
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

Result<SlurmArray::Standing> SlurmArray::standing(const std::function<bool()> &isCancelled) const
{
    const auto rows =
        run("squeue", m_clusterOption + QStringList{"--noheader", "--format=task %T %r", "--jobs=" + m_id},
            unfilteredEnvironment(), isCancelled);
    // Slurm forgets a job some minutes after its end.
    if (!rows && rows.error().message.contains(u"Invalid job id"))
        return Standing();
    KILN_TRY(rows);
    Standing standing;
    for (const QString &row : rows->split(u'\n')) {
        if (!row.startsWith(u"task "))
            continue;
        if (row.section(u' ', 1, 1) != u"PENDING")
            return Standing{true};
        standing = {true, row.section(u' ', 2)};
    }
    // The scheduler has yet to look at it.
    if (standing.pendingReason == u"None")
        standing.pendingReason.clear();
    return standing;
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
