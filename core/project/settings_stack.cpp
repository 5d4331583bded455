#include "core/project/settings_stack.h"

#include <span>

namespace kiln {
namespace {

using Kind = SettingLayer::Kind;

bool isEverywhere(const Project &project, const Profile &profile)
{
    return std::ranges::all_of(project.profiles, [&](const std::vector<Profile> &own) {
        return std::ranges::find(own, profile.file, &Profile::file) != own.end();
    });
}

} // namespace

SettingsStack::SettingsStack(const Project &project, const ProcessorInfo &section, const PipelineEntry *entry,
                             int platform, const std::vector<Place> &places)
    : m_section(&section)
{
    levels.push_back({{section.defaults()}, {}});
    std::map<QString, QStringList> followers;
    for (const SettingSpec &spec : section.settings) {
        if (!spec.follows.isEmpty() && spec.follows != section.name)
            followers[spec.follows].append(spec.name);
    }
    for (const auto &[followed, names] : followers) {
        const size_t first = levels.size();
        addSection(project, followed, nullptr, platform, places);
        for (Level &level : std::span(levels).subspan(first)) {
            level.layer.followed = followed;
            for (const QString &name : level.values.keys()) {
                if (!names.contains(name))
                    level.values.remove(name);
            }
        }
    }
    addSection(project, section.name, entry, platform, places);
}

void SettingsStack::addSection(const Project &project, const QString &name, const PipelineEntry *entry, int platform,
                               const std::vector<Place> &places)
{
    const QString platformName = project.platforms.names().value(platform);
    const auto addFile = [&](const Place &place, const QString &sharedBy) {
        const auto given = [&](int of) { return place.settings ? place.settings->section(name, of) : GivenSettings(); };
        levels.push_back({given(-1), {place.kind, place.file, sharedBy}});
        if (platform >= 0)
            levels.push_back({given(platform), {place.kind, place.file, platformName}});
    };
    for (const Profile &profile : project.profiles[std::max(platform, Platforms::generic)]) {
        if (const bool isShared = isEverywhere(project, profile); isShared || platform >= 0)
            addFile({Kind::Profile, profile.file, profile.settings.get()}, isShared ? QString() : platformName);
    }
    if (entry && entry->processor == name) {
        levels.push_back({entry->plainSettings, {Kind::Pipeline, u"pipeline.json"_s}});
        levels.push_back({entry->platformSettings, {Kind::Pipeline, u"pipeline.json"_s, platformName}});
    }
    for (const Place &place : places)
        addFile(place, {});
}

Result<QJsonObject> SettingsStack::values() const
{
    QJsonObject values = levels.front().values;
    for (const Level &level : std::span(levels).subspan(1))
        mergeInto(values, level.values);
    const auto clash = m_section->findClash ? m_section->findClash(values) : std::nullopt;
    if (!clash)
        return values;
    // Kiln's own profiles are not the user's to change.
    const QString name = std::ranges::max(clash->names, {}, [&](const QString &candidate) {
        const Level &level = winner(candidate);
        return std::pair(!level.layer.file.isEmpty() && !level.layer.file.startsWith(u':'), &level);
    });
    return makeError(clash->message, winner(name).layer.file, winner(name).positions.value(name));
}

const SettingsStack::Level &SettingsStack::winner(const QString &name) const
{
    return *std::find_if(levels.rbegin(), std::prev(levels.rend()),
                         [&](const Level &level) { return level.values.contains(name); });
}

} // namespace kiln
