#include "core/workspace/serve_http/file_slice.h"
#include "core/workspace/serve_http/guarded_socket.h"
#include "core/workspace/serve_http/http.h"

#include <QAbstractHttpServer>
#include <QHttpServerRequest>
#include <QHttpServerResponder>
#include <QNetworkProxy>

namespace kiln::http {
namespace {

/// A stream is asked for more only while less than this waits for its client.
constexpr qint64 streamBacklog = 64 << 10;

QHttpHeaders toQt(const Headers &headers)
{
    QHttpHeaders converted;
    for (const auto &[name, value] : headers)
        converted.append(name, value);
    return converted;
}

Method fromQt(QHttpServerRequest::Method method)
{
    switch (method) {
    case QHttpServerRequest::Method::Get:
        return Method::Get;
    case QHttpServerRequest::Method::Head:
        return Method::Head;
    case QHttpServerRequest::Method::Post:
        return Method::Post;
    case QHttpServerRequest::Method::Options:
        return Method::Options;
    default:
        return Method::Other;
    }
}

Request fromQt(const QHttpServerRequest &request)
{
    Request converted{fromQt(request.method()), request.url()};
    for (const auto &[name, value] : request.headers().toListOfPairs())
        converted.headers.insert(name, request.headers().combinedValue(name));
    return converted;
}

/// While it lives, Qt reads no further request from its connection.
class QtReply final : public Reply
{
public:
    QtReply(QHttpServerResponder responder, QTcpSocket &socket, const Request &request, QObject *parent)
        : Reply(parent), m_responder(std::move(responder)), m_socket(socket), m_isHead(request.method == Method::Head),
          m_isLast(request.headers.value("connection").toLower().contains("close"))
    {
        connect(&socket, &QTcpSocket::disconnected, this, &QObject::deleteLater);
    }

    void send(Status status, const Headers &headers, const QByteArray &body) override
    {
        if (status == Status::NoContent || status == Status::NotModified)
            return sendSlice(status, headers, nullptr, 0);
        if (m_isHead)
            return sendFile(status, headers, nullptr, body.size());
        if (isOpen())
            m_responder.write(body, toQt(commonHeaders + headers), QHttpServerResponder::StatusCode(status));
        finish();
    }

    void sendFile(Status status, const Headers &headers, std::unique_ptr<QFile> file, qint64 length) override
    {
        sendSlice(status, headers + Headers{{"content-length", QByteArray::number(length)}}, std::move(file),
                  m_isHead ? 0 : length);
    }

    void stream(const Headers &headers, std::function<QByteArray()> next) override
    {
        m_next = std::move(next);
        m_socket.setSocketOption(QAbstractSocket::KeepAliveOption, true);
        m_responder.writeBeginChunked(toQt(commonHeaders + headers));
        connect(&m_socket, &QTcpSocket::bytesWritten, this, &QtReply::resume);
        resume();
    }

    void resume() override
    {
        while (isOpen() && m_socket.bytesToWrite() < streamBacklog) {
            const QByteArray chunk = m_next();
            if (chunk.isEmpty())
                return;
            m_responder.writeChunk(chunk);
        }
    }

private:
    [[nodiscard]] bool isOpen() const { return m_socket.state() == QAbstractSocket::ConnectedState; }

    /// Also the one way to send headers without Qt adding a length of its own.
    void sendSlice(Status status, const Headers &headers, std::unique_ptr<QFile> file, qint64 length)
    {
        if (!isOpen())
            return finish();
        // Closing is how a client learns that the promised bytes will not come.
        auto *slice = new FileSlice(std::move(file), length, [this] { m_isLast = true; });
        connect(slice, &QObject::destroyed, this, &QtReply::finish);
        m_responder.write(slice, toQt(commonHeaders + headers), QHttpServerResponder::StatusCode(status));
        slice->setParent(this);
        // Qt deletes any other once it has sent the last piece, which it may have read already.
        if (length == 0)
            slice->deleteLater();
    }

    void finish()
    {
        if (m_isLast)
            m_socket.disconnectFromHost();
        // Qt would delete a closing socket along with this reply, and lose what is still to be sent.
        if (m_socket.state() != QAbstractSocket::ClosingState)
            deleteLater();
    }

    QHttpServerResponder m_responder;
    QTcpSocket &m_socket;
    const bool m_isHead;
    bool m_isLast;
    std::function<QByteArray()> m_next;
};

class QtListener final : public QAbstractHttpServer, public Listener
{
public:
    Outcome listen(const QString &address, quint16 port, Handler handler) override
    {
        const QHostAddress host(address);
        if (host.isNull())
            return Outcome::BadAddress;
        m_handler = std::move(handler);
        m_server->setProxy(QNetworkProxy::NoProxy);
        if (m_server->listen(host, port) && bind(m_server))
            return Outcome::Listening;
        return m_server->serverError() == QAbstractSocket::AddressInUseError ? Outcome::PortInUse : Outcome::Failed;
    }

    [[nodiscard]] QString errorString() const override { return m_server->errorString(); }
    [[nodiscard]] quint16 port() const override { return m_server->serverPort(); }
    [[nodiscard]] bool isLoopback() const override { return m_server->serverAddress().isLoopback(); }

private:
    bool handleRequest(const QHttpServerRequest &request, QHttpServerResponder &responder) override
    {
        GuardedSocket *socket = socketOf(request);
        if (!socket)
            return false;
        socket->setSocketOption(QAbstractSocket::LowDelayOption, true);
        const Request converted = fromQt(request);
        auto *reply = new QtReply(std::move(responder), *socket, converted, &m_replies);
        socket->answering(reply);
        m_handler(converted, *reply);
        return true;
    }

    void missingHandler(const QHttpServerRequest &, QHttpServerResponder &responder) override
    {
        responder.write(QHttpServerResponder::StatusCode::NotFound);
    }

    /// A responder tells neither that its client has gone, nor how much waits to be sent.
    [[nodiscard]] GuardedSocket *socketOf(const QHttpServerRequest &request) const
    {
        for (QTcpSocket *socket : findChildren<QTcpSocket *>()) {
            if (socket->peerPort() == request.remotePort() && socket->peerAddress() == request.remoteAddress()
                && socket->state() == QAbstractSocket::ConnectedState)
                return static_cast<GuardedSocket *>(socket);
        }
        return nullptr;
    }

    QTcpServer *m_server = new GuardedServer(this);
    Handler m_handler;
    QObject m_replies; ///< Their parent: as a member, it goes before the connections that they use.
};

} // namespace
} // namespace kiln::http

kiln::http::Listener *kilnMakeHttpListener()
{
    return new kiln::http::QtListener;
}
