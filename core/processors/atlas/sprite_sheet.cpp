#include "core/processors/atlas/sprite_sheet.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace kiln {
namespace {

QJsonObject toJson(QSize size)
{
    return {{"w", size.width()}, {"h", size.height()}};
}

QJsonObject toJson(QPoint corner, QSize size)
{
    return {{"x", corner.x()}, {"y", corner.y()}, {"w", size.width()}, {"h", size.height()}};
}

QJsonObject toJson(QPointF point)
{
    return {{"x", point.x()}, {"y", point.y()}};
}

/// Phaser and PixiJS have a key each for pivots and borders. PixiJS counts borders in pixels before the scale.
QJsonObject frameOf(const Sprite &sprite, double scale)
{
    const QSize size = sprite.pixels.size();
    QJsonObject frame{{"frame", toJson(sprite.placement.corner, size)},
                      {"rotated", false},
                      {"trimmed", size != sprite.sourceSize},
                      {"spriteSourceSize", toJson(sprite.offset, size)},
                      {"sourceSize", toJson(sprite.sourceSize)}};
    if (sprite.milliseconds)
        frame["duration"] = *sprite.milliseconds;
    if (sprite.pivot) {
        frame["pivot"] = toJson(*sprite.pivot);
        frame["anchor"] = toJson(*sprite.pivot);
    }
    if (const auto &borders = sprite.borders) {
        const QRect center = QRect({}, size) - *borders * scale;
        frame["scale9Borders"] = toJson(center.topLeft(), center.size().expandedTo({0, 0}));
        frame["borders"] = QJsonObject{{"left", borders->left()},
                                       {"top", borders->top()},
                                       {"right", borders->right()},
                                       {"bottom", borders->bottom()}};
    }
    return frame;
}

/// As in Aseprite's own sheets.
QJsonObject sliceOf(const aseprite::Slice &slice, double scale)
{
    const auto scaled = [&](const QRect &area) { return toJson(area.topLeft() * scale, area.size() * scale); };
    QJsonArray keys;
    for (const aseprite::SliceKey &key : slice.keys) {
        QJsonObject json{{"frame", key.frame}, {"bounds", scaled(key.bounds)}};
        if (key.center)
            json["center"] = scaled(*key.center);
        if (key.pivot)
            json["pivot"] = toJson(QPointF(*key.pivot) * scale);
        keys.append(json);
    }
    QJsonObject json{{"name", slice.name}, {"keys", keys}};
    if (!slice.userText.isEmpty())
        json["data"] = slice.userText;
    return json;
}

void addAnimationsAndSlices(QJsonObject &sheet, QJsonObject &meta, const SpriteSet &set)
{
    QJsonObject animations;
    QJsonArray playOnce, slices;
    for (const auto &[name, animation] : set.animations.asKeyValueRange()) {
        animations.insert(name, QJsonArray::fromStringList(animation.frames));
        if (!animation.loops)
            playOnce.append(name);
    }
    for (const aseprite::Slice &slice : set.slices)
        slices.append(sliceOf(slice, set.scale));
    sheet["animations"] = animations;
    if (!playOnce.isEmpty())
        meta["playOnce"] = playOnce;
    if (!slices.isEmpty())
        meta["slices"] = slices;
}

QJsonObject pageOf(const SpriteLayout &layout, int page, const SheetNames &names, double scale)
{
    return {{"image", names.images[page]}, {"size", toJson(layout.pages[page])}, {"scale", scale}};
}

QJsonArray everyPage(const SpriteLayout &layout, const SheetNames &names, double scale)
{
    QList<QJsonArray> frames(layout.pages.size());
    for (const Sprite &sprite : layout.sprites) {
        QJsonObject frame = frameOf(sprite, scale);
        frame["filename"] = sprite.name;
        frames[sprite.placement.page].append(frame);
    }
    QJsonArray pages;
    for (int page = 0; page < layout.pages.size(); ++page) {
        QJsonObject entry = pageOf(layout, page, names, scale);
        entry["frames"] = frames[page];
        pages.append(entry);
    }
    return pages;
}

} // namespace

QByteArray spriteSheet(const SpriteLayout &layout, const SpriteSet &set, int page, const SheetNames &names)
{
    QJsonObject frames;
    for (const Sprite &sprite : layout.sprites) {
        if (sprite.placement.page == page)
            frames.insert(sprite.name, frameOf(sprite, set.scale));
    }
    QJsonObject meta = pageOf(layout, page, names, set.scale);
    meta["app"] = "Kiln";
    meta["version"] = "1";
    QJsonObject sheet{{"frames", frames}};
    if (page == 0) {
        sheet["textures"] = everyPage(layout, names, set.scale);
        addAnimationsAndSlices(sheet, meta, set);
        if (names.sheets.size() > 1)
            meta["related_multi_packs"] = QJsonArray::fromStringList(names.sheets.mid(1));
    }
    sheet["meta"] = meta;
    return QJsonDocument(sheet).toJson(QJsonDocument::Compact);
}

} // namespace kiln
