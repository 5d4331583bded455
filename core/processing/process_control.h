#pragma once

#include <QtGlobal>

/// The system's process calls that Qt leaves out.
namespace kiln::process_control {

/// Descriptors of the streams that a worker was started with.
struct WorkerStreams
{
    int input = -1;
    int output = -1;
};

/// Makes this process a worker: the leader of its own group, at low priority. Its standard input and
/// output move out of the way, so that whatever it or its children print goes to standard error.
[[nodiscard]] WorkerStreams becomeWorker();

/// Kills a worker, and every process that it started.
void killWorker(qint64 processId);

/// The memory that this process may use, in bytes.
[[nodiscard]] qint64 availableMemory();

} // namespace kiln::process_control
