#pragma once

#include "core/build/schedule/recording.h"

namespace kiln {

/// Before a user's own tool runs, records all that its entry shows it to depend on: the files that its arguments
/// name or could name, the code beside its scripts, the programs that a shell would start, "inputs" and
/// "passEnvironment". Where that is in doubt, it records too much.
void recordToolInputs(const Project &project, const JobOrder &order, const QString &platform, Recording &recording);

} // namespace kiln
