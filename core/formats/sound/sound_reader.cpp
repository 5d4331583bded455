#include "core/formats/sound/sound_reader.h"

#include "core/base/lfs_pointer.h"
#include "core/formats/sound/channels.h"
#include "core/formats/sound/mp3_decoder.h"
#include "core/formats/sound/resampler.h"
#include "core/formats/sound/sndfile_decoder.h"

namespace kiln::sound {
namespace {

Result<void> checkLimits(Format format)
{
    if (format.channels > maxChannels)
        return makeError(
            Tr::tr("It has %1 channels, and Kiln takes at most %2.").arg(format.channels).arg(maxChannels));
    if (format.sampleRate < minSampleRate || format.sampleRate > maxSampleRate) {
        return makeError(Tr::tr("Its sample rate is %1 Hz, and Kiln takes %2 to %3 Hz.")
                             .arg(format.sampleRate)
                             .arg(minSampleRate)
                             .arg(maxSampleRate));
    }
    return {};
}

/// Passes on one stream in the format `to`, and gives the number of frames that made.
Result<qint64> passOn(Decoder &decoder, Format to, const SampleSink &sink)
{
    const Decoder::Header header = decoder.header();
    Mixer mixer(header.format, to.channels);
    Resampler resampler(to.channels, header.format.sampleRate, to.sampleRate, sink);
    std::vector<float> block(size_t(blockFrames * header.format.channels));
    qint64 frames = 0;
    while (true) {
        const auto count = decoder.read(block);
        KILN_TRY(count);
        if (*count == 0)
            break;
        const std::span samples(block.data(), size_t(*count * header.format.channels));
        if (!std::ranges::all_of(samples, [](float sample) { return std::isfinite(sample); }))
            return makeError(Tr::tr("It has samples that are not numbers. Export it again."));
        KILN_TRY(resampler.add(mixer.mix(samples)));
        frames += *count;
    }
    if (frames < header.promisedFrames)
        return cutShortError();
    return frames == 0 ? Result<qint64>(0) : resampler.finish();
}

} // namespace

Result<SoundReader> SoundReader::open(const QString &path)
{
    SoundReader reader;
    QFile &file = *(reader.m_file = std::make_unique<QFile>(path));
    if (!file.open(QIODevice::ReadOnly))
        return makeError(Tr::tr("It cannot be read: %1.").arg(file.errorString()));
    if (file.size() == 0)
        return makeError(Tr::tr("The file is empty. Copy or export it again."));
    if (isLfsPointer(file.peek(maxLfsPointerSize + 1)))
        return lfsPointerError();
    auto facts = inspectContainer(file);
    KILN_TRY(facts);
    reader.m_facts = std::move(*facts);
    KILN_TRY(reader.readHeaders());
    return reader;
}

Result<std::unique_ptr<Decoder>> SoundReader::openStream(ByteRange stream) const
{
    if (m_facts.isMpeg)
        return openMp3({*m_file, stream});
    auto decoder = openWithSndfile(*m_file, stream, m_facts);
    // A recording of a broadcast begins anywhere in a frame.
    if (!decoder && m_file->fileName().endsWith(".mp3", Qt::CaseInsensitive))
        return openMp3({*m_file, stream});
    return decoder;
}

Result<void> SoundReader::readHeaders()
{
    std::vector<Decoder::Header> headers;
    for (const ByteRange stream : m_facts.streams) {
        auto decoder = openStream(stream);
        KILN_TRY(decoder);
        KILN_TRY(checkLimits(headers.emplace_back((*decoder)->header()).format));
        if (!m_unusedDecoder)
            m_unusedDecoder = std::move(*decoder);
    }

    m_header = headers.front();
    Format &format = m_header.format;
    for (const Decoder::Header &header : headers) {
        format.sampleRate = std::max(format.sampleRate, header.format.sampleRate);
        format.channels = std::max(format.channels, header.format.channels);
    }
    if (headers.size() > 1) {
        m_header.frames = 0;
        for (const Decoder::Header &header : headers) {
            if (header.format.channels != format.channels && !Mixer(header.format, format.channels).changesAnything())
                return makeError(
                    Tr::tr("It is a chain of streams for different sets of speakers. Export it again as one."));
            m_header.frames +=
                rescale(std::min<qint64>(header.promisedFrames, UINT_MAX), header.format.sampleRate, format.sampleRate);
        }
    }
    format.speakers = speakersOf(m_facts.channelMask, format.channels);
    if (m_facts.loops.empty())
        readLoopTags(headers.front());
    return {};
}

void SoundReader::readLoopTags(const Decoder::Header &first)
{
    const auto loop = loopOfTags(m_facts.tags, first.format.sampleRate);
    const auto rescaled = [&](qint64 frame) { return rescale(frame, first.format.sampleRate, format().sampleRate); };
    if (!loop)
        m_warnings << loop.error();
    else if (*loop)
        m_facts.loops.push_back({rescaled((*loop)->start), (*loop)->end > 0 ? rescaled((*loop)->end) : statedFrames()});
}

Result<qint64> SoundReader::stream(const SampleSink &sink)
{
    qint64 frames = 0;
    for (const ByteRange stream : m_facts.streams) {
        auto decoder = m_unusedDecoder ? std::exchange(m_unusedDecoder, nullptr) : openStream(stream);
        KILN_TRY(decoder);
        const auto count = passOn(**decoder, format(), sink);
        KILN_TRY(count);
        frames += *count;
    }
    if (frames == 0)
        return makeError(Tr::tr("The file has a header but no sound. Export it again."));
    return frames;
}

} // namespace kiln::sound
