#include "core/processors/builtin_list.h"

void kilnMakeProcessors(kiln::Processors *processors)
{
    *processors = kiln::Builtins::instances();
}
