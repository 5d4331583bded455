#include <kiln/entity_tree.h>

namespace kiln::runtime {

std::optional<EntityId> EntityTree::find(const std::string &name) const
{
    const auto found = m_byName.find(name);
    return found == m_byName.end() ? std::nullopt : std::optional(found->second);
}

std::optional<EntityId> EntityTree::parent(EntityId id) const
{
    return id == root ? std::nullopt : std::optional(m_nodes[id].parent);
}

Expected<void> EntityTree::reparent(EntityId id, EntityId newParent, Keep keep)
{
    for (std::optional ancestor = newParent; ancestor; ancestor = parent(*ancestor)) {
        if (ancestor == id)
            return Error{'"' + entity(id).name + "\" cannot go below \"" + entity(newParent).name
                         + "\", which it holds"};
    }

    Node &node = m_nodes[id];
    if (keep == Keep::World)
        node.local = worldTransform(newParent).inverse() * worldTransform(id);
    std::erase(m_nodes[node.parent].children, id);
    m_nodes[newParent].children.push_back(id);
    node.parent = newParent;
    invalidate(id);
    return {};
}

void EntityTree::setLocalTransform(EntityId id, const Transform &transform)
{
    m_nodes[id].local = {transform.location, normalized(transform.orientation)};
    invalidate(id);
}

void EntityTree::setVisible(EntityId id, bool visible)
{
    if (std::exchange(m_nodes[id].visible, visible) != visible)
        invalidate(id);
}

std::vector<EntityId> EntityTree::cull(const Frustum &frustum) const
{
    // Each entity answers for itself, because a child may have left its parent's bounds since the build.
    std::vector<EntityId> inView;
    for (EntityId id = 0; id < size(); ++id) {
        const World &world = resolved(id);
        const auto &bounds = m_entities[id].bounds;
        if (world.shown && (!bounds || frustum.mayContain(*bounds, world.transform)))
            inView.push_back(id);
    }
    return inView;
}

const EntityTree::World &EntityTree::resolved(EntityId id) const
{
    std::vector<EntityId> unknown;
    for (std::optional ancestor = id; ancestor && !m_world[*ancestor]; ancestor = parent(*ancestor))
        unknown.push_back(*ancestor);

    for (; !unknown.empty(); unknown.pop_back()) {
        const Node &node = m_nodes[unknown.back()];
        const World above = unknown.back() == root ? World() : *m_world[node.parent];
        m_world[unknown.back()] = World{above.transform * node.local, above.shown && node.visible};
    }
    return *m_world[id];
}

void EntityTree::invalidate(EntityId id)
{
    std::vector<EntityId> pending{id};
    while (!pending.empty()) {
        const EntityId next = pending.back();
        pending.pop_back();
        if (std::exchange(m_world[next], std::nullopt))
            pending.insert(pending.end(), children(next).begin(), children(next).end());
    }
}

} // namespace kiln::runtime
