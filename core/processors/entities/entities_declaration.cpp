#include "core/processors/entities/entities_processor.h"
#include "core/processors/worlds/inputs.h"

namespace kiln {

ProcessorInfo EntitiesProcessor::declaration()
{
    return {.name = u"entities"_s,
            .summary = Tr::tr("Turns an XML group of entities into a validated entity tree."),
            .extensions = {"entities"},
            .settings = {worlds::definitionsSetting()},
            .maxSourceBytes = worlds::maxSourceBytes,
            .icon = u"entities"_s,
            .color = 0x7482dc,
            .isScene = true,
            .isEntryPoint = true};
}

} // namespace kiln
