#include "core/workspace/serve/access.h"

#include "core/base/digest.h"
#include "core/base/tr.h"

#include <QRandomGenerator>
#include <QRegularExpression>
#include <QUrlQuery>

namespace kiln {
namespace {

bool namesThisMachine(const QString &host)
{
    static const QRegularExpression loopback(uR"(^((.+\.)?localhost|::1|127(\.\d+){3})$)"_s);
    return loopback.match(host).hasMatch();
}

/// No web site can make such an address lead anywhere else.
bool isNumeric(const QString &host)
{
    static const QRegularExpression numeric(uR"(^\d+(\.\d+){3}$|:)"_s);
    return numeric.match(host).hasMatch();
}

/// The page behind a request, if a browser made it for one. Other programs name none.
std::optional<QUrl> pageBehind(const http::Request &request)
{
    if (request.headers.contains("origin"))
        return QUrl(QString::fromUtf8(request.headers.value("origin")));
    // A picture or a script that a page embeds comes with no origin.
    if (request.headers.value("sec-fetch-site") == "cross-site"
        && request.headers.value("sec-fetch-dest") != "document")
        return QUrl(QString::fromUtf8(request.headers.value("referer")));
    return std::nullopt;
}

QString tokenIn(const http::Request &request)
{
    const QStringList words = QString::fromUtf8(request.headers.value("authorization")).split(u' ', Qt::SkipEmptyParts);
    if (words.size() == 2 && words[0].compare(u"Bearer", Qt::CaseInsensitive) == 0)
        return words[1];
    return QUrlQuery(request.url).queryItemValue(u"token"_s, QUrl::FullyDecoded);
}

} // namespace

bool Access::hasToken(const http::Request &request) const
{
    // By digest, so that the time it takes tells nothing of the token.
    return !token.isEmpty() && Digest::of(tokenIn(request).toUtf8()) == Digest::of(token.toUtf8());
}

bool Access::isOwnName(const http::Request &request) const
{
    const QString host = request.url.host();
    const QString machine = machineName.toLower();
    return namesThisMachine(host) || isNumeric(host) || hasToken(request)
           || (!machine.isEmpty() && (host == machine || host == machine.section(u'.', 0, 0) + ".local"))
           || std::ranges::any_of(allowedOrigins,
                                  [&](const QString &origin) { return origin == u"*" || QUrl(origin).host() == host; });
}

bool Access::isOwnOrAllowed(const QUrl &page, const http::Request &request) const
{
    const QString host = request.url.host();
    const bool isOwnHost = page.host() == host || (namesThisMachine(page.host()) && namesThisMachine(host));
    return (isOwnHost && page.port(80) == staticPort) || allowedOrigins.contains(originOf(page))
           || allowedOrigins.contains(u"*");
}

std::optional<Access::Refusal> Access::refusalToAnswer(const http::Request &request) const
{
    if (!isOwnName(request))
        return Refusal{http::Status::Forbidden,
                       Tr::tr("This server does not go by the name %1. Use its numeric address, or add an origin with "
                              "that name to allowedOrigins in serve.json.")
                           .arg(request.url.host())};
    const auto page = pageBehind(request);
    if (!page || namesThisMachine(page->host()) || isOwnOrAllowed(*page, request))
        return std::nullopt;
    return Refusal{http::Status::Forbidden,
                   Tr::tr("Pages from %1 may not use this server. Add that to allowedOrigins in serve.json.")
                       .arg(page->toString(QUrl::RemovePath | QUrl::RemoveQuery))};
}

std::optional<Access::Refusal> Access::refusalToRebuild(const http::Request &request) const
{
    if (!token.isEmpty() && !hasToken(request))
        return Refusal{http::Status::Unauthorized,
                       Tr::tr("A rebuild needs the server's token. Send it as \"Authorization: Bearer TOKEN\".")};
    const auto page = pageBehind(request);
    if (!page || isOwnOrAllowed(*page, request))
        return std::nullopt;
    return Refusal{http::Status::Forbidden,
                   Tr::tr("Pages from %1 may not start a rebuild. Add that to allowedOrigins in serve.json.")
                       .arg(page->toString())};
}

QString tokenFor(const QString &chosen, bool isLoopback)
{
    if (!chosen.isEmpty() || isLoopback)
        return chosen;
    std::array<quint32, 4> random{};
    QRandomGenerator::system()->fillRange(random.data(), random.size());
    return QString::fromLatin1(QByteArray(reinterpret_cast<const char *>(random.data()), sizeof random).toHex());
}

QString originOf(const QUrl &url)
{
    if (url.scheme().isEmpty() || url.host().isEmpty())
        return {};
    QUrl origin = url.adjusted(QUrl::RemoveUserInfo | QUrl::RemovePath | QUrl::RemoveQuery | QUrl::RemoveFragment);
    if (origin.port() == (origin.scheme() == u"https" ? 443 : 80))
        origin.setPort(-1);
    return origin.toString();
}

} // namespace kiln
