#pragma once

#include "tests/support/gltf_validator.h"
#include "tests/support/test_project.h"

#include <QtEndian>

namespace kiln::test {

struct Glb
{
    QByteArray bytes;
    QJsonValue json = glbJson(bytes);

    [[nodiscard]] QByteArray view(const QJsonValue &index) const
    {
        const QJsonValue range = json["bufferViews"][index.toInt()];
        return bytes.mid(28 + qFromLittleEndian<quint32>(bytes.constData() + 12) + range["byteOffset"].toInt(),
                         range["byteLength"].toInt());
    }

    template <typename T>
    [[nodiscard]] QList<T> values(const QJsonValue &accessor) const
    {
        const QByteArray data = view(json["accessors"][accessor.toInt()]["bufferView"]);
        return {reinterpret_cast<const T *>(data.begin()), reinterpret_cast<const T *>(data.end())};
    }

    [[nodiscard]] QImage image() const
    {
        return json["images"].isArray() ? QImage::fromData(view(json["images"][0]["bufferView"])) : QImage();
    }
    [[nodiscard]] QJsonValue primitive(int mesh = 0) const { return json["meshes"][mesh]["primitives"][0]; }
    [[nodiscard]] QJsonValue kiln() const { return json["materials"][0]["extras"]["kiln"]; }
};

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
