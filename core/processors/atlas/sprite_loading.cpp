#include "core/processors/atlas/sprite_loading.h"

#include "core/formats/aseprite/layer_choice.h"
#include "core/formats/aseprite/painter.h"
#include "core/formats/aseprite/reader.h"
#include "core/formats/image/resample.h"
#include "core/processors/atlas/sprite_marks.h"
#include "core/processors/atlas/sprite_search.h"
#include "core/processors/texture/texture_output.h"

namespace kiln {
namespace {

constexpr qint64 maxPixels = 1'000'000'000;
constexpr qint64 maxPlayedFrames = 1'000'000;

Diagnostic unreadable(const Diagnostic &cause)
{
    return makeError(
        Tr::tr("This Aseprite file cannot be read: %1. Save it again, or export a PNG beside it.").arg(cause.message));
}

/// Gives a sprite that shows `area` of the canvas what a slice says, unless it has that already.
void mark(Sprite &sprite, const aseprite::SliceKey &key, const QRect &area)
{
    const QPoint corner = key.bounds.topLeft() - area.topLeft();
    if (key.pivot && !sprite.pivot) {
        const QPointF place = corner + *key.pivot;
        sprite.pivot = QPointF(place.x() / area.width(), place.y() / area.height());
    }
    const QRect center = key.center.value_or(QRect()).translated(corner) & QRect({}, area.size());
    if (!center.isEmpty() && !sprite.borders)
        sprite.borders = QMargins(center.left(), center.top(), area.width() - 1 - center.right(),
                                  area.height() - 1 - center.bottom());
}

class Loader
{
public:
    Loader(ProcessContext &context, SpriteMarks marks, ImageUsage usage, int longestSide)
        : m_context(context), m_marks(std::move(marks)), m_usage(usage), m_longestSide(longestSide)
    {}

    Result<SpriteSet> load(const QMap<QString, QString> &paths)
    {
        std::optional<Diagnostic> lastError;
        for (const auto &[name, path] : paths.asKeyValueRange()) {
            const auto loaded = loadFile(name, path);
            if (const auto earlier = loaded ? std::nullopt : std::exchange(lastError, loaded.error().inFile(path)))
                m_context.report(*earlier);
            if (m_isFull)
                break;
        }
        if (lastError)
            return *lastError;
        for (const Diagnostic &warning : m_marks.warnings())
            m_context.report(warning);
        const QString ownName = m_context.sourcePath().section(u'/', -1).section(u'.', 0, 0);
        const auto tagged = std::exchange(m_set.animations, numberedAnimations(m_stills, ownName));
        m_set.animations.insert(tagged);
        return std::move(m_set);
    }

private:
    Result<void> loadFile(const QString &name, const QString &path)
    {
        const auto bytes = path == m_context.sourcePath() ? m_context.source() : m_context.read(path);
        KILN_TRY(bytes);
        if (isAseprite(path))
            return loadAseprite(name, path, *bytes);
        const auto image = decodeSourceImage(m_context, path, *bytes, m_usage);
        KILN_TRY(image);
        m_stills.append(name);
        return add({.name = name}, toBytePixels(*image, m_usage));
    }

    Result<void> checkRoom(qsizetype count, QSize size)
    {
        const QSize scaled = scaledSize(size, m_set.scale).expandedTo(size);
        m_isFull = m_set.sprites.size() + count > maxSprites
                   || double(m_pixels) + double(count) * scaled.width() * scaled.height() > maxPixels;
        if (!m_isFull)
            return {};
        return makeError(Tr::tr("An atlas may hold at most %1 sprites, of %2 million pixels in all. Split it.")
                             .arg(maxSprites)
                             .arg(maxPixels / 1'000'000));
    }

    Result<void> add(Sprite sprite, const QImage &image)
    {
        KILN_TRY(checkRoom(1, image.size()));
        if (m_names.contains(sprite.name))
            return makeError(Tr::tr("Two sprites would be called \"%1\". Rename one.").arg(sprite.name));
        m_names.insert(sprite.name);
        if (const auto pivot = m_marks.pivotOf(sprite.name))
            sprite.pivot = pivot;
        if (const auto borders = m_marks.bordersOf(sprite.name))
            sprite.borders = borders;
        if (sprite.borders && !image.size().shrunkBy(*sprite.borders).isValid())
            return makeError(Tr::tr("The \"borders\" of the sprite \"%1\" are wider than it is.").arg(sprite.name));

        // Engines cut the nine slices from the frame, so that must be whole.
        setPixels(sprite, scaled(image), m_settings["trim"].toBool() && !sprite.borders);
        const int extrude = m_settings["extrude"].toInt();
        const QSize needed = sprite.pixels.size() + 2 * QSize(extrude, extrude);
        if (std::max(needed.width(), needed.height()) > m_longestSide) {
            return makeError(
                Tr::tr("With its extruded edge this sprite is %1×%2 pixels, and the atlas's pages are at most "
                       "%3×%3. Raise the atlas's \"maxSize\", or scale the sprite down.")
                    .arg(needed.width())
                    .arg(needed.height())
                    .arg(m_longestSide));
        }
        m_pixels += qint64(needed.width()) * needed.height();
        m_set.sprites.append(std::move(sprite));
        return {};
    }

