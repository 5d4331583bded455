#include "core/processors/entities/entities_processor.h"

#include "core/formats/world/group_importer.h"
#include "core/formats/world/hierarchy.h"
#include "core/formats/world/tree_writer.h"
#include "core/formats/world/validation.h"
#include "core/formats/world/xml_elements.h"
#include "core/processors/worlds/inputs.h"

namespace kiln {

using namespace worlds;

Result<void> EntitiesProcessor::process(ProcessContext &context) const
{
    const auto definitions = loadDefinitions(context);
    KILN_TRY(definitions);
    const auto source = context.source();
    KILN_TRY(source);

    SourceReport report;
    Entities entities = importGroup(*source, report);
    validate(entities, {.definitions = *definitions}, report);
    deliver(report, context);
    if (report.hasErrors())
        return {};

    const std::vector<int> order = parentsFirst(entities);
    context.describe(u"entities"_s, qint64(entities.size()));
    return context.write(u"json"_s, writeTree(reordered(std::move(entities), order)));
}

Result<Names> EntitiesProcessor::findNamesInSource(const QByteArray &bytes,
                                                   const std::optional<Definitions> &definitions) const
{
    const auto elements = readXmlElements(bytes);
    KILN_TRY(elements);
    SourceReport report;
    Entities entities = importGroup(bytes, report);
    validate(entities, {.definitions = definitions}, report);
    const PropertyNames properties(report.references());

    Names names;
    for (const XmlElement &element : *elements) {
        if (!element.text.isEmpty())
            names.append(
                properties.nameAt(element.name.position, element.text, element.textPosition, Name::Syntax::Xml));
        for (const auto &[name, value, quote] : element.attributes) {
            const Name found = properties.nameAt(name.position, value, afterQuote(quote), Name::Syntax::Xml);
            if (found.role == Name::Role::Refers || name.text == u"value")
                names.append(found);
        }
    }
    return names;
}

} // namespace kiln
