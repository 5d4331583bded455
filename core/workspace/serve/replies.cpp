#include "core/workspace/serve/replies.h"

#include "core/base/tr.h"

namespace kiln {

using http::Headers;

void sendText(http::Reply &reply, http::Status status, const QString &text, const Headers &headers)
{
    reply.send(status, headers + Headers{{"content-type", "text/plain; charset=utf-8"}, {"cache-control", "no-store"}},
               text.toUtf8());
}

void sendJson(http::Reply &reply, const QJsonObject &json)
{
    reply.send(http::Status::Ok, {{"content-type", "text/json"}, {"cache-control", "no-store"}},
               QJsonDocument(json).toJson());
}

void sendNotFound(http::Reply &reply)
{
    sendText(reply, http::Status::NotFound, Tr::tr("There is nothing at this address.") + '\n');
}

void sendPreflight(http::Reply &reply)
{
    reply.send(http::Status::NoContent, {{"access-control-allow-methods", "GET, HEAD, POST"},
                                         {"access-control-allow-headers", "*, authorization"}});
}

} // namespace kiln
