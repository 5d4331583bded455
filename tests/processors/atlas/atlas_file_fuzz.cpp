#include "core/processors/atlas/atlas_file.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    (void)kiln::parseAtlasFile(QByteArrayView(data, qsizetype(size)), {"padding"});
    return 0;
}
