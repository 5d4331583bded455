#include "core/imaging/decoders/decoders.h"

#include "core/base/text.h"

#include <QBuffer>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace kiln::decoders {
namespace {

/// Qt's renderer recurses.
constexpr int maxDepth = 200;

Diagnostic refusal(const QXmlStreamReader &xml, const QString &cause)
{
    return makeError(cause, {}, {int(xml.lineNumber()), int(xml.columnNumber())});
}

bool linksToAnotherFile(const QXmlStreamReader &xml)
{
    return xml.name() == u"image" && std::ranges::any_of(xml.attributes(), [](const QXmlStreamAttribute &attribute) {
               return attribute.name() == u"href" && !attribute.value().trimmed().startsWith(u"data:");
           });
}

/// Refuses what would make the picture depend on the machine, and warns of what Qt leaves out.
Result<void> checkContent(QByteArrayView bytes, Diagnostics &warnings)
{
    static const QStringList textElements{"text", "textArea", "flowRoot"};
    QStringList undrawn{"clipPath", "foreignObject", "meshgradient"};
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
        if (undrawn.removeOne(xml.name().toString())) {
            warnings.append(
                makeWarning(Tr::tr("Kiln draws SVG without <%1>. If the picture looks wrong, export a PNG beside it.")
                                .arg(xml.name()),
                            {}, {int(xml.lineNumber()), int(xml.columnNumber())}));
        }
    }
    if (xml.hasError())
        return refusal(xml, xml.errorString().remove(QRegularExpression(u"\\.$"_s)));
    return {};
}

} // namespace

bool looksLikeSvg(QByteArrayView start)
{
    const QString text = decodeText(start).trimmed();
    return text.startsWith(u'<') && text.contains(u"<svg");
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

Result<QImage> decodeSvg(QByteArrayView bytes, Diagnostics &warnings)
{
    KILN_TRY(checkContent(bytes, warnings));
    return decodeWithPlugin(bytes, "svg");
}

} // namespace kiln::decoders
