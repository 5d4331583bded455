#include "core/formats/image/decoders/decoders.h"

#include <KZip>

#include <QIODevice>

// A Krita document is a zip archive that holds the flattened picture as a PNG.
namespace kiln::decoders {
namespace {

const KArchiveFile *mergedImage(KZip &zip)
{
    return zip.open(QIODevice::ReadOnly) ? zip.directory()->file(u"mergedimage.png"_s) : nullptr;
}

QByteArray mergedPng(QByteArrayView bytes)
{
    const auto device = openBytes(bytes);
    KZip zip(device.get());
    const KArchiveFile *file = mergedImage(zip);
    return file ? file->data() : QByteArray();
}

} // namespace

QSize kritaSize(QIODevice &device)
{
    KZip zip(&device);
    const KArchiveFile *file = mergedImage(zip);
    const std::unique_ptr<QIODevice> png(file ? file->createDevice() : nullptr);
    return png ? pngSize(*png) : QSize();
}

Result<QImage> decodeKrita(QByteArrayView bytes)
{
    const QByteArray png = mergedPng(bytes);
    return png.isEmpty() ? endsEarly() : decodePng(png);
}

QByteArray kritaProfile(QByteArrayView bytes)
{
    return pngProfile(mergedPng(bytes));
}

} // namespace kiln::decoders
