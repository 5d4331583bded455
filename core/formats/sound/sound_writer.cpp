#include "core/formats/sound/sound_writer.h"

#include "core/base/file_tree.h"
#include "core/formats/sound/channels.h"
#include "core/formats/sound/chunk_marks.h"
#include "core/formats/sound/ogg_serial.h"

#include <QtEndian>

namespace kiln::sound {
namespace {

bool isOgg(Codec codec)
{
    return codec == Codec::Vorbis || codec == Codec::Opus;
}

int sndfileFormat(Codec codec, Format format)
{
    switch (codec) {
    case Codec::Vorbis:
        return SF_FORMAT_OGG | SF_FORMAT_VORBIS;
    case Codec::Opus:
        return SF_FORMAT_OGG | SF_FORMAT_OPUS;
    case Codec::Flac:
        return SF_FORMAT_FLAC | (format.bits == 24 ? SF_FORMAT_PCM_24 : SF_FORMAT_PCM_16);
    case Codec::Wav:
        return (format.speakers != 0 ? SF_FORMAT_WAVEX : SF_FORMAT_WAV) | SF_FORMAT_PCM_16;
    }
    Q_UNREACHABLE_RETURN(0);
}

/// libsndfile's one control runs from 0, the largest file, to 1.
double compressionLevel(Encoding encoding)
{
    if (encoding.codec == Codec::Vorbis)
        return 1 - encoding.quality / 10;
    // For Opus it spans 256 to 6 kbit/s a channel. Quality 0, 5 and 10 stand for 16, 48 and 144.
    const double kilobits = 16 * std::pow(3, encoding.quality / 5);
    return 1 - (std::round(kilobits) - 6) / 250;
}

/// Adds what libsndfile cannot write whole.
Result<void> completeWav(const QString &path, const QByteArray &chunks, quint32 speakers)
{
    constexpr qint64 sizeOffset = 4;
    constexpr qint64 channelMaskOffset = 40;
    QFile file(path);
    const auto writeWord = [&file](qint64 offset, quint32 value) {
        const quint32 word = qToLittleEndian(value);
        return file.seek(offset) && file.write(reinterpret_cast<const char *>(&word), sizeof word) == sizeof word;
    };
    if (!file.open(QIODevice::ReadWrite) || !writeWord(sizeOffset, quint32(file.size() + chunks.size() - 8))
        || (speakers != 0 && !writeWord(channelMaskOffset, speakers)) || !file.seek(file.size())
        || file.write(chunks) != chunks.size() || !file.flush())
        return makeError(Tr::tr("The sound could not be written whole. Is the disk full?"));
    return {};
}

/// libsndfile's own conversion scales by one step less than it reads with, which would change
/// lossless audio.
void quantize(std::span<const float> samples, int bits, std::vector<int> &integers)
{
    const auto fullScale = float(1 << (bits - 1));
    integers.resize(samples.size());
    std::ranges::transform(samples, integers.begin(), [&](float sample) {
        return int(std::lrint(std::clamp(sample * fullScale, -fullScale, fullScale - 1))) << (32 - bits);
    });
}

Diagnostic encodingError(const char *reason)
{
    return makeError(Tr::tr("The sound could not be written: %1").arg(QString::fromUtf8(reason)));
}

} // namespace

SoundWriter::SoundWriter(SNDFILE *handle, QString file, Format format, Codec codec)
    : m_handle(handle, sf_close), m_file(std::move(file)), m_format(format), m_codec(codec)
{}

Result<SoundWriter> SoundWriter::create(const QString &file, Format format, Encoding encoding)
{
    if (encoding.codec == Codec::Wav)
        format.bits = 16;
    SF_INFO info{
        .samplerate = format.sampleRate, .channels = format.channels, .format = sndfileFormat(encoding.codec, format)};
#ifdef Q_OS_WIN
    SNDFILE *handle = sf_wchar_open(nativePath(file).c_str(), SFM_WRITE, &info);
#else
    SNDFILE *handle = sf_open(nativePath(file).c_str(), SFM_WRITE, &info);
#endif
    if (!handle)
        return encodingError(sf_strerror(nullptr));

    if (isOgg(encoding.codec)) {
        double level = compressionLevel(encoding);
        sf_command(handle, SFC_SET_COMPRESSION_LEVEL, &level, sizeof level);
    }
    return SoundWriter(handle, file, format, encoding.codec);
}

Result<void> SoundWriter::write(std::span<const float> samples)
{
    constexpr qint64 mostWavSamples = 0x7FFF0000;
    const auto count = sf_count_t(samples.size());
    m_samples += count;
    if (m_codec == Codec::Wav && m_samples > mostWavSamples)
        return makeError(
            kiln::Tr::tr("It needs more than the 4 GB that a WAV file can hold. Set \"format\" to \"flac\"."));

    sf_count_t written = 0;
    if (isOgg(m_codec)) {
        m_floats.assign(samples.begin(), samples.end());
        toOggOrder(m_floats, m_format.channels);
        written = sf_write_float(m_handle.get(), m_floats.data(), count);
    } else {
        quantize(samples, m_format.bits, m_integers);
        written = sf_write_int(m_handle.get(), m_integers.data(), count);
    }
    if (written != count || sf_error(m_handle.get()) != SF_ERR_NO_ERROR)
        return encodingError(sf_strerror(m_handle.get()));
    return {};
}

Result<void> SoundWriter::finish(const std::vector<Loop> &loops, const std::vector<qint64> &markers)
{
    if (const int error = sf_close(m_handle.release()))
        return encodingError(sf_error_number(error));
    if (m_codec == Codec::Wav)
        return completeWav(m_file, markChunks(loops, markers, m_format.sampleRate), m_format.speakers);
    return isOgg(m_codec) ? fixOggSerial(m_file) : Result<void>();
}

} // namespace kiln::sound
