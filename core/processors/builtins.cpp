#include "core/processors/builtins.h"

#include "core/processors/atlas/atlas_processor.h"
#include "core/processors/copy/copy_processor.h"
#include "core/processors/entities/entities_processor.h"
#include "core/processors/level/level_processor.h"
#include "core/processors/texture/texture_processor.h"

namespace kiln {

Processors builtinProcessors()
{
    return {
        std::make_shared<CopyProcessor>(),     std::make_shared<TextureProcessor>(), std::make_shared<LevelProcessor>(),
        std::make_shared<EntitiesProcessor>(), std::make_shared<AtlasProcessor>(),
    };
}

ProcessorInfos builtinInfos()
{
    ProcessorInfos infos;
    for (const auto &processor : builtinProcessors())
        infos.append(processor->info());
    return infos;
}

} // namespace kiln
