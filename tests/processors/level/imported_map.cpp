#include "tests/processors/level/imported_map.h"

#include "core/formats/map/map_parser.h"

namespace kiln::test {

using namespace worlds;

ImportedMap::ImportedMap(const QByteArray &text, MapOptions options)
{
    SourceReport report;
    options.textureSize = [](int) { return Vec2(64, 32); };
    if (const auto map = parseMap(text))
        Level::operator=(importMap(*map, options, report));
    else
        report.add(map.error());
    for (const Diagnostic &diagnostic : report.diagnostics())
        messages += diagnostic.inFile("m").toString() + '\n';
}

const Entity &ImportedMap::entity(const QString &name) const
{
    return entities.at(names().indexOf(name));
}

QStringList ImportedMap::names() const
{
    QStringList result;
    for (const Entity &each : entities)
        result.append(each.name.text);
    return result;
}

std::vector<Triangle> ImportedMap::triangles(int mesh) const
{
    std::vector<Triangle> result;
    for (const auto &[texture, vertices, indices] : meshes.at(mesh).surfaces) {
        for (size_t i = 0; i < indices.size(); i += 3)
            result.push_back({vertices[indices[i]], vertices[indices[i + 1]], vertices[indices[i + 2]]});
    }
    return result;
}

double ImportedMap::area() const
{
    double sum = 0;
    for (const auto &[a, b, c] : triangles())
        sum += glm::length(glm::cross(b.position - a.position, c.position - a.position));
    return sum / 2;
}

double ImportedMap::volume() const
{
    double sum = 0;
    for (const auto &[a, b, c] : triangles())
        sum += glm::dot(a.position, glm::cross(b.position, c.position));
    return sum / 6;
}

QString toText(const Vec3 &vector)
{
    const Vec3 rounded = glm::round(vector * 1000.0) / 1000.0 + 0.0;
    return u"%1 %2 %3"_s.arg(rounded.x).arg(rounded.y).arg(rounded.z);
}

} // namespace kiln::test
