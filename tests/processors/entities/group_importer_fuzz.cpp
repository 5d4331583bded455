#include "core/processors/entities/group_importer.h"
#include "core/processors/worlds/hierarchy.h"
#include "core/processors/worlds/tree_writer.h"

#include <QJsonDocument>

using namespace kiln::worlds;

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Findings findings;
    const Entities entities = importGroup(QByteArrayView(data, qsizetype(size)), findings);
    if (!findings.hasErrors()
        && QJsonDocument::fromJson(writeTree(reordered(entities, parentsFirst(entities)))).isNull())
        qFatal("The tree is not JSON.");
    return 0;
}
