#include "core/formats/fbx/scene.h"

namespace kiln::fbx {
namespace {

/// A property's fields are its name, two types, flags, and then its value.
constexpr size_t firstValue = 4;

const Record *findIn(const Record &properties, std::string_view name)
{
    const auto found = std::ranges::find(properties.children, name, [](const Record &each) { return each.text(); });
    return found == properties.children.end() ? nullptr : &*found;
}

const Record &propertyOf(const Object &object, std::string_view name)
{
    static const Record absent;
    const Record *found = findIn(object.record["Properties70"], name);
    found = found ? found : findIn(object.defaults, name);
    return found ? *found : absent;
}

/// Binary files have the name and then the class, and ASCII files the other way round.
std::string nameOf(const Record &object, const Document &document)
{
    const std::string_view both = object.text(1);
    if (document.isBinary)
        return document.toUtf8(both.substr(0, both.find('\0')));
    const size_t colons = both.find("::");
    return document.toUtf8(colons == both.npos ? both : both.substr(colons + 2));
}

} // namespace

std::vector<const Object *> Object::sourcesOf(std::string_view kind, std::string_view subtype) const
{
    std::vector<const Object *> found;
    for (const auto &[source, property] : sources) {
        if (property.empty() && source->kind() == kind && (subtype.empty() || source->subtype() == subtype))
            found.push_back(source);
    }
    return found;
}

bool Object::states(std::string_view property) const
{
    return findIn(record["Properties70"], property) != nullptr;
}

double Object::number(std::string_view property, double absent) const
{
    return propertyOf(*this, property).number(firstValue, absent);
}

qint64 Object::integer(std::string_view property, qint64 absent) const
{
    return propertyOf(*this, property).integer(firstValue, absent);
}

glm::dvec3 Object::vector(std::string_view property, glm::dvec3 absent) const
{
    const Record &found = propertyOf(*this, property);
    if (found.fields.size() <= firstValue)
        return absent;
    const double first = found.number(firstValue, absent.x);
    return {first, found.number(firstValue + 1, first), found.number(firstValue + 2, first)};
}

std::string_view Object::text(std::string_view property) const
{
    return propertyOf(*this, property).text(firstValue);
}

Scene::Scene(Document &parsed) : document(parsed), root{parsed.root["GlobalSettings"], parsed.root[""]}
{
    const Record &header = document.root["FBXHeaderExtension"];
    isBlenders = header["Creator"].text().starts_with("Blender");
    // Since 2019 a file may ask for a coarser clock.
    constexpr qint64 olderClock = 127;
    if (header["OtherFlags"]["TCDefinition"].integer(0, olderClock) != olderClock)
        m_ticksPerSecond = 141'120'000;

    std::map<std::string_view, const Record *> templates;
    for (const Record &type : document.root["Definitions"].children)
        templates.emplace(type.text(), &type["PropertyTemplate"]["Properties70"]);
    std::unordered_map<qint64, Object *> byId{{0, &root}};
    for (const Record &record : document.root["Objects"].children) {
        const Record &defaults = templates.contains(record.name) ? *templates[record.name] : root.defaults;
        byId.emplace(record.integer(), &objects.emplace_back(Object{record, defaults, nameOf(record, document)}));
    }
    for (const Record &connection : document.root["Connections"].children) {
        const auto source = byId.find(connection.integer(1));
        const auto destination = byId.find(connection.integer(2));
        if (source == byId.end() || destination == byId.end() || !connection.text().starts_with('O'))
            continue;
        destination->second->sources.push_back({source->second, connection.text(3)});
        source->second->destinations.push_back({destination->second, connection.text(3)});
    }
}

double Scene::framesPerSecond() const
{
    constexpr double ntsc = 30 / 1.001;
    constexpr std::array<double, 19> byMode{30, 120, 100,  60,         50, 48, 30, 30,       ntsc,    ntsc,
                                            25, 24,  1000, 24 / 1.001, 0,  96, 72, ntsc * 2, ntsc * 4};
    const auto mode = size_t(root.integer("TimeMode"));
    const double rate = mode < byMode.size() && byMode[mode] > 0 ? byMode[mode] : root.number("CustomFrameRate");
    return rate >= 1 ? std::min(rate, 120.0) : byMode.front();
}

double Scene::metresPerUnit() const
{
    const double centimetres = root.number("UnitScaleFactor", 1);
    return (centimetres > 1e-9 && centimetres < 1e12 ? centimetres : 1) / 100;
}

} // namespace kiln::fbx
