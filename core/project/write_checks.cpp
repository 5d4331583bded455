#include "core/project/write_checks.h"

#include "core/base/tr.h"

#include <QDir>

namespace kiln {

Result<void> checkNotReadOnly(const QString &file, QFile::Permissions permissions)
{
    if (!permissions.testAnyFlags(QFile::WriteOwner | QFile::WriteGroup))
        return makeError(Tr::tr("This file is read-only. Check it out, or change its permissions."), file);
    return {};
}

Result<void> checkOutsidePackages(const QString &root, const QString &folder)
{
    if ((QDir::cleanPath(QDir(folder).absolutePath()) + '/').startsWith(root + "/packages/"))
        return makeError(Tr::tr("Kiln does not write among the packages. Choose another folder."), folder);
    return {};
}

} // namespace kiln
