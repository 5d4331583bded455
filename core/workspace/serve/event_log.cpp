#include "core/workspace/serve/event_log.h"

#include "core/base/text.h"
#include "core/project/resource_name.h"

#include <QDateTime>
#include <QUrlQuery>

namespace kiln {
namespace {

constexpr qsizetype chunkSize = 16 << 10;

QByteArray toJson(const ResourceChange &change)
{
    const TraceKey &key = change.trace->key;
    const ResourceName name(key.path);
    const QString folder = "/targets/" + QUrl::toPercentEncoding(change.package + '.' + change.platform) + '/';
    QJsonArray urls;
    for (const Output &output : change.isRemoved ? std::vector<Output>() : change.trace->outputs())
        urls.append(folder + toQString(stemText(key.stem) + output.tail));
    return QJsonDocument(QJsonObject{{"event", change.isRemoved ? "removed" : "changed"},
                                     {"package", change.package},
                                     {"platform", change.platform},
                                     {"name", toQString(name.name)},
                                     {"type", change.type},
                                     {"tags", QJsonArray::fromStringList(name.tagList())},
                                     {"data", urls}})
        .toJson(QJsonDocument::Compact);
}

} // namespace

EventLog::EventLog() : m_run(QByteArray::number(QDateTime::currentMSecsSinceEpoch()) + '-') {}

void EventLog::add(const ResourceChanges &changes)
{
    for (const ResourceChange &change : changes) {
        qint64 &latest = m_latest[{change.package, change.platform}][change.trace->key.stem];
        m_events.erase(std::exchange(latest, ++m_last));
        m_events.emplace_hint(m_events.end(), m_last, change);
    }
    m_followers.removeAll(nullptr);
    for (http::Reply *follower : std::as_const(m_followers))
        follower->resume();
}

void EventLog::follow(const http::Request &request, http::Reply &reply)
{
    const QByteArray since = QUrlQuery(request.url).queryItemValue(u"since"_s).toUtf8();
    qint64 position = positionOf(request.headers.value("last-event-id", since));
    // An id at once, so that even a client that has had no event yet can catch up.
    QByteArray greeting = "retry: 500\n" + idLine(position) + '\n';
    m_followers.removeAll(nullptr);
    m_followers.append(&reply);
    reply.stream({{"content-type", "text/event-stream"}, {"cache-control", "no-store"}},
                 [this, position, greeting]() mutable { return std::exchange(greeting, {}) + textAfter(position); });
}

qint64 EventLog::positionOf(const QByteArray &id) const
{
    if (id.isEmpty())
        return m_last;
    if (id == "publish")
        return m_published;
    return id.startsWith(m_run) ? std::clamp<qint64>(id.sliced(m_run.size()).toLongLong(), 0, m_last) : 0;
}

QByteArray EventLog::idLine(qint64 number) const
{
    return "id: " + m_run + QByteArray::number(number) + '\n';
}

QByteArray EventLog::textAfter(qint64 &position) const
{
    QByteArray text;
    for (auto event = m_events.upper_bound(position); event != m_events.end() && text.size() < chunkSize; ++event) {
        position = event->first;
        text += idLine(position) + "data: " + toJson(event->second) + "\n\n";
    }
    return text;
}

} // namespace kiln
