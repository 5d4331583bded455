#include "core/formats/svg/svg_painter.h"

#include <QDir>
#include <QTemporaryDir>

#include <librsvg/rsvg.h>
#include <pango/pangocairo.h>
#include <pango/pangofc-fontmap.h>

#include <algorithm>
#include <memory>
#include <span>

namespace kiln::svg {
namespace {

template <typename Object, typename Free>
std::unique_ptr<Object, Free> owned(Object *object, Free free)
{
    return {object, free};
}

// Any family falls back on ours, and a style that a family lacks is made up, as in a browser.
constexpr char fontRules[] = R"(<fontconfig>
<match><edit name="family" mode="append_last"><string>Inter</string></edit></match>
<match target="font">
  <test name="slant"><const>roman</const></test>
  <test target="pattern" name="slant" compare="not_eq"><const>roman</const></test>
  <edit name="matrix"><matrix><double>1</double><double>0.2</double><double>0</double><double>1</double></matrix></edit>
</match>
<match target="font">
  <test name="weight" compare="less_eq"><const>medium</const></test>
  <test target="pattern" name="weight" compare="more_eq"><const>bold</const></test>
  <edit name="embolden"><bool>true</bool></edit>
</match>
</fontconfig>)";

const FcChar8 *forFontconfig(const char *text)
{
    return reinterpret_cast<const FcChar8 *>(text);
}

/// While it lives, this thread's text is drawn with the order's fonts and ours.
class FontScope
{
public:
    explicit FontScope(const Order &order)
    {
        FcConfigParseAndLoadFromMemory(m_config, forFontconfig(fontRules), FcTrue);
        for (const QString &file : order.fontFiles + (order.text.isEmpty() ? QStringList() : unpackOwnFonts()))
            FcConfigAppFontAddFile(m_config, forFontconfig(QFile::encodeName(file).constData()));
        const auto map = owned(pango_cairo_font_map_new_for_font_type(CAIRO_FONT_TYPE_FT), g_object_unref);
        pango_fc_font_map_set_config(PANGO_FC_FONT_MAP(map.get()), m_config);
        pango_cairo_font_map_set_default(PANGO_CAIRO_FONT_MAP(map.get()));
    }

    ~FontScope()
    {
        pango_cairo_font_map_set_default(nullptr);
        FcConfigDestroy(m_config);
    }

    Q_DISABLE_COPY_MOVE(FontScope)

    [[nodiscard]] QStringList families() const
    {
        QStringList names;
        for (const FcPattern *font : fonts()) {
            FcChar8 *name = nullptr;
            for (int index = 0; FcPatternGetString(font, FC_FAMILY, index, &name) == FcResultMatch; ++index)
                names.append(QString::fromUtf8(reinterpret_cast<const char *>(name)));
        }
        return names;
    }

    [[nodiscard]] QString lettersMissingFrom(const QString &text) const
    {
        QString missing;
        for (const char32_t letter : text.toUcs4()) {
            const auto hasIt = [letter](const FcPattern *font) {
                FcCharSet *set = nullptr;
                return FcPatternGetCharSet(font, FC_CHARSET, 0, &set) == FcResultMatch && FcCharSetHasChar(set, letter);
            };
            const bool isSeen = QChar::isPrint(letter) && !QChar::isSpace(letter) && !QChar::isMark(letter);
            if (isSeen && std::ranges::none_of(fonts(), hasIt) && !missing.contains(QChar::fromUcs4(letter)))
                missing += QChar::fromUcs4(letter);
        }
        return missing;
    }

private:
    [[nodiscard]] std::span<FcPattern *> fonts() const
    {
        const FcFontSet *set = FcConfigGetFonts(m_config, FcSetApplication);
        return set ? std::span(set->fonts, size_t(set->nfont)) : std::span<FcPattern *>();
    }

    /// Fontconfig reads only files.
    QStringList unpackOwnFonts()
    {
        m_folder = std::make_unique<QTemporaryDir>();
        QStringList files;
        for (const QFileInfo &font : QDir(":/svg-fonts").entryInfoList(QDir::Files, QDir::Name)) {
            const QString file = m_folder->filePath(font.fileName());
            if (m_folder->isValid() && QFile::copy(font.filePath(), file))
                files.append(file);
        }
        return files;
    }

    FcConfig *m_config = FcConfigCreate();
    std::unique_ptr<QTemporaryDir> m_folder;
};

bool paint(const Order &order, GError **error)
{
    const auto stream =
        owned(g_memory_input_stream_new_from_data(order.document.constData(), order.document.size(), nullptr),
              g_object_unref);
    // With no base address, librsvg opens no file. The limit that is lifted is on the length of an embedded image.
    const auto handle =
        owned(rsvg_handle_new_from_stream_sync(stream.get(), nullptr, RSVG_HANDLE_FLAG_UNLIMITED, nullptr, error),
              g_object_unref);
    if (!handle)
        return false;
    constexpr double pixelsPerInch = 96;
    rsvg_handle_set_dpi(handle.get(), pixelsPerInch);
    const int width = order.size.width(), height = order.size.height();
    const auto surface =
        owned(cairo_image_surface_create_for_data(order.pixels, CAIRO_FORMAT_ARGB32, width, height, 4 * width),
              cairo_surface_destroy);
    const auto context = owned(cairo_create(surface.get()), cairo_destroy);
    const RsvgRectangle viewport{0, 0, double(width), double(height)};
    const bool isDrawn = rsvg_handle_render_document(handle.get(), context.get(), &viewport, error);
    cairo_surface_flush(surface.get());
    return isDrawn;
}

} // namespace
} // namespace kiln::svg

void kilnPaintSvg(const kiln::svg::Order *order, kiln::svg::Outcome *outcome)
{
    const kiln::svg::FontScope fonts(*order);
    outcome->families = fonts.families();
    outcome->missingLetters = fonts.lettersMissingFrom(order->text);
    GError *error = nullptr;
    if (!kiln::svg::paint(*order, &error))
        outcome->error = error ? QString::fromUtf8(error->message).simplified() : QStringLiteral("librsvg failed");
    g_clear_error(&error);
}
