#include "core/formats/image/image_reader.h"
#include "core/formats/svg/svg_painter.h"

using namespace kiln;

namespace {

/// In `content`, %1 begins a square and %2 is two stops.
QByteArray documentOf(QByteArray content, const QByteArray &root = "width='64' height='64'")
{
    content.replace("%1", "<rect x='8' y='8' width='48' height='48' ")
        .replace("%2", "<stop stop-color='red'/><stop offset='1' stop-color='blue'/>");
    return "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' " + root + '>' + content
           + "</svg>";
}

/// "same", "other" or "refused".
QString verdictOn(const QByteArray &document)
{
    const QImage wanted = decodeImage(document)->convertToFormat(QImage::Format_ARGB32_Premultiplied);
    QImage drawn(wanted.size(), wanted.format());
    drawn.fill(0);
    const svg::Order order{document, drawn.size(), drawn.bits()};
    svg::Outcome outcome;
    kilnPaintSvg(&order, &outcome);
    if (!outcome.error.isEmpty())
        return "refused";
    int differing = 0;
    for (qsizetype at = 0; at < drawn.sizeInBytes(); ++at)
        differing += std::abs(drawn.constBits()[at] - wanted.constBits()[at]) > 24;
    // Edges are smoothed otherwise.
    return differing < 150 ? "same" : "other";
}

} // namespace

