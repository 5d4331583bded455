#include "core/release/patch/large_delta.h"

namespace kiln::patch {

namespace {

constexpr qint64 prefixSize = 2 * PatchWriter::pieceSize;

/// Places that the content itself picks, about one in 64 KB, by the hash of the 64 bytes before each.
/// They are found again after the content has moved. The hash is the "gear" of Xia et al., FastCDC (2016).
using Landmarks = std::unordered_map<quint64, qint64>;

Result<Landmarks> findLandmarks(PackageFile &file, Range range)
{
    std::array<quint64, 256> gear;
    for (size_t byte = 0; byte < gear.size(); ++byte)
        gear[byte] = fingerprint(byte, 0);

    Landmarks landmarks;
    quint64 hash = 0;
    qint64 offset = range.offset;
    KILN_TRY(file.stream(range, [&](QByteArrayView bytes) {
        for (const char byte : bytes) {
            hash = (hash << 1) + gear[quint8(byte)];
            if (hash >> 48 == 0)
                landmarks.try_emplace(hash, offset);
            ++offset;
        }
        return Result<void>();
    }));
    return landmarks;
}

/// How far most of a piece's landmarks lie from their places in the old package.
std::optional<qint64> medianShift(const Landmarks &piece, const Landmarks &old)
{
    std::vector<qint64> shifts;
    for (const auto &[hash, offset] : piece) {
        if (const auto found = old.find(hash); found != old.end())
            shifts.push_back(found->second - offset);
    }
    if (shifts.empty())
        return std::nullopt;
    std::ranges::sort(shifts);
    return shifts[shifts.size() / 2];
}

enum class Side { Start, End };

Result<qint64> sharedLength(PackageFile &oldPackage, Range oldRange, PackageFile &newPackage, Range newRange, Side side)
{
    const qint64 limit = std::min(oldRange.size, newRange.size);
    qint64 shared = 0;
    while (shared < limit) {
        const qint64 size = std::min(PackageFile::stride, limit - shared);
        const auto next = [&](Range range) {
            return Range{side == Side::Start ? range.offset + shared : range.end() - shared - size, size};
        };
        const auto a = oldPackage.read(next(oldRange));
        KILN_TRY(a);
        const auto b = newPackage.read(next(newRange));
        KILN_TRY(b);
        if (*a != *b) {
            return shared
                   + (side == Side::Start ? std::mismatch(a->begin(), a->end(), b->begin()).first - a->begin()
                                          : std::mismatch(a->rbegin(), a->rend(), b->rbegin()).first - a->rbegin());
        }
        shared += size;
    }
    return shared;
}

Range trimmed(Range range, qint64 start, qint64 end)
{
    return {range.offset + start, range.size - start - end};
}

/// As much of `within` as one step can refer to, centred on `centre`.
Range prefixAround(qint64 centre, Range within)
{
    const qint64 size = std::min(prefixSize, within.size);
    return {std::clamp(centre - size / 2, within.offset, within.end() - size), size};
}

Result<void> writePieces(PackageFile &oldPackage, Range oldRange, PackageFile &newPackage, Range changed, qint64 shift,
                         PatchWriter &writer)
{
    const auto oldLandmarks = oldRange.size > prefixSize ? findLandmarks(oldPackage, oldRange) : Landmarks();
    KILN_TRY(oldLandmarks);
    for (qint64 offset = changed.offset; offset < changed.end(); offset += PatchWriter::pieceSize) {
        const Range piece{offset, std::min(PatchWriter::pieceSize, changed.end() - offset)};
        if (!oldLandmarks->empty()) {
            const auto landmarks = findLandmarks(newPackage, piece);
            KILN_TRY(landmarks);
            shift = medianShift(*landmarks, *oldLandmarks).value_or(shift);
        }
        KILN_TRY(writer.delta(prefixAround(piece.offset + piece.size / 2 + shift, oldRange), piece.size));
    }
    return {};
}

} // namespace

Result<void> writeLargeDelta(PackageFile &oldPackage, Range oldRange, PackageFile &newPackage, Range newRange,
                             PatchWriter &writer)
{
    const auto head = sharedLength(oldPackage, oldRange, newPackage, newRange, Side::Start);
    KILN_TRY(head);
    const auto tail =
        sharedLength(oldPackage, trimmed(oldRange, *head, 0), newPackage, trimmed(newRange, *head, 0), Side::End);
    KILN_TRY(tail);

    KILN_TRY(writer.copy({oldRange.offset, *head}));
    KILN_TRY(writePieces(oldPackage, trimmed(oldRange, *head, *tail), newPackage, trimmed(newRange, *head, *tail),
                         oldRange.offset - newRange.offset, writer));
    return writer.copy({oldRange.end() - *tail, *tail});
}

} // namespace kiln::patch
