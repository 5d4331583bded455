#include "ui/previews/sound/tape.h"

#include "core/formats/sound/channels.h"
#include "core/formats/sound/resampler.h"
#include "core/formats/sound/sound_reader.h"

namespace kiln::previews {

Result<Tape> Tape::load(const QString &file, int sampleRate)
{
    auto reader = sound::SoundReader::open(file);
    KILN_TRY(reader);
    const sound::Format format = reader->format();
    if (reader->statedFrames() > qint64(format.sampleRate) * 60 * maxMinutes)
        return makeError(Tr::tr("Kiln plays no sound that is longer than %1 minutes.").arg(maxMinutes));

    Tape tape{.sampleRate = sampleRate};
    sound::Resampler resampler(channels, format.sampleRate, sampleRate, [&tape](std::span<const float> samples) {
        for (const float sample : samples)
            tape.samples.push_back(qint16(std::lrint(std::clamp(sample * 32768.0F, -32768.0F, 32767.0F))));
        return Result<void>();
    });
    sound::Mixer mixer(format, channels);
    KILN_TRY(reader->stream([&](std::span<const float> samples) { return resampler.add(mixer.mix(samples)); }));
    KILN_TRY(resampler.finish());
    return tape;
}

qint64 Tape::advance(qint64 start, qint64 count, std::optional<sound::Loop> loop) const
{
    const qint64 reached = start + count;
    if (!loop || reached < loop->end)
        return std::min(reached, frames());
    return loop->start + (reached - loop->end) % (loop->end - loop->start);
}

QByteArray Tape::play(qint64 start, qint64 count, std::optional<sound::Loop> loop) const
{
    QByteArray bytes;
    while (const qint64 run = std::clamp((loop ? loop->end : frames()) - start, qint64(0), count)) {
        bytes.append(reinterpret_cast<const char *>(samples.data() + start * channels), run * frameBytes);
        start = advance(start, run, loop);
        count -= run;
    }
    return bytes;
}

} // namespace kiln::previews
