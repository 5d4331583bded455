#pragma once

#include "core/formats/sound/container.h"
#include "core/formats/sound/decoder.h"

#include <QFile>

namespace kiln::sound {

/// Decodes a sound file, a block at a time. Use it from one thread.
class SoundReader
{
public:
    static Result<SoundReader> open(const QString &path);

    /// For a chain of streams, the highest rate and the most channels among them.
    [[nodiscard]] Format format() const { return m_header.format; }
    /// The length that the file's headers give.
    [[nodiscard]] qint64 statedFrames() const { return m_header.frames; }
    /// Whether samples may have been saved above full scale.
    [[nodiscard]] bool isFloat() const { return m_header.isFloat; }
    /// As the file gives them, so they may lie outside the sound.
    [[nodiscard]] std::vector<Loop> loops() const { return m_facts.loops; }
    /// The frames of the file's cue points.
    [[nodiscard]] std::vector<qint64> markers() const { return m_facts.markers; }
    [[nodiscard]] Diagnostics warnings() const { return m_warnings; }

    /// Passes on the whole sound, and gives its length in frames. Less than the file promises, or
    /// none at all, is an error.
    Result<qint64> stream(const SampleSink &sink);

private:
    SoundReader() = default;

    [[nodiscard]] Result<std::unique_ptr<Decoder>> openStream(ByteRange stream) const;
    Result<void> readHeaders();
    void readLoopTags(const Decoder::Header &first);

    std::unique_ptr<QFile> m_file;
    ContainerFacts m_facts;
    Decoder::Header m_header;
    std::unique_ptr<Decoder> m_unusedDecoder; ///< The first stream's, as opening one is slow beside a short sound.
    Diagnostics m_warnings;
};

} // namespace kiln::sound
