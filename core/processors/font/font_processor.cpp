#include "core/processors/font/font_processor.h"

#include "core/base/text.h"
#include "core/formats/font/bmfont.h"
#include "core/formats/font/pages.h"
#include "core/formats/strings/catalog.h"
#include "core/processors/font/character_set.h"
#include "core/processors/texture/texture_output.h"

namespace kiln {
namespace {

using namespace font;

constexpr qint64 maxGlyphPixels = 1'000'000'000;

/// The wanted characters that the font has. The others are reported.
Result<std::vector<char32_t>> chooseCharacters(const Typeface &typeface, ProcessContext &context)
{
    const auto wanted = wantedCharacters(context);
    KILN_TRY(wanted);
    std::vector<char32_t> present;
    CharacterSet missing;
    for (const auto &[character, origin] : *wanted) {
        if (typeface.has(character))
            present.push_back(character);
        else
            missing.emplace(character, origin);
    }
    // An icon font has no letters.
    if (!choosesCharacters(context.settings())
        && std::ranges::all_of(present, [](char32_t c) { return QChar::isSpace(c); })) {
        std::ranges::copy_if(typeface.characters(), std::back_inserter(present),
                             [](char32_t c) { return QChar::category(c) == QChar::Other_PrivateUse; });
    }
    if (present.empty())
        return makeError(
            Tr::tr(
                "The font has none of the characters wanted. Set \"ranges\" or \"strings\" to those that it has: %1.")
                .arg(describeRanges(typeface.characters())));

    const qint64 size = context.settings()["size"].toInt();
    if (qint64(present.size()) * size * size > maxGlyphPixels)
        return makeError(
            Tr::tr("So many glyphs of this size would take more than %1. Lower \"size\", or narrow \"ranges\".")
                .arg(formatSize(maxGlyphPixels)));
    for (const Diagnostic &warning : missingCharacterWarnings(missing, context.sourcePath()))
        context.report(warning);
    return present;
}

std::vector<char32_t> chooseKerned(std::vector<char32_t> characters, ProcessContext &context)
{
    std::erase_if(characters, std::not_fn(takesKerning));
    if (characters.size() > maxKernedCharacters) {
        characters.resize(maxKernedCharacters);
        context.report(
            makeWarning(Tr::tr("Only the first %1 characters are kerned. Narrow \"ranges\", or turn \"kerning\" off.")
                            .arg(maxKernedCharacters)));
    }
    return characters;
}

Result<Typeface> openTypeface(ProcessContext &context)
{
    constexpr int regular = 400;
    const auto bytes = context.source();
    KILN_TRY(bytes);
    const QJsonValue weight = context.settings()["weight"];
    auto typeface = Typeface::open(*bytes, context.settings()["size"].toInt(), weight.toInt(regular));
    KILN_TRY(typeface);
    if (const auto drawn = typeface->weight()) {
        context.describe(u"weight"_s, *drawn);
        if (*drawn != weight.toInt(*drawn))
            context.report(makeWarning(Tr::tr("The font has no weight of %1, and is drawn at %2. Change \"weight\".")
                                           .arg(weight.toInt())
                                           .arg(*drawn)));
    } else if (!weight.isNull()) {
        context.report(makeWarning(Tr::tr("The font has only one weight. Remove \"weight\", or use a variable font.")));
    }
    return typeface;
}

Result<void> writePages(BitmapFont &font, int count, TextureSettings settings, ProcessContext &context)
{
    // Noise that a photograph hides makes the edges of letters ragged.
    constexpr double leastQualityForText = 42;
    settings.minQuality = std::max(settings.minQuality, leastQualityForText);
    for (int page = 0; page < count; ++page) {
        SourcePicture picture(drawPage(font.glyphs, page, font.pageSize, font.isGrey));
        // Distances are looked up and then magnified, and any error with them.
        if (font.spread > 0)
            picture.delicacy = Delicacy::Table;
        const auto output = writeTexture(context, std::move(picture), settings, QString::number(page));
        KILN_TRY(output);
        output->describe(context);
        font.pageFiles << output->name;
    }
    return {};
}

} // namespace

Names FontProcessor::namesInSettings() const
{
    return {{.form = Name::Form::Pattern, .setting = u"strings"_s}};
}

QStringList FontProcessor::follow(const Name &name, const QString &holder, FileView &files) const
{
    return tablesMatching(name.text, holder, files);
}

QString FontProcessor::summarize(const QString &file) const
{
    return QFileInfo(file).size() <= strings::maxCatalogBytes ? QString(summaryOfTable) : QString();
}

Result<void> FontProcessor::process(ProcessContext &context) const
{
    const QJsonObject settings = context.settings();
    const int size = settings["size"].toInt();
    const auto spread = settings["mode"] == "sdf" ? std::optional(settings["spread"].toInt()) : std::nullopt;
    auto typeface = openTypeface(context);
    KILN_TRY(typeface);
    const auto characters = chooseCharacters(*typeface, context);
    KILN_TRY(characters);

    BitmapFont font{.face = typeface->family(),
                    .size = size,
                    .isBold = typeface->isBold(),
                    .isItalic = typeface->isItalic(),
                    .spread = spread.value_or(0),
                    .spacing = 2,
                    .line = typeface->lineMetrics()};
    for (const char32_t character : *characters) {
        auto glyph = typeface->render(character, spread);
        KILN_TRY(glyph);
        font.glyphs.push_back(std::move(*glyph));
    }
    if (settings["kerning"].toBool())
        font.kerning = findKerning(typeface->shapingFont(), size, chooseKerned(*characters, context));

    const auto layout = placeGlyphs(font.glyphs, font.spacing, settings["maxSize"].toInt());
    KILN_TRY(layout);
    font.pageSize = layout->size;
    TextureSettings pageSettings = TextureSettings::from(settings);
    pageSettings.bleed = std::ranges::any_of(font.glyphs, &Glyph::hasColor);
    // BC1's one bit of alpha would not do.
    font.isGrey = pageSettings.format
                  && (pageSettings.format->channels < 4 || pageSettings.format->codec == TextureFormat::Codec::Bc1);
    pageSettings.usage = font.isGrey ? ImageUsage::Data : ImageUsage::Color;
    const QString metrics = context.addOutput(u"fnt"_s);
    KILN_TRY(writePages(font, layout->count, pageSettings, context));

    context.describe(u"glyphs"_s, qint64(font.glyphs.size()));
    context.describe(u"pages"_s, layout->count);
    return fillOutput(metrics, settings["metrics"] == "xml" ? font.toXml() : font.toText());
}

} // namespace kiln
