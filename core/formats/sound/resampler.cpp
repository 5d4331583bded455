#include "core/formats/sound/resampler.h"

namespace kiln::sound {
namespace {

Diagnostic resamplingError(soxr_error_t reason)
{
    return makeError(Tr::tr("It could not be resampled: %1.").arg(QString::fromUtf8(reason)));
}

} // namespace

qint64 rescale(qint64 frame, int fromRate, int toRate)
{
    return (frame * toRate + fromRate / 2) / fromRate;
}

Resampler::Resampler(int channels, int fromRate, int toRate, SampleSink sink)
    : m_channels(channels), m_fromRate(fromRate), m_toRate(toRate), m_sink(std::move(sink)),
      m_block(size_t(blockFrames * channels))
{
    if (fromRate != toRate)
        m_filter.reset(soxr_create(fromRate, toRate, unsigned(channels), nullptr, nullptr, nullptr, nullptr));
}

Result<void> Resampler::add(std::span<const float> samples)
{
    m_taken += qint64(samples.size()) / m_channels;
    if (m_fromRate == m_toRate) {
        m_given = m_taken;
        return m_sink(samples);
    }
    while (!samples.empty()) {
        size_t used = 0;
        size_t made = 0;
        if (const auto error = soxr_process(m_filter.get(), samples.data(), samples.size() / m_channels, &used,
                                            m_block.data(), blockFrames, &made))
            return resamplingError(error);
        KILN_TRY(pass(qint64(made)));
        samples = samples.subspan(used * m_channels);
    }
    return {};
}

Result<qint64> Resampler::finish()
{
    while (m_given < framesDue()) {
        size_t made = 0;
        std::ranges::fill(m_block, 0.F);
        if (const auto error = soxr_process(m_filter.get(), nullptr, 0, nullptr, m_block.data(), blockFrames, &made))
            return resamplingError(error);
        // soxr may round the length down; silence makes up the last frame.
        KILN_TRY(pass(made > 0 ? qint64(made) : blockFrames));
    }
    return m_given;
}

qint64 Resampler::framesDue() const
{
    return std::max<qint64>(1, rescale(m_taken, m_fromRate, m_toRate));
}

Result<void> Resampler::pass(qint64 frames)
{
    frames = std::min(frames, framesDue() - m_given);
    m_given += frames;
    return frames > 0 ? m_sink(std::span(m_block).first(size_t(frames * m_channels))) : Result<void>();
}

} // namespace kiln::sound
