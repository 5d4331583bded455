#pragma once

#include "core/release/publish/publish_request.h"

#include <QDeadlineTimer>
#include <QFuture>

#include <map>

namespace kiln {

/// The publishes that `POST /rebuild` started, by address. Each is kept for 15 minutes after it starts,
/// and the last one until there is another.
class Rebuilds
{
public:
    using Publish = std::function<QFuture<PublishReport>(std::shared_ptr<std::atomic<bool>> hasBegun)>;

    /// Gives the address of a publish that has yet to look at the sources, and so holds every save until now. Calls
    /// `publish` unless one is waiting.
    QString start(const Publish &publish);
    [[nodiscard]] std::optional<QFuture<PublishReport>> find(const QString &address) const;
    /// Runs `then` in `context`'s thread once the report is there, unless `context` is gone by then.
    static void whenFinished(const QFuture<PublishReport> &rebuild, QObject *context,
                             const std::function<void(const PublishReport &)> &then);
    [[nodiscard]] std::optional<QFuture<PublishReport>> running() const;

private:
    struct Rebuild
    {
        QString address;
        QFuture<PublishReport> report;
        QDeadlineTimer expiry;
    };

    std::vector<Rebuild> m_rebuilds;
    std::shared_ptr<std::atomic<bool>> m_hasLastBegun;
    qint64 m_lastId = 0;
};

/// "Published version 3."
[[nodiscard]] QString verdictOn(const PublishReport &report);
/// content.js's answer to `GET /build/<id>`, with the counts and diagnostics of `kiln publish --json`.
[[nodiscard]] QJsonObject describeRebuild(const QString &project, const PublishReport &report);

} // namespace kiln
