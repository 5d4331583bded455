#include "core/release/patch/patch_writer.h"

#include <QtEndian>

#include <zstd.h>

#include <bit>

namespace kiln::patch {

namespace format = runtime::patch_format;

namespace {

// The levels above this one are many times slower, and a publish waits for its patches.
constexpr int compressionLevel = 9;
constexpr int smallestWindowLog = 10;

QByteArray number(qint64 value)
{
    QByteArray bytes(sizeof value, Qt::Uninitialized);
    qToLittleEndian(value, bytes.data());
    return bytes;
}

QByteArray identity(const Content &content)
{
    return number(content.size).append(content.digest.view());
}

QByteArray stepStart(format::Step step, Range oldRange)
{
    return char(step) + number(oldRange.offset) + number(oldRange.size);
}

} // namespace

PatchWriter::PatchWriter(PackageFile &oldPackage, PackageFile &newPackage, ByteSink sink)
    : m_old(oldPackage), m_new(newPackage), m_sink(std::move(sink)), m_context(ZSTD_createCCtx(), ZSTD_freeCCtx)
{
    Q_CHECK_PTR(m_context.get());
}

Result<void> PatchWriter::begin()
{
    return write(QByteArrayView(format::magic).toByteArray() + number(format::version) + identity(m_old.content())
                 + identity(m_new.content()));
}

Result<void> PatchWriter::copy(Range oldRange)
{
    if (oldRange.size == 0)
        return {};
    KILN_TRY(flushInsert());
    if (m_pendingCopy.end() != oldRange.offset) {
        KILN_TRY(flushCopy());
        m_pendingCopy.offset = oldRange.offset;
    }
    m_pendingCopy.size += oldRange.size;
    return {};
}

Result<void> PatchWriter::insert(qint64 size)
{
    m_pendingInsert += size;
    return size == 0 ? Result<void>() : flushCopy();
}

Result<void> PatchWriter::delta(Range oldRange, qint64 size)
{
    KILN_TRY(flushCopy());
    KILN_TRY(flushInsert());
    return writeDecodeStep(oldRange, size);
}

Result<Content> PatchWriter::finish()
{
    KILN_TRY(flushCopy());
    KILN_TRY(flushInsert());
    KILN_TRY(write(QByteArray(1, char(format::Step::End))));
    return Content{m_hasher.finish(), m_patchSize};
}

Result<void> PatchWriter::flushCopy()
{
    const Range range = std::exchange(m_pendingCopy, {});
    m_covered += range.size;
    return range.size == 0 ? Result<void>() : write(stepStart(format::Step::Copy, range));
}

Result<void> PatchWriter::flushInsert()
{
    while (m_pendingInsert > 0) {
        const qint64 size = std::min(m_pendingInsert, pieceSize);
        KILN_TRY(writeDecodeStep({}, size));
        m_pendingInsert -= size;
    }
    return {};
}

Result<void> PatchWriter::writeDecodeStep(Range oldRange, qint64 size)
{
    const auto prefix = m_old.read(oldRange);
    KILN_TRY(prefix);
    const auto bytes = m_new.read({m_covered, size});
    KILN_TRY(bytes);
    const auto frame = compress(*bytes, *prefix);
    KILN_TRY(frame);
    m_covered += size;
    KILN_TRY(write(stepStart(format::Step::Decode, oldRange) + number(size) + number(frame->size())));
    return write(*frame);
}

Result<QByteArray> PatchWriter::compress(const QByteArray &bytes, const QByteArray &prefix)
{
    // The window must reach the start of the prefix, and only the long-distance matcher indexes all of a large one.
    const int windowLog = std::max(smallestWindowLog, int(std::bit_width(quint64(prefix.size() + bytes.size()))));
    ZSTD_CCtx *context = m_context.get();
    ZSTD_CCtx_reset(context, ZSTD_reset_session_and_parameters);
    ZSTD_CCtx_setParameter(context, ZSTD_c_compressionLevel, compressionLevel);
    ZSTD_CCtx_setParameter(context, ZSTD_c_windowLog, windowLog);
    if (prefix.size() > PackageFile::stride)
        ZSTD_CCtx_setParameter(context, ZSTD_c_enableLongDistanceMatching, 1);
    ZSTD_CCtx_refPrefix(context, prefix.constData(), size_t(prefix.size()));

    QByteArray frame(qsizetype(ZSTD_compressBound(size_t(bytes.size()))), Qt::Uninitialized);
    const size_t size =
        ZSTD_compress2(context, frame.data(), size_t(frame.size()), bytes.constData(), size_t(bytes.size()));
    if (ZSTD_isError(size))
        return makeError(Tr::tr("Cannot compress a patch: %1.").arg(QString::fromLatin1(ZSTD_getErrorName(size))));
    frame.truncate(qsizetype(size));
    return frame;
}

Result<void> PatchWriter::write(QByteArrayView bytes)
{
    m_hasher.add(bytes);
    m_patchSize += bytes.size();
    return m_sink(bytes);
}

} // namespace kiln::patch
