#include "core/formats/sound/ogg_serial.h"

#include <numeric>
#include <ogg/ogg.h>

namespace kiln::sound {

Result<void> fixOggSerial(const QString &file)
{
    // A page is a fixed header whose last byte counts the segments, their sizes, and their data.
    constexpr qsizetype fixedSize = 27;
    constexpr qsizetype serialOffset = 14;
    const auto failure = makeError(Tr::tr("The sound could not be written whole. Is the disk full?"));

    QFile stream(file);
    if (!stream.open(QIODevice::ReadWrite))
        return failure;
    for (bool ended = false; !ended;) {
        const qint64 start = stream.pos();
        QByteArray header = stream.read(fixedSize);
        if (header.size() != fixedSize || !header.startsWith("OggS"))
            return failure;
        const QByteArray sizes = stream.read(quint8(header.back()));
        const int bodySize =
            std::accumulate(sizes.begin(), sizes.end(), 0, [](int sum, quint8 size) { return sum + size; });
        QByteArray body = stream.read(bodySize);
        if (sizes.size() != quint8(header.back()) || body.size() != bodySize)
            return failure;

        header.append(sizes).replace(serialOffset, 4, "Kiln");
        ogg_page page{reinterpret_cast<uchar *>(header.data()), long(header.size()),
                      reinterpret_cast<uchar *>(body.data()), bodySize};
        ogg_page_checksum_set(&page);
        ended = ogg_page_eos(&page) != 0;
        if (!stream.seek(start) || stream.write(header) != header.size()
            || !stream.seek(start + header.size() + bodySize))
            return failure;
    }
    return stream.flush() ? Result<void>() : failure;
}

} // namespace kiln::sound
