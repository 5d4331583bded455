#include "core/base/tr.h"
#include "core/build/run/process_control.h"

#include <QProcess>
#include <QThread>

#include <csignal>
#include <cstdio>

namespace kiln::process_control {

QByteArray WorkerStreams::read() const
{
    char line[16 << 10];
    return std::fgets(line, sizeof line, stdin) ? QByteArray(line) : QByteArray();
}

void WorkerStreams::write(QByteArrayView bytes) const
{
    // A library may have left a line of its own unfinished.
    std::fputc('\n', stdout);
    std::fwrite(bytes.data(), 1, size_t(bytes.size()), stdout);
    std::fflush(stdout);
}

void giveOwnGroup([[maybe_unused]] QProcess &worker)
{
#ifdef Q_OS_UNIX
    worker.setUnixProcessParameters(QProcess::UnixProcessFlag::CreateNewSession);
#endif
}

void lowerThreadPriority()
{
    QThread::currentThread()->setPriority(QThread::LowPriority);
}

WorkerStreams becomeWorker()
{
#ifdef SIGPIPE
    // Dying of a write to a dead parent would leave this worker's children running.
    std::signal(SIGPIPE, [](int) {});
#endif
    return {};
}

void beginWork() {}

void forwardPrinted(QProcess &child)
{
    // The worker's own standard output carries its messages.
    child.setProcessChannelMode(QProcess::MergedChannels);
    QObject::connect(&child, &QProcess::readyRead, [&child] {
        const QByteArray printed = child.readAll();
        std::fwrite(printed.data(), 1, size_t(printed.size()), stderr);
    });
}

void killWorker(qint64 processId)
{
    if (processId <= 0)
        return;
    // Qt kills one process at a time, but every system has a program that takes descendants along.
    const QString id = QString::number(processId);
    QProcess killer;
    if (QSysInfo::kernelType() == u"winnt")
        killer.start(u"taskkill"_s, {"/F", "/T", "/PID", id});
    else
        killer.start(u"/bin/sh"_s, {"-c", "kill -s KILL -- -" + id});
    killer.waitForFinished();
}

qint64 availableMemory()
{
    // Qt cannot tell, so this is a small machine's. The option --memory overrides it.
    return qint64(8) << 30;
}

} // namespace kiln::process_control
