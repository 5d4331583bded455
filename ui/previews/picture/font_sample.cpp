#include "ui/previews/picture/font_sample.h"

#include "core/formats/image/image_reader.h"
#include "core/formats/image/pixels.h"

#include <QPainterPath>
#include <QRawFont>

namespace kiln::previews {
namespace {

struct Glyph
{
    QRect place;
    QPoint offset;
    int advance = 0;
    int page = 0;
};

struct BitmapFont
{
    int size = 0;
    int lineHeight = 0;
    int spread = 0; ///< Above zero for a distance field.
    bool isGrey = false;
    QStringList pages;
    std::map<char32_t, Glyph> glyphs;
    std::map<std::pair<char32_t, char32_t>, int> kerning;
};

BitmapFont parseBitmapFont(const QByteArray &text)
{
    BitmapFont font;
    // The XML form has the same records and fields.
    const bool isXml = text.trimmed().startsWith('<');
    for (const QByteArray &line : text.split(isXml ? '<' : '\n')) {
        const auto field = [&line](const char *name) {
            const QByteArray key = QByteArray(" ") + name + '=';
            const qsizetype at = line.lastIndexOf(key);
            return at < 0 ? QByteArray() : line.mid(at + key.size() + (line.mid(at + key.size(), 1) == "\"" ? 1 : 0));
        };
        const auto number = [&](const char *name) { return int(qint16(std::strtol(field(name), nullptr, 10))); };
        const auto character = [&](const char *name) { return char32_t(std::strtol(field(name), nullptr, 10)); };
        if (line.startsWith("info ")) {
            font.size = std::abs(number("size"));
            font.spread = number("padding");
        } else if (line.startsWith("common ")) {
            font.lineHeight = number("lineHeight");
            font.isGrey = number("alphaChnl") == 4;
        } else if (line.startsWith("page ")) {
            font.pages.append(QString::fromUtf8(field("file")).section(u'"', 0, 0));
        } else if (line.startsWith("char ")) {
            font.glyphs[character("id")] = {QRect(number("x"), number("y"), number("width"), number("height")),
                                            QPoint(number("xoffset"), number("yoffset")), number("xadvance"),
                                            number("page")};
        } else if (line.startsWith("kerning ")) {
            font.kerning[{character("first"), character("second")}] = number("amount");
        }
    }
    return font;
}

/// Broken by the count of letters, so that the source and every result have the same lines.
QStringList linesOf(const QString &text)
{
    constexpr qsizetype lineLength = 16;
    QStringList lines{QString()};
    for (const QString &word : text.split(u' ', Qt::SkipEmptyParts)) {
        if (lines.last().isEmpty())
            lines.last() = word;
        else if (lines.last().size() + word.size() < lineLength)
            lines.last() += u' ' + word;
        else
            lines.append(word);
    }
    return lines;
}

QString sampleText(Reading &reading)
{
    const QString &typed = reading.options().sampleText;
    return typed.trimmed().isEmpty() ? defaultSampleText() : typed;
}

QImage blankSheet(QSize size)
{
    constexpr int maxSide = 4096;
    QImage sheet(size.boundedTo({maxSide, maxSide}).expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    sheet.fill(Qt::transparent);
    return sheet;
}

/// The glyph in white, with its coverage in alpha.
QImage cutGlyph(const QImage &page, const Glyph &glyph, const BitmapFont &font)
{
    QImage image = page.copy(glyph.place & page.rect());
    for (BytePixel &pixel : pixelsOf<BytePixel>(image)) {
        const int value = font.isGrey ? pixel[0] : pixel[3];
        // A field falls by 128 over its spread, and an edge is one pixel wide.
        const int coverage = font.spread > 0 ? std::clamp(128 + (value - 128) * 2 * font.spread, 0, 255) : value;
        pixel = {255, 255, 255, quint8(coverage)};
    }
    return image;
}

/// Where each glyph goes. A character that the font lacks is null, and gets a box.
struct Setting
{
    std::vector<std::pair<QPoint, const Glyph *>> glyphs;
    QSize size;
};

Setting setText(const BitmapFont &font, const QString &text)
{
    const int margin = font.size / 4;
    Setting setting;
    QPoint pen(margin, margin);
    for (const QString &line : linesOf(text)) {
        char32_t previous = 0;
        for (const char32_t character : line.toStdU32String()) {
            const auto pair = font.kerning.find({std::exchange(previous, character), character});
            pen.rx() += pair == font.kerning.end() ? 0 : pair->second;
            const auto found = font.glyphs.find(character);
            const Glyph *glyph = found == font.glyphs.end() ? nullptr : &found->second;
            if (glyph || character != U' ')
                setting.glyphs.emplace_back(pen, glyph);
            pen.rx() += glyph ? glyph->advance : font.size * 2 / 3;
        }
        setting.size = setting.size.expandedTo({pen.x() + margin, pen.y() + font.lineHeight + margin});
        pen = {margin, pen.y() + font.lineHeight};
    }
    return setting;
}

Result<Picture> drawSample(Reading &reading, const BitmapFont &font)
{
    const Setting setting = setText(font, sampleText(reading));
    QImage sheet = blankSheet(setting.size);
    QPainter painter(&sheet);
    painter.setPen(Qt::red);
    std::map<int, QImage> pages;
    for (const auto &[pen, glyph] : setting.glyphs) {
        if (!glyph) {
            painter.drawRect(QRect(pen + QPoint(1, font.size / 4), QSize(font.size / 2, font.size * 2 / 3)));
            continue;
        }
        if (!pages.contains(glyph->page)) {
            const auto page = loadImage(reading, font.pages.value(glyph->page), maxImageSide);
            KILN_TRY(page);
            pages[glyph->page] = *page;
        }
        if (glyph->place.intersects(pages[glyph->page].rect()))
            painter.drawImage(pen + glyph->offset, cutGlyph(pages[glyph->page], *glyph, font));
    }
    painter.end();
    return Picture(sheet);
}

QList<Region> glyphsOn(int page, const BitmapFont &font)
{
    QList<Region> regions;
    for (const auto &[character, glyph] : font.glyphs) {
        if (glyph.page == page && !glyph.place.isEmpty()) {
            const QString code = QString::number(uint(character), 16).toUpper().rightJustified(4, u'0');
            regions.append({glyph.place, QString::fromUcs4(&character, 1) + "  U+" + code});
        }
    }
    return regions;
}

} // namespace

QString defaultSampleText()
{
    // Not translated: most fonts are built for ASCII.
    return u"The quick brown fox jumps over the lazy dog. 0123456789"_s;
}

Result<QImage> drawTypeface(const QByteArray &font, const QString &text, int size, const QColor &color)
{
    const QRawFont face(font, size, QFont::PreferNoHinting);
    if (!face.isValid())
        return makeError(Tr::tr("This font cannot be read."));

    const int margin = size / 4;
    const double lineHeight = face.ascent() + face.descent() + face.leading();
    QList<quint32> glyphs;
    QList<QPointF> places;
    QSizeF extent;
    for (double top = margin; const QString &line : linesOf(text)) {
        QPointF pen(margin, top + face.ascent());
        const QList<quint32> indexes = face.glyphIndexesForString(line);
        for (const QPointF advance : face.advancesForGlyphIndexes(indexes, QRawFont::KernedAdvances))
            places.append(std::exchange(pen, pen + advance));
        glyphs += indexes;
        top += lineHeight;
        extent = extent.expandedTo({pen.x() + margin, top + margin});
    }

    QImage sheet = blankSheet(extent.toSize());
    QPainter painter(&sheet);
    painter.setRenderHint(QPainter::Antialiasing);
    for (qsizetype index = 0; index < glyphs.size(); ++index)
        painter.fillPath(face.pathForGlyph(glyphs[index]).translated(places[index]), color);
    painter.end();
    return sheet;
}

Result<Picture> loadTypeface(Reading &reading, const QString &file)
{
    constexpr int size = 96;
    const auto bytes = reading.read(file);
    KILN_TRY(bytes);
    const auto sheet = drawTypeface(*bytes, sampleText(reading), size, Qt::white);
    KILN_TRY(sheet);
    Picture picture(*sheet);
    picture.format = QFileInfo(file).suffix().toUpper();
    picture.extent = QRawFont(*bytes, size).familyName();
    picture.isGlyphs = picture.isSampleText = true;
    return picture;
}

Result<Picture> loadBitmapFont(Reading &reading, const QString &file)
{
    const auto text = reading.read(file);
    KILN_TRY(text);
    BitmapFont font = parseBitmapFont(*text);
    if (font.pages.isEmpty())
        return makeError(Tr::tr("This font cannot be read."));
    for (QString &page : font.pages)
        page = QFileInfo(file).dir().filePath(QFileInfo(page).fileName());

    const int part = reading.part(font.pages.size() + 1);
    auto picture = loadPicture(reading, font.pages[std::max(part - 1, 0)]);
    KILN_TRY(picture);
    if (part > 0) {
        picture->regions = glyphsOn(part - 1, font);
    } else {
        const Picture page = std::move(*picture);
        picture = drawSample(reading, font);
        KILN_TRY(picture);
        picture->format = page.format;
        picture->extent = page.extent;
        picture->isSampleText = true;
    }
    picture->isGlyphs = true;
    picture->parts = QStringList(Tr::tr("Sample text")) + pageNames(font.pages.size());
    return picture;
}

} // namespace kiln::previews
