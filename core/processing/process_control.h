#pragma once

#include <QByteArray>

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

/// Makes this process a worker: the leader of its own group, at low priority. Its standard input and
/// output move out of the way, so that whatever it or its children print goes to standard error.
[[nodiscard]] WorkerStreams becomeWorker();

/// Kills a worker, and every process that it started.
void killWorker(qint64 processId);

/// The memory that this process may use, in bytes.
[[nodiscard]] qint64 availableMemory();

} // namespace kiln::process_control
