#pragma once

#include <QByteArray>

class QProcess;

/// The system's process calls that Qt leaves out.
namespace kiln::process_control {

/// The streams that a worker was started with. Signals interrupt neither function.
struct WorkerStreams
{
    int input = -1;
    int output = -1;

    /// Waits for some bytes. Gives none once the stream has ended.
    [[nodiscard]] QByteArray read() const;
    void write(QByteArrayView bytes) const;
};

/// Call it before starting a worker, so that killWorker() can find the worker's descendants. Where the system allows
/// it, the worker dies with this thread until it calls beginWork(), since it notices nothing while it loads.
void giveOwnGroup(QProcess &worker);

/// Makes this process a worker. Where the system allows it, whatever it prints goes to standard error.
[[nodiscard]] WorkerStreams becomeWorker();

/// In a worker, once another thread watches for Kiln's end, and so can end this one's children too. This thread's
/// priority drops. That thread's must not, or a busy machine would keep it waiting for seconds.
void beginWork();

/// Lowers this thread's priority, and where the system allows it, that of the threads which it starts.
void lowerThreadPriority();

/// In a worker, before starting a child: sends all that the child prints to the worker's standard error.
void forwardPrinted(QProcess &child);

/// Kills a worker, and every process that it started.
void killWorker(qint64 processId);

/// The memory that this process may use, in bytes.
[[nodiscard]] qint64 availableMemory();

} // namespace kiln::process_control
