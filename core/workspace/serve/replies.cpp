#include "core/workspace/serve/replies.h"

#include "core/base/tr.h"

namespace kiln {

using http::Headers;

Headers forAnyOrigin()
{
    return {{"access-control-allow-origin", "*"}, {"access-control-expose-headers", "*"}};
}

void sendText(http::Reply &reply, http::Status status, const QString &text, const Headers &headers)
{
    reply.send(status, headers + Headers{{"content-type", "text/plain; charset=utf-8"}, {"cache-control", "no-store"}},
               text.toUtf8());
}

void sendJson(http::Reply &reply, const QJsonObject &json, const Headers &headers)
{
    reply.send(http::Status::Ok, headers + Headers{{"content-type", "text/json"}, {"cache-control", "no-store"}},
               QJsonDocument(json).toJson());
}

void sendNotFound(http::Reply &reply, const Headers &headers)
{
    sendText(reply, http::Status::NotFound, Tr::tr("There is nothing at this address.") + '\n', headers);
}

void sendPreflight(http::Reply &reply)
{
    reply.send(http::Status::NoContent, forAnyOrigin()
                                            + Headers{{"access-control-allow-methods", "GET, HEAD, POST"},
                                                      {"access-control-allow-headers", "*, authorization"}});
}

} // namespace kiln
