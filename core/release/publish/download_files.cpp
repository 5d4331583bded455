#include "core/release/publish/download_files.h"

#include "core/release/patch/make_patch.h"
#include "core/release/publish/forwarding_device.h"

#include <KCompressionDevice>
#include <QFile>

#include <kiln/patch.h>

namespace kiln {
namespace {

KCompressionDevice::CompressionType typeOf(const QString &compression)
{
    return compression == u"zstd" ? KCompressionDevice::Zstd : KCompressionDevice::GZip;
}

/// KArchive puts the time of day in a gzip header.
QByteArray withoutTime(QByteArrayView gzipStart)
{
    constexpr qsizetype timeOffset = 4, timeSize = 4;
    return gzipStart.toByteArray().replace(timeOffset, timeSize, QByteArray(timeSize, '\0'));
}

Result<Content> compress(const QString &source, const QString &compression, AtomicFile &file, const Monitor &monitor)
{
    Hasher hasher;
    bool isGzipStart = typeOf(compression) == KCompressionDevice::GZip;
    ForwardingDevice device([&](QByteArrayView piece) {
        const QByteArray bytes = std::exchange(isGzipStart, false) ? withoutTime(piece) : piece.toByteArray();
        hasher.add(bytes);
        return file.write(bytes);
    });
    KCompressionDevice compressor(&device, false, typeOf(compression));
    const auto failure = [&] {
        return makeError(Tr::tr("Cannot compress with %1: %2").arg(compression, compressor.errorString()));
    };
    if (!compressor.open(QIODevice::WriteOnly))
        return failure();
    KILN_TRY(streamFile(source.toStdString(), [&](QByteArrayView piece) -> Result<void> {
        if (monitor.isCancelled())
            return cancellation();
        if (!piece.isEmpty() && compressor.write(piece.data(), piece.size()) != piece.size())
            return failure();
        return device.check();
    }));
    compressor.close();
    const auto written = device.finish();
    KILN_TRY(written);
    return Content{hasher.finish(), written->size};
}

/// Empty if it cannot be read.
runtime::Bytes mapped(QFile &file)
{
    const uchar *bytes = file.open(QIODevice::ReadOnly) ? file.map(0, file.size()) : nullptr;
    return bytes ? std::as_bytes(std::span(bytes, size_t(file.size()))) : runtime::Bytes();
}

/// Applies it as a game would.
bool patchGives(const QString &patch, const PackageOnDisk &from, const PackageOnDisk &to, const Monitor &monitor)
{
    QFile oldFile(from.path), patchFile(patch);
    const auto digest =
        runtime::applyPatch(mapped(oldFile), mapped(patchFile), [&](runtime::Bytes) -> runtime::Expected<void> {
            return monitor.isCancelled() ? runtime::Error{"cancelled"} : runtime::Expected<void>();
        });
    return digest && Digest::fromHex(QString::fromStdString(*digest)) == packageDigest(to.file);
}

} // namespace

QString compressedName(const QString &packageFile, const QString &compression)
{
    return packageFile + (typeOf(compression) == KCompressionDevice::Zstd ? ".zst" : ".gz");
}

bool copyGivesPackage(const QString &path, const QString &packageFile, const QString &compression,
                      const Monitor &monitor)
{
    Hasher hasher;
    KCompressionDevice reader(path, typeOf(compression));
    QByteArray buffer(256 << 10, Qt::Uninitialized);
    for (bool more = reader.open(QIODevice::ReadOnly); more && !monitor.isCancelled();) {
        const qint64 count = reader.read(buffer.data(), buffer.size());
        more = count > 0;
        if (more)
            hasher.add(QByteArrayView(buffer).first(count));
    }
    return hasher.finish() == packageDigest(packageFile);
}

Result<StagedFile> stageCompressedCopy(const PackageOnDisk &package, const QString &compression, const QString &folder,
                                       const Monitor &monitor)
{
    const QString name = compressedName(package.file, compression);
    auto file = AtomicFile::create((folder + '/' + name).toStdString());
    KILN_TRY(file);
    const auto content = compress(package.path, compression, *file, monitor);
    KILN_TRY(content);
    StagedFile copy{name, *content, std::move(*file)};
    if (!copyGivesPackage(copy.path(), package.file, compression, monitor))
        return makeError(Tr::tr("%1 does not give its package back. Check this disk.").arg(name), folder);
    return copy;
}

Result<std::optional<StagedFile>> stagePatch(const PackageOnDisk &from, const PackageOnDisk &to, qint64 limit,
                                             const QString &folder, const Monitor &monitor)
{
    auto file = AtomicFile::create((folder + '/' + to.file + ".patch").toStdString());
    KILN_TRY(file);
    qint64 size = 0;
    const auto summary = makePatch(from.path, to.path, [&](QByteArrayView piece) -> Result<void> {
        size += piece.size();
        return size >= limit || monitor.isCancelled() ? cancellation() : file->write(piece);
    });
    if (size >= limit)
        return std::nullopt;
    KILN_TRY(summary);
    StagedFile patch{summary->patch.digest.toString() + ".patch", summary->patch, std::move(*file)};
    if (!patchGives(patch.path(), from, to, monitor))
        return makeError(Tr::tr("%1 does not give its package back. Check this disk.").arg(patch.name), folder);
    return std::optional(std::move(patch));
}

} // namespace kiln
