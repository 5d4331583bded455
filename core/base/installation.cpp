#include "core/base/installation.h"

#include "core/base/tr.h"

#include <QDir>

namespace kiln {

QString kilnVersion()
{
    return QStringLiteral(KILN_VERSION);
}

QString companionProgram(const QString &name)
{
    // Through "..": in a bundle the running executable is a loader in a folder beside bin/.
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../bin/" + name);
}

} // namespace kiln
