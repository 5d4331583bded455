#include "core/formats/image/decoders/decoders.h"
#include "core/formats/image/pixels.h"

#include <QIODevice>
#include <QRegularExpression>

#include <cmath>

// Radiance RGBE. KImageFormats reads it 0.4% too bright, and stb_image knows only one of its eight orientations.
namespace kiln::decoders {
namespace {

struct Header
{
    int lineCount = 0;
    int lineLength = 0;
    bool linesAreColumns = false;
    bool rightToLeft = false;
    bool bottomUp = false;

    [[nodiscard]] QSize size() const
    {
        return linesAreColumns ? QSize(lineCount, lineLength) : QSize(lineLength, lineCount);
    }
};

Header readHeader(QIODevice &device)
{
    constexpr int maxLines = 1000, maxLineLength = 4096;
    static const QRegularExpression resolution(u"^[-+]([XY]) +(\\d{1,9}) +[-+](?!\\1)[XY] +(\\d{1,9})$"_s);
    for (int count = 0; count < maxLines && !device.atEnd(); ++count) {
        const QString line = QString::fromLatin1(device.readLine(maxLineLength)).trimmed();
        if (line.startsWith(u"FORMAT=") && !line.endsWith(u"rgbe"))
            break;
        if (const auto match = resolution.match(line); match.hasMatch()) {
            return {match.captured(2).toInt(), match.captured(3).toInt(), match.captured(1) == u"X",
                    line.contains(u"-X"), line.contains(u"+Y")};
        }
    }
    return {};
}

/// One channel after another, each as runs and literal stretches.
bool readRuns(QByteArrayView &rest, std::span<BytePixel> line)
{
    for (size_t channel = 0; channel < 4; ++channel) {
        for (size_t done = 0; done < line.size();) {
            const quint8 code = rest.isEmpty() ? 0 : quint8(rest[0]);
            const bool repeats = code > 128;
            const qsizetype count = repeats ? code - 128 : code;
            const qsizetype stored = repeats ? 1 : count;
            if (count == 0 || done + size_t(count) > line.size() || rest.size() <= stored)
                return false;
            for (qsizetype index = 0; index < count; ++index)
                line[done++][channel] = quint8(rest[repeats ? 1 : 1 + index]);
            rest = rest.sliced(1 + stored);
        }
    }
    return true;
}

bool readLine(QByteArrayView &rest, std::span<BytePixel> line)
{
    const std::array<char, 4> runsMarker{2, 2, char(line.size() >> 8), char(line.size())};
    if (line.size() >= 8 && rest.startsWith(runsMarker)) {
        rest = rest.sliced(4);
        return readRuns(rest, line);
    }
    if (size_t(rest.size()) < line.size_bytes())
        return false;
    std::memcpy(line.data(), rest.data(), line.size_bytes());
    rest = rest.sliced(qsizetype(line.size_bytes()));
    return true;
}

FloatPixel lightOf(const BytePixel &rgbe)
{
    const float scale = rgbe[3] == 0 ? 0 : std::ldexp(1.0F, rgbe[3] - 136);
    return {float(rgbe[0]) * scale, float(rgbe[1]) * scale, float(rgbe[2]) * scale, 1};
}

} // namespace

QSize hdrSize(QIODevice &device)
{
    return readHeader(device).size();
}

Result<QImage> decodeHdr(QByteArrayView bytes)
{
    const auto device = openBytes(bytes);
    const Header header = readHeader(*device);
    QImage image(header.size(), QImage::Format_RGBA32FPx4);
    if (image.isNull())
        return outOfMemory();

    const auto pixels = pixelsOf<FloatPixel>(image);
    const auto width = size_t(image.width()), height = size_t(image.height());
    QByteArrayView rest = bytes.sliced(device->pos());
    std::vector<BytePixel> line(size_t(header.lineLength));
    for (size_t number = 0; number < size_t(header.lineCount); ++number) {
        if (!readLine(rest, line))
            return damaged();
        for (size_t index = 0; index < line.size(); ++index) {
            const size_t x = header.linesAreColumns ? number : index, y = header.linesAreColumns ? index : number;
            pixels[(header.bottomUp ? height - 1 - y : y) * width + (header.rightToLeft ? width - 1 - x : x)] =
                lightOf(line[index]);
        }
    }
    return image;
}

} // namespace kiln::decoders
