#include "core/base/tr.h"
#include "core/formats/svg/svg_painter.h"

#include <QPainter>
#include <QRegularExpression>
#include <QSvgRenderer>
#include <QXmlStreamReader>

namespace kiln::svg {
namespace {

/// The first thing that Qt would leave out or draw otherwise than a browser does, if any.
QString findUndrawn(const QByteArray &document)
{
    static const QStringList drawn{"g",    "defs",     "path",    "rect",           "circle",         "ellipse",
                                   "line", "polyline", "polygon", "linearGradient", "radialGradient", "stop",
                                   "use",  "image",    "style",   "title",          "desc",           "metadata"};
    static const QRegularExpression properties(
        uR"((?<![-\w])(?|(mix-blend-mode|paint-order|clip-path|filter)\s*[:=]\s*+["']?+(?!normal|none))"
        uR"(|(transform)\s*:|(@import)|data:(image/svg\+xml)))"_s);
    QXmlStreamReader xml(document);
    xml.readNextStartElement();
    const QString ownNamespace = xml.namespaceUri().toString();
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement && xml.namespaceUri() == ownNamespace
            && !drawn.contains(xml.name()))
            return u"<%1>"_s.arg(xml.name());
    }
    return document.contains("<?xml-stylesheet") ? u"xml-stylesheet"_s
                                                 : properties.match(QString::fromUtf8(document)).captured(1);
}

} // namespace
} // namespace kiln::svg

void kilnPaintSvg(const kiln::svg::Order *order, kiln::svg::Outcome *outcome)
{
    using namespace kiln;
    if (const QString undrawn = svg::findUndrawn(order->document); !undrawn.isEmpty()) {
        outcome->error =
            Tr::tr("it has %1, and on this system Kiln draws only shapes, gradients and images").arg(undrawn);
        return;
    }
    QSvgRenderer renderer(order->document);
    if (!renderer.isValid()) {
        outcome->error = Tr::tr("it is damaged");
        return;
    }
    QImage image(order->pixels, order->size.width(), order->size.height(), QImage::Format_ARGB32_Premultiplied);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    renderer.setAspectRatioMode(Qt::KeepAspectRatio);
    renderer.render(&painter, image.rect());
}
