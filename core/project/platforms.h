#pragma once

#include "core/base/json_reader.h"

#include <QStringList>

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

private:
    QStringList m_names{u"generic"_s};
};

/// Whether a name can stand for a platform, a package or a channel in file names on every system.
[[nodiscard]] bool isPlainName(const QString &name);

} // namespace kiln
