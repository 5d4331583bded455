#include "core/formats/sound/container.h"

#include <QtEndian>

#include <ogg/ogg.h>

namespace kiln::sound {
namespace {

/// Holds any Ogg page, and the comments of any file without cover art.
constexpr qint64 windowSize = 1 << 17;

QByteArray readAt(QIODevice &file, qint64 offset, qint64 size)
{
    return offset < file.size() && file.seek(offset) ? file.read(size) : QByteArray();
}

bool holds24BitsInFourBytes(const char *format)
{
    const auto field = [&](int offset) { return qFromLittleEndian<quint16>(format + offset); };
    const int channels = field(2);
    const int bytesInFrame = field(12);
    const int bits = field(14);
    return bits == 24 && bytesInFrame == 4 * channels;
}

/// WAV and AIFF are both lists of chunks after a 12-byte header.
Result<ContainerFacts> inspectChunks(QIODevice &file, bool bigEndian)
{
    constexpr qint64 headerSize = 8;
    constexpr int mostChunks = 10'000;
    // Recorders that write to a pipe leave a size near the largest, signed or not.
    const auto isUnknown = [](qint64 size) { return size >= 0xFFFFFFFF - 64 || (size >> 16) == 0x7FFF; };
    const auto word = [&](const char *bytes) {
        return qint64(bigEndian ? qFromBigEndian<quint32>(bytes) : qFromLittleEndian<quint32>(bytes));
    };

    ContainerFacts facts;
    qint64 longDataSize = 0;
    bool isPadded24 = false;
    qint64 offset = 12;
    for (int i = 0; i < mostChunks && offset + headerSize <= file.size(); ++i) {
        const QByteArray chunk = readAt(file, offset, 32).leftJustified(32, '\0');
        const char *body = chunk.constData() + headerSize;
        const qint64 size = word(chunk.constData() + 4);
        if (chunk.startsWith("ds64"))
            longDataSize = qFromLittleEndian<qint64>(body + 8);
        if (chunk.startsWith("fmt ") && !bigEndian)
            isPadded24 = holds24BitsInFourBytes(body);
        if (chunk.startsWith("fact"))
            facts.compressedFrames = word(body);
        if (chunk.startsWith("data") || chunk.startsWith("SSND")) {
            if ((isUnknown(size) ? longDataSize : size) > file.size() - offset - headerSize)
                return cutShortError();
            if (isPadded24)
                facts.padded24 = {offset + headerSize, std::min(size, file.size() - offset - headerSize)};
            break;
        }
        offset += headerSize + size + (size & 1);
    }
    return facts;
}

ContainerFacts readLoopComments(const QByteArray &head)
{
    const auto number = [&](const QByteArray &name) -> std::optional<qint64> {
        // Each comment follows its length, in four bytes.
        const qsizetype at = head.toUpper().indexOf(name + '=');
        if (at < 4)
            return {};
        const auto length = qFromLittleEndian<quint32>(head.constData() + at - 4);
        bool isNumber = false;
        const qint64 value = head.mid(at, length).mid(name.size() + 1).toUInt(&isNumber);
        return isNumber ? std::optional(value) : std::nullopt;
    };
    ContainerFacts facts{.loopStart = number("LOOPSTART"), .loopEnd = number("LOOPEND")};
    if (const auto length = number("LOOPLENGTH"); length && facts.loopStart)
        facts.loopEnd = *facts.loopStart + *length;
    return facts;
}

bool hasLastOggPage(const QByteArray &tail)
{
    ogg_sync_state sync;
    ogg_sync_init(&sync);
    std::ranges::copy(tail, ogg_sync_buffer(&sync, long(tail.size())));
    ogg_sync_wrote(&sync, long(tail.size()));

    bool ended = false;
    ogg_page page;
    while (const long step = ogg_sync_pageseek(&sync, &page))
        ended = step > 0 ? ogg_page_eos(&page) != 0 : ended;
    ogg_sync_clear(&sync);
    return ended;
}

/// An ID3v2 tag gives its size in four bytes of seven bits.
qint64 id3TagSize(const QByteArray &head)
{
    constexpr qsizetype headerSize = 10;
    if (!head.startsWith("ID3") || head.size() < headerSize)
        return 0;
    qint64 size = 0;
    for (const char byte : head.sliced(6, 4))
        size = size << 7 | (byte & 0x7F);
    return headerSize + size;
}

} // namespace

Diagnostic cutShortError()
{
    return makeError(Tr::tr("The file ends before its sound does. Copy or export it again."));
}

Result<ContainerFacts> inspectContainer(QIODevice &file)
{
    const QByteArray head = readAt(file, 0, windowSize);
    if (head.startsWith("RIFF") || head.startsWith("RF64"))
        return inspectChunks(file, false);
    if (head.startsWith("RIFX") || head.startsWith("FORM"))
        return inspectChunks(file, true);
    if (head.startsWith("OggS")
        && !hasLastOggPage(readAt(file, std::max<qint64>(0, file.size() - windowSize), windowSize)))
        return cutShortError();
    if (head.startsWith("OggS") || head.startsWith("fLaC"))
        return readLoopComments(head);

    const QByteArray firstFrame = readAt(file, id3TagSize(head), 64);
    return ContainerFacts{.lengthIsEstimated = !firstFrame.contains("Xing") && !firstFrame.contains("Info")};
}

} // namespace kiln::sound
