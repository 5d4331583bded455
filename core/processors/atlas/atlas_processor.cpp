#include "core/processors/atlas/atlas_processor.h"

#include "core/processors/atlas/atlas_file.h"
#include "core/processors/atlas/sprite_loading.h"
#include "core/processors/atlas/sprite_search.h"
#include "core/processors/atlas/sprite_sheet.h"
#include "core/processors/copy/linked_pages.h"
#include "core/processors/texture/texture_output.h"
#include "core/processors/texture/usage_guess.h"

namespace kiln {
namespace {

constexpr int maxPages = 256;

struct AtlasSettings
{
    explicit AtlasSettings(const QJsonObject &settings)
        : texture(TextureSettings::from(settings)),
          packing{.maxSide = texture.maxSize, .gap = settings["padding"].toInt(), .powerOfTwo = texture.powerOfTwo},
          extrude(settings["extrude"].toInt())
    {}

    TextureSettings texture;
    PackingRules packing;
    int extrude;
};

/// By sprite name. An Aseprite file is an atlas of itself.
Result<QMap<QString, QString>> findFiles(const Processor &processor, ProcessContext &context)
{
    if (isAseprite(context.sourcePath()))
        return QMap<QString, QString>{{ownSpriteName(context), context.sourcePath()}};
    const auto patterns = processor.findNames(context.sourcePath(), context);
    KILN_TRY(patterns);
    return findSprites(context, *patterns);
}

QString sheetSuffix(int page)
{
    return page == 0 ? u"json"_s : u"%1.json"_s.arg(page);
}

/// Packing must not spoil a sprite that would stay exact by itself. One flat colour is safe in any format.
Delicacy delicacyOfPage(const SpriteLayout &layout, int page)
{
    for (const Sprite &sprite : layout.sprites) {
        const auto pixels = pixelsOf<BytePixel>(sprite.pixels);
        if (sprite.placement.page != page || std::ranges::adjacent_find(pixels, std::not_equal_to()) == pixels.end())
            continue;
        if (const Delicacy delicacy = delicacyOf(sprite.pixels); delicacy != Delicacy::None)
            return delicacy == Delicacy::Table ? Delicacy::Small : delicacy;
    }
    return Delicacy::None;
}

Result<void> writeOutputs(ProcessContext &context, const SpriteLayout &layout, const SpriteSet &set,
                          const TextureSettings &settings)
{
    const int pageCount = int(layout.pages.size());
    const QString firstSheet = context.addOutput(sheetSuffix(0));
    SheetNames names;
    QList<TextureOutput> pages;
    for (int page = 0; page < pageCount; ++page) {
        SourcePicture picture(drawPage(layout, page));
        picture.delicacy = delicacyOfPage(layout, page);
        const auto output = writeTexture(context, std::move(picture), settings, QString::number(page));
        KILN_TRY(output);
        pages.append(*output);
        names.images.append(output->name);
        names.sheets.append(context.outputName(sheetSuffix(page)));
    }
    KILN_TRY(fillOutput(firstSheet, spriteSheet(layout, set, 0, names)));
    for (int page = 1; page < pageCount; ++page)
        KILN_TRY(context.write(sheetSuffix(page), spriteSheet(layout, set, page, names)));

    pages.first().psnr = std::ranges::min(pages, {}, &TextureOutput::psnr).psnr;
    pages.first().describe(context);
    context.describe(u"pages"_s, pageCount);
    context.describe(u"sprites"_s, layout.sprites.size());
    return {};
}

} // namespace

Result<void> AtlasProcessor::process(ProcessContext &context) const
{
    AtlasSettings settings(context.settings());
    if (!settings.texture.usage)
        settings.texture.usage = usageOfName(context.sourcePath(), false);
    if (!isAseprite(context.sourcePath())) {
        const auto source = context.source();
        KILN_TRY(source);
        if (const PagedFile packed(*source, u"atlas"_s); !packed.links().isEmpty())
            return shipWithPages(context, packed);
    }
    const auto paths = findFiles(*this, context);
    KILN_TRY(paths);
    auto set = loadSprites(context, *paths, settings.texture.usageOr(), settings.packing.longestSide());
    KILN_TRY(set);

    const SpriteLayout layout = layOutSprites(std::exchange(set->sprites, {}), settings.extrude, settings.packing);
    if (layout.pages.size() > maxPages) {
        return makeError(Tr::tr("The atlas needs %1 pages, and the limit is %2. Raise \"maxSize\", or split it.")
                             .arg(layout.pages.size())
                             .arg(maxPages));
    }
    return writeOutputs(context, layout, *set, settings.texture);
}

Result<Names> AtlasProcessor::findNames(const QString &, FileView &files) const
{
    if (isAseprite(files.sourcePath()))
        return Names();
    const auto source = files.source();
    KILN_TRY(source);
    if (const PagedFile packed(*source, u"atlas"_s); !packed.links().isEmpty())
        return namesOfPages(packed);
    return parseAtlasFile(*source, files.settings().keys());
}

QStringList AtlasProcessor::follow(const Name &name, const QString &holder, FileView &files) const
{
    return name.variety == pageVariety ? followPage(name.text, holder, files) : imagesMatching(files, holder, name);
}

QMap<QString, QString> AtlasProcessor::partNames(const Names &names, FileView &files) const
{
    QMap<QString, QString> parts;
    if (names.value(0).variety == pageVariety)
        return parts;
    if (const auto sprites = findSprites(files, names)) {
        for (const auto &[name, path] : sprites->asKeyValueRange())
            parts.insert(path, name);
    }
    return parts;
}

qint64 AtlasProcessor::estimateMemory(const QString &, qint64) const
{
    // The source says nothing of its sprites' sizes. This covers a few pages of the default size.
    return qint64(defaultPageSide) * defaultPageSide * 32;
}

} // namespace kiln
