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
    // Qt's own cache of this is not safe on several threads.
    static const QString folder = QCoreApplication::applicationDirPath();
    // Through "..": in a bundle the running executable is a loader in a folder beside bin/.
    return QDir::cleanPath(folder + "/../bin/" + name);
}

} // namespace kiln
