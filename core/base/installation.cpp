#include "core/base/installation.h"

#include "core/base/tr.h"

#include <QDir>
#include <QLibrary>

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

Result<QFunctionPointer> findInModule(const char *module, const char *function)
{
    QLibrary library(companionProgram(u"../lib/kiln/"_s + module + KILN_MODULE_SUFFIX));
    if (const QFunctionPointer found = library.resolve(function))
        return found;
    return makeError(Tr::tr("A part of Kiln cannot be loaded. Install Kiln again. %1").arg(library.errorString()));
}

} // namespace kiln
