#include "core/formats/image/decoders/decoders.h"

#include <QIODevice>

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    // Large pictures only slow the search down.
    constexpr int maxSide = 1024;
    const QByteArrayView bytes(data, qsizetype(size));
    const auto header = kiln::readImageHeader(*kiln::decoders::openBytes(bytes));
    if (header && header->size.width() <= maxSide && header->size.height() <= maxSide)
        (void)kiln::decodeImage(bytes);
    return 0;
}
