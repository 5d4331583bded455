#include "core/workspace/serve/server.h"

#include "core/base/installation.h"
#include "core/workspace/serve/file_replies.h"
#include "core/workspace/serve/replies.h"

#include <QRegularExpression>
#include <QSysInfo>

namespace kiln {
namespace {

using http::Method;

Result<std::unique_ptr<http::Listener>> makeListener()
{
    const auto make = KILN_MODULE_FUNCTION("kiln-http", kilnMakeHttpListener);
    KILN_TRY(make);
    return std::unique_ptr<http::Listener>((*make)());
}

/// Of a folder that may hold anything else too, only the files that Kiln writes there are served.
bool isBuiltFile(const QString &name)
{
    static const QRegularExpression built(uR"(\A(package\.(manifest|index)|[0-9a-f]{16}(\.[^/]*)?)\z)"_s);
    return built.match(name).hasMatch();
}

bool isReleaseFile(const QString &name, const QString &project)
{
    static const QRegularExpression released(uR"(\A[0-9a-f]{64}\.(patch|package(\.zst|\.gz)?)\z)"_s);
    return name == project + ".manifest" || released.match(name).hasMatch();
}

} // namespace

Server::Server(LiveProject &live, const ServeOptions &options)
    : m_live(live), m_host(options.host == u"localhost" ? ServeOptions().host : options.host),
      m_chosenWebRoot(options.webRoot)
{
    connect(&live, &LiveProject::resourcesChanged, this, [this](const auto &changes) { m_events.add(changes); });
    connect(&live, &LiveProject::passFinished, this, &Server::reloadConfig);
}

Result<std::unique_ptr<Server>> Server::start(LiveProject &live, const ServeOptions &options)
{
    std::unique_ptr<Server> server(new Server(live, options));
    KILN_TRY(server->loadConfig());
    ServeConfig &config = server->m_config;
    config.staticPort = options.staticPort.value_or(config.staticPort);
    config.contentPort = options.contentPort.value_or(config.contentPort);
    config.controlPort = options.controlPort.value_or(config.controlPort);
    KILN_TRY(server->listen(config.staticPort, "staticPort", &Server::serveWebFolder));
    KILN_TRY(server->listen(config.contentPort, "contentPort", &Server::serveContent));
    KILN_TRY(server->listen(config.controlPort, "controlPort", &Server::serveControl));
    server->m_token = tokenFor(options.token, server->m_listeners.back()->isLoopback());
    return server;
}

Result<void> Server::loadConfig()
{
    const auto project = m_live.loadProject();
    KILN_TRY(project);
    const auto config = ServeConfig::load(**project);
    KILN_TRY(config);
    m_project = *project;
    m_config = *config;
    return {};
}

/// Everything but the ports follows the files.
void Server::reloadConfig()
{
    // The pass has reported whatever is wrong with the project's other files.
    const ServeConfig before = m_config;
    if (const auto loaded = loadConfig(); !loaded && loaded.error().file == ServeConfig::fileName)
        Q_EMIT warned(makeWarning(loaded.error().message, loaded.error().file, loaded.error().position));
    if (webFolder().isEmpty()) {
        Q_EMIT warned(makeWarning(tr("The web folder %1 is outside the project, so it is not served. If you mean it, "
                                     "run kiln serve --web-root with that folder.")
                                      .arg(m_config.webRoot),
                                  ServeConfig::fileName));
    }
    m_config.staticPort = before.staticPort;
    m_config.contentPort = before.contentPort;
    m_config.controlPort = before.controlPort;
}

Result<void> Server::listen(int &port, const QString &option, Route route)
{
    auto listener = makeListener();
    KILN_TRY(listener);
    switch ((*listener)->listen(m_host, quint16(port), std::bind_front(&Server::admit, this, route))) {
    case http::Listener::Outcome::Listening:
        break;
    case http::Listener::Outcome::BadAddress:
        return makeError(tr("\"%1\" is not an address to listen on. Use a numeric one, such as 0.0.0.0.").arg(m_host));
    case http::Listener::Outcome::PortInUse:
        return makeError(tr("Port %1 is already in use, perhaps by another Kiln. Stop that program, or set another "
                            "%2 in serve.json.")
                             .arg(QString::number(port), option));
    case http::Listener::Outcome::Failed:
        return makeError(
            tr("Cannot listen on %1, port %2: %3.").arg(m_host, QString::number(port), (*listener)->errorString()));
    }
    port = (*listener)->port();
    m_listeners.push_back(std::move(*listener));
    return {};
}

QString Server::url(int port) const
{
    QUrl url(u"http://localhost/"_s);
    if (m_host != u"0.0.0.0" && m_host != u"::")
        url.setHost(m_host);
    url.setPort(port);
    return url.toString();
}

Access Server::access() const
{
    return {m_token, m_config.staticPort, m_config.allowedOrigins, QSysInfo::machineHostName()};
}

/// After links, which a project that came from someone else can hold as well. A missing folder has nothing to hide.
bool Server::isInProject(const QString &folder) const
{
    const QString real = QFileInfo(folder).canonicalFilePath();
    return real.isEmpty() || (real + '/').startsWith(QFileInfo(m_project->root).canonicalFilePath() + '/');
}

QString Server::webFolder() const
{
    if (!m_chosenWebRoot.isEmpty())
        return m_chosenWebRoot;
    const QString folder = m_project->absolute(m_config.webRoot);
    return isInProject(folder) ? folder : QString();
}

QString Server::channelFolder() const
{
    const PublishConfig &publishing = m_config.publishing;
    return m_project->absolute(publishing.publish) + '/' + publishing.name + '/' + publishing.channel;
}

bool Server::isPublished() const
{
    return QFileInfo::exists(channelFolder() + '/' + m_project->name() + ".manifest");
}

bool Server::hasPage() const
{
    return !findServedFile(webFolder(), "index.html").isEmpty();
}

void Server::publishIfNeverPublished()
{
    if (!isPublished() && hasPage())
        rebuild();
}

QString Server::rebuild()
{
    return m_rebuilds.start([this](const auto &hasBegun) {
        const PublishConfig &publishing = m_config.publishing;
        const auto future = m_live.publish(
            {.channel = publishing.channel, .stagingFolder = publishing.staging, .publishFolder = publishing.publish},
            hasBegun);
        Rebuilds::whenFinished(future, this, [this](const PublishReport &report) {
            if (report.succeeded())
                m_events.markPublished();
            Q_EMIT published(report);
        });
        return future;
    });
}

void Server::admit(Route route, const http::Request &request, http::Reply &reply)
{
    if (const auto refusal = access().refusalToAnswer(request))
        return sendText(reply, refusal->status, refusal->reason + '\n');
    reply.commonHeaders = {{"vary", "origin"}};
    if (request.headers.contains("origin")) {
        reply.commonHeaders += http::Headers{{"access-control-allow-origin", request.headers.value("origin")},
                                             {"access-control-expose-headers", "*"}};
    }
    (this->*route)(request, reply);
}

void Server::serveWebFolder(const http::Request &request, http::Reply &reply)
{
    constexpr QStringView ours = u"/kiln/";
    const QString path = request.url.path();
    if (request.method == Method::Options) {
        reply.send(http::Status::NoContent, {{"allow", "GET, HEAD"}});
    } else if (path == u"/kiln/config.json") {
        sendJson(reply, {{"project", m_project->name()},
                         {"contentPort", m_config.contentPort},
                         {"controlPort", m_config.controlPort}});
    } else if (path.startsWith(ours) && findServedFile(webFolder(), path).isEmpty()) {
        sendFile(request, reply, u":/web-runtime"_s, path.sliced(ours.size()));
    } else {
        sendFile(request, reply, webFolder(), path);
    }
}

void Server::serveContent(const http::Request &request, http::Reply &reply)
{
    const QString path = request.url.path();
    if (request.method == Method::Options)
        return sendPreflight(reply);
    if (path.startsWith(u"/targets/")) {
        const QString folder = m_project->absolute("packages/" + path.section(u'/', 2, 2) + ".target");
        const QString file = path.section(u'/', 3);
        return isBuiltFile(file) ? sendFile(request, reply, folder, file) : sendNotFound(reply);
    }
    if (isPublished())
        return serveChannel(request, reply);
    // A game that comes before the first version waits for it.
    if (!m_rebuilds.running() && path == '/' + m_project->name() + ".manifest")
        rebuild();
    if (const auto first = m_rebuilds.running())
        Rebuilds::whenFinished(*first, &reply, [this, request, &reply](const auto &) { serveChannel(request, reply); });
    else
        serveChannel(request, reply);
}

void Server::serveChannel(const http::Request &request, http::Reply &reply) const
{
    const QString path = request.url.path();
    if (isInProject(channelFolder()) || isReleaseFile(path.mid(1), m_project->name()))
        sendFile(request, reply, channelFolder(), path);
    else
        sendNotFound(reply);
}

void Server::serveControl(const http::Request &request, http::Reply &reply)
{
    const QString path = request.url.path();
    const auto rebuild = m_rebuilds.find(path);
    if (request.method == Method::Options) {
        sendPreflight(reply);
    } else if (request.method == Method::Post && path == u"/rebuild") {
        serveRebuild(request, reply);
    } else if (request.method != Method::Get && request.method != Method::Head) {
        sendText(reply, http::Status::MethodNotAllowed, tr("Use POST /rebuild, GET /build/ID or GET /events.") + '\n',
                 {{"allow", path == u"/rebuild" ? "POST" : "GET"}});
    } else if (request.method == Method::Get && path == u"/events") {
        m_events.follow(request, reply);
    } else if (rebuild) {
        Rebuilds::whenFinished(*rebuild, &reply, [this, &reply](const PublishReport &report) {
            sendJson(reply, describeRebuild(m_project->name(), report));
        });
    } else {
        sendNotFound(reply);
    }
}

void Server::serveRebuild(const http::Request &request, http::Reply &reply)
{
    const auto refusal = access().refusalToRebuild(request);
    if (!refusal)
        return sendText(reply, http::Status::Ok, rebuild());
    http::Headers headers;
    if (refusal->status == http::Status::Unauthorized)
        headers.emplace_back("www-authenticate", "Bearer");
    sendText(reply, refusal->status, refusal->reason + '\n', headers);
}

} // namespace kiln
