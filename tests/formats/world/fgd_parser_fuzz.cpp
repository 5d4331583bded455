#include "core/formats/world/fgd_parser.h"

using namespace kiln::worlds;

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const auto file = parseFgd(QByteArrayView(data, qsizetype(size)));
    if (!file)
        return 0;
    if (const auto definitions = Definitions::link(file->types)) {
        for (const QString &type : definitions->typeNames())
            (void)definitions->propertiesOf(type);
    }
    return 0;
}
