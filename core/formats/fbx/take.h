#pragma once

#include "core/formats/fbx/curve.h"

#include <glm/gtc/quaternion.hpp>

namespace kiln::fbx {

/// Three angles in degrees, applied in one of FBX's six orders.
[[nodiscard]] glm::dquat rotationOf(glm::dvec3 degrees, qint64 order = 0);

/// What one take's layers do to one property of one object.
class Motion
{
public:
    void addLayer(const Object &layer, bool isBase, const Object &curveNode, Scene &scene);

    /// Each gives the property at that time, where `rest` is its value in the scene.
    [[nodiscard]] glm::dvec3 valueAt(double time, glm::dvec3 rest) const { return blend(time, rest, false); }
    [[nodiscard]] glm::dvec3 scaleAt(double time, glm::dvec3 rest) const { return blend(time, rest, true); }
    [[nodiscard]] glm::dquat rotationAt(double time, glm::dvec3 rest, qint64 order) const;

    void addKeyTimes(std::vector<double> &times) const;
    [[nodiscard]] bool hasCurves() const;
    [[nodiscard]] size_t layerCount() const { return m_layers.size(); }

private:
    struct Layer
    {
        std::array<std::optional<Curve>, 3> curves;
        std::array<std::optional<double>, 3> constants;
        std::optional<Curve> weightCurve;
        double weight = 100;
        bool adds = false;
        bool addsAngles = false;
        bool addsScale = false;

        [[nodiscard]] glm::dvec3 valueAt(double time, glm::dvec3 absent) const;
        [[nodiscard]] double shareAt(double time) const { return (weightCurve ? weightCurve->at(time) : weight) / 100; }
    };

    [[nodiscard]] glm::dvec3 blend(double time, glm::dvec3 value, bool isScale) const;

    std::vector<Layer> m_layers;
};

/// An animation stack.
struct Take
{
    std::string name;
    double start = 0;
    double stop = 0;
    std::map<std::pair<const Object *, std::string_view>, Motion> motions;

    /// One with no layers, if the take leaves that property alone.
    [[nodiscard]] const Motion &motionOf(const Object &object, std::string_view property) const;
};

/// Those that move anything, in the file's order.
[[nodiscard]] std::vector<Take> readTakes(Scene &scene);

} // namespace kiln::fbx
