#pragma once

#include "core/base/result.h"

class QProcess;

namespace kiln {

/// Sets a program and its arguments so that each arrives as it is, whatever the system reads into a command line. The
/// environment must be set already. `names` are the files' paths within the arguments: where the program is a shell
/// that would take a part of one for a command, that is the error.
Result<void> setCommandLine(QProcess &process, const QString &program, const QStringList &arguments,
                            const QStringList &names);

} // namespace kiln