    /// Pixel art stays sharp at a whole multiple.
    [[nodiscard]] QImage scaled(const QImage &image) const
    {
        const QSize size = scaledSize(image.size(), m_set.scale);
        if (size == image.size())
            return image;
        const Delicacy delicacy = m_set.scale == std::floor(m_set.scale) ? delicacyOf(image) : Delicacy::None;
        const bool repeatsPixels = delicacy == Delicacy::Palette || delicacy == Delicacy::Table;
        return repeatsPixels ? image.scaled(size) : resizeImage(image, size, m_usage);
    }

    Result<void> loadAseprite(const QString &name, const QString &path, const QByteArray &bytes)
    {
        const auto document = aseprite::readDocument(bytes);
        if (!document)
            return unreadable(document.error());
        KILN_TRY(checkRoom(std::ssize(document->frames), document->size));
        const bool isSource = path == m_context.sourcePath();
        QStringList layers =
            isSource ? QStringList() : toStringList(m_context.settingOf(path, u"atlas"_s, u"layers"_s));
        if (layers.isEmpty())
            layers = toStringList(m_settings["layers"]);
        auto shown = aseprite::chooseLayers(*document, layers);
        KILN_TRY(shown);

        aseprite::Painter painter(*document, std::move(*shown));
        QStringList frames;
        for (int frame = 0; frame < std::ssize(document->frames); ++frame) {
            const auto image = painter.paint(frame);
            if (!image)
                return unreadable(image.error());
            frames.append(name + u'/' + QString::number(frame));
            Sprite sprite{.name = frames.last(), .milliseconds = document->frames[frame].milliseconds};
            for (const aseprite::Slice &slice : document->slices) {
                if (const aseprite::SliceKey *key = slice.at(frame))
                    mark(sprite, *key, image->rect());
                KILN_TRY(cutOut(slice, frame, name, *image));
            }
            KILN_TRY(add(std::move(sprite), *image));
        }

        // Among several files, each may have a "walk".
        const QString prefix = isSource ? QString() : name + u'/';
        for (aseprite::Slice slice : document->slices) {
            slice.name.prepend(prefix);
            m_set.slices.push_back(std::move(slice));
        }
        if (document->tags.empty() && frames.size() > 1)
            m_set.animations.insert(name, {frames});
        for (const aseprite::Tag &tag : document->tags)
            KILN_TRY(addAnimation(prefix + tag.name, tag, frames, path));
        return {};
    }

    /// A slice is cut from the first frame that it has.
    Result<void> cutOut(const aseprite::Slice &slice, int frame, const QString &file, const QImage &canvas)
    {
        if (!m_cutsSlices || slice.keys.empty() || slice.keys.front().frame != frame)
            return {};
        const QRect area = slice.keys.front().bounds & canvas.rect();
        if (area.isEmpty())
            return {};
        Sprite sprite{.name = file + u'/' + slice.name};
        mark(sprite, slice.keys.front(), area);
        return add(std::move(sprite), canvas.copy(area));
    }

    Result<void> addAnimation(const QString &name, const aseprite::Tag &tag, const QStringList &frames,
                              const QString &path)
    {
        if (m_set.animations.contains(name)) {
            m_context.report(makeWarning(
                Tr::tr("Two tags are called \"%1\", and only the first is kept. Rename one.").arg(tag.name), path));
            return {};
        }
        if ((m_playedFrames += playingLength(tag)) > maxPlayedFrames)
            return makeError(
                Tr::tr("With their repeats, an atlas's tags may play %1 frames in all. Lower the repeats of \"%2\".")
                    .arg(QString::number(maxPlayedFrames), tag.name));
        Animation &animation = m_set.animations[name];
        animation.loops = tag.passes == 0;
        for (const int frame : playingOrder(tag))
            animation.frames.append(frames[frame]);
        return {};
    }

    ProcessContext &m_context;
    const QJsonObject m_settings = m_context.settings();
    const bool m_cutsSlices = m_settings["slices"].toBool();
    SpriteMarks m_marks;
    ImageUsage m_usage;
    int m_longestSide;
    SpriteSet m_set{.scale = m_settings["scale"].toDouble(1)};
    QSet<QString> m_names;
    QStringList m_stills; ///< The sprites that are whole files.
    qint64 m_pixels = 0;
    qint64 m_playedFrames = 0;
    bool m_isFull = false;
};

} // namespace

Result<SpriteSet> loadSprites(ProcessContext &context, const QMap<QString, QString> &paths, ImageUsage usage,
                              int longestSide)
{
    auto marks = SpriteMarks::read(context.settings());
    KILN_TRY(marks);
    return Loader(context, std::move(*marks), usage, longestSide).load(paths);
}

} // namespace kiln
