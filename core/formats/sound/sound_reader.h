#pragma once

#include "core/formats/sound/container.h"

#include <memory>
#include <sndfile.h>

namespace kiln::sound {

/// Decodes a sound file once, a block at a time. Use it from one thread.
class SoundReader
{
public:
    static Result<SoundReader> open(const QString &file);

    [[nodiscard]] Format format() const;
    /// The length that the file's header gives.
    [[nodiscard]] qint64 statedFrames() const;
    /// As the file gives them, so they may lie outside the sound.
    [[nodiscard]] std::vector<Loop> loops() const;
    /// The frames of the file's cue points.
    [[nodiscard]] std::vector<qint64> markers() const;

    /// Passes on the whole sound, and gives its length in frames. Less than the file promises, or
    /// none at all, is an error.
    Result<qint64> stream(const SampleSink &sink);

private:
    SoundReader(SNDFILE *file, const SF_INFO &info, const ContainerFacts &facts);
    Result<void> reopenAsWords(const QString &file);

    std::unique_ptr<SNDFILE, decltype(&sf_close)> m_file;
    SF_INFO m_info;
    ContainerFacts m_facts;
};

} // namespace kiln::sound
