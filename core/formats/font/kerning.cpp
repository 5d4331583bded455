#include "core/formats/font/kerning.h"

#include <hb.h>

namespace kiln::font {
namespace {

constexpr hb_feature_t without(hb_tag_t feature)
{
    return {feature, 0, HB_FEATURE_GLOBAL_START, HB_FEATURE_GLOBAL_END};
}

/// In the font's units.
int kerningOf(hb_font_t *font, hb_buffer_t *buffer, char32_t first, char32_t second)
{
    // A BMFont has one glyph for each character, whatever stands beside it.
    static constexpr std::array features{without(HB_TAG('l', 'i', 'g', 'a')), without(HB_TAG('c', 'l', 'i', 'g')),
                                         without(HB_TAG('c', 'a', 'l', 't'))};
    const std::array<hb_codepoint_t, 2> text{first, second};
    hb_buffer_clear_contents(buffer);
    hb_buffer_add_codepoints(buffer, text.data(), 2, 0, 2);
    hb_buffer_set_direction(buffer, HB_DIRECTION_LTR);
    // Left unset, it would be the locale's.
    hb_buffer_set_language(buffer, hb_language_from_string("und", -1));
    hb_buffer_guess_segment_properties(buffer);
    // Digits and punctuation have no script of their own.
    if (hb_buffer_get_script(buffer) == HB_SCRIPT_INVALID)
        hb_buffer_set_script(buffer, HB_SCRIPT_LATIN);
    hb_shape(font, buffer, features.data(), features.size());
    if (hb_buffer_get_length(buffer) != 2)
        return 0;

    const hb_glyph_position_t *places = hb_buffer_get_glyph_positions(buffer, nullptr);
    const int plainAdvance = hb_font_get_glyph_h_advance(font, hb_buffer_get_glyph_infos(buffer, nullptr)->codepoint);
    return places[0].x_advance - places[0].x_offset + places[1].x_offset - plainAdvance;
}

} // namespace

bool takesKerning(char32_t character)
{
    constexpr std::array unkerned{QChar::Script_Han, QChar::Script_Hangul, QChar::Script_Arabic, QChar::Script_Hebrew};
    return !QChar::isMark(character) && std::ranges::count(unkerned, QChar::script(character)) == 0;
}

std::vector<KerningPair> findKerning(hb_font_t *font, int size, std::span<const char32_t> characters)
{
    const std::unique_ptr<hb_buffer_t, decltype(&hb_buffer_destroy)> buffer(hb_buffer_create(), hb_buffer_destroy);
    const double pixelsPerUnit = double(size) / hb_face_get_upem(hb_font_get_face(font));

    std::vector<KerningPair> pairs;
    for (const char32_t first : characters) {
        for (const char32_t second : characters) {
            if (const int amount = qRound(kerningOf(font, buffer.get(), first, second) * pixelsPerUnit))
                pairs.push_back({first, second, amount});
        }
    }
    return pairs;
}

} // namespace kiln::font
