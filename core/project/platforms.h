#pragma once

#include "core/base/json_reader.h"

#include <QStringList>

#include <map>
#include <string_view>

namespace kiln {

/// A set of platforms: bit N stands for the platform with index N.
using PlatformMask = quint64;

[[nodiscard]] constexpr PlatformMask platformBit(int platform)
{
    return PlatformMask(1) << platform;
}

/// A project's platforms. Index 0 is always "generic".
class Platforms
{
public:
    static constexpr int generic = 0;
    static constexpr int maxCount = 64;

    /// The profiles that platform.json gives a platform, and where.
    struct ProfileChoice
    {
        QStringList names;
        Position position;
    };

    /// Reads platform.json.
    [[nodiscard]] static Result<Platforms> read(const JsonNode &root);

    [[nodiscard]] const QStringList &names() const { return m_names; }
    [[nodiscard]] int count() const { return int(m_names.size()); }
    [[nodiscard]] const QString &name(int platform) const { return m_names[platform]; }
    [[nodiscard]] QStringList namesOf(PlatformMask mask) const;
    /// Whatever the letter case; an error that suggests the nearest name if there is none.
    [[nodiscard]] Result<int> find(const QString &name) const;
    /// The named platforms, or all of them for an empty list.
    [[nodiscard]] Result<PlatformMask> select(const QStringList &names) const;
    /// The platform that a file's tag stands for, as a mask. Zero for an ordinary tag.
    [[nodiscard]] PlatformMask ofTag(std::string_view tag) const;
    /// Nothing for a platform whose name is left to choose its profile.
    [[nodiscard]] std::optional<ProfileChoice> profileChoice(int platform) const;
    /// The names of those that a release has unless it is told which.
    [[nodiscard]] QStringList published() const { return namesOf(~m_unpublished); }

private:
    Result<int> add(const JsonNode &name);
    Result<void> addObject(const JsonNode &object);

    QStringList m_names{u"generic"_s};
    std::map<int, ProfileChoice> m_profiles;
    PlatformMask m_unpublished = 0;
};

/// Whether a name can stand for a platform, a package or a channel in file names on every system.
[[nodiscard]] bool isPlainName(const QString &name);

} // namespace kiln
