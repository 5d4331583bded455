#pragma once

#include "core/build/store/records.h"

namespace kiln {

/// An output is cut into pieces of this size, so that no transfer needs much memory or time.
inline constexpr qint64 cachePieceBytes = 4 << 20;
inline constexpr qint64 maxCacheEntryBytes = 8 << 20;
inline constexpr qint64 maxSharedResultBytes = 4'000'000'000;

/// One run of a processor, as a shared cache lists it.
struct SharedResult
{
    Trace trace;
    qint64 madeAt = 0;
    int durationMs = 0;
    /// For each output, the compressed files under `cas/` that make it up. None if it equals the source.
    std::vector<std::vector<Content>> pieces;

    [[nodiscard]] bool hasInputsOf(const Trace &other) const
    {
        return trace.observations == other.observations && trace.tools == other.tools;
    }
};

/// What a file under `ac/` is named after. `recipe` is the recipe's whole description, since its id is
/// not a cryptographic hash.
[[nodiscard]] Digest cacheKey(const QByteArray &recipe, const TraceKey &key);

/// A file under `ac/`: the runs for one key, newest first. The oldest are left out if there are too many.
[[nodiscard]] QByteArray encodeEntry(const Digest &key, const std::vector<SharedResult> &results);
/// Takes any bytes. Gives nothing unless they are a whole entry for this key, within the limits, and
/// with outputs that a processor could have named.
[[nodiscard]] std::optional<std::vector<SharedResult>> decodeEntry(const Digest &key, const Digest &source,
                                                                   QByteArrayView bytes);

/// One zstd frame.
[[nodiscard]] QByteArray compress(QByteArrayView bytes);
/// The bytes last until this thread's next call.
[[nodiscard]] std::optional<QByteArrayView> decompress(QByteArrayView frame, qint64 maxBytes);
[[nodiscard]] qint64 compressedLimit(qint64 bytes);

} // namespace kiln
