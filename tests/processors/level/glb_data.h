#pragma once

#include "tests/support/gltf_validator.h"

#include <QJsonArray>
#include <QtEndian>

#include <vector>

namespace kiln::test {

/// Reads a level's GLB file straight from its bytes, with none of the code that wrote it.
struct GlbData
{
    explicit GlbData(const QByteArray &glb)
        : json(glbJson(glb)), binary(glb.mid(28 + qFromLittleEndian<quint32>(glb.constData() + 12)))
    {}

    /// Every component of an accessor of floats or indices.
    [[nodiscard]] std::vector<double> numbers(const QJsonValue &index) const
    {
        constexpr int unsignedShort = 5123;
        constexpr int unsignedInt = 5125;
        const QJsonValue accessor = json["accessors"][index.toInt()];
        const QJsonValue view = json["bufferViews"][accessor["bufferView"].toInt()];
        const char *data = binary.constData() + view["byteOffset"].toInt();
        const int type = accessor["componentType"].toInt();
        const qsizetype width = accessor["type"] == "VEC3" ? 3 : accessor["type"] == "VEC2" ? 2 : 1;
        std::vector<double> values(accessor["count"].toInt() * width);
        for (size_t i = 0; i < values.size(); ++i) {
            values[i] = type == unsignedShort ? double(qFromLittleEndian<quint16>(data + 2 * i))
                        : type == unsignedInt ? double(qFromLittleEndian<quint32>(data + 4 * i))
                                              : double(qFromLittleEndian<float>(data + 4 * i));
        }
        return values;
    }

    const QJsonObject json;
    const QByteArray binary;
};

} // namespace kiln::test
