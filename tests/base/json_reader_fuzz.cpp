#include "core/base/json_reader.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (const auto node = kiln::parseJson(QByteArrayView(data, qsizetype(size))))
        (void)kiln::toJsonText(node->toValue());
    return 0;
}
