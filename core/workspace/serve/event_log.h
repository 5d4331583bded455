#pragma once

#include "core/workspace/serve_http/http.h"
#include "core/workspace/session/resource_change.h"

#include <QPointer>

#include <map>

namespace kiln {

/// `/events`. It keeps each resource's latest event, so a client can catch up however far behind it is,
/// and a slow one costs no memory.
class EventLog
{
public:
    EventLog();

    void add(const ResourceChanges &changes);
    /// A published version now holds every change so far.
    void markPublished() { m_published = m_last; }
    /// Streams the events that follow the request's `Last-Event-ID` or `since`; by default, new ones.
    void follow(const http::Request &request, http::Reply &reply);

private:
    [[nodiscard]] qint64 positionOf(const QByteArray &id) const;
    [[nodiscard]] QByteArray idLine(qint64 number) const;
    /// Some of the events after `position`, which moves past them.
    [[nodiscard]] QByteArray textAfter(qint64 &position) const;

    const QByteArray m_run; ///< Starts every id, to tell those of an earlier server.
    std::map<qint64, ResourceChange> m_events;
    std::map<std::pair<QString, QString>, QHash<quint64, qint64>> m_latest; ///< By target, then by stem.
    qint64 m_last = 0;
    qint64 m_published = 0;
    QList<QPointer<http::Reply>> m_followers;
};

} // namespace kiln
