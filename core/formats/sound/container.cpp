#include "core/formats/sound/container.h"

#include "core/base/decoded_text.h"
#include "core/formats/sound/chunk_marks.h"
#include "core/formats/sound/mp3_decoder.h"

#include <QScopeGuard>
#include <QtEndian>

#include <ogg/ogg.h>

namespace kiln::sound {
namespace {

/// Of tags, which may hold cover art, and of markers.
constexpr qint64 mostNoteBytes = 32 << 20;
constexpr size_t mostParts = 10'000;

QByteArray readAt(QIODevice &file, qint64 offset, qint64 size)
{
    return offset < file.size() && file.seek(offset) ? file.read(std::min({size, file.size() - offset, mostNoteBytes}))
                                                     : QByteArray();
}

/// Gives whether it has 24-bit samples in four bytes each.
bool readWavFormat(const QByteArray &chunk, ContainerFacts &facts)
{
    constexpr int mpeg = 0x50, mp3 = 0x55, extensible = 0xFFFE;
    const QByteArray format = chunk.leftJustified(26, '\0');
    const auto field = [&](int offset) { return qFromLittleEndian<quint16>(format.constData() + offset); };
    const int encoding = field(field(0) == extensible ? 24 : 0);
    facts.isMpeg = encoding == mpeg || encoding == mp3;
    if (field(0) == extensible)
        facts.channelMask = qFromLittleEndian<quint32>(format.constData() + 20);
    const int channels = field(2);
    const int bytesInFrame = field(12);
    const int bits = field(14);
    return bits == 24 && bytesInFrame == 4 * channels;
}

void takeMarks(const ChunkMarks &marks, ContainerFacts &facts)
{
    facts.loops = marks.loops();
    facts.markers = marks.markers();
    facts.tags = marks.labels() + facts.tags;
}

/// WAV and AIFF are both lists of chunks after a 12-byte header.
Result<void> inspectChunks(QIODevice &file, bool bigEndian, ContainerFacts &facts)
{
    constexpr qint64 headerSize = 8;
    // Recorders that write to a pipe leave a size near the largest, signed or not.
    const auto isUnknown = [](qint64 size) { return size >= 0xFFFFFFFF - 64 || (size >> 16) == 0x7FFF; };
    const auto word = [&](const char *bytes) {
        return qint64(bigEndian ? qFromBigEndian<quint32>(bytes) : qFromLittleEndian<quint32>(bytes));
    };

    ChunkMarks marks;
    std::optional<ByteRange> data;
    qint64 longDataSize = 0;
    bool isPadded24 = false;
    qint64 offset = 12;
    for (size_t i = 0; i < mostParts && offset + headerSize <= file.size(); ++i) {
        const QByteArray start = readAt(file, offset, 32).leftJustified(32, '\0');
        const QByteArray name = start.first(4);
        qint64 size = word(start.constData() + 4);
        offset += headerSize;
        if (name == "ds64") {
            longDataSize = qFromLittleEndian<qint64>(start.constData() + headerSize + 8);
        } else if (name == "fmt " && !bigEndian) {
            isPadded24 = readWavFormat(readAt(file, offset, size), facts);
        } else if (name == "fact") {
            facts.compressedFrames = word(start.constData() + headerSize);
        } else if (name.toLower() == "id3 ") {
            facts.tags << readId3Tags(readAt(file, offset, size));
        } else if (ChunkMarks::wants(name)) {
            marks.add(name, readAt(file, offset, size), bigEndian);
        } else if ((name == "data" || name == "SSND") && !data) {
            if (isUnknown(size))
                size = longDataSize > 0 ? longDataSize : file.size() - offset;
            if (size > file.size() - offset)
                return cutShortError();
            data = {offset, size};
        }
        offset += size;
        // Some writers forget the byte that evens a chunk's length.
        if (size % 2 != 0 && readAt(file, offset, 1) < " ")
            ++offset;
    }
    if (isPadded24)
        facts.padded24 = data;
    if (facts.isMpeg && data)
        facts.streams = {*data};
    takeMarks(marks, facts);
    return {};
}

/// The maker's name, a count, and the comments. Each text follows its length.
void readComments(QByteArrayView rest, ContainerFacts &facts)
{
    constexpr qsizetype longestTag = 256;
    const auto takeText = [&rest] {
        const QByteArrayView text = rest.mid(4, qFromLittleEndian<quint32>(rest.data()));
        rest = rest.mid(4 + text.size());
        return text;
    };
    if (rest.size() >= 4)
        takeText();
    for (rest = rest.mid(4); rest.size() >= 4 && facts.tags.size() < qsizetype(mostParts);) {
        const QString comment = decodeText(takeText().left(longestTag)).text;
        const Tag &tag = facts.tags.emplaceBack(Tag{comment.section(u'=', 0, 0), comment.section(u'=', 1)});
        if (tag.name.compare("WAVEFORMATEXTENSIBLE_CHANNEL_MASK", Qt::CaseInsensitive) == 0)
            facts.channelMask = tag.value.toUInt(nullptr, 16);
    }
}

void inspectFlac(QIODevice &file, qint64 offset, ContainerFacts &facts)
{
    constexpr int application = 2, comments = 4;
    ChunkMarks marks;
    bool isLast = false;
    for (size_t i = 0; i < mostParts && !isLast && offset + 4 <= file.size(); ++i) {
        const auto header = qFromBigEndian<quint32>(readAt(file, offset, 4).leftJustified(4, '\0').constData());
        const int kind = int(header >> 24) & 0x7F;
        const qint64 size = header & 0xFFFFFF;
        const QByteArray block =
            kind == application || kind == comments ? readAt(file, offset + 4, size) : QByteArray();
        if (kind == comments)
            readComments(block, facts);
        // flac --keep-foreign-metadata keeps each chunk of its source.
        else if (block.size() >= 12 && (block.startsWith("riff") || block.startsWith("aiff")))
            marks.add(block.sliced(4, 4), block.sliced(12), block.startsWith("aiff"));
        isLast = header >> 31 != 0;
        offset += 4 + size;
    }
    takeMarks(marks, facts);
}

/// Finds the comments in an Ogg's first pages: they are its second packet.
class OggComments
{
public:
    OggComments() { ogg_stream_init(&m_stream, 0); }
    ~OggComments() { ogg_stream_clear(&m_stream); }
    Q_DISABLE_COPY_MOVE(OggComments)

