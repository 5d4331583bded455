#include "core/formats/blocks/block_codec.h"

#include <algorithm>
#include <cstdlib>

using namespace kiln::blocks;

/// Three bytes choose the format, the quality and the width. The rest serve as blocks, and then as pixels.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size < 3)
        return 0;
    const auto format = Format(data[0] % 5);
    const auto quality = Quality(data[1] % 3);
    const int width = 1 + data[2] % 16;
    const std::span bytes(data + 3, std::min<size_t>(size - 3, 1024));
    const int height = int(bytes.size()) / 4 / width;
    (void)decode(format, bytes, width, height);

    const auto decoded = decode(format, encode(format, quality, bytes, width, height, 1), width, height);
    if (decoded.size() != size_t(4) * width * height)
        std::abort();
    for (size_t i = 3; i < decoded.size() && format != Format::Bc4 && format != Format::Bc5; i += 4) {
        if ((bytes[i] == 0 || bytes[i] == 255) && decoded[i] != bytes[i])
            std::abort();
    }
    return 0;
}
