#include "core/formats/image/alpha.h"
#include "core/formats/image/decoders/decoders.h"

#include <QIODevice>
#include <QtEndian>

// No packaged reader gets all of TGA right: Qt's refuses run lengths, and stb_image ignores right-to-left rows,
// drops 16-bit alpha and takes a cut-off file for a black one.
namespace kiln::decoders {
namespace {

constexpr qsizetype headerSize = 18;

struct Header
{
    enum Kind { Mapped = 1, TrueColor = 2, Grey = 3 };

    explicit Header(QByteArrayView bytes)
    {
        const auto byte = [&](int at) { return int(quint8(bytes[at])); };
        const auto word = [&](int at) { return int(qFromLittleEndian<quint16>(bytes.data() + at)); };
        idLength = byte(0);
        mapType = byte(1);
        kind = byte(2) & ~8;
        hasRuns = byte(2) & 8;
        firstEntry = word(3);
        entryCount = mapType ? word(5) : 0;
        entryBits = byte(7);
        size = {word(12), word(14)};
        pixelBits = byte(16);
        alphaBits = byte(17) & 15;
        rightToLeft = byte(17) & 16;
        topDown = byte(17) & 32;
    }

    int idLength, mapType, kind, firstEntry, entryCount, entryBits, pixelBits, alphaBits;
    bool hasRuns, rightToLeft, topDown;
    QSize size;
};

bool isColorDepth(int bits)
{
    return bits == 15 || bits == 16 || bits == 24 || bits == 32;
}

enum class AlphaKind { Unstated, Meaningless, Premultiplied };

/// From the extension area of TGA 2.0.
AlphaKind alphaKindOf(QByteArrayView bytes)
{
    constexpr qsizetype footerSize = 26, kindOffset = 494;
    if (bytes.size() < headerSize + footerSize || !bytes.endsWith(QByteArrayView("TRUEVISION-XFILE.\0", 18)))
        return AlphaKind::Unstated;
    const qsizetype area = qFromLittleEndian<quint32>(bytes.last(footerSize).data());
    if (area < headerSize || area + kindOffset >= bytes.size() - footerSize)
        return AlphaKind::Unstated;
    const auto kind = quint8(bytes[area + kindOffset]);
    return kind <= 1 ? AlphaKind::Meaningless : kind == 4 ? AlphaKind::Premultiplied : AlphaKind::Unstated;
}

class PixelReader
{
public:
    PixelReader(const Header &header, QByteArrayView bytes) : m_header(header), m_rest(bytes)
    {
        take(headerSize + header.idLength);
        for (int entry = 0; entry < header.entryCount; ++entry)
            m_palette.push_back(color(header.entryBits));
    }

    [[nodiscard]] bool ranOut() const { return m_ranOut; }

    BytePixel next()
    {
        if (!m_header.hasRuns)
            return pixel();
        if (m_leftInPacket-- > 0)
            return m_repeats ? m_repeated : pixel();
        const quint8 packet = *take(1);
        m_leftInPacket = packet & 127;
        m_repeats = packet & 128;
        return m_repeated = pixel();
    }

private:
    const quint8 *take(qsizetype count)
    {
        static constexpr quint8 zeros[4] = {};
        m_ranOut = m_ranOut || m_rest.size() < count;
        if (m_ranOut)
            return zeros;
        return reinterpret_cast<const quint8 *>(std::exchange(m_rest, m_rest.sliced(count)).data());
    }

    BytePixel color(int bits)
    {
        const quint8 *bytes = take((bits + 7) / 8);
        if (bits >= 24)
            return {bytes[2], bytes[1], bytes[0], bits == 32 ? bytes[3] : quint8(255)};
        const int packed = qFromLittleEndian<quint16>(bytes);
        const auto widen = [](int five) { return quint8((five & 31) << 3 | (five & 31) >> 2); };
        const bool clear = bits == 16 && m_header.alphaBits == 1 && !(packed & 0x8000);
        return {widen(packed >> 10), widen(packed >> 5), widen(packed), quint8(clear ? 0 : 255)};
    }

    BytePixel pixel()
    {
        if (m_header.kind == Header::TrueColor)
            return color(m_header.pixelBits);
        const bool wide = m_header.pixelBits == 16;
        const quint8 *bytes = take(wide ? 2 : 1);
        if (m_header.kind == Header::Grey)
            return {bytes[0], bytes[0], bytes[0], wide ? bytes[1] : quint8(255)};
        const auto entry = size_t((wide ? bytes[0] | bytes[1] << 8 : bytes[0]) - m_header.firstEntry);
        return entry < m_palette.size() ? m_palette[entry] : BytePixel{0, 0, 0, 255};
    }

    const Header &m_header;
    QByteArrayView m_rest;
    std::vector<BytePixel> m_palette;
    BytePixel m_repeated{};
    int m_leftInPacket = 0;
    bool m_repeats = false;
    bool m_ranOut = false;
};

} // namespace

bool looksLikeTga(QByteArrayView start)
{
    if (start.size() < headerSize)
        return false;
    const Header header(start);
    if (header.mapType > 1 || (header.entryCount > 0 && !isColorDepth(header.entryBits)))
        return false;
    if (header.kind == Header::TrueColor)
        return isColorDepth(header.pixelBits);
    return (header.kind == Header::Grey || (header.kind == Header::Mapped && header.entryCount > 0))
           && (header.pixelBits == 8 || header.pixelBits == 16);
}

QSize tgaSize(QIODevice &device)
{
    const QByteArray start = device.read(headerSize);
    return start.size() == headerSize ? Header(start).size : QSize();
}

Result<QImage> decodeTga(QByteArrayView bytes)
{
    const Header header(bytes);
    QImage image(header.size, QImage::Format_RGBA8888);
    if (image.isNull())
        return outOfMemory();
    PixelReader reader(header, bytes);
    const auto pixels = pixelsOf<BytePixel>(image);
    for (BytePixel &pixel : pixels) {
        pixel = reader.next();
        if (reader.ranOut())
            return endsEarly();
    }
    // Some programs pad colour to 32 bits with zeros.
    const auto isClear = [](const BytePixel &pixel) { return pixel[3] == 0; };
    const AlphaKind alpha = alphaKindOf(bytes);
    if (alpha == AlphaKind::Meaningless || (header.alphaBits == 0 && std::ranges::all_of(pixels, isClear)))
        makeOpaque(image);
    else if (alpha == AlphaKind::Premultiplied)
        unpremultiplyAlpha(image, false);
    image.mirror(header.rightToLeft, !header.topDown);
    return image;
}

} // namespace kiln::decoders
