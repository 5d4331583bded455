#include "core/formats/image/containers/container_support.h"
#include "core/formats/image/containers/texture_file.h"

// The layout is that of Direct3D's DDS_HEADER and DDS_HEADER_DXT10.
namespace kiln {
namespace {

using namespace containers;

constexpr qint64 headerEnd = 128;
constexpr qint64 extendedHeaderEnd = 148;
constexpr qint64 fourCcOffset = 84;
constexpr quint32 wholeCubeCaps = 0xfe00;
constexpr quint32 straightAlphaMode = 1;
constexpr quint32 premultipliedAlphaMode = 2;

/// Linear BC1 and BC3 have the old header, which every reader knows.
constexpr std::pair<QByteArrayView, quint32> oldFormats[] = {{"DXT1", 71}, {"DXT5", 77}};

QByteArrayView fourCcOf(quint32 dxgiFormat)
{
    const auto *old = std::ranges::find_if(oldFormats, [&](const auto &row) { return row.second == dxgiFormat; });
    return old == std::end(oldFormats) ? "DX10" : old->first;
}

quint32 dxgiFormatOf(QByteArrayView file)
{
    const QByteArrayView fourCc = file.sliced(fourCcOffset, 4);
    for (const auto &[name, code] : oldFormats) {
        if (fourCc == name)
            return code;
    }
    return fourCc == "DX10" ? numberAt(file, headerEnd) : 0;
}

} // namespace

QByteArray writeDds(const Texture &texture)
{
    constexpr quint32 requiredFlags = 0x1007, pitchFlag = 0x8, levelCountFlag = 0x20000, linearSizeFlag = 0x80000;
    constexpr quint32 textureCap = 0x1000, mipmapCaps = 0x400008, complexCap = 0x8, cubeFlag = 0x4;
    constexpr quint32 headerSize = 124, pixelFormatSize = 32, fourCcFlag = 4, twoDimensional = 3;
    const TextureFormat &format = texture.format;
    const quint32 dxgiFormat = texture.srgb ? format.dxgi.srgb : format.dxgi.linear;
    const QByteArrayView fourCc = fourCcOf(dxgiFormat);
    const bool isCube = texture.faces > 1;
    const QSize pitched = format.isCompressed() ? texture.size : QSize(texture.size.width(), 1);

    QByteArray file = ddsSignature.toByteArray();
    append<quint32>(file, headerSize,
                    requiredFlags | levelCountFlag | (format.isCompressed() ? linearSizeFlag : pitchFlag),
                    texture.size.height(), texture.size.width(), format.levelBytes(pitched), 0, texture.levels.size());
    file.resize(fourCcOffset - 8, '\0');
    append<quint32>(file, pixelFormatSize, fourCcFlag);
    file += fourCc;
    append<quint32>(file, 0, 0, 0, 0, 0); // No bit count or masks.
    append<quint32>(file, textureCap | (texture.levels.size() > 1 ? mipmapCaps : 0) | (isCube ? complexCap : 0),
                    isCube ? wholeCubeCaps : 0);
    file.resize(headerEnd, '\0');
    if (fourCc == "DX10")
        append<quint32>(file, dxgiFormat, twoDimensional, isCube ? cubeFlag : 0, 1,
                        texture.premultiplied ? premultipliedAlphaMode : straightAlphaMode);
    for (int face = 0; face < texture.faces; ++face) {
        for (int level = 0; level < texture.levels.size(); ++level)
            file +=
                QByteArrayView(texture.levels[level]).sliced(face * texture.faceBytes(level), texture.faceBytes(level));
    }
    return file;
}

Result<Texture> readDds(QByteArrayView bytes)
{
    constexpr qint64 heightOffset = 12, widthOffset = 16, levelCountOffset = 28, cubeCapsOffset = 112;
    if (bytes.size() < headerEnd)
        return damagedTexture();
    const quint32 count = std::max(numberAt(bytes, levelCountOffset), 1U);
    auto texture = describedTexture(&TextureFormat::dxgi, dxgiFormatOf(bytes), numberAt(bytes, widthOffset),
                                    numberAt(bytes, heightOffset), count);
    KILN_TRY(texture);

    const bool extended = bytes.sliced(fourCcOffset, 4) == "DX10";
    texture->premultiplied = extended && (numberAt(bytes, extendedHeaderEnd - 4) & 7) == premultipliedAlphaMode;
    if (numberAt(bytes, cubeCapsOffset) == wholeCubeCaps && texture->size == texture->size.transposed())
        texture->faces = 6;
    texture->levels.resize(count);
    qint64 offset = extended ? extendedHeaderEnd : headerEnd;
    for (int face = 0; face < texture->faces; ++face) {
        for (int level = 0; level < int(count); ++level) {
            const qint64 size = texture->faceBytes(level);
            if (offset + size > bytes.size())
                return damagedTexture();
            texture->levels[level] += bytes.sliced(offset, size);
            offset += size;
        }
    }
    return texture;
}

} // namespace kiln
