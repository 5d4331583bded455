#include "core/formats/sound/mp3_decoder.h"

#include <mpg123.h>

namespace kiln::sound {
namespace {

using Handle = std::unique_ptr<mpg123_handle, decltype(&mpg123_delete)>;

Handle newHandle()
{
    // The decoders for each kind of processor round in their own ways.
    Handle handle(mpg123_new("generic", nullptr), mpg123_delete);
    if (!handle)
        handle.reset(mpg123_new(nullptr, nullptr));
    mpg123_param(handle.get(), MPG123_ADD_FLAGS, MPG123_QUIET | MPG123_FORCE_FLOAT | MPG123_GAPLESS, 0);
    return handle;
}

bool statesItsLength(FilePart part)
{
    QByteArray start(64, '\0');
    part.read(start.data(), start.size());
    part.seek(id3TagSize(start), SEEK_SET);
    part.read(start.fill('\0').data(), start.size());
    return start.contains("Xing") || start.contains("Info");
}

class Mp3Decoder : public Decoder
{
public:
    explicit Mp3Decoder(FilePart part) : m_part(part) {}

    Result<void> open()
    {
        mpg123_handle *handle = m_handle.get();
        const bool hasLength = statesItsLength(m_part);
        const auto read = [](void *part, void *into, size_t wanted, size_t *count) {
            *count = size_t(static_cast<FilePart *>(part)->read(into, qint64(wanted)));
            return 0;
        };
        const auto seek = [](void *part, int64_t offset, int whence) -> int64_t {
            return static_cast<FilePart *>(part)->seek(offset, whence);
        };
        long rate = 0;
        int channels = 0;
        int encoding = 0;
        if (mpg123_reader64(handle, read, seek, nullptr) != MPG123_OK
            || mpg123_open_handle(handle, &m_part) != MPG123_OK
            || mpg123_getformat(handle, &rate, &channels, &encoding) != MPG123_OK || encoding != MPG123_ENC_FLOAT_32)
            return decodingError(Tr::tr("Format not recognised"));

        // Files that were joined keep the first one's format, and may have long tags between them.
        mpg123_format_none(handle);
        mpg123_format(handle, rate, channels, encoding);
        mpg123_param(handle, MPG123_RESYNC_LIMIT, -1, 0);
        m_header = {.format = {.sampleRate = int(rate), .channels = channels},
                    .promisedFrames = hasLength ? mpg123_length64(handle) : 0};
        if (mpg123_scan(handle) != MPG123_OK)
            return lastError();
        m_header.frames = mpg123_length64(handle);
        return {};
    }

    [[nodiscard]] Header header() const override { return m_header; }

    Result<qint64> read(std::span<float> samples) override
    {
        size_t bytes = 0;
        int status = MPG123_OK;
        while (bytes == 0 && (status == MPG123_OK || status == MPG123_NEW_FORMAT))
            status = mpg123_read(m_handle.get(), samples.data(), samples.size_bytes(), &bytes);
        // A last frame that is not whole ends a stream as well as any.
        if (bytes == 0 && status != MPG123_DONE && m_part.position() < m_part.size())
            return lastError();
        return qint64(bytes / sizeof(float)) / m_header.format.channels;
    }

private:
    [[nodiscard]] Diagnostic lastError() const
    {
        return decodingError("MP3: " + QString::fromUtf8(mpg123_strerror(m_handle.get())));
    }

    FilePart m_part;
    Handle m_handle = newHandle();
    Header m_header;
};

} // namespace

Result<std::unique_ptr<Decoder>> openMp3(FilePart part)
{
    auto decoder = std::make_unique<Mp3Decoder>(part);
    KILN_TRY(decoder->open());
    return std::unique_ptr<Decoder>(std::move(decoder));
}

qint64 id3TagSize(QByteArrayView start)
{
    constexpr qsizetype headerSize = 10;
    constexpr int hasFooter = 0x10;
    if (!start.startsWith("ID3") || start.size() < headerSize)
        return 0;
    // Four bytes of seven bits.
    qint64 size = 0;
    for (const char byte : start.sliced(6, 4))
        size = size << 7 | (byte & 0x7F);
    return headerSize + size + ((start[5] & hasFooter) != 0 ? headerSize : 0);
}

Tags readId3Tags(QByteArrayView tag)
{
    const Handle handle = newHandle();
    mpg123_id3v2 *id3 = nullptr;
    mpg123_open_feed(handle.get());
    mpg123_feed(handle.get(), reinterpret_cast<const uchar *>(tag.data()), size_t(tag.size()));
    // It reads the tag on its way to a first frame, which is not there.
    mpg123_framebyframe_next(handle.get());
    if (mpg123_id3(handle.get(), nullptr, &id3) != MPG123_OK || !id3)
        return {};

    const auto textOf = [](const mpg123_string &utf8) { return QString::fromUtf8(utf8.fill > 0 ? utf8.p : ""); };
    Tags tags;
    for (const auto texts : {std::span(id3->comment_list, id3->comments), std::span(id3->extra, id3->extras)}) {
        for (const mpg123_text &text : texts)
            tags.append({textOf(text.description), textOf(text.text)});
    }
    return tags;
}

} // namespace kiln::sound
