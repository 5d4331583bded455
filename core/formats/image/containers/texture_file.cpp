#include "core/formats/image/containers/texture_file.h"

#include "core/formats/image/containers/container_support.h"
#include "core/formats/image/decoders/decoders.h"

#include <QIODevice>

namespace kiln {

Diagnostic containers::damagedTexture()
{
    return makeError(Tr::tr("The texture is damaged. Build it again."));
}

Diagnostic containers::foreignTexture()
{
    return makeError(Tr::tr("This is not a kind of texture that Kiln builds."));
}

Result<Texture> containers::describedTexture(TextureFormat::Codes TextureFormat::*api, quint32 code, quint32 width,
                                             quint32 height, quint32 levelCount)
{
    const auto formats = textureFormats();
    const auto format = std::ranges::find_if(
        formats, [&](const TextureFormat &row) { return (row.*api).linear == code || (row.*api).srgb == code; });
    if (code == 0 || format == formats.end() || width > maxImageSide || height > maxImageSide)
        return foreignTexture();
    const QSize size{int(width), int(height)};
    if (size.isEmpty() || levelCount > quint32(fullLevelCount(size)))
        return damagedTexture();
    return Texture{.format = *format, .size = size, .srgb = ((*format).*api).srgb == code};
}

Result<Texture> readTexture(QByteArrayView bytes)
{
    if (bytes.startsWith(containers::ktx2Signature))
        return readKtx2(bytes);
    if (bytes.startsWith(containers::ddsSignature))
        return readDds(bytes);
    const auto header = readImageHeader(*decoders::openBytes(bytes));
    const TextureFormat *format = header ? findTextureFormat(imageFormatName(header->format).toLower()) : nullptr;
    if (!format)
        return containers::foreignTexture();
    return Texture{.format = *format, .size = header->size, .levels = {bytes.toByteArray()}};
}

} // namespace kiln
