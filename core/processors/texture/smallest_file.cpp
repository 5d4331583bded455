#include "core/processors/texture/smallest_file.h"

#include "core/formats/image/containers/metadata.h"
#include "core/formats/image/containers/png_writer.h"
#include "core/formats/image/containers/web_images.h"

namespace kiln {
namespace {

using enum TextureFormat::Codec;

constexpr std::array fidelities{20, 35, 50, 60, 70, 80, 86, 92, 97};

qsizetype sizeOf(const ChosenTexture &file)
{
    return file.texture.levels.first().size();
}

class FileSearch
{
public:
    FileSearch(const TextureJob &job, const FormatPlan &plan, const TextureSettings &settings, QByteArrayView source)
        : m_job(job), m_plan(plan), m_settings(settings), m_source(source),
          m_pixels(job.pixelsForFile(plan.lastResort.first(), true))
    {}

    Result<ChosenTexture> run()
    {
        const TextureFormat *webp = listed(WebP), *jpeg = listed(Jpeg), *exact = webp ? webp : listed(Png);
        // Both formats halve the resolution of colour, which other values do not bear.
        const bool bearsLoss = !m_plan.mustBeExact && m_settings.minQuality < losslessPsnr
                               && (m_plan.usage == ImageUsage::Color || recogniseImage(m_source) == ImageFormat::Jpeg);
        if (bearsLoss && m_plan.usage != ImageUsage::Color)
            trySource();
        if (webp && bearsLoss && !isGoodEnough())
            KILN_TRY(tryLossy(*webp));
        if (jpeg && (!exact || (bearsLoss && !isGoodEnough())))
            KILN_TRY(tryLossy(*jpeg));
        const bool isFromPng = recogniseImage(m_source) == ImageFormat::Png;
        if (!isFromPng && !isGoodEnough())
            trySource();
        // Flat art can be smaller with no loss at all, which its PNG gives away.
        const bool mayPackWell = isFromPng && m_best && 2 * sizeOf(*m_best) > m_source.size();
        if (exact && (!isGoodEnough() || mayPackWell))
            KILN_TRY(tryExact(*exact));
        if (outgrowsSource())
            trySource();
        // A format that was asked for by name is bled as the settings say, whatever that costs.
        if (exact && outgrowsSource() && !m_plan.isOpaque && !m_settings.format && m_settings.bleed) {
            m_pixels = m_job.pixelsForFile(*exact, false);
            m_remark = u' ' + Tr::tr("Colour is not bled, which would make it larger than its source.");
            KILN_TRY(tryExact(*exact));
            if (outgrowsSource())
                trySource();
        }
        return *m_best;
    }

private:
    [[nodiscard]] const TextureFormat *listed(TextureFormat::Codec codec) const
    {
        const auto found = std::ranges::find(m_plan.lastResort, codec, &TextureFormat::codec);
        return found == m_plan.lastResort.end() ? nullptr : &*found;
    }

    [[nodiscard]] bool isGoodEnough(const ChosenTexture &file) const { return file.psnr >= m_settings.minQuality; }
    [[nodiscard]] bool isGoodEnough() const { return m_best && isGoodEnough(*m_best); }
    [[nodiscard]] bool outgrowsSource() const
    {
        return m_best && !m_source.isEmpty() && sizeOf(*m_best) > m_source.size();
    }

    void offer(ChosenTexture file)
    {
        file.reason += m_remark;
        if (!m_best
            || (isGoodEnough() ? isGoodEnough(file) && sizeOf(file) < sizeOf(*m_best) : file.psnr > m_best->psnr))
            m_best = std::move(file);
    }

    [[nodiscard]] ChosenTexture fileOf(const TextureFormat &format, const QByteArray &bytes,
                                       const QString &reason) const
    {
        ChosenTexture file{.texture = m_job.textureIn(format), .reason = reason};
        file.texture.levels = {bytes};
        return file;
    }

    [[nodiscard]] QString exactReason(const QString &usual) const
    {
        return m_plan.reason.isEmpty() ? usual : m_plan.reason;
    }

