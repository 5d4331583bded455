#include "core/formats/world/group_importer.h"
#include "core/formats/world/hierarchy.h"
#include "core/formats/world/tree_writer.h"

#include <QJsonDocument>

using namespace kiln::worlds;

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    SourceReport report;
    const Entities entities = importGroup(QByteArrayView(data, qsizetype(size)), report);
    if (!report.hasErrors() && QJsonDocument::fromJson(writeTree(reordered(entities, parentsFirst(entities)))).isNull())
        qFatal("The tree is not JSON.");
    return 0;
}
