#pragma once

#include "core/build/cache/cache_settings.h"
#include "core/build/cache/transport.h"

#include <QDeadlineTimer>

#include <functional>
#include <mutex>

namespace kiln {

/// The way to a shared cache, and its health. No call waits long: a passing fault gets a few more tries, but a
/// cache that fails or dawdles is given up, and every call then returns at once. Safe on any thread.
class CacheLink
{
public:
    /// Told, while a transfer lasts, how many bytes have moved. Returning false abandons it.
    using GoOn = std::function<bool(qint64 moved)>;

    /// `settings` are normalized. Nothing is touched before the first transfer.
    explicit CacheLink(CacheSettings settings) : m_settings(std::move(settings)) {}

    [[nodiscard]] const CacheSettings &settings() const { return m_settings; }
    [[nodiscard]] bool isUp() const { return m_isUp; }
    [[nodiscard]] bool takesUploads() const { return m_isUp && m_takesUploads && !m_settings.isReadOnly; }

    /// Done, Missing or TooLarge; or else Failed, which needs no further word.
    [[nodiscard]] Transfer::Reply get(const QString &name, qint64 maxBytes, const GoOn &goOn = {});
    /// A file that is too large for the cache is left out, and others still go.
    bool put(const QString &name, const QByteArray &bytes);

    /// `problem` is whole sentences, with %1 for the cache. Only the first is kept.
    void complain(const QString &problem);
    void giveUp(const QString &problem);
    /// Abandons the uploads that run, and refuses further ones.
    void stopUploads() { m_takesUploads = false; }
    /// At most one a minute, so that a command gives one.
    [[nodiscard]] std::optional<Diagnostic> takeWarning();
    /// Gives a cache that failed another chance, if that was over a minute ago. Says whether it did.
    bool revive();

private:
    [[nodiscard]] Result<std::unique_ptr<Transport>> connect() const;
    /// Nothing if it was abandoned.
    [[nodiscard]] std::optional<Transfer::Reply> await(const std::shared_ptr<Transfer> &transfer, const GoOn &goOn);
    /// The same, again for as long as the cache is busy and tries are left.
    [[nodiscard]] std::optional<Transfer::Reply> carry(const QString &name, const std::optional<QByteArray> &upload,
                                                       qint64 maxBytes, const GoOn &goOn);

    const CacheSettings m_settings;
    std::once_flag m_connected;
    Result<std::unique_ptr<Transport>> m_transport = nullptr;
    std::atomic<bool> m_isUp = true;
    std::atomic<bool> m_takesUploads = true;
    std::atomic<int> m_failuresInARow = 0;
    std::atomic<bool> m_wasLetIn = false;
    std::atomic<bool> m_mayBeRefused = false;
    std::atomic<qint64> m_tooLarge = std::numeric_limits<qint64>::max(); ///< The least upload that was.
    std::mutex m_mutex;
    QString m_problem;
    QDeadlineTimer m_quiet{0};
    QDeadlineTimer m_rest{0};
};

} // namespace kiln
