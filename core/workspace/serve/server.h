#pragma once

#include "core/workspace/serve/access.h"
#include "core/workspace/serve/event_log.h"
#include "core/workspace/serve/rebuilds.h"
#include "core/workspace/serve/serve_config.h"
#include "core/workspace/watch/live_project.h"

namespace kiln {

/// What the command line can say over serve.json.
struct ServeOptions
{
    QString host = u"127.0.0.1"_s;
    QString token;   ///< See tokenFor().
    QString webRoot; ///< Absolute. Unlike serve.json's, it may lie outside the project.
    std::optional<int> staticPort;
    std::optional<int> contentPort;
    std::optional<int> controlPort;
};

/// Serves a live project on content.js's three ports: its web folder, its packages, and rebuilds and
/// events. It belongs to the LiveProject's thread, and must not outlive it.
class Server : public QObject
{
    Q_OBJECT

public:
    /// Listens on all three ports, or on none.
    static Result<std::unique_ptr<Server>> start(LiveProject &live, const ServeOptions &options);

    /// The settings in force, with the ports that were taken.
    [[nodiscard]] const ServeConfig &config() const { return m_config; }
    /// An address for this machine's browser.
    [[nodiscard]] QString url(int port) const;
    /// Empty if a rebuild needs none.
    [[nodiscard]] const QString &token() const { return m_token; }
    /// Whether the web folder has an index.html.
    [[nodiscard]] bool hasPage() const;
    /// Publishes if there is a web page and no version for it to load.
    void publishIfNeverPublished();

Q_SIGNALS:
    void published(const kiln::PublishReport &report);
    void warned(const kiln::Diagnostic &warning);

private:
    using Route = void (Server::*)(const http::Request &, http::Reply &);

    Server(LiveProject &live, const ServeOptions &options);
    Result<void> loadConfig();
    void reloadConfig();
    Result<void> listen(int &port, const QString &option, Route route);
    void admit(Route route, const http::Request &request, http::Reply &reply);
    void serveWebFolder(const http::Request &request, http::Reply &reply);
    void serveContent(const http::Request &request, http::Reply &reply);
    void serveChannel(const http::Request &request, http::Reply &reply) const;
    void serveControl(const http::Request &request, http::Reply &reply);
    void serveRebuild(const http::Request &request, http::Reply &reply);
    QString rebuild();
    [[nodiscard]] Access access() const;
    [[nodiscard]] bool isInProject(const QString &folder) const;
    /// Empty if it may not be served.
    [[nodiscard]] QString webFolder() const;
    [[nodiscard]] QString channelFolder() const;
    [[nodiscard]] bool isPublished() const;

    LiveProject &m_live;
    const QString m_host;
    const QString m_chosenWebRoot;
    QString m_token;
    std::shared_ptr<const Project> m_project;
    ServeConfig m_config;
    EventLog m_events;
    Rebuilds m_rebuilds;
    std::vector<std::unique_ptr<http::Listener>> m_listeners;
};

} // namespace kiln
