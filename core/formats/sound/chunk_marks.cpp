#include "core/formats/sound/chunk_marks.h"

#include "core/base/decoded_text.h"

#include <QtEndian>

namespace kiln::sound {
namespace {

constexpr qsizetype samplerHeaderSize = 36;
constexpr qsizetype samplerLoopSize = 24;
constexpr qsizetype cueSize = 24;

QByteArray words(std::initializer_list<qint64> values)
{
    QByteArray bytes;
    for (const qint64 value : values) {
        const quint32 word = qToLittleEndian(quint32(value));
        bytes.append(reinterpret_cast<const char *>(&word), sizeof word);
    }
    return bytes;
}

} // namespace

/// A chunk's body. What lies past its end reads as zero.
class ChunkMarks::Fields
{
public:
    QByteArrayView bytes;
    bool bigEndian = false;

    template <typename T = quint32>
    [[nodiscard]] qint64 at(qsizetype offset) const
    {
        if (!holds(offset, sizeof(T)))
            return 0;
        return bigEndian ? qFromBigEndian<T>(bytes.data() + offset) : qFromLittleEndian<T>(bytes.data() + offset);
    }
    [[nodiscard]] bool holds(qsizetype offset, qsizetype size) const { return offset + size <= bytes.size(); }
    [[nodiscard]] QString text(qsizetype offset, qsizetype size) const
    {
        return decodeText(bytes.mid(offset, size)).text.section(QChar(QChar::Null), 0, 0);
    }
};

bool ChunkMarks::wants(QByteArrayView name)
{
    return std::ranges::count(std::array<QByteArrayView, 6>{"smpl", "wsmp", "cue ", "LIST", "MARK", "INST"}, name) > 0;
}

void ChunkMarks::add(QByteArrayView name, QByteArrayView body, bool bigEndian)
{
    const Fields fields{body, bigEndian};
    if (name == "smpl")
        addSamplerLoops(fields);
    else if (name == "wsmp" && m_loops.empty())
        addSynthesizerLoops(fields);
    else if (name == "cue ")
        addCues(fields);
    else if (name == "LIST" && body.startsWith("adtl"))
        addCueNotes(fields);
    else if (name == "MARK")
        addAiffMarkers(fields);
    else if (name == "INST" && bigEndian)
        addAiffLoops(fields);
}

void ChunkMarks::addSamplerLoops(const Fields &fields)
{
    m_loops.clear();
    qsizetype at = samplerHeaderSize;
    for (qint64 left = fields.at(28); left > 0 && fields.holds(at, samplerLoopSize); --left, at += samplerLoopSize) {
        // Higher kinds are a sampler's own. A loop that ends at zero only holds a place.
        const qint64 kind = fields.at(at + 4);
        if (const qint64 last = fields.at(at + 12); last > 0)
            m_loops.push_back(
                {fields.at(at + 8), last + 1, Loop::Kind(kind <= 2 ? kind : 0), quint32(fields.at(at + 20))});
    }
}

void ChunkMarks::addSynthesizerLoops(const Fields &fields)
{
    constexpr qsizetype loopSize = 16;
    qsizetype at = fields.at(0);
    for (qint64 left = fields.at(16); left > 0 && fields.holds(at, loopSize); --left, at += loopSize)
        m_loops.push_back({fields.at(at + 8), fields.at(at + 8) + fields.at(at + 12)});
}

void ChunkMarks::addCues(const Fields &fields)
{
    qsizetype at = 4;
    for (qint64 left = fields.at(0); left > 0 && fields.holds(at, cueSize); --left, at += cueSize) {
        // Writers fill in the offset, the position, or both.
        const qint64 frame = fields.at(at + 20) != 0 ? fields.at(at + 20) : fields.at(at + 4);
        m_markersById[fields.at(at)].frame = m_frames.emplace_back(frame);
    }
}

void ChunkMarks::addCueNotes(const Fields &fields)
{
    for (qsizetype at = 4; fields.holds(at, 12); at += 8 + (fields.at(at + 4) + 1) / 2 * 2) {
        const QByteArrayView name = fields.bytes.sliced(at, 4);
        if (name == "labl")
            m_markersById[fields.at(at + 8)].label = fields.text(at + 12, std::max<qint64>(0, fields.at(at + 4) - 4));
        else if (name == "ltxt")
            m_markersById[fields.at(at + 8)].length = fields.at(at + 12);
    }
}

void ChunkMarks::addAiffMarkers(const Fields &fields)
{
    constexpr qsizetype fixedSize = 7;
    qsizetype at = 2;
    for (qint64 left = fields.at<quint16>(0); left > 0 && fields.holds(at, fixedSize); --left) {
        const qsizetype letters = fields.at<quint8>(at + 6);
        m_markersById[fields.at<quint16>(at)] = {.frame = m_frames.emplace_back(fields.at(at + 2)),
                                                 .label = fields.text(at + fixedSize, letters)};
        at += (fixedSize + letters + 1) / 2 * 2;
    }
}

void ChunkMarks::addAiffLoops(const Fields &fields)
{
    // One for while a note is held, and one for its release.
    for (const qsizetype at : {8, 14}) {
        if (const qint64 mode = fields.at<quint16>(at); mode != 0) {
            m_loopsBetweenMarkers.push_back({fields.at<quint16>(at + 2), fields.at<quint16>(at + 4),
                                             mode == 2 ? Loop::Kind::PingPong : Loop::Kind::Forward});
        }
    }
}

std::vector<Loop> ChunkMarks::loops() const
{
    std::vector<Loop> loops = m_loops;
    for (const Loop &ids : m_loopsBetweenMarkers) {
        if (m_markersById.contains(ids.start) && m_markersById.contains(ids.end))
            loops.push_back({m_markersById.at(ids.start).frame, m_markersById.at(ids.end).frame, ids.kind});
    }
    if (!loops.empty())
        return loops;
    for (const auto &[id, marker] : m_markersById) {
        if (marker.frame >= 0 && marker.length > 0 && marker.label.startsWith("loop", Qt::CaseInsensitive))
            loops.push_back({marker.frame, marker.frame + marker.length});
    }
    return loops;
}

std::vector<qint64> ChunkMarks::markers() const
{
    return m_frames;
}

Tags ChunkMarks::labels() const
{
    Tags tags;
    for (const auto &[id, marker] : m_markersById) {
        if (marker.frame >= 0 && !marker.label.isEmpty())
            tags.append({marker.label, QString::number(marker.frame)});
    }
    return tags;
}

QByteArray markChunks(const std::vector<Loop> &loops, const std::vector<qint64> &markers, int sampleRate)
{
    constexpr int middleC = 60;
    const auto loopCount = qint64(loops.size());
    const auto markerCount = qint64(markers.size());
    QByteArray chunks;
    if (loopCount > 0) {
        const qint64 nanosecondsAFrame = 1'000'000'000 / sampleRate;
        chunks += "smpl"
                  + words({samplerHeaderSize + loopCount * samplerLoopSize, 0, 0, nanosecondsAFrame, middleC, 0, 0, 0,
                           loopCount, 0});
    }
    for (qint64 id = markerCount; const Loop &loop : loops)
        chunks += words({++id, qint64(loop.kind), loop.start, loop.end - 1, 0, loop.count});
    if (markerCount > 0)
        chunks += "cue " + words({4 + markerCount * cueSize, markerCount});
    for (qint64 id = 0; const qint64 frame : markers)
        chunks += words({++id, frame}) + "data" + words({0, 0, frame});
    return chunks;
}

} // namespace kiln::sound
