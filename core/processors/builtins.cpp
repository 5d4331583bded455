#include "core/processors/builtins.h"

#include "core/processors/atlas/atlas_processor.h"
#include "core/processors/copy/copy_processor.h"
#include "core/processors/entities/entities_processor.h"
#include "core/processors/font/font_processor.h"
#include "core/processors/level/level_processor.h"
#include "core/processors/model/model_processor.h"
#include "core/processors/shader/shader_processor.h"
#include "core/processors/sound/sound_processor.h"
#include "core/processors/strings/strings_processor.h"
#include "core/processors/texture/texture_processor.h"
#include "core/processors/tilemap/tilemap_processor.h"

namespace kiln {

Processors builtinProcessors()
{
    return {
        std::make_shared<CopyProcessor>(),     std::make_shared<TextureProcessor>(), std::make_shared<LevelProcessor>(),
        std::make_shared<EntitiesProcessor>(), std::make_shared<AtlasProcessor>(),   std::make_shared<ModelProcessor>(),
        std::make_shared<SoundProcessor>(),    std::make_shared<ShaderProcessor>(),  std::make_shared<FontProcessor>(),
        std::make_shared<StringsProcessor>(),  std::make_shared<TilemapProcessor>(),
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
