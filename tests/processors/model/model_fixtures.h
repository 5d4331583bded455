#pragma once

#include "tests/support/test_project.h"

namespace kiln::test {

[[nodiscard]] QByteArray picture(QColor color, int side = 8, const char *format = "PNG");

/// A square with the material Wood, and a library that gives that material these lines.
void writeObj(const TestProject &project, const QString &name, const QByteArray &maps);

/// One triangle, with more members for the document and for its node. Nothing uses its accessor 2.
[[nodiscard]] QByteArray triangleGltf(const QByteArray &members = {}, const QByteArray &nodeMembers = {});

/// That triangle with a normal map.
[[nodiscard]] QByteArray texturedGltf(const QByteArray &uri);

/// An FBX triangle in metres, with a morph target that lifts its last corner by 2, fully after one second.
[[nodiscard]] QByteArray morphingFbx();

/// A hilly grid as OBJ, with its faces in no order.
[[nodiscard]] QByteArray shuffledTerrain(int side);

} // namespace kiln::test
