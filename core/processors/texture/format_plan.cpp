#include "core/processors/texture/format_plan.h"

#include "core/formats/image/containers/web_images.h"

namespace kiln {
namespace {

using enum TextureFormat::Codec;
using Depth = FormatPlan::Depth;

/// The nearest size that whole blocks cover, within `maxSide`.
QSize onGrid(QSize size, QSize block, int maxSide)
{
    const auto nearest = [maxSide](int side, int step) {
        return step > maxSide ? side : std::clamp((side + step / 2) / step, 1, maxSide / step) * step;
    };
    return {nearest(size.width(), block.width()), nearest(size.height(), block.height())};
}

bool isOnGrid(QSize size, const TextureFormat &format)
{
    return size.width() % format.block.width() == 0 && size.height() % format.block.height() == 0;
}

double bytesPerPixel(const TextureFormat &format)
{
    return double(format.blockBytes) / (format.block.width() * format.block.height());
}

/// Normals in object space do, and a shader cannot work their Z out from X and Y.
bool pointsBackwards(const QImage &normals)
{
    constexpr int rows = 64, plainlyNegative = 96;
    qint64 backwards = 0, count = 0;
    for (int y = 0; y < normals.height(); y += std::max(normals.height() / rows, 1)) {
        const QImage row = toBytePixels(rowsOf(normals, y, 1), ImageUsage::Normal);
        count += row.width();
        backwards += std::ranges::count_if(pixelsOf<BytePixel>(row), [](const BytePixel &pixel) {
            return pixel[2] > 0 && pixel[2] < plainlyNegative;
        });
    }
    return backwards * 50 > count;
}

class Planner
{
public:
    Planner(const SourcePicture &picture, QSize size, ImageUsage usage, const TextureSettings &settings)
        : m_picture(picture), m_settings(settings), m_formats(settings.formats),
          m_plan{.usage = usage, .isOpaque = isOpaque(picture.image), .size = settings.sizeFor(size)},
          m_mayMoveToGrid(m_plan.size != size && !settings.powerOfTwo)
    {
        if (settings.isCube) {
            m_formats.removeIf([](const TextureFormat &format) { return format.isFile(); });
            if (m_formats.isEmpty() || m_formats.size() < settings.formats.size())
                m_formats << *findTextureFormat("rgba8") << *findTextureFormat("rgba16f");
        }
    }

    FormatPlan forGivenFormat(const TextureFormat &format)
    {
        m_plan.lastResort = {format};
        m_plan.depth = format.codec == Rgba16f                                        ? Depth::Floats
                       : format.codec == R16 || (format.codec == Png && isDeepGrey()) ? Depth::DeepGrey
                                                                                      : Depth::Bytes;
        m_plan.mustBeExact = format.codec == WebP && delicacy() != Delicacy::None;
        // Only WebGPU asks for whole blocks of ASTC, which is not worth the powers of two that others were promised.
        if (m_mayMoveToGrid && format.block == QSize(4, 4))
            m_plan.size = onGrid(m_plan.size, format.block, m_settings.maxSize);
        m_plan.reason = Tr::tr("The setting \"format\" asks for it.");
        return m_plan;
    }

    Result<FormatPlan> forAuto()
    {
        if (hasFloatPixels(m_picture.image) && keep(Rgba16f, Depth::Floats))
            return because(Tr::tr("Floating-point values keep their range."));
        if (isDeepGrey() && (keep(R16, Depth::DeepGrey) || keep(Png, Depth::DeepGrey)))
            return because(Tr::tr("16-bit grey keeps its 16 bits."));

        findLastResort();
        const Delicacy found = m_plan.lastResort.isEmpty() ? Delicacy::None : delicacy();
        m_plan.mustBeExact = found != Delicacy::None;
        if (m_plan.mustBeExact) {
            return because(found == Delicacy::Table     ? Tr::tr("A look-up table stays exact.")
                           : found == Delicacy::Palette ? Tr::tr("Palette art stays exact.")
                                                        : Tr::tr("A small image stays exact."));
        }
        findTrials();
        if (m_plan.trials.isEmpty() && m_plan.lastResort.isEmpty()) {
            return makeError(Tr::tr("None of the formats in \"formats\" can hold this image of %1×%2 pixels. Add "
                                    "\"rgba8\" or \"png\" to them, or set \"format\".")
                                 .arg(m_plan.size.width())
                                 .arg(m_plan.size.height()));
        }
        return m_plan;
    }

private:
    [[nodiscard]] Delicacy delicacy() const
    {
        return m_picture.delicacy ? *m_picture.delicacy : delicacyOf(m_picture.image);
    }

