#pragma once

#include <QFile>
#include <QHash>
#include <QUrl>

#include <functional>
#include <memory>

/// What the kiln-http module offers: Qt's HTTP server, in Qt Core's types. All of it belongs to the
/// thread that made the Listener.
namespace kiln::http {

enum class Status {
    Ok = 200,
    NoContent = 204,
    PartialContent = 206,
    MovedPermanently = 301,
    NotModified = 304,
    Unauthorized = 401,
    Forbidden = 403,
    NotFound = 404,
    MethodNotAllowed = 405,
    RangeNotSatisfiable = 416,
};

enum class Method { Get, Head, Post, Options, Other };

using Headers = QList<std::pair<QByteArray, QByteArray>>;

struct Request
{
    Method method = Method::Get;
    QUrl url;                              ///< With the host that the client asked for.
    QHash<QByteArray, QByteArray> headers; ///< By lower-case name.
};

/// The answer to one request, which may be given later. It deletes itself once it is sent, or the
/// client has gone. Bodies are left out where the method or the status allows none.
class Reply : public QObject
{
public:
    using QObject::QObject;

    virtual void send(Status status, const Headers &headers, const QByteArray &body = {}) = 0;
    /// Sends `length` bytes from where the open file stands, in constant memory.
    virtual void sendFile(Status status, const Headers &headers, std::unique_ptr<QFile> file, qint64 length) = 0;
    /// Starts an answer with no end. `next` is asked for more whenever the client is ready for it,
    /// until it gives nothing, and again after resume().
    virtual void stream(const Headers &headers, std::function<QByteArray()> next) = 0;
    virtual void resume() = 0;

    Headers commonHeaders; ///< Sent with whatever the answer is.
};

/// One port. It takes no uploads: a request of more than 256 KiB is refused as it arrives.
class Listener
{
public:
    using Handler = std::function<void(const Request &, Reply &)>;
    enum class Outcome { Listening, BadAddress, PortInUse, Failed };

    /// Closes every connection.
    virtual ~Listener() = default;

    /// `address` is numeric. Port 0 takes a free one.
    [[nodiscard]] virtual Outcome listen(const QString &address, quint16 port, Handler handler) = 0;
    [[nodiscard]] virtual QString errorString() const = 0;
    [[nodiscard]] virtual quint16 port() const = 0;
    [[nodiscard]] virtual bool isLoopback() const = 0;
};

} // namespace kiln::http

/// The module's one export. The caller owns the result.
extern "C" Q_DECL_EXPORT kiln::http::Listener *kilnMakeHttpListener();
