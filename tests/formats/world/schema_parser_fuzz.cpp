#include "core/formats/world/schema_parser.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (const auto types = kiln::worlds::parseSchema(QByteArrayView(data, qsizetype(size))))
        (void)kiln::worlds::Definitions::link(*types);
    return 0;
}