    [[nodiscard]] bool isDeepGrey() const
    {
        const QImage &image = m_picture.image;
        return m_plan.usage == ImageUsage::Data && m_plan.isOpaque && image.format() == QImage::Format_RGBA64
               && isGrey(image);
    }

    FormatPlan because(const QString &reason)
    {
        m_plan.reason = reason;
        return m_plan;
    }

    bool keep(TextureFormat::Codec codec, Depth depth)
    {
        const auto found = std::ranges::find(m_formats, codec, &TextureFormat::codec);
        if (found == m_formats.end())
            return false;
        m_plan.lastResort = {*found};
        m_plan.depth = depth;
        return true;
    }

    /// Of rgba8 and image files, whichever is listed first.
    void findLastResort()
    {
        const int longest = std::max(m_plan.size.width(), m_plan.size.height());
        for (const TextureFormat &format : std::as_const(m_formats)) {
            if (format.codec == Rgba8 && m_plan.lastResort.isEmpty()) {
                m_plan.lastResort = {format};
                return;
            }
            if (format.codec == Png || (format.codec == WebP && longest <= maxWebPSide)
                || (format.codec == Jpeg && m_plan.isOpaque))
                m_plan.lastResort.append(format);
        }
    }

    [[nodiscard]] bool suits(const TextureFormat &format) const
    {
        const auto isListed = [&](auto codec) {
            return std::ranges::count(m_formats, codec, &TextureFormat::codec) > 0;
        };
        switch (format.codec) {
        case Bc1:
            return m_plan.isOpaque && m_plan.usage == ImageUsage::Color
                   && !(m_settings.quality == blocks::Quality::Best && isListed(Bc7));
        case Bc3:
            return !isListed(Bc7);
        case Bc4:
            return m_plan.isOpaque && m_plan.usage == ImageUsage::Data && isGrey(m_picture.image);
        case Bc5:
            return m_plan.isOpaque && m_plan.usage == ImageUsage::Normal && !pointsBackwards(m_picture.image);
        case Astc:
            // Lighting shows the blocks of a normal map long before PSNR does.
            return m_plan.usage != ImageUsage::Normal || format.block == QSize(4, 4)
                   || std::ranges::count(m_formats, QSize(4, 4), &TextureFormat::block) == 0;
        default:
            return format.isCompressed();
        }
    }

    void findTrials()
    {
        QList<TextureFormat> &trials = m_plan.trials;
        std::ranges::copy_if(m_formats, std::back_inserter(trials), [&](const auto &format) { return suits(format); });
        if (trials.isEmpty())
            return;
        // At one cost, fewer channels get more bits each.
        std::ranges::stable_sort(trials, {},
                                 [](const auto &format) { return std::pair(bytesPerPixel(format), format.channels); });
        const QSize finest = trials.last().block;
        if (m_mayMoveToGrid)
            m_plan.size = onGrid(m_plan.size, finest, m_settings.maxSize);
        trials.removeIf([&](const TextureFormat &format) { return !isOnGrid(m_plan.size, format); });
        if (trials.isEmpty()) {
            m_plan.reason = Tr::tr("Block formats need sides that are multiples of %1, and it is %2×%3.")
                                .arg(finest.width())
                                .arg(m_plan.size.width())
                                .arg(m_plan.size.height());
        }
    }

    const SourcePicture &m_picture;
    const TextureSettings &m_settings;
    QList<TextureFormat> m_formats;
    FormatPlan m_plan;
    bool m_mayMoveToGrid;
};

} // namespace

Result<FormatPlan> planFormat(const SourcePicture &picture, QSize size, ImageUsage usage,
                              const TextureSettings &settings)
{
    Planner planner(picture, size, usage, settings);
    return settings.format ? Result<FormatPlan>(planner.forGivenFormat(*settings.format)) : planner.forAuto();
}

} // namespace kiln
