#pragma once

#include "core/build/run/job_context.h"

#include <QProcess>

namespace kiln {

/// Runs a "command" entry on one source. What the program prints goes to this process's own streams.
Result<void> runCommand(JobContext &context);

/// Kiln's environment, with an entry's "extraEnvironment" and "hideEnvironment" applied.
[[nodiscard]] QProcessEnvironment environmentFor(const QJsonObject &entry);

/// "exited with status 3" or "was killed by signal 11", for a process that has ended.
[[nodiscard]] QString describeEnd(const QProcess &process);

} // namespace kiln
