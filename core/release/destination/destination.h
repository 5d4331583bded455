#pragma once

#include "core/base/result.h"
#include "core/build/plan/build_request.h"

#include <QMap>

namespace kiln {

/// A flat folder that players download from, here or on an rclone remote. It knows nothing of what the files mean.
/// Calls block, tell the monitor how far they are, and fail once it is cancelled. Use it from one thread.
class Destination
{
public:
    /// Sizes by name. A folder's is negative.
    using Files = QMap<QString, qint64>;

    /// `place` is an absolute folder, or a remote's path that parseDestination() gave. It touches nothing.
    [[nodiscard]] static std::unique_ptr<Destination> at(const QString &place, const Monitor &monitor);
    virtual ~Destination() = default;

    /// Empty for a place that is yet to be made, but an error for one that cannot be reached.
    [[nodiscard]] virtual Result<Files> list() = 0;
    /// An absent file gives an error, or nothing.
    [[nodiscard]] virtual Result<QByteArray> read(const QString &name, qint64 maxBytes) = 0;
    virtual Result<void> download(const Files &files, const QString &toFolder) = 0;
    /// For files that never change. Each is checked, and appears whole or not at all. Where they have to wait
    /// meanwhile, that is in `workFolder`, a name at the destination from which a later call resumes.
    virtual Result<void> upload(const Files &files, const QString &fromFolder, const QString &workFolder) = 0;
    /// For a small file that must not be cached. Half of it may be seen.
    virtual Result<void> write(const QString &name, const QByteArray &bytes) = 0;
    /// In one step. It changes nothing if `from` is gone, which it may not report, and cannot be cancelled.
    virtual Result<void> replace(const QString &from, const QString &to) = 0;
    /// Folders too. What is gone already is no error.
    virtual Result<void> remove(const Files &files) = 0;

protected:
    Destination(QString place, const Monitor &monitor) : m_place(std::move(place)), m_monitor(monitor) {}

    const QString m_place;
    const Monitor &m_monitor;
};

[[nodiscard]] qint64 totalSize(const Destination::Files &files);
/// `cdn:game/live/game.manifest`
[[nodiscard]] QString addressOf(const QString &place, const QString &name);

} // namespace kiln
