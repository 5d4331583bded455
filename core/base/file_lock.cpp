#include "core/base/file_lock.h"

#include "core/base/files.h"
#include "core/base/ownership.h"

#include <QFileInfo>
#include <QSysInfo>
#include <QThread>

namespace kiln {

Result<FileLock> FileLock::acquire(const QString &path, const Waiting &waiting)
{
    // A hard link, as "cp -al" makes, still serves as a lock.
    const auto isNoLink = checkIsNoLink(path);
    if (const QFileInfo info(path); !isNoLink && isLink(info) && !info.isDir())
        return isNoLink.error();
    for (;;) {
        const auto handle = disk::tryLock(path.toStdString());
        KILN_TRY(handle);
        if (*handle >= 0) {
            // In place, since the lock belongs to this very file. The name is only a courtesy.
            if (QFile file(path); isNoLink && file.open(QIODevice::WriteOnly)) {
                file.write(u"%1 (process %2 on %3)"_s
                               .arg(QCoreApplication::applicationName(),
                                    QString::number(QCoreApplication::applicationPid()), QSysInfo::machineHostName())
                               .toUtf8());
            }
            return FileLock(*handle);
        }
        const auto name = readFile(path, 1 << 20);
        const QString holder = name && !name->isEmpty() ? QString::fromUtf8(*name) : Tr::tr("another Kiln");
        if (!waiting(holder))
            return makeError(Tr::tr("It is in use by %1. Try again when that has finished.").arg(holder), path);
        QThread::msleep(50);
    }
}

FileLock::FileLock(FileLock &&other) noexcept : m_handle(std::exchange(other.m_handle, -1)) {}

FileLock::~FileLock()
{
    if (m_handle >= 0)
        disk::unlock(m_handle);
}

} // namespace kiln
