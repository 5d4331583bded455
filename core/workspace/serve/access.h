#pragma once

#include "core/workspace/serve_http/http.h"

#include <optional>

namespace kiln {

/// Who may read, and who may start a rebuild.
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
    QString machineName;        ///< What others on the network call this machine.

    /// For every request. A browser lets any web site send them, and a site can have its own name lead here.
    [[nodiscard]] std::optional<Refusal> refusalToAnswer(const http::Request &request) const;
    /// For one that may be answered.
    [[nodiscard]] std::optional<Refusal> refusalToRebuild(const http::Request &request) const;

private:
    [[nodiscard]] bool hasToken(const http::Request &request) const;
    [[nodiscard]] bool isOwnName(const http::Request &request) const;
    [[nodiscard]] bool isOwnOrAllowed(const QUrl &page, const http::Request &request) const;
};

/// The token in force: the chosen one, or else a random one unless only this machine can connect.
[[nodiscard]] QString tokenFor(const QString &chosen, bool isLoopback);

/// `scheme://host:port`, spelt one way. Empty unless the URL has a host.
[[nodiscard]] QString originOf(const QUrl &url);

} // namespace kiln
