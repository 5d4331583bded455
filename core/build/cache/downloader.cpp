#include "core/build/cache/downloader.h"

#include "core/base/text.h"

namespace kiln {
namespace {

/// A smaller transfer takes as long as its round trip, and says nothing about the link's rate.
constexpr qint64 meteredBytes = 256 << 10;
constexpr qint64 meteringMs = 1000;
/// A result's recorded time leaves out starting a worker, and comes from another machine.
constexpr qint64 makingAllowanceMs = 250;
constexpr qint64 slowBytesPerMs = 2000;

void complainOfDamage(CacheLink &link)
{
    link.complain(Tr::tr("The shared cache %1 holds damaged or incomplete results, so Kiln builds those here. A "
                         "build that may write to it replaces them."));
}

} // namespace

std::vector<SharedResult> readEntry(CacheLink &link, const Digest &key, const Digest &source,
                                    const CacheLink::GoOn &goOn)
{
    const auto reply = link.get("ac/" + key.toString(), compressedLimit(maxCacheEntryBytes), goOn);
    if (reply.outcome == Transfer::Outcome::Missing || reply.outcome == Transfer::Outcome::Failed)
        return {};
    auto results = decodeEntry(key, source, reply.bytes);
    if (!results)
        complainOfDamage(link);
    return std::move(results).value_or(std::vector<SharedResult>());
}

Downloader::Downloader(CacheLink &link, const ObjectStore &store, std::function<bool()> isCancelled)
    : m_link(link), m_store(store), m_isCancelled(std::move(isCancelled))
{
    m_clock.start();
}

void Downloader::meter(qint64 bytes, int change)
{
    const std::lock_guard lock(m_mutex);
    const qint64 now = m_clock.elapsed();
    if (m_running > 0)
        m_busyMs += now - m_meteredAt;
    m_meteredAt = now;
    m_carried += bytes;
    m_running += change;
}

bool Downloader::isWorthFetching(qint64 bytes, int makingMs)
{
    const std::lock_guard lock(m_mutex);
    // A link that has carried nothing yet is for CacheLink's patience to judge.
    if (m_busyMs < meteringMs || m_carried == 0)
        return true;
    const qint64 bytesPerMs = m_carried / m_busyMs;
    if (bytes <= bytesPerMs * (makingMs + makingAllowanceMs))
        return true;
    if (bytesPerMs < slowBytesPerMs) {
        m_link.complain(Tr::tr("The shared cache %1 gives only %2 a second, so Kiln builds what is quicker to build.")
                            .arg("%1", formatSize(m_carried * 1000 / m_busyMs)));
    }
    return false;
}

Transfer::Reply Downloader::getPiece(const Content &piece, const Remainder &left)
{
    const bool isMetered = piece.size >= meteredBytes;
    qint64 counted = 0;
    const auto count = [&](qint64 moved, int change) {
        if (isMetered)
            meter(moved - std::exchange(counted, moved), change);
    };
    count(0, +1);
    const auto reply = m_link.get("cas/" + piece.digest.toString(), piece.size, [&](qint64 moved) {
        count(moved, 0);
        return !m_isCancelled() && isWorthFetching(left.bytes - moved, left.makingMs);
    });
    count(std::max(counted, qint64(reply.bytes.size())), -1);
    return reply;
}

Downloader::Outcome Downloader::reportDamage()
{
    complainOfDamage(m_link);
    return Outcome::Failed;
}

Downloader::Outcome Downloader::downloadOutput(const Content &output, const std::vector<Content> &pieces,
                                               Remainder &left)
{
    // If the store cannot be written, the local build that follows says why.
    const std::string stored = m_store.fileOf(output.digest);
    if (!makeFolder(toQString(stored).section(u'/', 0, -2)))
        return Outcome::Failed;
    auto file = AtomicFile::create(stored);
    if (!file)
        return Outcome::Failed;
    Hasher hasher;
    qint64 size = 0;
    for (const Content &piece : pieces) {
        const Transfer::Reply reply = getPiece(piece, left);
        if (reply.outcome == Transfer::Outcome::Failed)
            return m_link.isUp() ? Outcome::QuickerToMake : Outcome::Failed;
        // The output's digest covers its pieces, so they need no hashing of their own.
        const auto bytes = reply.bytes.size() == piece.size
                               ? decompress(reply.bytes, std::min(cachePieceBytes, output.size - size))
                               : std::nullopt;
        if (!bytes)
            return reportDamage();
        if (!file->write(*bytes))
            return Outcome::Failed;
        hasher.add(*bytes);
        size += bytes->size();
        left.bytes -= piece.size;
    }
    if (Content{hasher.finish(), size} != output)
        return reportDamage();
    return file->commit() ? Outcome::Stored : Outcome::Failed;
}

Downloader::Outcome Downloader::download(const SharedResult &result, const Digest &source)
{
    Remainder left{.makingMs = result.durationMs};
    std::vector<size_t> lacking;
    for (size_t number = 0; number < result.trace.outputs.size(); ++number) {
        const Content &output = result.trace.outputs[number].content;
        if (output.digest == source)
            continue;
        if (const auto stored = streamFile(m_store.fileOf(output.digest)); stored && *stored == output)
            continue;
        lacking.push_back(number);
        for (const Content &piece : result.pieces[number])
            left.bytes += piece.size;
    }
    for (const size_t number : lacking) {
        const Outcome outcome = downloadOutput(result.trace.outputs[number].content, result.pieces[number], left);
        if (outcome != Outcome::Stored)
            return outcome;
    }
    return Outcome::Stored;
}

} // namespace kiln
