#include "core/processors/entities/entities_processor.h"

#include "core/processors/entities/group_importer.h"
#include "core/processors/worlds/hierarchy.h"
#include "core/processors/worlds/inputs.h"
#include "core/processors/worlds/tree_writer.h"
#include "core/processors/worlds/validation.h"

namespace kiln {

using namespace worlds;

ProcessorInfo EntitiesProcessor::info() const
{
    return {.name = u"entities"_s,
            .summary = Tr::tr("Turns an XML group of entities into a validated entity tree."),
            .extensions = {"entities"},
            .settings = {definitionsSetting()}};
}

Result<void> EntitiesProcessor::process(ProcessContext &context) const
{
    const auto definitions = loadDefinitions(context);
    KILN_TRY(definitions);
    const auto source = readWorldSource(context);
    KILN_TRY(source);

    Findings findings;
    Entities entities = importGroup(*source, findings);
    validate(entities, {.definitions = *definitions}, findings);
    findings.deliverTo(context);
    if (findings.hasErrors())
        return {};

    const std::vector<int> order = parentsFirst(entities);
    context.describe(u"entities"_s, qint64(entities.size()));
    return context.write(u"json"_s, writeTree(reordered(std::move(entities), order)));
}

} // namespace kiln
