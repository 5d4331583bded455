#include "core/base/tr.h"
#include "core/formats/svg/qt_subset.h"
#include "core/formats/svg/svg_painter.h"

#include <QPainter>
#include <QSvgRenderer>
#include <QXmlStreamReader>

void kilnPaintSvg(const kiln::svg::Order *order, kiln::svg::Outcome *outcome)
{
    using namespace kiln;
    if (const QString undrawn = svg::findUndrawnByQt(order->document); !undrawn.isEmpty()) {
        outcome->error =
            Tr::tr("it has %1, and on this system Kiln draws only plain shapes and gradients").arg(undrawn);
        return;
    }
    QSvgRenderer renderer(order->document);
    if (!renderer.isValid()) {
        outcome->error = Tr::tr("it is damaged");
        return;
    }
    QImage image(order->pixels, order->size.width(), order->size.height(), QImage::Format_ARGB32_Premultiplied);
    QPainter painter(&image);
    // Qt would count 90 pixels to the inch.
    if (QXmlStreamReader xml(order->document); xml.readNextStartElement() && !xml.attributes().hasAttribute("viewBox"))
        renderer.setViewBox(image.rect());
    renderer.setAspectRatioMode(Qt::KeepAspectRatio);
    renderer.render(&painter, image.rect());
}
