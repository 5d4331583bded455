#include "core/formats/map/map_importer.h"
#include "core/formats/map/map_parser.h"
#include "core/formats/world/tree_writer.h"

#include <QJsonDocument>

using namespace kiln::worlds;

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const auto map = parseMap(QByteArrayView(data, qsizetype(size)));
    if (!map)
        return 0;
    SourceReport report;
    const Level level = importMap(*map, {.textureSize = [](int) { return Vec2(64); }}, report);
    if (!report.hasErrors() && QJsonDocument::fromJson(writeTree(level.entities)).isNull())
        qFatal("The tree is not JSON.");
    for (const Mesh &mesh : level.meshes) {
        for (const Surface &surface : mesh.surfaces) {
            for (const Vertex &vertex : surface.vertices) {
                if (!std::isfinite(glm::dot(vertex.position, vertex.normal) + vertex.uv.x + vertex.uv.y))
                    qFatal("A vertex is not finite.");
            }
        }
    }
    return 0;
}
