// Reads the kiln-entities format into an EntityTree.

#include <kiln/entity_tree.h>

#include <cmath>
#include <limits>

namespace kiln::runtime {

namespace {

template <size_t Count>
std::optional<std::array<float, Count>> readFloats(const Json &json)
{
    if (json.items().size() != Count)
        return std::nullopt;
    std::array<float, Count> floats;
    for (size_t i = 0; i < Count; ++i) {
        const Json &item = json.items()[i];
        if (!item.isNumber() || std::abs(item.toNumber()) > std::numeric_limits<float>::max())
            return std::nullopt;
        floats[i] = float(item.toNumber());
    }
    return floats;
}

std::optional<Vec3> readVec3(const Json &json)
{
    const auto v = readFloats<3>(json);
    return v ? std::optional(Vec3{(*v)[0], (*v)[1], (*v)[2]}) : std::nullopt;
}

std::optional<uint32_t> readIndex(const Json &json, uint32_t limit)
{
    const double number = json.toNumber(-1);
    return number >= 0 && number < limit && number == std::floor(number) ? std::optional(uint32_t(number))
                                                                         : std::nullopt;
}

Expected<Transform> readTransform(const Json &json)
{
    const auto location = readVec3(json["location"]);
    if (!location)
        return Error{"its location is not three numbers"};
    if (json["orientation"].isNull())
        return Transform{*location, {}};
    const auto q = readFloats<4>(json["orientation"]);
    if (!q)
        return Error{"its orientation is neither null nor four numbers"};
    return Transform{*location, normalized({(*q)[0], (*q)[1], (*q)[2], (*q)[3]})};
}

Expected<Entity> readEntity(const Json &json)
{
    Entity entity;
    entity.name = json["name"].toString();
    entity.type = json["type"].toString();
    entity.resource = json["geometry"]["resource"].toString();
    entity.properties = json["properties"];

    if (const Json &mesh = json["geometry"]["mesh"]; !mesh.isNull()) {
        entity.mesh = readIndex(mesh, std::numeric_limits<uint32_t>::max());
        if (!entity.mesh)
            return Error{"its mesh is not an index"};
    }
    if (const Json &bounds = json["bounds"]; !bounds.isNull()) {
        const auto min = readVec3(bounds["min"]);
        const auto max = readVec3(bounds["max"]);
        if (!min || !max)
            return Error{"its bounds lack a min and a max of three numbers"};
        entity.bounds = Box{*min, *max};
    }
    for (const Json &hull : json["collision"].items()) {
        auto &planes = entity.collision.emplace_back();
        for (const Json &plane : hull.items()) {
            const auto p = readFloats<4>(plane);
            if (!p)
                return Error{"a collision plane is not four numbers"};
            planes.push_back({{(*p)[0], (*p)[1], (*p)[2]}, (*p)[3]});
        }
    }
    return entity;
}

} // namespace

Expected<EntityTree> EntityTree::parse(std::string_view json)
{
    const auto parsed = Json::parse(json);
    if (!parsed)
        return parsed.error();
    const Json &document = *parsed;
    if (document["format"].toString() != "kiln-entities")
        return Error{"this is not an entity tree: its format is not \"kiln-entities\""};
    if (document["version"].toNumber() != 1)
        return Error{"this runtime reads only version 1 of kiln-entities"};

    EntityTree tree;
    for (const Json &entity : document["entities"].items()) {
        if (const auto appended = tree.append(entity); !appended)
            return appended.error().in("entity " + std::to_string(tree.size()));
    }
    if (tree.size() == 0)
        return Error{"the entity tree has no root"};
    tree.m_world.resize(tree.size());
    return tree;
}

Expected<EntityTree> EntityTree::load(const Resource &resource)
{
    const auto bytes = resource.read(".json");
    if (!bytes)
        return bytes.error();
    auto tree = parse(asText(*bytes));
    if (!tree)
        return tree.error().in(resource.name);
    return tree;
}

Expected<void> EntityTree::append(const Json &json)
{
    const EntityId id = size();
    const auto parent = readIndex(json["parent"], id);
    if (id == root && !json["parent"].isNull())
        return Error{"the first entity is the root, and cannot have a parent"};
    if (id != root && !parent)
        return Error{"its parent does not come before it"};
    const auto transform = readTransform(json);
    auto entity = readEntity(json);
    KILN_RUNTIME_TRY(transform);
    KILN_RUNTIME_TRY(entity);

    if (parent)
        m_nodes[*parent].children.push_back(id);
    m_byName.try_emplace(entity->name, id);
    m_nodes.push_back({parent.value_or(root), *transform, json["visible"].toBool(true), {}});
    m_entities.push_back(std::move(*entity));
    return {};
}

} // namespace kiln::runtime