/// Holds the painter that Windows gets against librsvg.
class QtPainterTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void plainShapesComeOutAlike()
    {
        for (const char *content :
             {"%1fill='rgb(255, 100, 0)'/>",
              "%1fill='rgb(100%,40%,0%)'/>",
              "%1fill='transparent' stroke='red'/>",
              "%1fill='Teal'/>",
              "<g color='green'>%1fill='currentColor'/></g>",
              "<defs><style>.a,.b{fill:#2a2;stroke:#000;stroke-width:4px}.b{fill:blue}</style></defs>%1class='b'/>",
              "<style>.a{fill:#2a2}</style>%1class='a' style='fill:red'/>",
              "<style>.a{fill:#2a2}.b{stroke:red;stroke-width:5}</style>%1class='a b'/>",
              "%1fill='red' style='fill:blue'/>",
              "<g opacity='.5'>%1fill='red'/><circle cx='32' cy='32' r='16' fill='blue'/></g>",
              "%1fill='red' fill-opacity='.4'/>",
              "<linearGradient id='g'>%2</linearGradient>%1fill='url(#g)'/>",
              "%1fill='url(#g)'/><defs><linearGradient id='g'>%2</linearGradient></defs>",
              "<linearGradient id='g'><stop offset='0' stop-color='red'/><stop offset='1' stop-color='blue' "
              "stop-opacity='0'/></linearGradient>%1fill='url(#g)'/>",
              "<linearGradient id='g' x1='0%' y1='0%' x2='50%' y2='100%'>%2</linearGradient>%1fill='url(#g)'/>",
              "<linearGradient id='g' gradientTransform='rotate(45)'>%2</linearGradient>%1fill='url(#g)'/>",
              "<linearGradient id='g' gradientUnits='userSpaceOnUse' x1='8' x2='30' "
              "spreadMethod='reflect'>%2</linearGradient>%1fill='url(#g)'/>",
              "<linearGradient id='g'>%2</linearGradient><linearGradient id='h' xlink:href='#g' x1='8' x2='56' y1='8' "
              "y2='56' gradientUnits='userSpaceOnUse'/>%1fill='url(#h)'/>",
              "<radialGradient id='g' cx='0' cy='0' r='1' gradientUnits='userSpaceOnUse' "
              "gradientTransform='translate(32 32) rotate(90) scale(24 12)'>%2</radialGradient>%1fill='url(#g)'/>",
              "<radialGradient id='g' fx='.3' fy='.3'>%2</radialGradient>%1fill='url(#g)'/>",
              "<defs><circle id='c' r='10' fill='red'/></defs><use xlink:href='#c' x='20' y='20'/>",
              "<defs><circle id='c' r='10'/></defs><use href='#c' x='20' y='20' fill='red'/>",
              "<use xlink:href='#c' x='20' y='20'/><defs><circle id='c' r='10' fill='red'/></defs>",
              "<path d='M8 32H56' stroke='red' stroke-width='8' stroke-dasharray='8 4'/>",
              "<path d='M8 32H56' stroke='red' stroke-width='8' stroke-dasharray='6' stroke-dashoffset='3'/>",
              "<path d='M8 56L32 20L56 56' fill='none' stroke='red' stroke-width='10'/>",
              "<path d='M24 60L32 20L40 60' fill='none' stroke='red' stroke-width='8'/>",
              "<path d='M8 8H56V56H8ZM20 20H44V44H20Z' fill-rule='evenodd'/>",
              "<path d='M8 32a24 24 0 1148 0z' fill='red'/>",
              "%1rx='16'/>",
              "%1visibility='hidden'/>",
              "<g style='display:none'>%1/></g>",
              "%1transform='skewX(10) rotate(10,32,32)'/>",

              "<g transform='scale(4)'><path d='M2 8H14' stroke='red' stroke-width='2' "
              "vector-effect='non-scaling-stroke'/></g>",
              "<polygon points='8,8 56,8 32,56' fill='red'/>",
              "<g fill='red'>%1fill='inherit'/></g>"})
            QVERIFY2(verdictOn(documentOf(content)) == "same", content);
        for (const char *root :
             {"width='64' height='32' viewBox='0 0 64 64'", "width='20mm' height='20mm' viewBox='0 0 64 64'",
              "viewBox='-10.5 -10 64 64' fill='red'", "width='20mm' height='20mm'", "width='1in' height='48pt'"})
            QVERIFY2(verdictOn(documentOf("%1/>", root)) == "same", root);
    }

    void whatQtMisreadsIsRefused()
    {
        for (const char *content :
             {"%1fill='hsl(120,60%,40%)'/>",
              "%1fill='#ff000080'/>",
              "%1fill='rgba(255,0,0,0.5)'/>",
              "%1fill='RebeccaPurple'/>",
              "%1fill='var(--a,red)'/>",
              "%1class='a' fill='red'/><style>.a{fill:#2a2}</style>",
              "<style>.a{fill:#2a2 !important}</style>%1class='a' style='fill:red'/>",
              "%1fill='red' stroke='blue' stroke-width='12' opacity='.5'/>",
              "%1fill='red' opacity='50%'/>",
              "<linearGradient id='g' gradientUnits='userSpaceOnUse' x1='10%' "
              "x2='90%'>%2</linearGradient>%1fill='url(#g)'/>",
              "<linearGradient id='g' x2='0' y2='1'>%2</linearGradient><linearGradient id='h' "
              "xlink:href='#g'/>%1fill='url(#h)'/>",
              "<linearGradient id='g'>%2</linearGradient><linearGradient id='h' href='#g'/>%1fill='url(#h)'/>",
              "<linearGradient id='g'>%2</linearGradient>%1fill='url(&quot;#g&quot;)'/>",
              "<radialGradient id='g' fr='.3'>%2</radialGradient>%1fill='url(#g)'/>",
              "<rect width='100%' height='50%' fill='red'/>",
              "<rect width='10mm' height='.5in' fill='red'/>",
              "%1fill='none' stroke='red' stroke-width='2mm'/>",
              "<a>%1/></a>",
              "<ellipse cx='32' cy='32' rx='20'/>",
              "<path d='M32 32h0' stroke='red' stroke-width='20' stroke-linecap='round'/>",
              "<clipPath id='c'><rect width='20' height='20'/></clipPath>%1clip-path='url(#c)'/>",
              "%1transform='scale(.5)' transform-origin='center'/>",
              "<text y='40'>Hi</text>"})
            QVERIFY2(verdictOn(documentOf(content)) == "refused", content);
        QCOMPARE(verdictOn(documentOf("%1/>", "width='64' height='32' viewBox='0 0 64 64' preserveAspectRatio='none'")),
                 "refused");
    }
};

QTEST_GUILESS_MAIN(QtPainterTest)
#include "qt_painter_test.moc"
