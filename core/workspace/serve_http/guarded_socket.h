#pragma once

#include <QPointer>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTimer>

namespace kiln::http {

/// A connection that refuses a large request as it arrives. Qt's server would hold all of it first.
class GuardedSocket final : public QTcpSocket
{
public:
    explicit GuardedSocket(QObject *parent) : QTcpSocket(parent)
    {
        // Qt's server leaves a request in this buffer until it is whole.
        setReadBufferSize(2 * maxRequestSize);
        // Before Qt's server connects, so this sees each piece first.
        connect(this, &QIODevice::readyRead, this, &GuardedSocket::count);
    }

    /// A request has been read whole, and `reply` lives until it is answered.
    void answering(QObject *reply)
    {
        m_reply = reply;
        m_received = 0;
        connect(reply, &QObject::destroyed, this, &GuardedSocket::count);
    }

private:
    static constexpr qint64 maxRequestSize = 256 << 10;

    void count()
    {
        using namespace std::chrono_literals;
        // During an answer nothing is read, so the same bytes would count again and again.
        if (m_reply || (m_received += bytesAvailable()) <= maxRequestSize)
            return;
        disconnect(this, &QIODevice::readyRead, nullptr, nullptr);
        write("HTTP/1.1 413 Content Too Large\r\nconnection: close\r\ncontent-length: 0\r\n\r\n");
        // Closing with bytes unread resets the connection, and the client would never see the answer.
        const auto discard = [this] {
            if (isTransactionStarted())
                commitTransaction();
            skip(bytesAvailable());
        };
        connect(this, &QIODevice::readyRead, this, discard);
        discard();
        QTimer::singleShot(2s, this, &QAbstractSocket::abort);
    }

    QPointer<QObject> m_reply;
    qint64 m_received = 0;
};

/// Hands out GuardedSockets, and goes on accepting after the process has run out of descriptors.
class GuardedServer final : public QTcpServer
{
public:
    explicit GuardedServer(QObject *parent) : QTcpServer(parent)
    {
        using namespace std::chrono_literals;
        connect(this, &QTcpServer::acceptError, this,
                [this] { QTimer::singleShot(200ms, this, &QTcpServer::resumeAccepting); });
    }

private:
    void incomingConnection(qintptr descriptor) override
    {
        auto *socket = new GuardedSocket(this);
        socket->setSocketDescriptor(descriptor);
        addPendingConnection(socket);
    }
};

} // namespace kiln::http
