#include "core/formats/blend/packing.h"

#include <QtEndian>

#include <libdeflate.h>
#include <zstd.h>

namespace kiln::blend {
namespace {

constexpr QByteArrayView gzipMagic = "\x1F\x8B";
constexpr QByteArrayView zstdMagic = "\x28\xB5\x2F\xFD";

QByteArray fromGzip(QByteArrayView file)
{
    const qsizetype size = file.size() < 4 ? 0 : qFromLittleEndian<quint32>(file.last(4).data());
    const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> inflater(
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    if (size > maxUnpackedBytes || !inflater)
        return {};
    QByteArray plain(size, Qt::Uninitialized);
    const auto result = libdeflate_gzip_decompress(inflater.get(), file.data(), size_t(file.size()), plain.data(),
                                                   size_t(size), nullptr);
    return result == LIBDEFLATE_SUCCESS ? plain : QByteArray();
}

QByteArray fromZstd(QByteArrayView file)
{
    const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> stream(ZSTD_createDCtx(), ZSTD_freeDCtx);
    QByteArray plain;
    QByteArray room(qsizetype(ZSTD_DStreamOutSize()), Qt::Uninitialized);
    ZSTD_inBuffer in{file.data(), size_t(file.size()), 0};
    for (size_t pending = 1; pending != 0 || in.pos < in.size;) {
        ZSTD_outBuffer out{room.data(), size_t(room.size()), 0};
        pending = ZSTD_decompressStream(stream.get(), &out, &in);
        const bool isCutShort = pending != 0 && in.pos == in.size && out.pos < out.size;
        if (ZSTD_isError(pending) || isCutShort || plain.size() > maxUnpackedBytes)
            return {};
        plain.append(room.constData(), qsizetype(out.pos));
    }
    return plain;
}

} // namespace

bool isPacked(QByteArrayView file)
{
    return file.startsWith(gzipMagic) || file.startsWith(zstdMagic);
}

QByteArray unpacked(const QByteArray &file)
{
    return file.startsWith(gzipMagic) ? fromGzip(file) : file.startsWith(zstdMagic) ? fromZstd(file) : file;
}

QByteArray packedLike(const QByteArray &former, const QByteArray &plain)
{
    constexpr int level = 3;
    const auto size = size_t(plain.size());
    if (!isPacked(former))
        return plain;
    QByteArray packed(qsizetype(std::max(ZSTD_compressBound(size), libdeflate_gzip_compress_bound(nullptr, size))),
                      Qt::Uninitialized);
    size_t used = 0;
    if (former.startsWith(zstdMagic)) {
        used = ZSTD_compress(packed.data(), size_t(packed.size()), plain.data(), size, level);
    } else if (libdeflate_compressor *deflater = libdeflate_alloc_compressor(level)) {
        used = libdeflate_gzip_compress(deflater, plain.data(), size, packed.data(), size_t(packed.size()));
        libdeflate_free_compressor(deflater);
    }
    // Blender opens a plain file just as well.
    return used == 0 || ZSTD_isError(used) ? plain : packed.first(qsizetype(used));
}

} // namespace kiln::blend
