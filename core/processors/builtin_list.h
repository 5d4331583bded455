#pragma once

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

template <typename... Classes>
struct ProcessorList
{
    /// These reach no library but Qt Core.
    static constexpr std::array declarations{&Classes::declaration...};
    static Processors instances() { return {std::make_shared<Classes>()...}; }
};

using Builtins =
    ProcessorList<CopyProcessor, TextureProcessor, LevelProcessor, EntitiesProcessor, AtlasProcessor, ModelProcessor,
                  SoundProcessor, ShaderProcessor, FontProcessor, StringsProcessor, TilemapProcessor>;

} // namespace kiln

/// All that the module kiln-processors offers.
extern "C" Q_DECL_EXPORT void kilnMakeProcessors(kiln::Processors *processors);
