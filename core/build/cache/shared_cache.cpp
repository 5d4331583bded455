#include "core/build/cache/shared_cache.h"

#include "core/build/cache/downloader.h"

#include <QSysInfo>

namespace kiln {
namespace {

constexpr int uploadThreads = 8;
// The end of a command waits this long, and longer for every request and every byte that gets through.
constexpr qint64 basePatienceMs = 10'000;
constexpr qint64 patienceMsPerRequest = 25;
constexpr qint64 bytesPerPatienceMs = 250;
constexpr qint64 closingPatienceMs = 5000;

/// The file that says up to when a store's results were uploaded. It is kept in the cache, so that it
/// goes when that is emptied.
QString markName(const ObjectStore &store)
{
    const QByteArray owner = QSysInfo::machineHostName().toUtf8() + QByteArray::fromStdString(store.fileOf({}));
    return "ac/" + Digest::of("kiln-cache-mark 1\n" + owner).toString();
}

} // namespace

Result<std::shared_ptr<SharedCache>> SharedCache::open(const CacheSettings &settings)
{
    if (settings.location.trimmed().isEmpty())
        return nullptr;
    const auto normalized = settings.normalized();
    KILN_TRY(normalized);
    return std::make_shared<SharedCache>(*normalized);
}

SharedCache::SharedCache(const CacheSettings &normalized) : m_link(normalized)
{
    m_pool.setMaxThreadCount(uploadThreads);
}

SharedCache::~SharedCache()
{
    finishUploads([](qint64 waitedMs) { return waitedMs < closingPatienceMs; });
}

void SharedCache::beginBuild()
{
    const std::lock_guard lock(m_mutex);
    if (m_pending == 0 && m_link.revive())
        m_offered.clear();
}

void SharedCache::enqueue(const std::function<void()> &work)
{
    std::unique_lock counting(m_mutex);
    ++m_pending;
    counting.unlock();
    m_pool.start([this, work] {
        if (m_link.takesUploads())
            work();
        std::unique_lock lock(m_mutex);
        const auto marks = --m_pending == 0 ? std::exchange(m_marks, {}) : decltype(m_marks)();
        lock.unlock();
        // Refused if an upload failed, so the next build offers the same again.
        for (const auto &[name, time] : marks)
            put(name, QByteArray::number(time));
    });
}

void SharedCache::upload(const Offer &offer, const ObjectStore &store)
{
    if (!m_link.takesUploads() || offer.trace->outputBytes > maxSharedResultBytes)
        return;
    const quint64 identity =
        fingerprint(offer.trace->packed, fingerprint(offer.trace->key.hash(), quint64(offer.trace->madeAt)));
    std::unique_lock lock(m_mutex);
    if (m_offered.contains(identity))
        return;
    m_offered.insert(identity);
    lock.unlock();
    enqueue([this, offer, store] { send(offer, store); });
}

void SharedCache::catchUp(std::vector<Offer> offers, const ObjectStore &store)
{
    if (offers.empty())
        return;
    enqueue([this, offers = std::move(offers), store] {
        const QString name = markName(store);
        const qint64 mark = m_link.get(name, 32, [this](qint64) { return m_link.takesUploads(); }).bytes.toLongLong();
        qint64 latest = mark;
        for (const Offer &offer : offers) {
            latest = std::max(latest, offer.trace->madeAt);
            if (offer.trace->madeAt > mark)
                upload(offer, store);
        }
        const std::lock_guard lock(m_mutex);
        if (latest > mark)
            m_marks[name] = latest;
    });
}

void SharedCache::earnPatience(qint64 bytes)
{
    m_earnedMs += patienceMsPerRequest + bytes / bytesPerPatienceMs;
}

bool SharedCache::put(const QString &name, const QByteArray &bytes)
{
    const bool isStored = m_link.put(name, bytes);
    earnPatience(bytes.size());
    return isStored;
}

std::optional<std::vector<Content>> SharedCache::sendPieces(const Content &output, const ObjectStore &store)
{
    // A result that the store has lost is simply not shared.
    auto file = disk::File::open(store.fileOf(output.digest));
    if (!file)
        return std::nullopt;
    std::vector<Content> pieces;
    Hasher hasher;
    for (qint64 left = output.size; left > 0; left -= cachePieceBytes) {
        QByteArray bytes(std::min(left, cachePieceBytes), Qt::Uninitialized);
        if (const auto count = file->read(bytes.data(), bytes.size()); !count || *count != bytes.size())
            return std::nullopt;
        hasher.add(bytes);
        const QByteArray frame = compress(bytes);
        pieces.push_back({Digest::of(frame), frame.size()});
        if (!put("cas/" + pieces.back().digest.toString(), frame))
            return std::nullopt;
    }
    return hasher.finish() == output.digest ? std::optional(pieces) : std::nullopt;
}

void SharedCache::send(const Offer &offer, const ObjectStore &store)
{
    const Digest &source = offer.trace->key.source;
    const Digest key = cacheKey(offer.recipe, offer.trace->key);
    SharedResult result{offer.trace->unpack(), offer.trace->madeAt, offer.trace->durationMs};
    const auto hasSameInputs = [&](const SharedResult &other) { return other.hasInputsOf(result.trace); };

    const std::lock_guard lock(m_entryLocks[key.bytes[0]]);
    auto results = readEntry(m_link, key, source, [this](qint64) { return m_link.takesUploads(); });
    earnPatience(0);
    if (std::erase_if(results, hasSameInputs) > 0 && !offer.replaces)
        return;
    // The pieces go first, so that no reader finds an entry without them.
    for (const Output &output : result.trace.outputs) {
        const auto pieces =
            output.content.digest == source ? std::vector<Content>() : sendPieces(output.content, store);
        if (!pieces)
            return;
        result.pieces.push_back(*pieces);
    }
    results.insert(results.begin(), std::move(result));
    m_uploadCount += put("ac/" + key.toString(), encodeEntry(key, results));
}

void SharedCache::finishUploads(const std::function<bool(qint64)> &goOn)
{
    m_earnedMs = 0;
    QElapsedTimer clock;
    clock.start();
    while (!m_pool.waitForDone(50)) {
        if (!goOn(clock.elapsed())) {
            m_link.stopUploads();
        } else if (clock.hasExpired(basePatienceMs + m_earnedMs)) {
            m_link.complain(
                Tr::tr("The shared cache %1 takes uploads too slowly, so the rest wait for a later build."));
            m_link.stopUploads();
        }
    }
}

} // namespace kiln
