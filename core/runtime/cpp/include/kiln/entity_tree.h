#pragma once

#include <kiln/geometry.h>
#include <kiln/json.h>
#include <kiln/resource.h>

#include <cstdint>

namespace kiln::runtime {

/// An entity's position in its file. It stays the same through re-parenting.
using EntityId = uint32_t;

/// What an entity is, as its file gives it. Its place in the world is the tree's business.
struct Entity
{
    std::string name;
    std::string type;
    std::optional<uint32_t> mesh; ///< An index into the meshes of the level's `.glb`.
    std::string resource;         ///< The model to draw, or empty.
    std::optional<Box> bounds;    ///< Around the entity and the children that it was built with, in its own space.
    std::vector<std::vector<Plane>> collision;
    Json properties;
};

/// The output of the `level` and `entities` processors, as a tree that a game can move, hide and rearrange.
///
/// Nothing recurses, so any depth is safe. World transforms are worked out on demand and remembered,
/// so even const calls belong to one thread at a time. Every EntityId passed in must be below size().
class EntityTree
{
public:
    /// Which of an entity's transforms stays the same when it gets a new parent.
    enum class Keep { World, Local };

    static constexpr EntityId root = 0;

    [[nodiscard]] static Expected<EntityTree> parse(std::string_view json);
    /// Parses the resource's `.json` file.
    [[nodiscard]] static Expected<EntityTree> load(const Resource &resource);

    [[nodiscard]] EntityId size() const { return EntityId(m_nodes.size()); }
    [[nodiscard]] const Entity &entity(EntityId id) const { return m_entities[id]; }
    /// The first entity of that name.
    [[nodiscard]] std::optional<EntityId> find(const std::string &name) const;

    [[nodiscard]] std::optional<EntityId> parent(EntityId id) const;
    [[nodiscard]] std::span<const EntityId> children(EntityId id) const { return m_nodes[id].children; }
    /// Fails, and changes nothing, if that would move the root or put an entity below itself.
    Expected<void> reparent(EntityId id, EntityId newParent, Keep keep = Keep::World);

    /// Relative to the parent.
    [[nodiscard]] Transform localTransform(EntityId id) const { return m_nodes[id].local; }
    void setLocalTransform(EntityId id, const Transform &transform);
    [[nodiscard]] Transform worldTransform(EntityId id) const { return resolved(id).transform; }

    /// The entity's own flag.
    [[nodiscard]] bool isVisible(EntityId id) const { return m_nodes[id].visible; }
    void setVisible(EntityId id, bool visible);
    /// Whether the entity and all its ancestors are visible.
    [[nodiscard]] bool isShown(EntityId id) const { return resolved(id).shown; }

    /// For an entity whose size only the game knows, such as one that draws a model.
    void setBounds(EntityId id, std::optional<Box> bounds) { m_entities[id].bounds = bounds; }
    /// The shown entities whose bounds may be in view, in ascending order. Those without bounds are never culled.
    [[nodiscard]] std::vector<EntityId> cull(const Frustum &frustum) const;

private:
    struct Node
    {
        EntityId parent = root;
        Transform local;
        bool visible = true;
        std::vector<EntityId> children;
    };
    struct World
    {
        Transform transform;
        bool shown = true;
    };

    EntityTree() = default;
    Expected<void> append(const Json &json);
    [[nodiscard]] const World &resolved(EntityId id) const;
    void invalidate(EntityId id);

    std::vector<Entity> m_entities;
    std::vector<Node> m_nodes;
    std::unordered_map<std::string, EntityId> m_byName;
    /// If an entity's value is known, so are those of its ancestors.
    mutable std::vector<std::optional<World>> m_world;
};

} // namespace kiln::runtime
