#include "core/formats/image/containers/metadata.h"

#include <QBuffer>
#include <QImageReader>
#include <QtEndian>

namespace kiln {
namespace {

constexpr QByteArrayView pngSignature = "\x89PNG\r\n\x1A\n";

std::optional<QByteArray> barePng(QByteArrayView rest)
{
    constexpr qsizetype framing = 12;
    static const QByteArrayList needed{"IHDR", "PLTE", "tRNS", "IDAT", "IEND"};
    QByteArray bare = pngSignature.toByteArray();
    for (rest = rest.sliced(pngSignature.size()); rest.size() >= framing;) {
        const qsizetype size = qsizetype(qFromBigEndian<quint32>(rest.data())) + framing;
        if (size > rest.size())
            break;
        const QByteArrayView type = rest.sliced(4, 4);
        if (needed.contains(type))
            bare += rest.first(size);
        if (type == "IEND")
            return bare;
        rest = rest.sliced(size);
    }
    return {};
}

/// Within a scan, 0xFF is followed by zero or by a restart marker.
qsizetype endOfScan(QByteArrayView file, qsizetype at)
{
    while ((at = file.indexOf('\xFF', at)) >= 0 && at + 1 < file.size()) {
        if (const uchar next = file[at + 1]; next != 0 && (next & 0xF8) != 0xD0)
            return at;
        at += 2;
    }
    return file.size();
}

bool isTurned(const QByteArray &jpeg)
{
    QBuffer device;
    device.setData(jpeg);
    return QImageReader(&device, "jpeg").transformation() != QImageIOHandler::TransformationNone;
}

/// Browsers and engines decode only 8-bit, Huffman-coded grey and colour.
bool isRareFrame(uchar marker, QByteArrayView content)
{
    constexpr uchar baseline = 0xC0, progressive = 0xC2, huffmanTables = 0xC4;
    const bool isFrame = (marker & 0xF0) == baseline && marker != huffmanTables;
    return isFrame && (marker > progressive || content.size() < 6 || content[0] != 8 || content[5] > 3);
}

std::optional<QByteArray> bareJpeg(const QByteArray &file)
{
    constexpr uchar endOfImage = 0xD9, startOfScan = 0xDA, jfif = 0xE0, exif = 0xE1, adobe = 0xEE;
    constexpr qsizetype jfifWithoutThumbnail = 18;
    QByteArray bare = file.first(2);
    for (QByteArrayView rest = QByteArrayView(file).sliced(2); rest.size() >= 2 && rest.startsWith('\xFF');) {
        const uchar marker = rest[1];
        if (marker == endOfImage)
            return bare.append(rest.first(2));
        qsizetype size = marker == 0xFF ? 1 : rest.size() < 4 ? 4 : 2 + qFromBigEndian<quint16>(rest.data() + 2);
        const QByteArrayView content = rest.mid(4);
        if (size > rest.size() || (marker == exif && content.startsWith("Exif") && isTurned(file)))
            break;
        if (isRareFrame(marker, content))
            break;
        size = marker == startOfScan ? endOfScan(rest, size) : size;
        if (marker < jfif || (marker == jfif && content.startsWith("JFIF") && size == jfifWithoutThumbnail)
            || (marker == adobe && content.startsWith("Adobe")))
            bare += rest.first(size);
        rest = rest.sliced(size);
    }
    return {};
}

} // namespace

std::optional<QByteArray> withoutMetadata(const QByteArray &file)
{
    return file.startsWith(pngSignature) ? barePng(file) : file.startsWith("\xFF\xD8") ? bareJpeg(file) : std::nullopt;
}

std::optional<QByteArray> webPWithoutMetadata(QByteArrayView file)
{
    constexpr qsizetype headerSize = 12, overhead = 8;
    constexpr char alphaFlag = 0x10;
    QByteArray bare = file.left(headerSize).toByteArray();
    for (QByteArrayView rest = file.mid(headerSize); rest.size() > overhead;) {
        const qsizetype length = qFromLittleEndian<quint32>(rest.data() + 4);
        QByteArray chunk = rest.left(overhead + length + length % 2).toByteArray();
        rest = rest.sliced(chunk.size());
        if (chunk.startsWith("VP8X") && length > 0)
            chunk[overhead] &= alphaFlag;
        if (chunk.startsWith("VP8") || chunk.startsWith("ALPH"))
            bare += chunk;
        if (chunk.startsWith("VP8 ") || chunk.startsWith("VP8L")) {
            qToLittleEndian(quint32(bare.size() - overhead), bare.data() + 4);
            return bare;
        }
    }
    return {};
}

} // namespace kiln
