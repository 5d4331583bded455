#pragma once

#include "core/build/cache/cache_entry.h"
#include "core/build/cache/cache_link.h"
#include "core/build/store/object_store.h"

#include <QElapsedTimer>

namespace kiln {

/// The results that a cache lists under a key: none if it lacks the entry, or that is damaged.
[[nodiscard]] std::vector<SharedResult> readEntry(CacheLink &link, const Digest &key, const Digest &source,
                                                  const CacheLink::GoOn &goOn);

/// Brings one build's results from a shared cache into the local store, and learns meanwhile how fast
/// that goes. Safe on any thread.
class Downloader
{
public:
    enum class Outcome { Stored, QuickerToMake, Failed };

    Downloader(CacheLink &link, const ObjectStore &store, std::function<bool()> isCancelled);

    /// Stores only what has the size and the digest that `result` states.
    [[nodiscard]] Outcome download(const SharedResult &result, const Digest &source);

private:
    /// What is still to come of one result.
    struct Remainder
    {
        qint64 bytes = 0;
        int makingMs = 0;
    };

    [[nodiscard]] Outcome downloadOutput(const Content &output, const std::vector<Content> &pieces, Remainder &left);
    [[nodiscard]] Transfer::Reply getPiece(const Content &piece, const Remainder &left);
    [[nodiscard]] Outcome reportDamage();
    /// Adds to what the link has carried. `change` is +1 as a transfer starts, and -1 as it ends.
    void meter(qint64 bytes, int change);
    [[nodiscard]] bool isWorthFetching(qint64 bytes, int makingMs);

    CacheLink &m_link;
    const ObjectStore &m_store;
    const std::function<bool()> m_isCancelled;
    std::mutex m_mutex;
    QElapsedTimer m_clock;
    qint64 m_meteredAt = 0;
    qint64 m_busyMs = 0;
    qint64 m_carried = 0;
    int m_running = 0;
};

} // namespace kiln
