#pragma once

#include "core/release/patch/package_file.h"

#include <kiln/patch.h>

struct ZSTD_CCtx_s;

namespace kiln::patch {

/// Writes the patch format. Each call accounts for the next bytes of the new package, and neighbours of
/// one kind are merged into one step. Owned by one thread.
class PatchWriter
{
public:
    /// The most that delta() takes of the new package. It may take twice as much of the old one.
    static constexpr qint64 pieceSize = runtime::patch_format::maxPieceSize / 2;

    PatchWriter(PackageFile &oldPackage, PackageFile &newPackage, ByteSink sink);

    Result<void> begin();
    /// Bytes that the old package has at `oldRange`.
    Result<void> copy(Range oldRange);
    /// Bytes that are like nothing in the old package.
    Result<void> insert(qint64 size);
    /// Bytes that resemble the old package's at `oldRange`.
    Result<void> delta(Range oldRange, qint64 size);
    Result<Content> finish();

private:
    Result<void> flushCopy();
    Result<void> flushInsert();
    Result<void> writeDecodeStep(Range oldRange, qint64 size);
    Result<QByteArray> compress(const QByteArray &bytes, const QByteArray &prefix);
    Result<void> write(QByteArrayView bytes);

    PackageFile &m_old;
    PackageFile &m_new;
    ByteSink m_sink;
    std::unique_ptr<ZSTD_CCtx_s, size_t (*)(ZSTD_CCtx_s *)> m_context;
    Hasher m_hasher;
    qint64 m_patchSize = 0;
    qint64 m_covered = 0; ///< How much of the new package the written steps give.
    Range m_pendingCopy;
    qint64 m_pendingInsert = 0;
};

} // namespace kiln::patch
