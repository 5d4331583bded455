#include "ui/previews/picture/flip_book.h"

#include "core/formats/aseprite/painter.h"
#include "core/formats/aseprite/reader.h"

namespace kiln::previews {
namespace {

constexpr int usualMilliseconds = 100;
constexpr qint64 maxPixels = 100'000'000;
constexpr qint64 maxFrames = 10'000;

/// Holds each frame once, however often it plays. A very long animation is cut short.
class FlipBook
{
public:
    Result<void> add(const QString &name, int milliseconds, const std::function<Result<QImage>()> &draw)
    {
        if (m_pixels > maxPixels || m_frames.size() >= maxFrames)
            return {};
        if (!m_pictures.contains(name)) {
            const auto image = draw();
            KILN_TRY(image);
            m_pixels += qint64(image->width()) * image->height();
            m_pictures.insert(name, std::make_shared<Picture>(*image));
        }
        m_frames.append({m_pictures[name], (m_frames.isEmpty() ? 0 : m_frames.last().end) + std::max(milliseconds, 1)});
        return {};
    }

    [[nodiscard]] Result<Picture> finish(const QString &format, const QStringList &parts) const
    {
        if (m_frames.isEmpty())
            return makeError(Tr::tr("This animation has no frames."));
        Picture picture = *m_frames.first().picture;
        picture.format = format;
        picture.parts = parts;
        if (m_pictures.size() > 1)
            picture.frames = m_frames;
        return picture;
    }

private:
    QHash<QString, PicturePtr> m_pictures;
    QList<Picture::Frame> m_frames;
    qint64 m_pixels = 0;
};

QRect rectOf(const QJsonValue &json)
{
    return {json["x"].toInt(), json["y"].toInt(), json["w"].toInt(), json["h"].toInt()};
}

struct PackedFrame
{
    int page = 0;
    QJsonObject json;
};

QHash<QString, PackedFrame> framesOf(const QJsonObject &sheet)
{
    QHash<QString, PackedFrame> frames;
    for (int page = 0; const QJsonValue texture : sheet["textures"].toArray()) {
        for (const QJsonValue frame : texture["frames"].toArray())
            frames.insert(frame["filename"].toString(), {page, frame.toObject()});
        ++page;
    }
    return frames;
}

Result<Picture> loadAnimation(Reading &reading, const QStringList &pages, const QHash<QString, PackedFrame> &frames,
                              const QStringList &played, const QStringList &parts)
{
    QSize size(1, 1);
    for (const QString &name : played)
        size = size.expandedTo(rectOf(frames[name].json.value("sourceSize")).size());
    FlipBook book;
    QHash<int, QImage> decoded;
    QString format;
    for (const QString &name : played) {
        const PackedFrame frame = frames[name];
        KILN_TRY(book.add(name, frame.json["duration"].toInt(usualMilliseconds), [&]() -> Result<QImage> {
            if (!decoded.contains(frame.page)) {
                const auto page = loadPicture(reading, pages.value(frame.page));
                KILN_TRY(page);
                format = page->format;
                decoded.insert(frame.page, page->image());
            }
            return decoded[frame.page]
                .copy(rectOf(frame.json["frame"]))
                .copy({-rectOf(frame.json["spriteSourceSize"]).topLeft(), size});
        }));
    }
    return book.finish(format, parts);
}

} // namespace

Result<Picture> loadSprite(Reading &reading, const QString &file)
{
    const auto bytes = reading.read(file);
    KILN_TRY(bytes);
    const auto document = aseprite::readDocument(*bytes);
    if (!document)
        return loadPicture(reading, file); // For its error, or for the other format that it really is.

    // By name, as the built sheet has them.
    QMap<QString, aseprite::Tag> tags;
    for (const aseprite::Tag &tag : document->tags)
        tags.insert(tag.name, tags.value(tag.name, tag));
    aseprite::Tag tag = tags.values().value(reading.part(tags.size()), {.to = int(document->frames.size()) - 1});
    if (playingLength(tag) > maxFrames)
        tag.passes = 0;

    aseprite::Painter painter(*document);
    FlipBook book;
    for (const int frame : playingOrder(tag)) {
        KILN_TRY(reading.proceed());
        KILN_TRY(book.add(QString::number(frame), document->frames[frame].milliseconds,
                          [&] { return painter.paint(frame); }));
    }
    return book.finish(u"Aseprite"_s, tags.keys());
}

Result<Picture> loadAtlas(Reading &reading, const QStringList &pages, const QJsonObject &sheet)
{
    const QHash<QString, PackedFrame> frames = framesOf(sheet);
    const QJsonObject animations = sheet["animations"].toObject();
    const QStringList names = animations.keys();
    const bool playsFirst =
        std::ranges::all_of(frames, [](const PackedFrame &frame) { return frame.json.contains("duration"); });
    const QStringList parts = playsFirst ? names + pageNames(pages.size()) : pageNames(pages.size()) + names;
    const qsizetype part = reading.part(parts.size());
    const qsizetype page = playsFirst ? part - names.size() : part;
    if (page < 0 || page >= pages.size())
        return loadAnimation(reading, pages, frames, toStringList(animations[parts[part]]), parts);

    auto picture = loadPicture(reading, pages[page]);
    KILN_TRY(picture);
    picture->parts = parts;
    for (const QJsonValue sprite : sheet["textures"][page]["frames"].toArray())
        picture->regions.append({rectOf(sprite["frame"]), sprite["filename"].toString()});
    return picture;
}

PicturePtr frameAt(const PicturePtr &picture, qint64 milliseconds)
{
    if (!picture || picture->frames.isEmpty())
        return picture;
    const auto &frames = picture->frames;
    return std::ranges::upper_bound(frames, milliseconds % frames.last().end, {}, &Picture::Frame::end)->picture;
}

} // namespace kiln::previews
