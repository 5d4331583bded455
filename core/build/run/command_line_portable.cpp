#include "core/build/run/command_line.h"

#include <QProcess>

namespace kiln {

Result<void> setCommandLine(QProcess &process, const QString &program, const QStringList &arguments,
                            const QStringList &)
{
    process.setProgram(program);
    process.setArguments(arguments);
    return {};
}

} // namespace kiln
