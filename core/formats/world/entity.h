#pragma once

#include "core/base/diagnostic.h"
#include "core/formats/world/space.h"

#include <QJsonValue>

#include <optional>
#include <vector>

namespace kiln::worlds {

/// Text, and where it was typed.
struct Located
{
    QString text;
    Position position;
};

struct Property
{
    Located name;
    QJsonValue value; ///< Text, until definitions give it a type.
    Position valuePosition;
};

/// What fills a hull.
enum class Contents : quint8 { Solid, Liquid, Clip, Trigger };

/// A convex volume.
struct Hull
{
    std::vector<Plane> planes;
    Contents contents = Contents::Solid;
};

inline constexpr int noParent = -1;

/// One node of a world, as an importer gives it. All its geometry is in its own space.
struct Entity
{
    Position position;
    Located name;
    Located type;
    int parent = noParent; ///< An index into the same list.
    Position parentPosition;
    Placement placement; ///< Relative to the parent.
    bool visible = true;
    std::optional<int> mesh;
    Located renderObject;
    Box bounds; ///< Of its mesh and its hulls, without its children.
    std::vector<Hull> collision;
    std::vector<Property> properties;
};

using Entities = std::vector<Entity>;

} // namespace kiln::worlds
