#pragma once

#include "core/workspace/serve_http/http.h"

#include <optional>

namespace kiln {

/// Who may start a rebuild.
struct Access
{
    struct Refusal
    {
        http::Status status;
        QString reason;
    };

    QString token;              ///< Unless this is empty, every rebuild needs it.
    int staticPort = 0;         ///< The project's own pages come from here.
    QStringList allowedOrigins; ///< As originOf() gives them, or `*`.

    [[nodiscard]] std::optional<Refusal> refusalOf(const http::Request &request) const;
};

/// The token in force: the chosen one, or else a random one unless only this machine can connect.
[[nodiscard]] QString tokenFor(const QString &chosen, bool isLoopback);

/// `scheme://host:port`, spelt one way. Empty unless the URL has a host.
[[nodiscard]] QString originOf(const QUrl &url);

} // namespace kiln
