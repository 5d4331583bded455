#include "core/formats/image/decoders/decoders.h"

#include "core/base/decoded_text.h"

#include <QIODevice>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace kiln::decoders {
namespace {

/// Qt's renderer recurses.
constexpr int maxDepth = 200;

Position positionOf(const QXmlStreamReader &xml)
{
    return {int(xml.lineNumber()), int(xml.columnNumber())};
}

Diagnostic refusal(const QXmlStreamReader &xml, const QString &cause)
{
    return makeError(cause, {}, positionOf(xml));
}

bool linksToAnotherFile(const QXmlStreamReader &xml)
{
    return xml.name() == u"image" && std::ranges::any_of(xml.attributes(), [](const QXmlStreamAttribute &attribute) {
               return attribute.name() == u"href" && !attribute.value().trimmed().startsWith(u"data:");
           });
}

/// Refuses what would make the picture depend on the machine.
Result<void> checkContent(QByteArrayView bytes)
{
    static const QStringList textElements{"text", "textArea", "flowRoot"};
    QXmlStreamReader xml(bytes.toByteArray());
    for (int depth = 0; !xml.atEnd();) {
        if (xml.readNext() == QXmlStreamReader::EndElement)
            --depth;
        if (!xml.isStartElement())
            continue;
        if (++depth > maxDepth)
            return refusal(xml, Tr::tr("its groups are nested more than %1 deep").arg(maxDepth));
        if (textElements.contains(xml.name()))
            return refusal(xml, Tr::tr("its text is not converted to paths, so it would depend on a machine's fonts"));
        if (linksToAnotherFile(xml))
            return refusal(xml, Tr::tr("it links to an image instead of embedding it"));
    }
    if (xml.hasError())
        return refusal(xml, xml.errorString().remove(QRegularExpression(u"\\.$"_s)));
    return {};
}

} // namespace

bool looksLikeSvg(QByteArrayView start)
{
    const QString text = decodeText(start).text.trimmed();
    return text.startsWith(u'<') && text.contains(u"<svg");
}

Diagnostics svgWarnings(QByteArrayView bytes)
{
    QStringList undrawn{"clipPath", "foreignObject", "meshgradient"};
    Diagnostics warnings;
    for (QXmlStreamReader xml(bytes.toByteArray()); !xml.atEnd();) {
        if (xml.readNext() == QXmlStreamReader::StartElement && undrawn.removeOne(xml.name())) {
            warnings.append(
                makeWarning(Tr::tr("Kiln draws SVG without <%1>. If the picture looks wrong, export a PNG beside it.")
                                .arg(xml.name()),
                            {}, positionOf(xml)));
        }
    }
    return warnings;
}

QSize svgSize(QIODevice &device)
{
    QXmlStreamReader xml(&device);
    if (!xml.readNextStartElement() || xml.name() != u"svg")
        return {};
    // Qt works out the units, from the root element alone.
    QString root = u"<svg xmlns=\"http://www.w3.org/2000/svg\""_s;
    for (const QString &name : {u"width"_s, u"height"_s, u"viewBox"_s}) {
        if (const QString value = xml.attributes().value(name).toString(); !value.isEmpty())
            root += u" %1=\"%2\""_s.arg(name, value.toHtmlEscaped());
    }
    const QByteArray document = root.toUtf8() + "/>";
    return pluginSize(*openBytes(document), "svg");
}

Result<QImage> decodeSvg(QByteArrayView bytes)
{
    KILN_TRY(checkContent(bytes));
    return decodeWithPlugin(bytes, "svg");
}

} // namespace kiln::decoders
