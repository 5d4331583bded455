#include "core/formats/image/containers/texture_file.h"
#include "core/formats/image/texture_codec.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (const auto texture = kiln::readTexture(QByteArrayView(data, qsizetype(size))))
        (void)kiln::previewLevel(*texture, int(texture->levels.size()) - 1);
    return 0;
}
