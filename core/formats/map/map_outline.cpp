#include "core/formats/map/map_outline.h"

#include "core/formats/world/hierarchy.h"
#include "core/formats/world/values.h"

#include <QSet>

#include <algorithm>

namespace kiln::worlds {
namespace {

constexpr int root = 0;

bool isGroup(const Entity &entity)
{
    static const QStringList types{"func_group", "func_detail", "func_detail_wall", "func_detail_fence", "worldspawn"};
    return types.contains(entity.type.text);
}

bool isOmitted(const MapEntity &layer)
{
    return layer[u"_tb_layer_omit_from_export"].text == u"1";
}

bool isForTheEditor(const QString &key)
{
    return key.startsWith(u"_tb_") || key == u"wad" || key == u"_wad" || key == u"mapversion";
}

std::vector<Property> readProperties(const MapEntity &source, const QString &name, SourceReport &report)
{
    std::vector<Property> properties;
    QHash<QString, size_t> places;
    for (const Property &key : source.keys) {
        if (key.name.text == u"classname" || key.name.text == u"render-object" || isForTheEditor(key.name.text))
            continue;
        const size_t place = places.value(key.name.text, properties.size());
        if (place == properties.size()) {
            places.insert(key.name.text, place);
            properties.push_back(key);
        } else if (std::exchange(properties[place], key).value != key.value) {
            report.warning(key.name.position, Tr::tr("\"%1\" gives the key \"%2\" again. This later value is used.")
                                                  .arg(excerpt(name), excerpt(key.name.text)));
        }
    }
    return properties;
}

class Outliner
{
public:
    explicit Outliner(SourceReport &report) : m_report(report) {}

    MapOutline outline(const MapFile &map, bool mergeGroups)
    {
        const auto world = std::ranges::find_if(map.entities, &MapEntity::isWorld);
        if (world == map.entities.end()) {
            m_report.error({1, 1}, Tr::tr("This map has no worldspawn. Add an entity with that classname."));
            return {};
        }
        add(*world, world - map.entities.begin());
        for (auto entity = map.entities.begin(); entity != map.entities.end(); ++entity) {
            if (entity != world)
                add(*entity, entity - map.entities.begin());
        }
        for (size_t i = 1; i < m_entities.size(); ++i)
            link(m_entities[i], *m_sources[i]);
        checkForCycles(m_entities, m_report);
        if (m_report.hasErrors())
            return {};

        std::vector<int> order = parentsFirst(m_entities);
        MapOutline result;
        if (mergeGroups)
            result.merged = merge(order);
        for (const int index : order)
            result.sources.push_back(m_sources[index]);
        result.entities = reordered(std::move(m_entities), order);
        return result;
    }

private:
    void add(const MapEntity &source, qsizetype numberInFile)
    {
        const int index = int(m_entities.size());
        Entity &entity = m_entities.emplace_back();
        m_sources.push_back(&source);
        entity.position = source.position;
        entity.type = source[u"classname"];
        entity.renderObject = source[u"render-object"];
        entity.name = {index == root ? u"world"_s : chooseName(source, numberInFile), source.position};
        entity.properties = readProperties(source, entity.name.text, m_report);
        // On worldspawn these keys describe TrenchBroom's default layer, not the whole world.
        entity.visible = index == root || (source[u"_tb_layer_hidden"].text != u"1" && !isOmitted(source));
        m_names.insert(entity.name.text);
        if (entity.type.text.isEmpty())
            m_report.warning(source.position, Tr::tr("\"%1\" has no classname.").arg(excerpt(entity.name.text)));

        if (const QString id = source[u"_tb_id"].text; !id.isEmpty())
            m_byGroupId.try_emplace(id, index);
        if (const QString target = source[u"targetname"].text; !target.isEmpty()) {
            if (m_byTargetName.try_emplace(target, index).second)
                m_targetNames.append(target);
        }
    }

    /// Unique, though many entities may share a targetname. The number is the one that editors show.
    [[nodiscard]] QString chooseName(const MapEntity &source, qsizetype numberInFile) const
    {
        QString name = source[u"targetname"].text;
        if (name.isEmpty())
            name = source[u"_tb_name"].text;
        const QString number = u'#' + QString::number(numberInFile);
        if (name.isEmpty())
            name = source[u"classname"].text + number;
        while (m_names.contains(name))
            name += number;
        return name;
    }

    void link(Entity &entity, const MapEntity &source)
    {
        entity.parent = root;
        for (const QString &key : {u"parentname"_s, u"_tb_group"_s, u"_tb_layer"_s}) {
            const auto [typed, position] = source[key];
            if (typed.isEmpty())
                continue;
            const bool isByName = key == u"parentname";
            const auto &candidates = isByName ? m_byTargetName : m_byGroupId;
            if (const auto found = candidates.find(typed); found != candidates.end()) {
                entity.parent = found->second;
                entity.parentPosition = position;
                return;
            }
            m_report.warning(position, Tr::tr("The %1 of \"%2\" is ignored: \"%3\" is not in this map.")
                                               .arg(key, excerpt(entity.name.text), excerpt(typed))
                                           + (isByName ? m_report.suggest(typed, m_targetNames) : QString()));
        }
    }

    /// Takes omitted layers and emptied groups out of `order`, and gives the groups that were merged.
    std::vector<const MapEntity *> merge(std::vector<int> &order)
    {
        std::vector<const MapEntity *> merged;
        std::vector<bool> isMerged(m_entities.size());
        std::vector<bool> isDropped(m_entities.size());
        for (const int index : std::span(order).subspan(1)) {
            const Entity &entity = m_entities[index];
            const MapEntity &source = *m_sources[index];
            isDropped[index] = isDropped[entity.parent] || isOmitted(source);
            isMerged[index] = (entity.parent == root || isMerged[entity.parent]) && isGroup(entity) && entity.visible
                              && source[u"targetname"].text.isEmpty();
            if (isMerged[index])
                merged.push_back(&source);
        }
        std::vector<bool> hasChildren(m_entities.size());
        for (auto index = order.rbegin(); *index != root; ++index) {
            isDropped[*index] = isDropped[*index] || (isMerged[*index] && !hasChildren[*index]);
            if (!isDropped[*index])
                hasChildren[m_entities[*index].parent] = true;
            if (isMerged[*index])
                m_sources[*index] = nullptr;
        }
        std::erase_if(order, [&](int index) { return isDropped[index]; });
        return merged;
    }

    SourceReport &m_report;
    Entities m_entities;
    std::vector<const MapEntity *> m_sources;
    QSet<QString> m_names;
    std::unordered_map<QString, int> m_byGroupId;
    std::unordered_map<QString, int> m_byTargetName;
    QStringList m_targetNames;
};

} // namespace

MapOutline outlineMap(const MapFile &map, bool mergeGroups, SourceReport &report)
{
    return Outliner(report).outline(map, mergeGroups);
}

} // namespace kiln::worlds
