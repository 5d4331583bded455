#include "ui/previews/thumbnail.h"

#include "core/formats/image/resample.h"
#include "ui/previews/content/load_content.h"
#include "ui/previews/picture/font_sample.h"
#include "ui/previews/scene/drawing/renderer.h"
#include "ui/previews/sound/waveform.h"
#include "ui/previews/variants/variant.h"

#include <QPainter>

namespace kiln {

using namespace previews;

namespace {

// Thumbnails outlive a change of theme, so this reads on both.
constexpr QColor ink(0xd0, 0x66, 0x33);

QImage fitted(const QImage &image, int size)
{
    const int longSide = std::max(image.width(), image.height());
    // Pixel art stays sharp.
    if (const int factor = size / std::max(longSide, 1); factor > 0)
        return image.scaled(image.size() * factor);
    return resizeImage(image, fitWithin(image.size(), size));
}

QImage fontThumbnail(Reading &reading, int size)
{
    const auto bytes = reading.read(reading.request().files.first());
    const auto sample = bytes ? drawTypeface(*bytes, u"Ag"_s, size / 2, ink) : bytes.error();
    return sample ? fitted(*sample, size) : QImage();
}

QImage sceneThumbnail(const Scene &scene, int size)
{
    return scene.bounds.isEmpty() ? QImage() : renderScene(scene, {.size = {size, size}, .isFine = true});
}

QImage modelThumbnail(Reading &reading, int size)
{
    const auto scene = loadModel(reading, reading.request().files.first());
    return scene ? sceneThumbnail(*scene, size) : QImage();
}

QImage soundThumbnail(Reading &reading, int size)
{
    const auto waveform = loadWaveform(reading, reading.request().files.first());
    if (!waveform)
        return {};
    QImage image(size, size * 2 / 3, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    waveform->paint(painter, image.rect(), ink);
    return image;
}

QImage imageThumbnail(Reading &reading, int size)
{
    const auto image = loadImage(reading, reading.request().files.first(), size);
    return image ? fitted(*image, size) : QImage();
}

} // namespace

QImage thumbnailOf(const QString &absoluteFile, int size)
{
    if (size < 2)
        return {};
    Reading reading({.files = {absoluteFile}, .isSource = true, .isThumbnail = true});
    switch (kindOfFile(absoluteFile)) {
    case FileKind::Image:
        return imageThumbnail(reading, size);
    case FileKind::Typeface:
        return fontThumbnail(reading, size);
    case FileKind::Model:
        return modelThumbnail(reading, size);
    case FileKind::Sound:
        return soundThumbnail(reading, size);
    default:
        return {};
    }
}

QImage resourceThumbnail(const SnapshotPtr &snapshot, const PlatformRow &entry, int size)
{
    if (QImage image = thumbnailOf(snapshot->project->absolute(entry.row->source), size); !image.isNull())
        return image;
    ContentRequest request = requestFor(snapshot, entry);
    request.isThumbnail = true;
    Reading reading(request);
    const auto isDrawn = [](const QString &file) {
        return kindOfFile(file) == FileKind::Image || kindOfFile(file) == FileKind::Model;
    };
    const ProcessorInfo *info = findProcessor(snapshot->project->processors, entry.row->processor);
    if (!(info && info->isScene) && std::ranges::none_of(reading.request().files, isDrawn))
        return {};
    const ContentPtr content = loadContent(reading);
    if (const auto *scene = dynamic_cast<const Scene *>(content.get()))
        return sceneThumbnail(*scene, size);
    const auto *picture = dynamic_cast<const Picture *>(content.get());
    return picture ? fitted(picture->image(), size) : QImage();
}

} // namespace kiln
