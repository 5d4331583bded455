#include "ui/previews/picture/picture.h"

#include "core/formats/image/color_conversion.h"
#include "core/formats/image/containers/texture_file.h"
#include "core/formats/image/image_reader.h"
#include "core/formats/image/resample.h"
#include "core/formats/image/texture_codec.h"

namespace kiln::previews {
namespace {

constexpr int smallestReduction = 128;

bool isGpuTexture(QByteArrayView bytes)
{
    return bytes.startsWith("DDS ") || bytes.startsWith("\xabKTX");
}

/// As its maker saw it.
Result<QImage> decodeToShow(Reading &reading, const QString &file, QByteArrayView bytes)
{
    const auto read = [&](const QString &relative) { return reading.read(QFileInfo(file).dir().filePath(relative)); };
    auto image = decodeImage(bytes, ImageDepth::Original, nullptr, {.read = read});
    if (image)
        convertToPlainColor(*image, bytes);
    return image;
}

Result<Picture> pictureOfImage(Reading &reading, const QString &file, QByteArrayView bytes)
{
    const auto image = decodeToShow(reading, file, bytes);
    KILN_TRY(image);
    Picture picture(*image);
    if (const auto format = recogniseImage(bytes))
        picture.format = imageFormatName(*format);
    if (hasFloatPixels(*image))
        picture.stored = *image;
    return picture;
}

Result<Picture> pictureOfTexture(QByteArrayView bytes, int mipmap)
{
    const auto texture = readTexture(bytes);
    KILN_TRY(texture);
    const int level = std::min(mipmap, int(texture->levels.size()) - 1);
    const auto image = previewLevel(*texture, level);
    KILN_TRY(image);

    Picture picture(*image);
    picture.format = QString(texture->format.name).toUpper().replace("ASTC", "ASTC ").replace(u'X', u'×');
    picture.isCube = texture->faces > 1;
    picture.channels = texture->format.channels;
    for (int each = 0; each < texture->levels.size(); ++each)
        picture.mipmaps.append(texture->levelSize(each));
    if (picture.isCube) {
        picture.extent = "6 × " + sizeText(texture->levelSize(level));
    } else if (texture->premultiplied || texture->format.codec == TextureFormat::Codec::Rgba16f) {
        const auto stored = decodeLevel(*texture, level);
        KILN_TRY(stored);
        picture.stored = *stored;
    }
    return picture;
}

} // namespace

Picture::Picture(const QImage &pixels) : Content(Kind::Picture), reductions{toBytePixels(pixels, ImageUsage::Color)}
{
    extent = sizeText(pixels.size());
    while (std::max(reductions.last().width(), reductions.last().height()) > smallestReduction)
        reductions.append(halveImage(reductions.last(), ImageUsage::Color));
}

QString Picture::valuesAt(QPoint pixel) const
{
    const QImage &values = stored.isNull() ? image() : stored;
    return visitPixels(values, [&](auto pixels) {
        QStringList numbers;
        for (const auto value : std::span(pixels[size_t(pixel.y()) * values.width() + pixel.x()]).first(channels))
            numbers.append(QLocale().toString(double(value), 'g', 4));
        return numbers.join(u' ');
    });
}

QString sizeText(QSize size)
{
    return u"%1 × %2"_s.arg(size.width()).arg(size.height());
}

QStringList pageNames(qsizetype count)
{
    QStringList names;
    while (names.size() < count)
        names.append(Tr::tr("Page %1").arg(names.size() + 1));
    return names;
}

Result<Picture> loadPicture(Reading &reading, const QString &file)
{
    const auto bytes = reading.read(file);
    KILN_TRY(bytes);
    return isGpuTexture(*bytes) ? pictureOfTexture(*bytes, reading.options().mipmap)
                                : pictureOfImage(reading, file, *bytes);
}

Result<Picture> loadPages(Reading &reading, const QStringList &pages)
{
    const QString &page = pages[reading.part(pages.size())];
    auto picture = loadPicture(reading, page);
    KILN_TRY(picture);
    picture->parts = pageNames(pages.size());
    return picture;
}

Result<QImage> loadImage(Reading &reading, const QString &file, int side)
{
    const auto bytes = reading.read(file);
    KILN_TRY(bytes);
    if (!isGpuTexture(*bytes)) {
        const auto image = decodeToShow(reading, file, *bytes);
        KILN_TRY(image);
        return toBytePixels(*image, ImageUsage::Color);
    }
    const auto texture = readTexture(*bytes);
    KILN_TRY(texture);
    int level = int(texture->levels.size()) - 1;
    while (level > 0 && std::max(texture->levelSize(level).width(), texture->levelSize(level).height()) < side)
        --level;
    return previewLevel(*texture, level);
}

Difference differenceOf(const Picture &first, const Picture &second)
{
    const QSize size = first.image().size().boundedTo(second.image().size());
    const auto atSize = [size](const QImage &image) { return image.size() == size ? image : resizeImage(image, size); };
    QImage differences = atSize(first.image());
    const QImage other = atSize(second.image());
    const auto theirs = pixelsOf<BytePixel>(other);

    int largest = 0;
    for (size_t index = 0; BytePixel & pixel : pixelsOf<BytePixel>(differences)) {
        const BytePixel &their = theirs[index++];
        const int visibility = std::min(pixel[3], their[3]);
        for (size_t channel = 0; channel < 3; ++channel)
            pixel[channel] = quint8((std::abs(pixel[channel] - their[channel]) * visibility + 127) / 255);
        pixel[3] = quint8(std::abs(pixel[3] - their[3]));
        largest = std::max<int>(largest, std::ranges::max(pixel));
    }

    auto picture = std::make_shared<Picture>(differences);
    picture->isDifference = true;
    picture->isCube = first.isCube && second.isCube;
    for (qsizetype level = 1; level < picture->reductions.size(); ++level)
        picture->reductions[level] = halveImage(picture->reductions[level - 1], ImageUsage::Data);
    return {picture, largest};
}

} // namespace kiln::previews
