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
    static const QRegularExpression loopback(uR"(^(localhost|::1|127(\.\d+){3})$)"_s);
    return loopback.match(host).hasMatch();
}

QString tokenIn(const http::Request &request)
{
    const QStringList words = QString::fromUtf8(request.headers.value("authorization")).split(u' ', Qt::SkipEmptyParts);
    if (words.size() == 2 && words[0].compare(u"Bearer", Qt::CaseInsensitive) == 0)
        return words[1];
    return QUrlQuery(request.url).queryItemValue(u"token"_s, QUrl::FullyDecoded);
}

} // namespace

std::optional<Access::Refusal> Access::refusalOf(const http::Request &request) const
{
    // By digest, so that the time it takes tells nothing of the token.
    if (!token.isEmpty() && Digest::of(tokenIn(request).toUtf8()) != Digest::of(token.toUtf8()))
        return Refusal{http::Status::Unauthorized,
                       Tr::tr("A rebuild needs the server's token. Send it as \"Authorization: Bearer TOKEN\".")};

    // Browsers name the page behind every POST. Other programs name none.
    if (!request.headers.contains("origin"))
        return std::nullopt;
    const QUrl page(QString::fromUtf8(request.headers.value("origin")));
    // Any site can have its own name lead to this machine, so only the token vouches for such a name.
    const bool isOwnHost = namesThisMachine(page.host()) && namesThisMachine(request.url.host());
    const bool isOwnPage =
        page.port(80) == staticPort && (isOwnHost || (!token.isEmpty() && page.host() == request.url.host()));
    if (isOwnPage || allowedOrigins.contains(originOf(page)) || allowedOrigins.contains(u"*"))
        return std::nullopt;
    return Refusal{http::Status::Forbidden,
                   Tr::tr("Pages from %1 may not start a rebuild. Add that to allowedOrigins in serve.json.")
                       .arg(page.toString())};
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
