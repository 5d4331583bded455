#include "core/formats/sound/sndfile_decoder.h"

#include "core/formats/sound/channels.h"

#include <sndfile.h>

namespace kiln::sound {
namespace {

/// Of a sample that was read as 32 bits.
float lowThreeBytes(float sample)
{
    const float shifted = sample * 256;
    return shifted >= 1 ? shifted - 2 : shifted;
}

class SndfileDecoder : public Decoder
{
public:
    explicit SndfileDecoder(FilePart part) : m_part(part) {}

    Result<void> open(QIODevice &file, const ContainerFacts &facts)
    {
        KILN_TRY(openPart());
        if (facts.padded24 && encoding() == SF_FORMAT_PCM_24) {
            m_isPadded24 = true;
            m_file.reset();
            m_part = FilePart(file, *facts.padded24);
            m_info = {.samplerate = m_info.samplerate,
                      .channels = m_info.channels,
                      .format = SF_FORMAT_RAW | SF_FORMAT_PCM_32 | SF_ENDIAN_LITTLE};
            KILN_TRY(openPart());
        }
        // Its loops count at the rate that players decode.
        if (int rate = opusRate; encoding() == SF_FORMAT_OPUS && m_info.samplerate != rate) {
            sf_command(m_file.get(), SFC_SET_ORIGINAL_SAMPLERATE, &rate, sizeof rate);
            sf_command(m_file.get(), SFC_GET_CURRENT_SF_INFO, &m_info, sizeof m_info);
        }

        constexpr qint64 longestBlock = 8192;
        const bool hasBlocks =
            encoding() == SF_FORMAT_IMA_ADPCM || encoding() == SF_FORMAT_MS_ADPCM || encoding() == SF_FORMAT_GSM610;
        // Some writers leave a count that is plainly wrong.
        const qint64 counted = facts.compressedFrames.value_or(0);
        if (hasBlocks && counted > 0 && counted <= m_info.frames && m_info.frames - counted < longestBlock)
            m_info.frames = counted;
        return {};
    }

    [[nodiscard]] Header header() const override
    {
        const bool isFloat = encoding() == SF_FORMAT_FLOAT || encoding() == SF_FORMAT_DOUBLE;
        const bool isDeep = isFloat || encoding() == SF_FORMAT_PCM_24 || encoding() == SF_FORMAT_PCM_32;
        return {.format = {.sampleRate = m_info.samplerate, .channels = m_info.channels, .bits = isDeep ? 24 : 16},
                .frames = m_info.frames,
                .promisedFrames = m_info.frames == SF_COUNT_MAX ? 0 : m_info.frames,
                .isFloat = isFloat};
    }

    Result<qint64> read(std::span<float> block) override
    {
        const qint64 wanted = std::min<qint64>(qint64(block.size()) / m_info.channels, m_info.frames - m_given);
        const qint64 count = sf_readf_float(m_file.get(), block.data(), wanted);
        if (count > 0 && sf_error(m_file.get()) != SF_ERR_NO_ERROR)
            return lastError();
        const std::span samples = block.first(size_t(count * m_info.channels));
        if (m_isPadded24)
            std::ranges::transform(samples, samples.begin(), lowThreeBytes);
        if ((m_info.format & SF_FORMAT_TYPEMASK) == SF_FORMAT_OGG)
            fromOggOrder(samples, m_info.channels);
        m_given += count;
        return count;
    }

private:
    [[nodiscard]] int encoding() const { return m_info.format & SF_FORMAT_SUBMASK; }

    [[nodiscard]] Diagnostic lastError() const
    {
        return decodingError(QString::fromUtf8(sf_strerror(m_file.get())).remove(u'.'));
    }

    Result<void> openPart()
    {
        SF_VIRTUAL_IO io{.get_filelen = [](void *part) -> sf_count_t { return static_cast<FilePart *>(part)->size(); },
                         .seek = [](sf_count_t offset, int whence, void *part) -> sf_count_t {
                             return static_cast<FilePart *>(part)->seek(offset, whence);
                         },
                         .read = [](void *into, sf_count_t wanted, void *part) -> sf_count_t {
                             return static_cast<FilePart *>(part)->read(into, wanted);
                         },
                         .write = nullptr,
                         .tell = [](void *part) -> sf_count_t { return static_cast<FilePart *>(part)->position(); }};
        m_file.reset(sf_open_virtual(&io, SFM_READ, &m_info, &m_part));
        return m_file ? Result<void>() : lastError();
    }

    FilePart m_part;
    std::unique_ptr<SNDFILE, decltype(&sf_close)> m_file{nullptr, sf_close};
    SF_INFO m_info{};
    bool m_isPadded24 = false;
    qint64 m_given = 0;
};

} // namespace

Result<std::unique_ptr<Decoder>> openWithSndfile(QIODevice &file, ByteRange stream, const ContainerFacts &facts)
{
    auto decoder = std::make_unique<SndfileDecoder>(FilePart(file, stream));
    KILN_TRY(decoder->open(file, facts));
    return std::unique_ptr<Decoder>(std::move(decoder));
}

} // namespace kiln::sound
