#include "core/formats/image/containers/container_support.h"
#include "core/formats/image/containers/texture_file.h"

#include <zstd.h>

#include <bit>

// The layout is that of the KTX File Format Specification 2.0; the descriptor's numbers are from the Khronos Data
// Format Specification 1.3.
namespace kiln {
namespace {

using namespace containers;
using enum TextureFormat::Codec;

constexpr qint64 levelIndexOffset = 80;
constexpr qint64 levelEntrySize = 24;
constexpr quint32 zstdScheme = 2;
constexpr quint8 premultipliedFlag = 1;
constexpr QByteArrayView bottomUpEntry("KTXorientation\0ru", 18);
/// Vulkan numbers BC1 without alpha this far below BC1 with it.
constexpr quint32 opaqueBc1Distance = 2;

struct ColorModel
{
    quint8 number;
    QList<quint8> channels; ///< Each takes an equal part of a block's bits.
};

constexpr quint8 alphaChannel = 15;

ColorModel colorModel(const Texture &texture)
{
    switch (texture.format.codec) {
    case Bc1:
        return {128, {quint8(texture.hasAlpha ? 1 : 0)}};
    case Bc3:
        return {130, {alphaChannel, 0}};
    case Bc4:
        return {131, {0}};
    case Bc5:
        return {132, {0, 1}};
    case Bc7:
        return {134, {0}};
    case R16:
        return {1, {0}};
    case Astc:
        return {162, {0}};
    default:
        return {1, {0, 1, 2, alphaChannel}};
    }
}

QByteArray formatDescriptor(const Texture &texture)
{
    constexpr quint8 version = 2, bt709Primaries = 1, linearTransfer = 1, srgbTransfer = 2;
    constexpr quint8 linearQualifier = 0x10, signedFloatQualifiers = 0xc0;
    const TextureFormat &format = texture.format;
    const ColorModel model = colorModel(texture);
    const qsizetype blockSize = 24 + 16 * model.channels.size();

    QByteArray descriptor;
    append<quint32>(descriptor, blockSize + 4, 0);
    append<quint16>(descriptor, version, blockSize);
    append<quint8>(descriptor, model.number, bt709Primaries, texture.srgb ? srgbTransfer : linearTransfer,
                   texture.premultiplied ? premultipliedFlag : 0);
    append<quint8>(descriptor, format.block.width() - 1, format.block.height() - 1, 0, 0);
    append<quint64>(descriptor, format.blockBytes);

    const qsizetype bits = format.blockBytes * 8 / model.channels.size();
    const bool isFloat = format.codec == Rgba16f;
    for (qsizetype sample = 0; sample < model.channels.size(); ++sample) {
        const quint8 channel = model.channels[sample];
        const int qualifiers =
            (isFloat ? signedFloatQualifiers : 0) | (texture.srgb && channel == alphaChannel ? linearQualifier : 0);
        append<quint16>(descriptor, sample * bits);
        append<quint8>(descriptor, bits - 1, channel | qualifiers, 0, 0, 0, 0);
        if (isFloat)
            append<quint32>(descriptor, std::bit_cast<quint32>(-1.0F), std::bit_cast<quint32>(1.0F));
        else
            append<quint32>(descriptor, 0, format.isCompressed() ? 0xffffffff : (1U << bits) - 1);
    }
    return descriptor;
}

qint64 alignedUp(qint64 offset, qint64 alignment)
{
    return (offset + alignment - 1) / alignment * alignment;
}

QByteArray keyValueData(const Texture &texture)
{
    // No version, so that a new release ships the same bytes.
    constexpr QByteArrayView writerEntry("KTXwriter\0Kiln", 15);
    QByteArray data;
    const auto add = [&](QByteArrayView entry) {
        append<quint32>(data, entry.size());
        data += entry;
        data.resize(alignedUp(data.size(), 4), '\0');
    };
    if (texture.bottomUp)
        add(bottomUpEntry);
    add(writerEntry);
    return data;
}

QByteArray compressed(const QByteArray &level, int zstdLevel)
{
    QByteArray packed(qsizetype(ZSTD_compressBound(size_t(level.size()))), Qt::Uninitialized);
    const size_t size =
        ZSTD_compress(packed.data(), size_t(packed.size()), level.data(), size_t(level.size()), zstdLevel);
    if (ZSTD_isError(size))
        qBadAlloc();
    packed.truncate(qsizetype(size));
    return packed;
}

quint32 vulkanFormat(const Texture &texture)
{
    const quint32 code = texture.srgb ? texture.format.vulkan.srgb : texture.format.vulkan.linear;
    return texture.format.codec == Bc1 && !texture.hasAlpha ? code - opaqueBc1Distance : code;
}

Result<QByteArray> readLevel(QByteArrayView file, int level, qint64 expectedSize, bool zstd)
{
    const auto offset = numberAt<quint64>(file, levelIndexOffset + level * levelEntrySize);
    const auto length = numberAt<quint64>(file, levelIndexOffset + level * levelEntrySize + 8);
    if (offset > quint64(file.size()) || length > quint64(file.size()) - offset)
        return damagedTexture();
    const QByteArrayView stored = file.sliced(qsizetype(offset), qsizetype(length));
    if ((zstd ? ZSTD_getFrameContentSize(stored.data(), length) : length) != quint64(expectedSize))
        return damagedTexture();
    if (!zstd)
        return stored.toByteArray();
    QByteArray data(expectedSize, Qt::Uninitialized);
    if (ZSTD_decompress(data.data(), size_t(expectedSize), stored.data(), length) != size_t(expectedSize))
        return damagedTexture();
    return data;
}

} // namespace

QByteArray writeKtx2(const Texture &texture, int zstdLevel)
{
    const bool zstd = zstdLevel > 0;
    const QByteArray descriptor = formatDescriptor(texture);
    const QByteArray keyValues = keyValueData(texture);
    const qsizetype count = texture.levels.size();
    const qint64 descriptorOffset = levelIndexOffset + count * levelEntrySize;
    const qint64 keyValueOffset = descriptorOffset + descriptor.size();

    // The smallest level is stored first, so that a game can show something while the rest streams in.
    QByteArrayList stored(count);
    QList<qint64> offsets(count);
    qint64 end = keyValueOffset + keyValues.size();
    for (qsizetype level = count - 1; level >= 0; --level) {
        stored[level] = zstd ? compressed(texture.levels[level], zstdLevel) : texture.levels[level];
        offsets[level] = alignedUp(end, zstd ? 1 : std::max(texture.format.blockBytes, 4));
        end = offsets[level] + stored[level].size();
    }

    QByteArray file;
    file.reserve(end);
    file += ktx2Signature;
    const int typeSize = texture.format.codec == Rgba16f || texture.format.codec == R16 ? 2 : 1;
    constexpr int depth = 0, layers = 0;
    append<quint32>(file, vulkanFormat(texture), typeSize, texture.size.width(), texture.size.height(), depth, layers,
                    texture.faces, count, zstd ? zstdScheme : 0);
    append<quint32>(file, descriptorOffset, descriptor.size(), keyValueOffset, keyValues.size());
    append<quint64>(file, 0, 0); // No global data.
    for (qsizetype level = 0; level < count; ++level)
        append<quint64>(file, offsets[level], stored[level].size(), texture.levels[level].size());
    file += descriptor + keyValues;
    for (qsizetype level = count - 1; level >= 0; --level) {
        file.resize(offsets[level], '\0');
        file += stored[level];
    }
    return file;
}

Result<Texture> readKtx2(QByteArrayView bytes)
{
    enum Field {
        Format,
        Width = 2,
        Height,
        Depth,
        Layers,
        Faces,
        Levels,
        Scheme,
        DescriptorOffset,
        KeyValueOffset = 11,
        KeyValueLength
    };
    const auto field = [&](Field index) { return numberAt(bytes, ktx2Signature.size() + 4 * index); };
    if (bytes.size() < levelIndexOffset)
        return damagedTexture();
    const bool zstd = field(Scheme) == zstdScheme;
    const bool isCube = field(Faces) == 6 && field(Width) == field(Height);
    if (field(Depth) != 0 || field(Layers) != 0 || (field(Faces) != 1 && !isCube) || (field(Scheme) != 0 && !zstd))
        return foreignTexture();

    const TextureFormat::Codes bc1 = findTextureFormat("bc1")->vulkan;
    const quint32 withAlpha = field(Format) + opaqueBc1Distance;
    const bool isOpaqueBc1 = withAlpha == bc1.linear || withAlpha == bc1.srgb;
    const quint32 count = std::max(field(Levels), 1U);
    auto texture = describedTexture(&TextureFormat::vulkan, isOpaqueBc1 ? withAlpha : field(Format), field(Width),
                                    field(Height), count);
    KILN_TRY(texture);
    texture->hasAlpha = !isOpaqueBc1;
    texture->faces = int(field(Faces));
    texture->bottomUp = bytes.mid(field(KeyValueOffset), field(KeyValueLength)).contains(bottomUpEntry);
    texture->premultiplied = numberAt<quint8>(bytes, qint64(field(DescriptorOffset)) + 15) & premultipliedFlag;
    for (int level = 0; level < int(count); ++level) {
        const auto data = readLevel(bytes, level, texture->faceBytes(level) * texture->faces, zstd);
        KILN_TRY(data);
        texture->levels.append(*data);
    }
    return texture;
}

} // namespace kiln
