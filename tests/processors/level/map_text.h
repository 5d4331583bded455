#pragma once

#include "core/formats/world/space.h"

#include <QByteArray>

// Writes small maps.
namespace kiln::test {

/// A box as a brush of eight lines. `texture` is all that follows each face's points.
inline QByteArray boxBrush(const worlds::Vec3 &min, const worlds::Vec3 &max, const QByteArray &texture = "a 0 0 0 1 1")
{
    const auto point = [](const worlds::Vec3 &at) {
        return "( " + QByteArray::number(at.x, 'g', 17) + ' ' + QByteArray::number(at.y, 'g', 17) + ' '
               + QByteArray::number(at.z, 'g', 17) + " ) ";
    };
    QByteArray text = "{\n";
    for (int axis = 0; axis < 3; ++axis) {
        worlds::Vec3 first(0);
        worlds::Vec3 second(0);
        first[(axis + 1) % 3] = 1;
        second[(axis + 2) % 3] = 1;
        text += point(min + second) + point(min) + point(min + first) + texture + '\n';
        text += point(max + first) + point(max) + point(max + second) + texture + '\n';
    }
    return text + "}\n";
}

/// `keys` may have single quotes.
inline QByteArray mapEntity(const QByteArray &type, QByteArray keys = {}, const QByteArray &brushes = {})
{
    return "{ \"classname\" \"" + type + "\" " + keys.replace('\'', '"') + '\n' + brushes + "}\n";
}

inline QByteArray world(const QByteArray &brushes = {})
{
    return mapEntity("worldspawn", {}, brushes);
}

} // namespace kiln::test
