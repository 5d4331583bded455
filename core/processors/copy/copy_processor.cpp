#include "core/processors/copy/copy_processor.h"

namespace kiln {

ProcessorInfo CopyProcessor::info() const
{
    return {.name = u"copy"_s,
            .summary = Tr::tr("Ships the file as it is."),
            .extensions = {"json", "txt", "xml", "lua", "tmx", "tsx"},
            .keepsFiles = true,
            .icon = u"text"_s};
}

Result<void> CopyProcessor::process(ProcessContext &context) const
{
    context.passThrough(context.sourceSuffix());
    return {};
}

} // namespace kiln