    Result<ChosenTexture> lossyFile(const TextureFormat &format, int fidelity) const
    {
        const auto bytes =
            format.codec == WebP ? encodeWebP(m_pixels, fidelity, m_settings.quality) : encodeJpeg(m_pixels, fidelity);
        KILN_TRY(bytes);
        ChosenTexture file = fileOf(format, *bytes, {});
        const auto psnr = m_job.encodingPsnr(file.texture);
        KILN_TRY(psnr);
        file.psnr = *psnr;
        file.reason = Tr::tr("At the encoder's quality %1 it keeps %2 dB, and \"minQuality\" is %3.")
                          .arg(fidelity)
                          .arg(*psnr, 0, 'f', 1)
                          .arg(m_settings.minQuality);
        return file;
    }

    /// Starts from what looks good, then goes up to reach `minQuality`, or else down to fit the source's size.
    Result<void> tryLossy(const TextureFormat &format)
    {
        auto fidelity = std::ranges::find(fidelities, m_settings.quality == blocks::Quality::Best ? 92 : 80);
        auto file = lossyFile(format, *fidelity);
        KILN_TRY(file);
        offer(*file);
        const int step = isGoodEnough(*file) ? -1 : 1;
        const auto last = step > 0 ? fidelities.end() - 1 : fidelities.begin();
        // The source itself is better than a worse copy of it, and an exact file is what competes with a PNG.
        const bool goesDown =
            step < 0 && outgrowsSource() && recogniseImage(m_source) != ImageFormat::Png && !sourceAsItIs();
        while (fidelity != last
               && (step > 0 ? !isGoodEnough(*file) : goesDown && isGoodEnough(*file) && outgrowsSource())) {
            fidelity += step;
            file = lossyFile(format, *fidelity);
            KILN_TRY(file);
            offer(*file);
        }
        return {};
    }

    Result<void> tryExact(const TextureFormat &format)
    {
        const auto bytes = format.codec == WebP ? encodeWebP(m_pixels, std::nullopt, m_settings.quality)
                                                : Result<QByteArray>(encodePng(m_pixels));
        KILN_TRY(bytes);
        offer(fileOf(format, *bytes, exactReason(Tr::tr("It is exact, as no smaller file is good enough."))));
        return {};
    }

    /// If its kind is listed, and it has the very pixels that are wanted.
    [[nodiscard]] std::optional<ChosenTexture> sourceAsItIs() const
    {
        const auto kind = recogniseImage(m_source);
        const TextureFormat *format = kind == ImageFormat::Png    ? listed(Png)
                                      : kind == ImageFormat::Jpeg ? listed(Jpeg)
                                      : kind == ImageFormat::WebP ? listed(WebP)
                                                                  : nullptr;
        if (!format)
            return std::nullopt;
        const QByteArray bare =
            (kind == ImageFormat::WebP ? webPWithoutMetadata(m_source) : withoutMetadata(m_source.toByteArray()))
                .value_or("");
        const bool isDeep = m_plan.depth == FormatPlan::Depth::DeepGrey;
        const auto decoded = decodeImage(bare, ImageDepth::Original);
        if (!decoded || (isDeep ? toDeepGrey(*decoded) : *decoded) != m_pixels)
            return std::nullopt;
        return fileOf(*format, bare, exactReason(Tr::tr("The source's own data is the smallest that is good enough.")));
    }

    void trySource()
    {
        if (const auto file = sourceAsItIs())
            offer(*file);
    }

    const TextureJob &m_job;
    const FormatPlan &m_plan;
    const TextureSettings &m_settings;
    QByteArrayView m_source;
    QImage m_pixels;
    QString m_remark;
    std::optional<ChosenTexture> m_best;
};

} // namespace

Result<ChosenTexture> chooseImageFile(const TextureJob &job, const FormatPlan &plan, const TextureSettings &settings,
                                      QByteArrayView sourceFile)
{
    return FileSearch(job, plan, settings, sourceFile).run();
}

} // namespace kiln
