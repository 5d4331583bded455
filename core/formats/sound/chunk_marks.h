#pragma once

#include "core/formats/sound/loop_tags.h"

#include <map>

namespace kiln::sound {

/// Gathers loops and markers from the chunks of a WAV or an AIFF, in any order. libsndfile stops at 16 and 100.
class ChunkMarks
{
public:
    [[nodiscard]] static bool wants(QByteArrayView name);
    void add(QByteArrayView name, QByteArrayView body, bool bigEndian);

    /// A sampler's loops or, without any, the regions that are named as loops.
    [[nodiscard]] std::vector<Loop> loops() const;
    [[nodiscard]] std::vector<qint64> markers() const;
    /// Each marker's label, with its frame.
    [[nodiscard]] Tags labels() const;

private:
    struct Marker
    {
        qint64 frame = -1;
        qint64 length = 0;
        QString label;
    };

    class Fields;
    void addSamplerLoops(const Fields &fields);
    void addSynthesizerLoops(const Fields &fields);
    void addCues(const Fields &fields);
    void addCueNotes(const Fields &fields);
    void addAiffMarkers(const Fields &fields);
    void addAiffLoops(const Fields &fields);

    std::vector<Loop> m_loops;
    std::vector<Loop> m_loopsBetweenMarkers; ///< With ids in the place of frames.
    std::vector<qint64> m_frames;
    std::map<qint64, Marker> m_markersById;
};

/// The `smpl` and `cue ` chunks that hold these, for a WAV.
[[nodiscard]] QByteArray markChunks(const std::vector<Loop> &loops, const std::vector<qint64> &markers, int sampleRate);

} // namespace kiln::sound
