#pragma once

#include "core/base/files.h"

#include <QSet>

#include <atomic>

namespace kiln {

/// A folder of the user's that files from a package go into. Nothing that it does reaches outside that folder.
class OutputFolder
{
public:
    explicit OutputFolder(const QString &folder);

    [[nodiscard]] QString placeOf(const QString &path) const { return m_folder + '/' + path; }
    /// Refuses a name that leads out, a link or a file on the way, and a folder in its place. `origin` gave the name.
    Result<void> check(const QString &path, const QString &origin);
    /// Puts what `fill` gives in place of a checked path, whole or not at all.
    Result<void> write(const QString &path, const std::function<Result<void>(const ByteSink &)> &fill,
                       const std::atomic<bool> *cancel);

private:
    Result<void> checkFolder(const QString &path);

    QString m_folder;
    QSet<QString> m_checkedFolders;
    QString m_lastFolder;
};

} // namespace kiln
