#include "core/formats/blend/outside_files.h"

using namespace kiln;

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    (void)blend::editText(QByteArray(reinterpret_cast<const char *>(data), qsizetype(size)),
                          [](QByteArray text) { return text.append('x'); });
    return 0;
}
