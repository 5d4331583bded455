#include "core/build/run/process_control.h"

#include <QFile>
#include <QProcess>

#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>
#ifdef Q_OS_LINUX
#include <sys/prctl.h>
#endif
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include <cerrno>
#include <csignal>

namespace kiln::process_control {

QByteArray WorkerStreams::read() const
{
    char buffer[16 << 10];
    ssize_t count = 0;
    while ((count = ::read(input, buffer, sizeof buffer)) < 0 && errno == EINTR) {
    }
    return {buffer, std::max<ssize_t>(count, 0)};
}

void WorkerStreams::write(QByteArrayView bytes) const
{
    while (!bytes.isEmpty()) {
        const ssize_t count = ::write(output, bytes.data(), size_t(bytes.size()));
        if (count < 0 && errno != EINTR)
            return;
        bytes = bytes.sliced(std::max<ssize_t>(count, 0));
    }
}

void giveOwnGroup(QProcess &worker)
{
    worker.setUnixProcessParameters(QProcess::UnixProcessFlag::CreateNewSession | QProcess::UnixProcessFlag::UseVFork);
#ifdef Q_OS_LINUX
    worker.setChildProcessModifier([parent = getpid()] {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        if (getppid() != parent)
            _exit(EXIT_FAILURE);
    });
#endif
}

void lowerThreadPriority()
{
    constexpr int lowPriority = 10;
    // Linux keeps this value for each thread.
    setpriority(PRIO_PROCESS, 0, std::max(lowPriority, getpriority(PRIO_PROCESS, 0)));
}

WorkerStreams becomeWorker()
{
    // Above 3, which is where Node expects its channel.
    constexpr int firstFreeDescriptor = 10;
    const WorkerStreams streams{fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, firstFreeDescriptor),
                                fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, firstFreeDescriptor)};
    // Left open as descriptor 3, so that nothing of QProcess's lands there.
    dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
    dup2(STDERR_FILENO, STDOUT_FILENO);
    // A handler rather than SIG_IGN, which children would inherit. Dying of a write to a dead parent
    // would leave those children running.
    std::signal(SIGPIPE, [](int) {});
#ifdef __GLIBC__
    // Freed images serve the next ones, whose pages the system need then not clear.
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TRIM_THRESHOLD, 64 << 20);
#endif
    return streams;
}

void beginWork()
{
#ifdef Q_OS_LINUX
    prctl(PR_SET_PDEATHSIG, 0);
#endif
    lowerThreadPriority();
}

void forwardPrinted(QProcess &child)
{
    child.setProcessChannelMode(QProcess::ForwardedChannels);
}

void killWorker(qint64 processId)
{
    if (processId > 0)
        kill(-pid_t(processId), SIGKILL);
}

qint64 availableMemory()
{
    const qint64 physical = qint64(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGE_SIZE);
    QFile containerLimit(QStringLiteral("/sys/fs/cgroup/memory.max"));
    const qint64 limit = containerLimit.open(QIODevice::ReadOnly) ? containerLimit.readAll().trimmed().toLongLong() : 0;
    return limit > 0 ? std::min(limit, physical) : physical;
}

} // namespace kiln::process_control
