#pragma once

#include "core/processors/texture/format_plan.h"

namespace kiln {

/// One texture on its way from pixels to a file. It lives on one thread.
class TextureJob
{
public:
    /// `faces` are the source's, at its size and depth. The plan and the settings must outlive the job.
    TextureJob(QList<QImage> faces, const FormatPlan &plan, const TextureSettings &settings, int threads);

    /// With no levels yet.
    [[nodiscard]] Texture textureIn(const TextureFormat &format) const;
    /// The first level of a flat texture, as an image file should hold it.
    [[nodiscard]] QImage pixelsForFile(const TextureFormat &format, bool mayBleed) const;

    /// A texture that has its first level, in a GPU's format.
    [[nodiscard]] Result<Texture> encodeFirstLevel(const TextureFormat &format);
    /// Whether a sample of the image shows that encodeFirstLevel() would miss `minQuality` by far.
    [[nodiscard]] Result<bool> isHopeless(const TextureFormat &format);
    /// Uses the pixels up, so it comes last.
    Result<void> addMipmaps(Texture &texture);

    /// The PSNR of the first level against the pixels that were encoded: what the format alone loses.
    [[nodiscard]] Result<double> encodingPsnr(const Texture &texture) const { return psnrOf(texture, m_faces); }
    /// Whether more than the format stands between the source and the texture: another size, or fewer bits.
    [[nodiscard]] bool altersSource() const { return !m_sources.isEmpty(); }
    /// Against the source, at its own size and depth. Only if altersSource().
    [[nodiscard]] Result<double> sourcePsnr(const Texture &texture) const { return psnrOf(texture, m_sources); }

private:
    [[nodiscard]] Result<double> psnrOf(const Texture &texture, const QList<QImage> &originals) const;
    [[nodiscard]] bool bleeds(const Texture &texture) const;
    [[nodiscard]] QImage withAlphaSettings(QImage level, const Texture &texture, int face) const;
    Result<void> addLevel(Texture &texture);

    const FormatPlan &m_plan;
    const TextureSettings &m_settings;
    int m_threads;
    QList<QImage> m_sources;
    QList<QImage> m_faces; ///< The level being encoded, without what would pile up from level to level.
    QList<double> m_coverages;
    bool m_isBled = false;
};

} // namespace kiln
