#pragma once

#include "core/build/run/job_context.h"

#include <QProcess>

namespace kiln {

/// Runs a "command" entry on one source. What the program prints goes to this process's own streams.
Result<void> runCommand(JobContext &context);

/// What a user's program gets: a command a few variables, and a Node script the worker's, as its entry amends them.
[[nodiscard]] QProcessEnvironment environmentFor(const JobOrder &order);

/// "exited with status 3" or "was killed by signal 11", for a process that has ended.
[[nodiscard]] QString describeEnd(const QProcess &process);

} // namespace kiln
