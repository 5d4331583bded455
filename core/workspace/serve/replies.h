#pragma once

#include "core/workspace/serve_http/http.h"

#include <QJsonObject>

namespace kiln {

/// content.js lets every page read its content and its control port.
[[nodiscard]] http::Headers forAnyOrigin();

void sendText(http::Reply &reply, http::Status status, const QString &text, const http::Headers &headers = {});
void sendJson(http::Reply &reply, const QJsonObject &json, const http::Headers &headers = {});
void sendNotFound(http::Reply &reply, const http::Headers &headers = {});
/// Answers OPTIONS, and lets a page on any origin go ahead.
void sendPreflight(http::Reply &reply);

} // namespace kiln
