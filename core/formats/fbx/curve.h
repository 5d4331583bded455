#pragma once

#include "core/formats/fbx/scene.h"

namespace kiln::fbx {

/// One number over time, in seconds.
class Curve
{
public:
    /// Nothing for a curve that has no keys.
    [[nodiscard]] static std::optional<Curve> read(const Record &record, Scene &scene);

    [[nodiscard]] double at(double time) const;
    /// Adds its keys' times, and one on the other side of each step. A curve that never changes adds none.
    void addKeyTimes(std::vector<double> &times) const;

private:
    /// A key, and the way from it to the next.
    struct Key
    {
        double time = 0;
        double value = 0;
        quint32 flags = 0;
        double slopeOut = 0;
        double nextSlopeIn = 0;
        double weightOut = 1.0 / 3; ///< The share of the way that the tangent's handle covers.
        double nextWeightIn = 1.0 / 3;
    };

    struct Extrapolation
    {
        qint64 type = 'C';
        double cycles = 0;
    };

    void readAttributes(const Record &record, Document &document);
    [[nodiscard]] double automaticSlope(size_t key) const;
    [[nodiscard]] std::pair<double, double> tcbSlopes(size_t key, glm::dvec3 parameters) const;
    [[nodiscard]] double between(double time) const;
    [[nodiscard]] double beyond(double time, Extrapolation how) const;

    std::vector<Key> m_keys;
    Extrapolation m_before;
    Extrapolation m_after;
    bool m_changes = false;
};

} // namespace kiln::fbx
