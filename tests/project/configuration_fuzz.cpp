#include "core/processors/builtins.h"
#include "core/project/project.h"
#include "core/project/resource_name.h"

using namespace kiln;

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const Platforms platforms = *Platforms::read(*parseJson("['ps3', 'android']"));
    static const ProcessorInfos infos = builtinInfos();
    const QByteArrayView bytes(data, qsizetype(size));
    (void)ResourceName(std::string_view(bytes)).family(platforms);
    if (const auto node = parseJson(bytes)) {
        (void)Platforms::read(*node);
        (void)PublishConfig::read(*node);
        (void)Pipeline::read(*node, platforms, infos);
    }
    return 0;
}
