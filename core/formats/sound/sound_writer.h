#pragma once

#include "core/formats/sound/sound_format.h"

#include <memory>
#include <sndfile.h>

namespace kiln::sound {

enum class Codec : quint8 { Vorbis, Opus, Flac, Wav };

struct Encoding
{
    Codec codec = Codec::Vorbis;
    double quality = 5; ///< From 0 to 10, for Vorbis and Opus.
};

/// Encodes a stream into a file. Equal samples give equal bytes. Use it from one thread.
class SoundWriter
{
public:
    /// Only WAV can have other speakers than the usual.
    static Result<SoundWriter> create(const QString &file, Format format, Encoding encoding);

    Result<void> write(std::span<const float> samples);
    /// Only WAV has a standard place for loops and markers.
    Result<void> finish(const std::vector<Loop> &loops, const std::vector<qint64> &markers);

private:
    SoundWriter(SNDFILE *handle, QString file, Format format, Codec codec);

    std::unique_ptr<SNDFILE, decltype(&sf_close)> m_handle;
    QString m_file;
    Format m_format;
    Codec m_codec;
    std::vector<float> m_floats;
    std::vector<int> m_integers;
    qint64 m_samples = 0;
};

} // namespace kiln::sound
