#include "core/formats/world/hierarchy.h"

#include "core/formats/world/values.h"

#include <algorithm>

namespace kiln::worlds {
namespace {

void reportCycle(const Entities &entities, int member, SourceReport &report)
{
    constexpr qsizetype mostShown = 8;
    const Entity &first = entities[member];
    QStringList names{excerpt(first.name.text)};
    int at = first.parent;
    for (; at != member && names.size() < mostShown; at = entities[at].parent)
        names.append(excerpt(entities[at].name.text));
    if (at != member)
        names.append(u"…"_s);
    names.append(names.first());
    report.error(first.parentPosition,
                 Tr::tr("The parent of \"%1\" makes a cycle: %2. Give one of them another parent.")
                     .arg(names.first(), names.join(u" → ")));
}

/// A box and a sphere about the origin, each of which holds a whole subtree. A box that is turned
/// and boxed again grows by a factor at every level; the sphere keeps a deep chain's box finite.
struct Extent
{
    Box box;
    double radius = 0;
    bool hasGeometry = false;

    void add(const Extent &child, const Placement &placement)
    {
        for (int corner = 0; corner < 8; ++corner) {
            const glm::bvec3 isHigh(corner & 1, corner & 2, corner & 4);
            box.add(placement.toOuter(glm::mix(child.box.min, child.box.max, isHigh)));
        }
        radius = std::max(radius, glm::length(placement.location) + child.radius);
        box = {glm::max(box.min, -radius), glm::min(box.max, radius)};
        hasGeometry |= child.hasGeometry;
    }
};

Extent ownExtent(const Box &bounds)
{
    if (bounds.isEmpty())
        return {};
    return {bounds, glm::length(glm::max(-bounds.min, bounds.max)), true};
}

} // namespace

void checkForCycles(const Entities &entities, SourceReport &report)
{
    constexpr int unseen = -1;
    std::vector<int> seenFrom(entities.size(), unseen);
    for (int start = 0; start < std::ssize(entities); ++start) {
        int at = start;
        for (; at != noParent && seenFrom[at] == unseen; at = entities[at].parent)
            seenFrom[at] = start;
        if (at != noParent && seenFrom[at] == start)
            reportCycle(entities, at, report);
    }
}

void warnOfPlacedRoot(const Entity &root, const Located &attribute, SourceReport &report)
{
    report.warning(attribute.position, Tr::tr("The %1 of \"%2\" is ignored: the root is always at the origin, and "
                                              "not turned. Move its children instead.")
                                           .arg(attribute.text, excerpt(root.name.text)));
}

std::vector<int> parentsFirst(const Entities &entities)
{
    std::vector<int> order;
    std::vector<bool> isPlaced(entities.size());
    for (int start = 0; start < std::ssize(entities); ++start) {
        const auto placedBefore = std::ssize(order);
        for (int at = start; at != noParent && !isPlaced[at]; at = entities[at].parent) {
            isPlaced[at] = true;
            order.push_back(at);
        }
        std::reverse(order.begin() + placedBefore, order.end());
    }
    return order;
}

Entities reordered(Entities entities, std::span<const int> order)
{
    std::vector<int> newIndex(entities.size(), noParent);
    for (int i = 0; i < std::ssize(order); ++i)
        newIndex[order[i]] = i;
    Entities result;
    result.reserve(order.size());
    for (const int index : order) {
        Entity &entity = result.emplace_back(std::move(entities[index]));
        if (entity.parent != noParent)
            entity.parent = newIndex[entity.parent];
    }
    return result;
}

std::vector<Box> subtreeBounds(const Entities &entities)
{
    std::vector<Extent> extents;
    extents.reserve(entities.size());
    for (const Entity &entity : entities)
        extents.push_back(ownExtent(entity.bounds));

    std::vector<Box> bounds(entities.size());
    for (auto i = std::ssize(entities) - 1; i >= 0; --i) {
        const Entity &entity = entities[i];
        Extent &extent = extents[i];
        const bool isOnlyAGroup = entity.renderObject.text.isEmpty() && !extent.box.isEmpty();
        if (entity.bounds.isEmpty() && !isOnlyAGroup)
            extent.box.add(Vec3(0));
        if (extent.hasGeometry)
            bounds[i] = extent.box;
        if (entity.parent != noParent)
            extents[entity.parent].add(extent, entity.placement);
    }
    return bounds;
}

} // namespace kiln::worlds
