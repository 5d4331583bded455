#include "core/formats/font/shaping_font.h"

#include <hb.h>

namespace kiln::font {

ShapingFont openShapingFont(const QByteArray &bytes, std::optional<int> weight)
{
    hb_blob_t *blob =
        hb_blob_create(bytes.constData(), unsigned(bytes.size()), HB_MEMORY_MODE_READONLY, nullptr, nullptr);
    hb_face_t *face = hb_face_create(blob, 0);
    ShapingFont font(hb_font_create(face), hb_font_destroy);
    hb_face_destroy(face);
    hb_blob_destroy(blob);
    if (weight)
        hb_font_set_variation(font.get(), HB_TAG('w', 'g', 'h', 't'), float(*weight));
    return font;
}

} // namespace kiln::font
