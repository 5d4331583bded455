#include "core/base/decoded_text.h"
#include "core/build/run/depfile.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    (void)kiln::parseDepfile(kiln::decodeText(QByteArrayView(data, qsizetype(size))).text);
    return 0;
}
