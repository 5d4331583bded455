#pragma once

#include <QUrl>

#include <atomic>
#include <future>
#include <memory>
#include <optional>

namespace kiln {

/// One file on its way from or to a shared cache. Whoever waits for it may walk away at any time.
struct Transfer
{
    enum class Outcome {
        Done,
        Missing,
        MissingOrRefused, ///< A store that may not be listed answers both alike.
        TooLarge,
        Refused,
        Busy, ///< It may well work in a moment.
        Failed,
    };

    struct Reply
    {
        Outcome outcome = Outcome::Failed;
        QByteArray bytes;
        QString cause; ///< In the system's or the server's words.
        int retryAfterMs = 0;
    };

    QString name;                     ///< Such as `cas/<SHA-256>`.
    std::optional<QByteArray> upload; ///< Nothing for a download.
    qint64 maxBytes = 0;              ///< Of a download.
    std::atomic<qint64> moved = 0;
    std::atomic<bool> isAbandoned = false;
    std::promise<Reply> reply;
};

/// Carries files, and knows nothing of their meaning. Safe on any thread.
class Transport
{
public:
    virtual ~Transport() = default;

    /// Returns at once, whatever state the other end is in.
    virtual void start(const std::shared_ptr<Transfer> &transfer) = 0;
};

/// Makes the folder on the first upload, but not its parent: that may be a share that is not mounted.
[[nodiscard]] std::unique_ptr<Transport> makeFolderTransport(const QString &folder, bool isReadOnly);

} // namespace kiln

/// The HTTP module's one export. The caller owns the result. `base` ends in a slash and holds no
/// credentials; `authorities` is PEM text to trust besides the system's.
extern "C" Q_DECL_EXPORT kiln::Transport *kilnMakeHttpTransport(const QUrl &base, const QByteArray &authorization,
                                                                const QByteArray &authorities);
