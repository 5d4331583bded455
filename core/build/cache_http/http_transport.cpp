#include "core/base/tr.h"
#include "core/build/cache/transport.h"

#include <QHttp1Configuration>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QSslConfiguration>
#include <QThread>
#include <QTimer>

namespace kiln {
namespace {

using Outcome = Transfer::Outcome;

bool isPassing(int status, QNetworkReply::NetworkError error)
{
    if (status >= 300)
        return status == 408 || status == 429 || status == 500 || (status >= 502 && status <= 504);
    return error == QNetworkReply::RemoteHostClosedError || error == QNetworkReply::TemporaryNetworkFailureError;
}

Transfer::Reply conclude(QNetworkReply &reply, const Transfer &transfer)
{
    const int status = reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    // Not the server's own phrase, which could be anything.
    const QString cause = QStringLiteral("HTTP %1").arg(status);
    if (status == 403 && !transfer.upload) {
        // S3 says this of an absent file to whoever may not list the bucket, and a CDN passes on only the status.
        const QByteArray page = reply.readAll();
        if (page.contains("<Code>AccessDenied</Code>"))
            return {Outcome::Missing};
        return {page.contains("<Code>") ? Outcome::Refused : Outcome::MissingOrRefused, {}, cause};
    }
    if (status == 401 || status == 403 || status == 405)
        return {Outcome::Refused, {}, cause};
    if ((status == 404 || status == 204) && !transfer.upload)
        return {Outcome::Missing};
    if (status == 413 && transfer.upload)
        return {Outcome::TooLarge, {}, cause};
    if (isPassing(status, reply.error())) {
        const int seconds = std::clamp(reply.rawHeader("Retry-After").toInt(), 0, 3600);
        return {Outcome::Busy, {}, status >= 300 ? cause : reply.errorString(), 1000 * seconds};
    }
    if (status == 400 && transfer.name.startsWith(u"ac/"))
        return {Outcome::Failed,
                {},
                Tr::tr("%1. If it is bazel-remote, start it with --disable_http_ac_validation").arg(cause)};
    if (status >= 300)
        return {Outcome::Failed, {}, cause};
    if (!transfer.upload && transfer.moved > transfer.maxBytes)
        return {Outcome::TooLarge};
    if (reply.error() != QNetworkReply::NoError)
        return {Outcome::Failed, {}, reply.errorString()};
    return {Outcome::Done, reply.readAll()};
}

class HttpTransport : public Transport
{
public:
    HttpTransport(QUrl base, QByteArray authorization, QByteArray authorities)
        : m_base(std::move(base)), m_authorization(std::move(authorization)), m_authorities(std::move(authorities)),
          m_network(new QNetworkAccessManager)
    {
        m_network->moveToThread(&m_thread);
        QObject::connect(&m_thread, &QThread::finished, m_network, &QObject::deleteLater);
        m_thread.start();
    }

    ~HttpTransport() override
    {
        m_thread.quit();
        m_thread.wait();
    }

    void start(const std::shared_ptr<Transfer> &transfer) override
    {
        QMetaObject::invokeMethod(m_network, [this, transfer] { send(transfer); });
    }

private:
    [[nodiscard]] QNetworkRequest requestFor(const Transfer &transfer)
    {
        QNetworkRequest request(m_base.resolved(transfer.name));
        // A redirection could lead the credentials to another host.
        request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
        request.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
        QHttp1Configuration connections;
        connections.setNumberOfConnectionsPerHost(64);
        request.setHttp1Configuration(connections);
        request.setRawHeader("Accept-Encoding", "identity");
        if (transfer.upload)
            request.setHeader(QNetworkRequest::ContentTypeHeader, "application/octet-stream");
        if (!m_authorization.isEmpty())
            request.setRawHeader("Authorization", m_authorization);
        if (!m_authorities.isEmpty() && !m_tls) {
            m_tls = QSslConfiguration::defaultConfiguration();
            m_tls->addCaCertificates(QSslCertificate::fromData(m_authorities));
        }
        if (m_tls)
            request.setSslConfiguration(*m_tls);
        return request;
    }

    void send(const std::shared_ptr<Transfer> &transfer)
    {
        const QNetworkRequest request = requestFor(*transfer);
        QNetworkReply *reply = transfer->upload ? m_network->put(request, *transfer->upload) : m_network->get(request);
        QObject::connect(reply, &QNetworkReply::uploadProgress, reply,
                         [transfer](qint64 sent) { transfer->moved = std::max<qint64>(transfer->moved, sent); });
        QObject::connect(reply, &QIODevice::readyRead, reply, [transfer, reply] {
            constexpr qint64 longestErrorPage = 64 << 10;
            if (!transfer->upload)
                transfer->moved = reply->bytesAvailable();
            if (reply->bytesAvailable() > transfer->maxBytes + longestErrorPage)
                reply->abort();
        });
        QObject::connect(
            reply, &QNetworkReply::finished, reply,
            [transfer, reply] {
                transfer->reply.set_value(conclude(*reply, *transfer));
                reply->deleteLater();
            },
            Qt::SingleShotConnection);
        auto *watch = new QTimer(reply);
        watch->callOnTimeout(reply, [transfer, reply] {
            if (transfer->isAbandoned)
                reply->abort();
        });
        watch->start(100);
    }

    const QUrl m_base;
    const QByteArray m_authorization;
    const QByteArray m_authorities;
    std::optional<QSslConfiguration> m_tls;
    QThread m_thread;
    QNetworkAccessManager *m_network; ///< Lives on m_thread, and ends with it.
};

} // namespace
} // namespace kiln

kiln::Transport *kilnMakeHttpTransport(const QUrl &base, const QByteArray &authorization, const QByteArray &authorities)
{
    return new kiln::HttpTransport(base, authorization, authorities);
}
