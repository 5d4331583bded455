#include "core/build/cache/cache_entry.h"

#include "core/base/text.h"
#include "core/build/store/output_names.h"
#include "core/build/store/packing.h"

#include <zstd.h>

namespace kiln {
namespace {

/// Part of every key too, so that Kilns with different formats share a cache without meeting.
constexpr std::string_view formatName = "kiln-cache 1\n";
constexpr size_t maxResults = 32;

Digest sealOf(const Digest &key, QByteArrayView frame)
{
    Hasher hasher;
    hasher.add(key.view());
    hasher.add(frame);
    return hasher.finish();
}

std::string encodeResult(const SharedResult &result)
{
    Packer writer;
    writer.text(StoredTrace::pack({}, result.trace, 0, 0).packed);
    writer.text(packObservations(result.trace.tools));
    writer.number(quint64(result.madeAt));
    writer.number(quint64(result.durationMs));
    for (const std::vector<Content> &pieces : result.pieces) {
        writer.number(pieces.size());
        for (const Content &piece : pieces) {
            writer.digest(piece.digest);
            writer.number(quint64(piece.size));
        }
    }
    return writer.bytes();
}

bool isPlausible(const Trace &trace)
{
    QSet<QString> tails;
    qint64 room = maxSharedResultBytes;
    for (const Output &output : trace.outputs) {
        const QString tail = toQString(output.tail);
        if (!isValidTail(tail) || tails.contains(tail.toLower()) || output.content.size < 0
            || output.content.size > room)
            return false;
        tails.insert(tail.toLower());
        room -= output.content.size;
    }
    const auto isKnown = [](const Observation &observation) { return observation.query.kind <= Query::Kind::Last; };
    return !hasErrors(trace.diagnostics) && std::ranges::all_of(trace.observations, isKnown)
           && std::ranges::all_of(trace.tools, isKnown);
}

std::optional<SharedResult> decodeResult(std::string_view bytes, const Digest &source)
{
    Unpacker reader(bytes);
    SharedResult result{StoredTrace{.packed = std::string(reader.text())}.unpack()};
    result.trace.tools = unpackObservations(reader.text());
    result.madeAt = qint64(reader.number());
    result.durationMs = int(std::min<quint64>(reader.number(), std::numeric_limits<int>::max()));
    if (!isPlausible(result.trace))
        return std::nullopt;
    for (const Output &output : result.trace.outputs) {
        const qint64 count =
            output.content.digest == source ? 0 : (output.content.size + cachePieceBytes - 1) / cachePieceBytes;
        if (reader.number() != quint64(count))
            return std::nullopt;
        for (Content &piece : result.pieces.emplace_back(count)) {
            piece = {reader.digest(), qint64(reader.number())};
            if (piece.size <= 0 || piece.size > compressedLimit(cachePieceBytes))
                return std::nullopt;
        }
    }
    return reader.isWhole() ? std::optional(std::move(result)) : std::nullopt;
}

} // namespace

Digest cacheKey(const QByteArray &recipe, const TraceKey &key)
{
    Packer writer;
    writer.text(formatName);
    writer.text(recipe.toStdString());
    writer.number(key.stem);
    writer.text(key.path);
    writer.digest(key.source);
    // Another system's mathematics and libraries may round otherwise. Linux's keys were the first, and name none.
    if (static const QString system = QSysInfo::kernelType(); system != u"linux")
        writer.text(system.toStdString());
    return Digest::of(writer.bytes());
}

QByteArray encodeEntry(const Digest &key, const std::vector<SharedResult> &results)
{
    Packer writer;
    for (const SharedResult &result : std::span(results).first(std::min(results.size(), maxResults))) {
        const std::string bytes = encodeResult(result);
        if (qint64(writer.bytes().size() + bytes.size() + sizeof(quint64)) <= maxCacheEntryBytes)
            writer.text(bytes);
    }
    const QByteArray frame = compress(writer.bytes());
    return QByteArrayView(formatName).toByteArray() + sealOf(key, frame).view().toByteArray() + frame;
}

std::optional<std::vector<SharedResult>> decodeEntry(const Digest &key, const Digest &source, QByteArrayView bytes)
{
    const QByteArrayView seal = bytes.mid(formatName.size(), sizeof key.bytes);
    const QByteArrayView frame = bytes.mid(formatName.size() + sizeof key.bytes);
    if (!bytes.startsWith(formatName) || seal != sealOf(key, frame).view())
        return std::nullopt;
    const auto body = decompress(frame, maxCacheEntryBytes);
    if (!body)
        return std::nullopt;
    std::vector<SharedResult> results;
    for (Unpacker reader({body->constData(), size_t(body->size())}); !reader.isAtEnd();) {
        auto result = decodeResult(reader.text(), source);
        if (!result || results.size() == maxResults)
            return std::nullopt;
        results.push_back(std::move(*result));
    }
    return results;
}

QByteArray compress(QByteArrayView bytes)
{
    // The quickest level: most outputs are compressed already, and the build wants the cores.
    QByteArray frame(compressedLimit(bytes.size()), Qt::Uninitialized);
    const size_t size = ZSTD_compress(frame.data(), size_t(frame.size()), bytes.data(), size_t(bytes.size()), 1);
    frame.truncate(ZSTD_isError(size) ? 0 : qsizetype(size));
    return frame;
}

std::optional<QByteArrayView> decompress(QByteArrayView frame, qint64 maxBytes)
{
    // An unknown size and an error are both huge.
    const quint64 size = ZSTD_getFrameContentSize(frame.data(), size_t(frame.size()));
    if (size > quint64(maxBytes))
        return std::nullopt;
    // Kept, since the system's clearing of fresh pages takes about as long as the unpacking.
    thread_local const std::shared_ptr<ZSTD_DCtx> context(ZSTD_createDCtx(), ZSTD_freeDCtx);
    thread_local QByteArray bytes;
    bytes.resize(qsizetype(size));
    if (ZSTD_decompressDCtx(context.get(), bytes.data(), size, frame.data(), size_t(frame.size())) != size)
        return std::nullopt;
    return bytes;
}

qint64 compressedLimit(qint64 bytes)
{
    return qint64(ZSTD_compressBound(size_t(bytes)));
}

} // namespace kiln
