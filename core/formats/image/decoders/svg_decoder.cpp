#include "core/formats/image/decoders/decoders.h"

#include "core/base/decoded_text.h"
#include "core/base/installation.h"
#include "core/formats/image/color_conversion.h"
#include "core/formats/image/containers/png_writer.h"
#include "core/formats/image/svg_document.h"
#include "core/formats/svg/svg_painter.h"

#include <QIODevice>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include <cmath>

namespace kiln::decoders {
namespace {

/// In CSS pixels, of which an inch has 96. Zero for a share, or for what is no length.
double lengthOf(QStringView text)
{
    static const QRegularExpression form(u"^\\s*([+\\d.]+(?:[eE][-+]?\\d+)?)\\s*([a-zA-Z]*)\\s*$"_s);
    static const QHash<QString, double> units{{"", 1},           {"px", 1},  {"pt", 96. / 72},
                                              {"pc", 16},        {"in", 96}, {"mm", 96 / 25.4},
                                              {"cm", 96 / 2.54}, {"em", 12}, {"ex", 6}};
    const auto match = form.matchView(text);
    return match.hasMatch() ? match.captured(1).toDouble() * units.value(match.captured(2).toLower()) : 0;
}

int pixelsCovering(double length)
{
    // Millimetres are saved to a few places, so 64 pixels may come back as a little more.
    constexpr double slack = 0.02;
    return length > 0 ? int(std::clamp(std::ceil(length - slack), 1.0, 1e9)) : 0;
}

/// Puts the files that a document names into it, and gathers what they need.
class Gatherer
{
public:
    explicit Gatherer(const ImageSurroundings &surroundings) : m_surroundings(surroundings) {}

    /// `folder` leads from the first document to this one, and ends with a slash unless it is empty.
    Result<QByteArray> whole(QByteArrayView bytes, const QString &folder = {}, int depth = 0)
    {
        static const QRegularExpression declaration(u"^<\\?xml\\s[^>]*>"_s);
        const auto document = SvgDocument::read(bytes);
        KILN_TRY(document);
        text += document->text;
        for (const auto &[families, position] : document->fonts)
            fonts.append({families, depth == 0 ? position : Position()});
        for (const Diagnostic &warning : document->warnings)
            warnings.append(depth == 0 ? warning : makeWarning(warning.message));

        QByteArray result;
        qsizetype copied = declaration.match(document->source).capturedLength();
        for (const SvgDocument::Link &link : document->links) {
            const auto address = addressOf(link, folder, depth);
            if (!address)
                return makeError(address.error().message, {}, link.position);
            result += QStringView(document->source).sliced(copied, link.start - copied).toUtf8() + *address;
            copied = link.start + link.length;
            if ((m_gathered += address->size()) > maxGatheredBytes)
                return makeError(Tr::tr("the files that it links to come to more than 500 MB"), {}, link.position);
        }
        return result + QStringView(document->source).sliced(copied).toUtf8();
    }

    QString text;
    QList<std::pair<QStringList, Position>> fonts;
    Diagnostics warnings;

private:
    static constexpr qsizetype maxGatheredBytes = 500'000'000;
    static constexpr int maxDepth = 4;

    Result<QByteArray> addressOf(const SvgDocument::Link &link, const QString &folder, int depth)
    {
        if (link.path.contains(u':') || link.path.startsWith(u'/'))
            return makeError(Tr::tr("it links to \"%1\", which is not a path from its own folder").arg(link.path));
        if (!m_surroundings.read)
            return makeError(Tr::tr("it links to \"%1\" instead of embedding it").arg(link.path));
        if (depth == maxDepth)
            return makeError(Tr::tr("its links lead more than %1 files deep, or in a circle").arg(maxDepth));
        const QString path = folder + QString(link.path).replace(u'\\', u'/');
        if (!m_addresses.contains(path)) {
            const auto bytes = m_surroundings.read(path);
            if (!bytes)
                return makeError(Tr::tr("\"%1\", which it links to, is missing or cannot be read").arg(link.path));
            const auto address = embedded(*bytes, link, path.left(path.lastIndexOf(u'/') + 1), depth);
            KILN_TRY(address);
            m_addresses.insert(path, *address);
        }
        return m_addresses[path];
    }

