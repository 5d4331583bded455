#pragma once

#include "core/formats/map/map_importer.h"
#include "tests/processors/level/map_text.h"
#include "tests/support/corpus.h"

namespace kiln::test {

using Triangle = std::array<worlds::Vertex, 3>;

/// A map's text, run through the parser and the importer. Every texture is 64 by 32 texels.
struct ImportedMap : worlds::Level
{
    explicit ImportedMap(const QByteArray &text, worlds::MapOptions options = {});

    [[nodiscard]] const worlds::Entity &entity(const QString &name) const;
    [[nodiscard]] QStringList names() const;
    [[nodiscard]] std::vector<Triangle> triangles(int mesh = 0) const;
    [[nodiscard]] double area() const;
    [[nodiscard]] double volume() const;

    QString messages; ///< A line each, in a file called "m".
};

[[nodiscard]] QString toText(const worlds::Vec3 &vector);

} // namespace kiln::test
