#include "core/formats/font/color_glyphs.h"

#include <hb-cairo.h>
#include <hb-ot.h>

namespace kiln::font {
namespace {

using Blob = std::unique_ptr<hb_blob_t, decltype(&hb_blob_destroy)>;
using Canvas = std::unique_ptr<cairo_t, decltype(&cairo_destroy)>;

Canvas canvasOn(QImage &image, cairo_font_face_t *face, int size)
{
    image.fill(Qt::transparent);
    cairo_surface_t *surface = cairo_image_surface_create_for_data(image.bits(), CAIRO_FORMAT_ARGB32, image.width(),
                                                                   image.height(), int(image.bytesPerLine()));
    Canvas canvas(cairo_create(surface), cairo_destroy);
    cairo_surface_destroy(surface);
    cairo_set_font_face(canvas.get(), face);
    cairo_set_font_size(canvas.get(), size);
    cairo_set_source_rgb(canvas.get(), 1, 1, 1);
    return canvas;
}

} // namespace

bool isColorGlyph(hb_font_t *font, uint glyph)
{
    hb_face_t *face = hb_font_get_face(font);
    if (hb_ot_color_glyph_has_paint(face, glyph) || hb_ot_color_glyph_get_layers(face, glyph, 0, nullptr, nullptr) > 0)
        return true;
    return hb_blob_get_length(Blob(hb_ot_color_glyph_reference_png(font, glyph), hb_blob_destroy).get()) > 0;
}

bool isSvgGlyph(hb_font_t *font, uint glyph)
{
    return hb_blob_get_length(
               Blob(hb_ot_color_glyph_reference_svg(hb_font_get_face(font), glyph), hb_blob_destroy).get())
           > 0;
}

std::optional<QImage> paintColorGlyph(hb_font_t *font, uint glyph, int size)
{
    constexpr int mostEms = 16;
    const std::unique_ptr<cairo_font_face_t, decltype(&cairo_font_face_destroy)> face(
        hb_cairo_font_face_create_for_font(font), cairo_font_face_destroy);
    const cairo_glyph_t atPen{.index = glyph, .x = 0, .y = 0};

    QImage dot(1, 1, QImage::Format_ARGB32_Premultiplied);
    cairo_text_extents_t ink{};
    cairo_glyph_extents(canvasOn(dot, face.get(), size).get(), &atPen, 1, &ink);
    if (std::max(ink.width, ink.height) > mostEms * size)
        return std::nullopt;
    // Rounding errors would add an empty row.
    constexpr double slack = 1.0 / 64;
    const QRect bounds = QRectF(ink.x_bearing, ink.y_bearing, ink.width, ink.height)
                             .adjusted(slack, slack, -slack, -slack)
                             .toAlignedRect();
    if (ink.width <= 0 || ink.height <= 0 || bounds.isEmpty())
        return QImage();

    QImage image(bounds.size(), QImage::Format_ARGB32_Premultiplied);
    const Canvas canvas = canvasOn(image, face.get(), size);
    cairo_translate(canvas.get(), -bounds.x(), -bounds.y());
    cairo_show_glyphs(canvas.get(), &atPen, 1);
    cairo_surface_flush(cairo_get_target(canvas.get()));
    if (cairo_status(canvas.get()) != CAIRO_STATUS_SUCCESS)
        return std::nullopt;
    QImage straight = image.convertToFormat(QImage::Format_RGBA8888);
    straight.setOffset(bounds.topLeft());
    return straight;
}

} // namespace kiln::font
