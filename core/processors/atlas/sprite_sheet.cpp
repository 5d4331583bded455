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

QJsonObject frameOf(const Sprite &sprite)
{
    const QSize size = sprite.pixels.size();
    return {{"frame", toJson(sprite.placement.corner, size)},
            {"rotated", false},
            {"trimmed", size != sprite.sourceSize},
            {"spriteSourceSize", toJson(sprite.offset, size)},
            {"sourceSize", toJson(sprite.sourceSize)}};
}

QJsonObject pageOf(const SpriteLayout &layout, int page, const SheetNames &names)
{
    return {{"image", names.images[page]}, {"size", toJson(layout.pages[page])}, {"scale", 1}};
}

QJsonArray everyPage(const SpriteLayout &layout, const SheetNames &names)
{
    QList<QJsonArray> frames(layout.pages.size());
    for (const Sprite &sprite : layout.sprites) {
        QJsonObject frame = frameOf(sprite);
        frame["filename"] = sprite.name;
        frames[sprite.placement.page].append(frame);
    }
    QJsonArray pages;
    for (int page = 0; page < layout.pages.size(); ++page) {
        QJsonObject entry = pageOf(layout, page, names);
        entry["frames"] = frames[page];
        pages.append(entry);
    }
    return pages;
}

} // namespace

QByteArray spriteSheet(const SpriteLayout &layout, int page, const SheetNames &names)
{
    QJsonObject frames;
    for (const Sprite &sprite : layout.sprites) {
        if (sprite.placement.page == page)
            frames.insert(sprite.name, frameOf(sprite));
    }
    QJsonObject meta = pageOf(layout, page, names);
    meta["app"] = "Kiln";
    meta["version"] = "1";
    QJsonObject sheet{{"frames", frames}};
    if (page == 0) {
        sheet["textures"] = everyPage(layout, names);
        if (names.sheets.size() > 1)
            meta["related_multi_packs"] = QJsonArray::fromStringList(names.sheets.mid(1));
    }
    sheet["meta"] = meta;
    return QJsonDocument(sheet).toJson(QJsonDocument::Compact);
}

} // namespace kiln
