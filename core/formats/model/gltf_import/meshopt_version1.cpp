#include "core/formats/model/gltf_import/meshopt_version1.h"

#include <QtEndian>

#include <bit>

namespace kiln::model {
namespace {

constexpr size_t groupSize = 16;

/// Past its end it gives zeros.
struct ByteStream
{
    std::span<const uchar> bytes;
    size_t next = 0;

    [[nodiscard]] uchar at(size_t place) const { return place < bytes.size() ? bytes[place] : 0; }
    uchar take() { return at(next++); }
    size_t skip(size_t count) { return std::exchange(next, next + count); }
    [[nodiscard]] int bitPair(size_t start, size_t index) const { return at(start + index / 4) >> index % 4 * 2 & 3; }
};

/// One byte of each of `count` elements, which lie `stride` apart.
void readPlane(ByteStream &in, int control, uchar *to, size_t count, size_t stride)
{
    if (control >= 2) {
        for (size_t i = 0; i < count; ++i)
            to[i * stride] = control == 3 ? in.take() : 0;
        return;
    }
    constexpr std::array<size_t, 5> widths{0, 1, 2, 4, 8};
    const size_t groups = (count + groupSize - 1) / groupSize;
    const size_t header = in.skip((groups + 3) / 4);
    for (size_t group = 0; group < groups; ++group) {
        const size_t width = widths[control + in.bitPair(header, group)];
        const size_t packed = in.skip(width * groupSize / 8);
        const int allOnes = (1 << width) - 1;
        for (size_t i = 0; i < groupSize; ++i) {
            const size_t shift = width == 1 ? i % 8 : 8 - width - i * width % 8;
            const int value = in.at(packed + i * width / 8) >> shift & allOnes;
            const auto delta = uchar(value == allOnes && width % 8 != 0 ? in.take() : value);
            if (const size_t element = group * groupSize + i; element < count)
                to[element * stride] = delta;
        }
    }
}

template <typename Word>
void addDeltas(uchar *channel, const uchar *previous)
{
    for (size_t at = 0; at < 4; at += sizeof(Word)) {
        const Word zigzag = qFromLittleEndian<Word>(channel + at);
        const auto delta = Word(zigzag & 1 ? ~(zigzag >> 1) : zigzag >> 1);
        qToLittleEndian(Word(qFromLittleEndian<Word>(previous + at) + delta), channel + at);
    }
}

bool undoDelta(uchar *channel, const uchar *previous, uchar mode)
{
    if (mode == 0)
        addDeltas<quint8>(channel, previous);
    else if (mode == 1)
        addDeltas<quint16>(channel, previous);
    else
        qToLittleEndian(
            std::rotr(qFromLittleEndian<quint32>(channel), mode >> 4) ^ qFromLittleEndian<quint32>(previous), channel);
    return mode < 2 || (mode & 15) == 2;
}

template <typename Word>
void decodeColors(std::span<uchar> data)
{
    for (size_t at = 0; at < data.size(); at += 4 * sizeof(Word)) {
        std::array<Word, 4> color{};
        qFromLittleEndian<Word>(&data[at], 4, color.data());
        const int white = std::max(1, (1 << std::bit_width(color[3])) - 1);
        const int luma = color[0];
        const int orange = std::make_signed_t<Word>(color[1]);
        const int green = std::make_signed_t<Word>(color[2]);
        const int alpha = color[3] & white >> 1;
        const std::array rgba{luma + orange - green, luma + green, luma - orange - green, alpha << 1 | (alpha & 1)};
        std::ranges::transform(rgba, color.begin(), [&](int value) {
            return Word(std::lround(std::clamp(value, 0, white) * double(std::numeric_limits<Word>::max()) / white));
        });
        qToLittleEndian<Word>(color.data(), 4, &data[at]);
    }
}

} // namespace

bool decodeAttributesVersion1(std::span<uchar> data, size_t stride, std::span<const uchar> stream)
{
    constexpr size_t shortestTail = 24;
    const size_t channels = stride / 4;
    const size_t tailSize = std::max(stride + channels, shortestTail);
    if (stream.size() <= tailSize)
        return false;
    ByteStream in{stream.first(stream.size() - tailSize).subspan(1)};
    const size_t count = data.size() / stride;
    const size_t blockSize = std::min<size_t>(8192 / stride / groupSize * groupSize, 256);
    for (size_t first = 0; first < count; first += blockSize) {
        const size_t controls = in.skip(channels);
        for (size_t byte = 0; byte < stride; ++byte)
            readPlane(in, in.bitPair(controls, byte), &data[first * stride + byte], std::min(blockSize, count - first),
                      stride);
    }

    const std::span<const uchar> tail = stream.last(stride + channels);
    for (size_t at = 0; at < data.size(); at += 4) {
        if (!undoDelta(&data[at], at < stride ? &tail[at] : &data[at - stride], tail[stride + at % stride / 4]))
            return false;
    }
    return in.next == in.bytes.size();
}

void decodeColorFilter(std::span<uchar> data, size_t stride)
{
    return stride == 4 ? decodeColors<quint8>(data) : decodeColors<quint16>(data);
}

} // namespace kiln::model
