#pragma once

#include "core/build/cache/cache_link.h"
#include "core/build/store/object_store.h"
#include "core/build/store/records.h"

#include <QThreadPool>

namespace kiln {

/// A cache that a team shares, and the uploads on their way to it. Those run in the background, and go
/// on after the build that offered them. Safe on any thread.
class SharedCache
{
public:
    /// A result in a local store.
    struct Offer
    {
        QByteArray recipe; ///< Its description.
        TracePtr trace;
        bool replaces = false; ///< Even if the cache lists a result for the same inputs, which may be damaged.
    };

    /// Touches nothing. Gives null for an empty location, and fails for one that cannot be a cache.
    [[nodiscard]] static Result<std::shared_ptr<SharedCache>> open(const CacheSettings &settings);
    explicit SharedCache(const CacheSettings &normalized);
    /// Gives the uploads a few seconds. What they leave, catchUp() finds another time.
    ~SharedCache();

    [[nodiscard]] CacheLink &link() { return m_link; }
    [[nodiscard]] int uploadCount() const { return m_uploadCount; }
    /// Tries a cache again that failed a while ago.
    void beginBuild();

    void upload(const Offer &offer, const ObjectStore &store);
    /// Uploads those of a store's results that were made since it last caught up with this cache.
    void catchUp(std::vector<Offer> offers, const ObjectStore &store);
    /// Waits for as long as the uploads make headway. `goOn` is told the milliseconds so far, and drops
    /// the rest by returning false.
    void finishUploads(const std::function<bool(qint64 waitedMs)> &goOn);

private:
    void enqueue(const std::function<void()> &work);
    void send(const Offer &offer, const ObjectStore &store);
    [[nodiscard]] std::optional<std::vector<Content>> sendPieces(const Content &output, const ObjectStore &store);
    bool put(const QString &name, const QByteArray &bytes);
    void earnPatience(qint64 bytes);

    CacheLink m_link;
    std::atomic<int> m_uploadCount = 0;
    std::atomic<qint64> m_earnedMs = 0;
    /// Platforms share a key, and each upload rewrites its entry.
    std::array<std::mutex, 256> m_entryLocks;
    std::mutex m_mutex;
    QSet<quint64> m_offered;
    std::map<QString, qint64> m_marks; ///< To be written once nothing is pending.
    qint64 m_pending = 0;
    QThreadPool m_pool;
};

} // namespace kiln
