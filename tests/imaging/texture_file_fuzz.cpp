#include "core/imaging/texture_codec.h"
#include "core/imaging/texture_file.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (const auto texture = kiln::readTexture(QByteArrayView(data, qsizetype(size))))
        (void)kiln::previewLevel(*texture, int(texture->levels.size()) - 1);
    return 0;
}
