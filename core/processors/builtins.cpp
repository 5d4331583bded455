#include "core/processors/builtins.h"

#include "core/processors/copy/copy_processor.h"

namespace kiln {

Processors builtinProcessors()
{
    return {
        std::make_shared<CopyProcessor>(),
    };
}

} // namespace kiln
