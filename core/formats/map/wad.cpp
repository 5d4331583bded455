#include "core/formats/map/wad.h"

#include "core/base/decoded_text.h"

#include <QtEndian>

namespace kiln::worlds {
namespace {

constexpr qint64 headerSize = 12;
constexpr qint64 entrySize = 32;
constexpr qint64 nameSize = 16;
constexpr qint64 textureHeaderSize = 40;
constexpr qint64 largestSide = 8192;

enum LumpType : char { Palette = 0x40, HalfLifeTexture = 0x43, QuakeTexture = 0x44 };

qint64 numberAt(QByteArrayView bytes, qint64 offset)
{
    return qFromLittleEndian<quint32>(bytes.data() + offset);
}

/// Empty unless all of it is there.
QByteArrayView part(QByteArrayView bytes, qint64 offset, qint64 size)
{
    return offset + size <= bytes.size() ? bytes.sliced(offset, size) : QByteArrayView();
}

} // namespace

QByteArray WadTexture::toRgba(QByteArrayView colours) const
{
    constexpr quint8 clearIndex = 255;
    QByteArray pixels;
    pixels.reserve(indices.size() * 4);
    for (const quint8 index : indices) {
        if (isMasked && index == clearIndex)
            pixels.append(4, '\0');
        else
            pixels.append(colours.sliced(qsizetype(index) * 3, 3)).append('\xFF');
    }
    return pixels;
}

Result<Wad> Wad::open(const QByteArray &bytes)
{
    if (bytes.size() < headerSize || !(bytes.startsWith("WAD2") || bytes.startsWith("WAD3")))
        return makeError(Tr::tr("This is not a WAD2 or WAD3 file."));
    const qint64 directorySize = numberAt(bytes, 4) * entrySize;
    const QByteArrayView directory = part(bytes, numberAt(bytes, 8), directorySize);
    if (directory.size() != directorySize)
        return makeError(Tr::tr("This WAD's list of contents is damaged. Was the file cut short?"));

    Wad wad;
    wad.m_bytes = bytes;
    wad.m_texturesHavePalettes = bytes.startsWith("WAD3");
    for (qint64 offset = 0; offset < directory.size(); offset += entrySize) {
        const QByteArrayView entry = directory.sliced(offset, entrySize);
        const char type = entry[12];
        const bool isCompressed = entry[13] != 0;
        const QByteArrayView lump =
            isCompressed ? QByteArrayView() : part(bytes, numberAt(entry, 0), numberAt(entry, 4));
        const char *name = entry.data() + entrySize - nameSize;
        if (type == Palette)
            wad.m_palette = part(lump, 0, paletteBytes);
        else if (type == QuakeTexture || type == HalfLifeTexture)
            wad.m_lumps.insert(decodeText({name, qsizetype(qstrnlen(name, nameSize))}).text.toCaseFolded(), lump);
    }
    return wad;
}

Result<WadTexture> Wad::texture(const QString &name) const
{
    const auto damaged = [&] { return makeError(Tr::tr("The texture \"%1\" in this WAD is damaged.").arg(name)); };
    const QByteArrayView lump = m_lumps.value(name.toCaseFolded());
    if (lump.size() < textureHeaderSize)
        return damaged();
    const qint64 width = numberAt(lump, 16);
    const qint64 height = numberAt(lump, 20);
    if (width > largestSide || height > largestSide || numberAt(lump, 24) < textureHeaderSize)
        return damaged();

    WadTexture texture{.size = QSize(int(width), int(height)),
                       .indices = part(lump, numberAt(lump, 24), width * height),
                       .palette = m_palette,
                       .isMasked = name.startsWith(u'{')};
    if (m_texturesHavePalettes) {
        // It follows the fourth mip level and a 16-bit count of its colours.
        texture.palette = part(lump, numberAt(lump, 36) + (width / 8) * (height / 8) + 2, paletteBytes);
    }
    if (texture.indices.isEmpty() || (m_texturesHavePalettes && texture.palette.isEmpty()))
        return damaged();
    return texture;
}

} // namespace kiln::worlds
