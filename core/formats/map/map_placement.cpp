#include "core/formats/map/map_placement.h"

#include "core/formats/world/values.h"

#include <glm/ext/quaternion_trigonometric.hpp>

namespace kiln::worlds {
namespace {

/// In degrees. A positive pitch looks down.
struct Angles
{
    double pitch = 0;
    double yaw = 0;
    double roll = 0;

    bool operator==(const Angles &) const = default;
};

Result<Angles> parseAngles(const QString &key, const QString &text, bool isLight)
{
    constexpr double up = -1;
    constexpr double down = -2;
    if (key == u"angle") {
        const auto yaw = parseNumber(text);
        KILN_TRY(yaw);
        return *yaw == up ? Angles{.pitch = -90} : *yaw == down ? Angles{.pitch = 90} : Angles{.yaw = *yaw};
    }
    const auto numbers = parseVector(text);
    KILN_TRY(numbers);
    if (key == u"mangle" && isLight) // Light compilers have an order and a sign of their own.
        return Angles{.pitch = -numbers->y, .yaw = numbers->x, .roll = numbers->z};
    return Angles{numbers->x, numbers->y, numbers->z};
}

Rotation toRotation(const Angles &angles)
{
    const auto about = [](const Vec3 &axis, double degrees) {
        return glm::angleAxis(glm::radians(std::remainder(degrees, 360)), toGltfAxes(axis));
    };
    return about({0, 0, 1}, angles.yaw) * about({0, 1, 0}, angles.pitch) * about({1, 0, 0}, angles.roll);
}

QString invalidKey(const QString &key, const QString &name, const QString &reason)
{
    return Tr::tr("The key \"%1\" of \"%2\" is not valid. %3").arg(key, excerpt(name), reason);
}

} // namespace

std::optional<Vec3> readOrigin(const MapEntity &entity, const QString &name, SourceReport &report)
{
    const auto [text, position] = entity[u"origin"];
    if (text.isEmpty())
        return std::nullopt;
    const auto origin = parseVector(text);
    if (origin && isInWorld(*origin))
        return *origin;
    const QString tooFar = Tr::tr("It reaches more than %1 units from the origin.").arg(qint64(maxCoordinate));
    report.error(position, invalidKey(u"origin"_s, name, origin ? tooFar : origin.error().message));
    return std::nullopt;
}

Rotation readOrientation(const MapEntity &entity, const QString &name, SourceReport &report)
{
    const bool isLight = entity[u"classname"].text.startsWith(u"light");
    for (const QString &key : {u"angles"_s, u"mangle"_s, u"angle"_s}) {
        const auto [text, position] = entity[key];
        if (text.isEmpty())
            continue;
        const auto angles = parseAngles(key, text, isLight);
        if (!angles)
            report.warning(position, invalidKey(key, name, angles.error().message));
        else if (*angles != Angles{}) // Editors leave zeros in the key that the mapper did not use.
            return toRotation(*angles);
    }
    return noRotation;
}

} // namespace kiln::worlds
