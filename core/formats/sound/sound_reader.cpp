#include "core/formats/sound/sound_reader.h"

#include "core/base/lfs_pointer.h"
#include "core/formats/sound/channels.h"

namespace kiln::sound {
namespace {

Result<ContainerFacts> inspect(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return makeError(Tr::tr("It cannot be read: %1.").arg(file.errorString()));
    if (file.size() == 0)
        return makeError(Tr::tr("The file is empty. Copy or export it again."));
    if (isLfsPointer(file.peek(maxLfsPointerSize + 1)))
        return lfsPointerError();
    return inspectContainer(file);
}

/// Of a sample that was read as 32 bits.
float lowThreeBytes(float sample)
{
    const float shifted = sample * 256;
    return shifted >= 1 ? shifted - 2 : shifted;
}

Diagnostic decodingError(SNDFILE *file)
{
    // For whatever its MP3 decoder refuses, libsndfile says that the file does not exist.
    const QString stated = QString::fromUtf8(sf_strerror(file)).remove(u'.');
    const QString reason = stated.startsWith("File does not exist") ? Tr::tr("Format not recognised") : stated;
    return makeError(
        Tr::tr("It cannot be read as a sound (%1). Export it again as WAV, AIFF, FLAC, Ogg or MP3.").arg(reason));
}

} // namespace

SoundReader::SoundReader(SNDFILE *file, const SF_INFO &info, const ContainerFacts &facts)
    : m_file(file, sf_close), m_info(info), m_facts(facts)
{}

Result<SoundReader> SoundReader::open(const QString &file)
{
    const auto facts = inspect(file);
    KILN_TRY(facts);

    SF_INFO info{};
    SNDFILE *handle = sf_open(QFile::encodeName(file).constData(), SFM_READ, &info);
    if (!handle)
        return decodingError(nullptr);
    SoundReader reader(handle, info, *facts);
    if (facts->padded24 && (info.format & SF_FORMAT_SUBMASK) == SF_FORMAT_PCM_24)
        KILN_TRY(reader.reopenAsWords(file));
    else
        reader.m_facts.padded24.reset();

    if (info.channels > maxChannels)
        return makeError(Tr::tr("It has %1 channels, and Kiln takes at most %2.").arg(info.channels).arg(maxChannels));
    if (info.samplerate < minSampleRate || info.samplerate > maxSampleRate) {
        return makeError(Tr::tr("Its sample rate is %1 Hz, and Kiln takes %2 to %3 Hz.")
                             .arg(info.samplerate)
                             .arg(minSampleRate)
                             .arg(maxSampleRate));
    }
    return reader;
}

Result<void> SoundReader::reopenAsWords(const QString &file)
{
    m_info = {.samplerate = m_info.samplerate,
              .channels = m_info.channels,
              .format = SF_FORMAT_RAW | SF_FORMAT_PCM_32 | SF_ENDIAN_LITTLE};
    m_file.reset(sf_open(QFile::encodeName(file).constData(), SFM_READ, &m_info));
    if (!m_file)
        return decodingError(nullptr);
    sf_count_t offset = m_facts.padded24->offset;
    sf_command(m_file.get(), SFC_SET_RAW_START_OFFSET, &offset, sizeof offset);
    sf_seek(m_file.get(), 0, SEEK_SET);
    m_info.frames = m_facts.padded24->size / (qint64(sizeof(qint32)) * m_info.channels);
    return {};
}

Format SoundReader::format() const
{
    const int encoding = m_info.format & SF_FORMAT_SUBMASK;
    const bool isDeep = encoding == SF_FORMAT_PCM_24 || encoding == SF_FORMAT_PCM_32 || encoding == SF_FORMAT_FLOAT
                        || encoding == SF_FORMAT_DOUBLE;
    return {.sampleRate = m_info.samplerate, .channels = m_info.channels, .bits = isDeep ? 24 : 16};
}

std::vector<Loop> SoundReader::loops() const
{
    if (m_facts.loopStart)
        return {{*m_facts.loopStart, m_facts.loopEnd.value_or(m_info.frames)}};

    std::vector<Loop> loops;
    SF_INSTRUMENT instrument{};
    if (sf_command(m_file.get(), SFC_GET_INSTRUMENT, &instrument, sizeof instrument) == SF_TRUE) {
        const int count = std::clamp(instrument.loop_count, 0, int(std::size(instrument.loops)));
        for (const auto &loop : std::span(instrument.loops, size_t(count))) {
            // libsndfile has no mode for a kind of WAV loop that a sampler's maker defined.
            if (loop.mode != SF_LOOP_NONE || ((m_info.format & SF_FORMAT_TYPEMASK) != SF_FORMAT_AIFF && loop.end > 1))
                loops.push_back({loop.start, loop.end});
        }
    }
    return loops;
}

std::vector<qint64> SoundReader::markers() const
{
    std::vector<qint64> frames;
    const auto cues = std::make_unique<SF_CUES>();
    if (sf_command(m_file.get(), SFC_GET_CUE, cues.get(), sizeof(SF_CUES)) == SF_TRUE) {
        for (const auto &cue :
             std::span(cues->cue_points, std::min<size_t>(cues->cue_count, std::size(cues->cue_points))))
            frames.push_back(cue.sample_offset);
    }
    return frames;
}

qint64 SoundReader::statedFrames() const
{
    constexpr qint64 longestBlock = 8192;
    const int encoding = m_info.format & SF_FORMAT_SUBMASK;
    const bool hasBlocks =
        encoding == SF_FORMAT_IMA_ADPCM || encoding == SF_FORMAT_MS_ADPCM || encoding == SF_FORMAT_GSM610;
    // Some writers leave a count that is plainly wrong.
    const qint64 counted = m_facts.compressedFrames.value_or(0);
    const bool isPlausible = counted > 0 && counted <= m_info.frames && m_info.frames - counted < longestBlock;
    return hasBlocks && isPlausible ? counted : m_info.frames;
}

Result<qint64> SoundReader::stream(const SampleSink &sink)
{
    const int container = m_info.format & SF_FORMAT_TYPEMASK;
    const qint64 stated = statedFrames();
    std::vector<float> block(size_t(blockFrames * m_info.channels));
    qint64 frames = 0;
    while (const qint64 count = sf_readf_float(m_file.get(), block.data(), std::min(blockFrames, stated - frames))) {
        if (sf_error(m_file.get()) != SF_ERR_NO_ERROR)
            return decodingError(m_file.get());
        const std::span samples(block.data(), size_t(count * m_info.channels));
        if (!std::ranges::all_of(samples, [](float sample) { return std::isfinite(sample); }))
            return makeError(Tr::tr("It has samples that are not numbers. Export it again."));
        if (m_facts.padded24)
            std::ranges::transform(samples, samples.begin(), lowThreeBytes);
        if (container == SF_FORMAT_OGG)
            fromOggOrder(samples, m_info.channels);
        KILN_TRY(sink(samples));
        frames += count;
    }

    const bool lengthIsKnown = stated != SF_COUNT_MAX && !(container == SF_FORMAT_MPEG && m_facts.lengthIsEstimated);
    if (lengthIsKnown && frames < stated)
        return cutShortError();
    if (frames == 0)
        return makeError(Tr::tr("The file has a header but no sound. Export it again."));
    return frames;
}

} // namespace kiln::sound