    Result<QByteArray> embedded(const QByteArray &bytes, const SvgDocument::Link &link, const QString &folder,
                                int depth)
    {
        if (link.isStyleSheet)
            return "data:text/css;base64," + bytes.toBase64();
        if (recogniseImage(bytes) == ImageFormat::Svg) {
            const auto inner = whole(bytes, folder, depth + 1);
            KILN_TRY(inner);
            return "data:image/svg+xml;base64," + inner->toBase64();
        }
        auto image = decodeImage(bytes, ImageDepth::Original);
        if (!image)
            return makeError(Tr::tr("\"%1\", which it links to, is damaged or is no image").arg(link.path));
        warnings += convertToPlainColor(*image, bytes);
        return "data:image/png;base64," + encodePng(*image).toBase64();
    }

    const ImageSurroundings &m_surroundings;
    QHash<QString, QByteArray> m_addresses;
    qsizetype m_gathered = 0;
};

Diagnostics fontWarnings(const Gatherer &gathered, const svg::Outcome &outcome)
{
    // These leave the choice to whoever draws.
    static const QStringList open{"sans-serif", "sans", "system-ui", "inherit"};
    Diagnostics warnings;
    for (const auto &[families, position] : gathered.fonts) {
        const auto isThere = [&](const QString &family) {
            return outcome.families.contains(family, Qt::CaseInsensitive);
        };
        if (families.isEmpty() || open.contains(families.first(), Qt::CaseInsensitive)
            || std::ranges::any_of(families, isThere))
            continue;
        warnings.append(
            makeWarning(Tr::tr("The font \"%1\" is not in this package, so its text is drawn in %2. Add the "
                               "font's file, or convert the text to paths.")
                            .arg(families.first(), svg::ownFamily),
                        {}, position));
    }
    return warnings;
}

} // namespace

bool looksLikeSvg(QByteArrayView start)
{
    const QString text = decodeText(start).text.trimmed();
    return text.startsWith(u'<') && text.contains(u"<svg");
}

QSize svgSize(QIODevice &device)
{
    static const QRegularExpression separator(u"[\\s,]+"_s);
    QXmlStreamReader xml(&device);
    if (!xml.readNextStartElement() || xml.name() != u"svg")
        return {};
    const QXmlStreamAttributes attributes = xml.attributes();
    const QStringList box = attributes.value("viewBox").toString().split(separator, Qt::SkipEmptyParts);
    const QSizeF view(box.value(2).toDouble(), box.value(3).toDouble());
    QSizeF size(lengthOf(attributes.value("width")), lengthOf(attributes.value("height")));
    if (size.isEmpty() && !view.isEmpty()) {
        const double scale = std::max(size.width() / view.width(), size.height() / view.height());
        size = view * (scale > 0 ? scale : 1);
    }
    return {pixelsCovering(size.width()), pixelsCovering(size.height())};
}

Result<QImage> decodeSvg(QByteArrayView bytes, const ImageSurroundings &surroundings, Diagnostics &warnings)
{
    Gatherer gathered(surroundings);
    const auto document = gathered.whole(bytes);
    KILN_TRY(document);
    const auto paint = KILN_MODULE_FUNCTION("kiln-svg", kilnPaintSvg);
    KILN_TRY(paint);

    QImage image(svgSize(*openBytes(bytes)), QImage::Format_ARGB32_Premultiplied);
    if (image.isNull())
        return outOfMemory();
    image.fill(0);
    const bool wantsFonts = !gathered.text.isEmpty() && surroundings.fontFiles;
    const svg::Order order{*document, image.size(), image.bits(), gathered.text,
                           wantsFonts ? surroundings.fontFiles() : QStringList()};
    svg::Outcome outcome;
    (*paint)(&order, &outcome);
    if (!outcome.error.isEmpty())
        return makeError(outcome.error);
    if (!outcome.missingLetters.isEmpty()) {
        return makeError(Tr::tr("no font in its package has the letters \"%1\"; add one, or convert the text to paths")
                             .arg(outcome.missingLetters.left(20)));
    }
    warnings += gathered.warnings + fontWarnings(gathered, outcome);
    image.convertTo(QImage::Format_RGBA8888);
    return image;
}

} // namespace kiln::decoders