    void add(ogg_page &page, ContainerFacts &facts)
    {
        if (m_packets >= 2 || m_bytes > mostNoteBytes)
            return;
        if (m_bytes == 0)
            ogg_stream_reset_serialno(&m_stream, ogg_page_serialno(&page));
        m_bytes += page.header_len + page.body_len;
        ogg_stream_pagein(&m_stream, &page);
        for (ogg_packet packet; m_packets < 2 && ogg_stream_packetout(&m_stream, &packet) > 0; ++m_packets) {
            const QByteArrayView bytes(packet.packet, packet.bytes);
            for (const QByteArrayView mark : {"\3vorbis", "OpusTags"}) {
                if (bytes.startsWith(mark))
                    readComments(bytes.sliced(mark.size()), facts);
            }
        }
    }

private:
    ogg_stream_state m_stream{};
    qint64 m_bytes = 0;
    int m_packets = 0;
};

/// Files that were joined, and recordings of a broadcast, are chains of whole streams.
Result<void> inspectOgg(QIODevice &file, qint64 offset, ContainerFacts &facts)
{
    constexpr qint64 blockSize = 1 << 16;
    ogg_sync_state sync;
    ogg_sync_init(&sync);
    const auto cleanUp = qScopeGuard([&sync] { ogg_sync_clear(&sync); });
    OggComments comments;
    facts.streams.clear();
    bool wasFirstPage = false;
    bool wasLastPage = false;
    file.seek(offset);
    while (facts.streams.size() <= mostParts) {
        ogg_page page;
        const long step = ogg_sync_pageseek(&sync, &page);
        if (step == 0) {
            const qint64 count = file.read(ogg_sync_buffer(&sync, blockSize), blockSize);
            if (count <= 0)
                return wasLastPage ? Result<void>() : cutShortError();
            ogg_sync_wrote(&sync, long(count));
        } else if (step > 0) {
            const bool isFirstPage = ogg_page_bos(&page) != 0;
            if (facts.streams.empty() || (isFirstPage && !wasFirstPage))
                facts.streams.push_back({offset, 0});
            facts.streams.back().size = offset + step - facts.streams.back().offset;
            wasFirstPage = isFirstPage;
            wasLastPage = ogg_page_eos(&page) != 0;
            comments.add(page, facts);
        }
        offset += std::abs(step);
    }
    return makeError(Tr::tr("It is a chain of more than %1 streams. Export it again as one.").arg(mostParts));
}

} // namespace

Diagnostic cutShortError()
{
    return makeError(Tr::tr("The file ends before its sound does. Copy or export it again."));
}

Result<ContainerFacts> inspectContainer(QIODevice &file)
{
    // Taggers put ID3 in front of any kind of file.
    const qint64 start = id3TagSize(readAt(file, 0, 10));
    ContainerFacts facts{.streams = {{0, file.size()}},
                         .tags = start > 0 ? readId3Tags(readAt(file, 0, start)) : Tags()};
    const QByteArray magic = readAt(file, start, 4);
    if (start == 0 && (magic == "RIFF" || magic == "RF64"))
        KILN_TRY(inspectChunks(file, false, facts));
    else if (start == 0 && (magic == "RIFX" || magic == "FORM"))
        KILN_TRY(inspectChunks(file, true, facts));
    else if (magic == "OggS")
        KILN_TRY(inspectOgg(file, start, facts));
    else if (magic == "fLaC")
        inspectFlac(file, start + magic.size(), facts);
    else
        facts.isMpeg = magic.startsWith('\xFF') || (start > 0 && magic != "RIFF" && magic != "FORM");
    return facts;
}

} // namespace kiln::sound
