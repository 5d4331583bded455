#pragma once

#include "core/workspace/serve_http/http.h"

#include <QJsonObject>

namespace kiln {

void sendText(http::Reply &reply, http::Status status, const QString &text, const http::Headers &headers = {});
void sendJson(http::Reply &reply, const QJsonObject &json);
void sendNotFound(http::Reply &reply);
/// Answers OPTIONS, and lets a page that may read go ahead.
void sendPreflight(http::Reply &reply);

} // namespace kiln
