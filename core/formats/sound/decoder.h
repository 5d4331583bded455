#pragma once

#include "core/formats/sound/sound_format.h"

#include <QIODevice>

#include <memory>

namespace kiln::sound {

/// A part of a file, which a decoding library reads as if it were the whole.
class FilePart
{
public:
    FilePart(QIODevice &file, ByteRange range) : m_file(&file), m_range(range) {}

    [[nodiscard]] qint64 size() const { return m_range.size; }
    [[nodiscard]] qint64 position() const { return m_position; }

    /// As lseek().
    qint64 seek(qint64 offset, int whence)
    {
        const qint64 place = offset + (whence == SEEK_CUR ? m_position : whence == SEEK_END ? size() : 0);
        return place < 0 ? -1 : m_position = place;
    }

    qint64 read(void *into, qint64 wanted)
    {
        if (m_position >= size() || !m_file->seek(m_range.offset + m_position))
            return 0;
        const qint64 count =
            std::max<qint64>(0, m_file->read(static_cast<char *>(into), std::min(wanted, size() - m_position)));
        m_position += count;
        return count;
    }

private:
    QIODevice *m_file;
    ByteRange m_range;
    qint64 m_position = 0;
};

/// One stream's samples. Use it from one thread, while its file is open.
class Decoder
{
public:
    struct Header
    {
        Format format;
        qint64 frames = 0;
        qint64 promisedFrames = 0; ///< With fewer, the file was cut short.
        bool isFloat = false;      ///< Its samples are kept as they were mixed, so they may pass full scale.
    };

    Decoder() = default;
    virtual ~Decoder() = default;
    Q_DISABLE_COPY_MOVE(Decoder)

    [[nodiscard]] virtual Header header() const = 0;
    /// Fills the start of `samples`, and gives the number of frames; none at the end.
    virtual Result<qint64> read(std::span<float> samples) = 0;
};

[[nodiscard]] inline Diagnostic decodingError(const QString &reason)
{
    return makeError(
        Tr::tr("It cannot be read as a sound (%1). Export it again as WAV, AIFF, FLAC, Ogg or MP3.").arg(reason));
}

} // namespace kiln::sound
