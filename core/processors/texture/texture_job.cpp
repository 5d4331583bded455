#include "core/processors/texture/texture_job.h"

#include "core/formats/image/alpha.h"
#include "core/formats/image/noise.h"
#include "core/formats/image/resample.h"
#include "core/formats/image/texture_codec.h"

namespace kiln {
namespace {

QImage atDepth(const QImage &image, const FormatPlan &plan)
{
    using enum FormatPlan::Depth;
    QImage converted = plan.depth == Floats     ? toFloatPixels(image, plan.usage)
                       : plan.depth == DeepGrey ? toDeepGrey(image)
                                                : toBytePixels(image, plan.usage);
    if (converted.isNull())
        qBadAlloc();
    return converted;
}

/// Rows of one face of a GPU texture's first level, from the top of a block, as a texture that borrows their bytes.
Texture bandOf(const Texture &texture, int face, int top, int rows)
{
    Texture band = texture;
    band.faces = 1;
    band.size.setHeight(std::min(rows, texture.size.height() - top));
    const qint64 offset = face * texture.faceBytes(0) + texture.format.levelBytes({texture.size.width(), top});
    band.levels = {QByteArray::fromRawData(texture.levels.first().constData() + offset, band.faceBytes(0))};
    return band;
}

/// The first level with straight alpha, and all the depth that it has.
Result<QImage> decodeStraight(const Texture &texture, int face)
{
    auto image = texture.format.isFile() ? decodeImage(texture.levels.first(), ImageDepth::Original)
                                         : decodeLevel(texture, 0, face);
    KILN_TRY(image);
    if (image->format() == QImage::Format_RGBA64)
        return toDeepGrey(*image);
    if (texture.premultiplied && texture.hasAlpha)
        unpremultiplyAlpha(*image, texture.srgb);
    return image;
}

} // namespace

TextureJob::TextureJob(QList<QImage> faces, const FormatPlan &plan, const TextureSettings &settings, int threads)
    : m_plan(plan), m_settings(settings), m_threads(threads)
{
    for (const QImage &face : std::as_const(faces)) {
        const QImage image = atDepth(face, plan);
        if (settings.alphaCoverage && !plan.isOpaque && plan.depth != FormatPlan::Depth::DeepGrey)
            m_coverages.append(alphaCoverage(image, *settings.alphaCoverage));
        // A wider filter would need the neighbouring faces.
        m_faces.append(settings.isCube ? averageImage(image, plan.size, plan.usage)
                                       : resizeImage(image, plan.size, plan.usage, settings.wrapping));
    }
    if (faces.first().size() != plan.size || faces.first().format() != m_faces.first().format())
        m_sources = std::move(faces);
}

Texture TextureJob::textureIn(const TextureFormat &format) const
{
    const bool isColor = m_plan.usage == ImageUsage::Color;
    return {.format = format,
            .size = m_plan.size,
            .srgb = isColor && m_settings.srgbFlag && format.vulkan.srgb != 0,
            .hasAlpha = !m_plan.isOpaque && format.channels == 4,
            .premultiplied = isColor && m_settings.premultiply,
            .bottomUp = m_settings.flipY,
            .faces = int(m_faces.size())};
}

bool TextureJob::bleeds(const Texture &texture) const
{
    return texture.hasAlpha && !texture.premultiplied && m_settings.bleed && m_plan.usage == ImageUsage::Color;
}

QImage TextureJob::withAlphaSettings(QImage level, const Texture &texture, int face) const
{
    if (texture.hasAlpha && !m_coverages.isEmpty())
        matchAlphaCoverage(level, *m_settings.alphaCoverage, m_coverages[face]);
    if (texture.hasAlpha && texture.premultiplied)
        premultiplyAlpha(level, texture.srgb);
    return level;
}

QImage TextureJob::pixelsForFile(const TextureFormat &format, bool mayBleed) const
{
    const Texture texture = textureIn(format);
    QImage pixels = withAlphaSettings(m_faces.first(), texture, 0);
    if (mayBleed && bleeds(texture))
        bleedColor(pixels, m_settings.wrapping);
    return pixels;
}

Result<void> TextureJob::addLevel(Texture &texture)
{
    QByteArray level;
    for (int face = 0; face < m_faces.size(); ++face) {
        // What lies under clear pixels has no weight in the next level, so this needs no copy.
        if (bleeds(texture) && !m_isBled)
            bleedColor(m_faces[face], m_settings.wrapping);
        const auto encoded =
            encodeLevel(texture, withAlphaSettings(m_faces[face], texture, face), m_settings.quality, m_threads);
        KILN_TRY(encoded);
        level += *encoded;
    }
    m_isBled = bleeds(texture);
    texture.levels.append(level);
    return {};
}

Result<Texture> TextureJob::encodeFirstLevel(const TextureFormat &format)
{
    Texture texture = textureIn(format);
    KILN_TRY(addLevel(texture));
    return texture;
}

Result<bool> TextureJob::isHopeless(const TextureFormat &format)
{
    constexpr int rowsOfBlocks = 12;
    constexpr double doubt = 1.5;
    Texture sample = textureIn(format);
    const int thickness = format.block.height(), stride = m_plan.size.height() / thickness / rowsOfBlocks * thickness;
    // Unbled colour would make a format look worse than it is.
    if (stride < 4 * thickness || sample.hasAlpha || sample.faces > 1)
        return false;
    QImage rows(m_plan.size.width(), rowsOfBlocks * thickness, QImage::Format_RGBA8888);
    for (int index = 0; index < rowsOfBlocks; ++index) {
        const QImage band = rowsOf(m_faces.first(), index * stride + stride / thickness / 2 * thickness, thickness);
        std::copy_n(band.constBits(), band.sizeInBytes(), rows.scanLine(index * thickness));
    }
    const auto encoded = encodeLevel(sample, rows, m_settings.quality, m_threads);
    KILN_TRY(encoded);
    sample.size = rows.size();
    sample.levels = {*encoded};
    const auto psnr = psnrOf(sample, {rows});
    KILN_TRY(psnr);
    return *psnr < m_settings.minQuality - doubt;
}

Result<void> TextureJob::addMipmaps(Texture &texture)
{
    m_sources.clear();
    const Wrapping wrapping = m_settings.isCube ? Wrapping() : m_settings.wrapping;
    while (m_settings.mipmaps && texture.levels.size() < fullLevelCount(texture.size)) {
        for (QImage &face : m_faces)
            face = halveImage(std::exchange(face, {}), m_plan.usage, wrapping);
        m_isBled = false;
        KILN_TRY(addLevel(texture));
    }
    m_faces.clear();
    return {};
}

Result<double> TextureJob::psnrOf(const Texture &texture, const QList<QImage> &originals) const
{
    // A multiple of every block's height.
    constexpr int bandRows = 120;
    NoiseMeter meter(std::min(texture.format.channels, texture.hasAlpha ? 4 : 3), m_plan.usage);
    for (int face = 0; face < originals.size(); ++face) {
        const QImage &original = originals[face];
        if (original.size() == texture.size && !texture.format.isFile()) {
            for (int top = 0; top < original.height(); top += bandRows) {
                const auto band = decodeStraight(bandOf(texture, face, top, bandRows), 0);
                KILN_TRY(band);
                meter.add(rowsOf(original, top, bandRows), *band);
            }
            continue;
        }
        const auto decoded = decodeStraight(texture, face);
        KILN_TRY(decoded);
        if (original.size() == texture.size) {
            meter.add(original, *decoded);
        } else {
            stretchByRows(*decoded, original.size(), m_plan.usage, m_settings.wrapping,
                          [&](int y, const QImage &row) { meter.add(rowsOf(original, y, 1), row); });
        }
    }
    return meter.psnr();
}

} // namespace kiln
