#pragma once

#include "core/formats/fbx/syntax/document.h"

#include <deque>
#include <glm/vec3.hpp>

namespace kiln::fbx {

struct Object;

struct Link
{
    const Object *object = nullptr;
    std::string_view property; ///< The destination's, unless the link is to the whole of it.
};

/// A model, a geometry, a material, a curve…
struct Object
{
    const Record &record;
    const Record &defaults; ///< The properties of its kind's template.
    std::string name;
    std::vector<Link> sources; ///< What is connected to it, in the file's order.
    std::vector<Link> destinations;

    [[nodiscard]] std::string_view kind() const { return record.name; }
    [[nodiscard]] std::string_view subtype() const { return record.text(2); }
    [[nodiscard]] std::vector<const Object *> sourcesOf(std::string_view kind, std::string_view subtype = {}) const;

    /// Whether it has the property itself, and not by its template.
    [[nodiscard]] bool states(std::string_view property) const;
    [[nodiscard]] double number(std::string_view property, double absent = 0) const;
    [[nodiscard]] qint64 integer(std::string_view property, qint64 absent = 0) const;
    /// A single number stands for all three.
    [[nodiscard]] glm::dvec3 vector(std::string_view property, glm::dvec3 absent = glm::dvec3(0)) const;
    [[nodiscard]] std::string_view text(std::string_view property) const;
};

/// A document's objects, connected. Use it from one thread.
struct Scene
{
    explicit Scene(Document &parsed);
    Q_DISABLE_COPY_MOVE(Scene)

    Document &document;
    std::deque<Object> objects; ///< In the file's order.
    Object root;                ///< The top models are its sources, and its properties are the global settings.
    bool isBlenders = false;    ///< Blender has its own meaning for several things.
    Diagnostics warnings;

    [[nodiscard]] double secondsOf(qint64 ticks) const { return double(ticks) / m_ticksPerSecond; }
    [[nodiscard]] double framesPerSecond() const;
    [[nodiscard]] double metresPerUnit() const;

private:
    double m_ticksPerSecond = 46'186'158'000;
};

} // namespace kiln::fbx
