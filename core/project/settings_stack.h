#pragma once

#include "core/project/settings_file.h"

namespace kiln {

/// Where a value is written down.
struct SettingLayer
{
    enum class Kind { Builtin, Profile, Pipeline, Folder, File };

    Kind kind = Kind::Builtin;
    QString file;     ///< In the project, unless it is one of Kiln's profiles. Empty for the built-in's default.
    QString platform; ///< Empty for what all platforms share.
    QString followed; ///< The section that gives it, if not the setting's own. See SettingSpec::follows.

    bool operator==(const SettingLayer &) const = default;
};

/// Every layer behind one section's settings, for one file on one platform. Builds take their values
/// from it, and the inspector their origins.
class SettingsStack
{
public:
    /// A settings file that covers the file, or would if it existed.
    struct Place
    {
        SettingLayer::Kind kind;
        QString file;
        const SettingsFile *settings = nullptr;
    };

    struct Level : GivenSettings
    {
        SettingLayer layer;
    };

    /// `entry` may be null, and `platform` -1 for what all platforms share. `places` go from the farthest to the
    /// nearest. `section` must outlive the stack.
    SettingsStack(const Project &project, const ProcessorInfo &section, const PipelineEntry *entry, int platform,
                  const std::vector<Place> &places);

    [[nodiscard]] const ProcessorInfo &section() const { return *m_section; }
    /// Every setting's value. Values that cannot go together are an error in the last file that sets one.
    [[nodiscard]] Result<QJsonObject> values() const;
    /// The last level that gives a declared setting.
    [[nodiscard]] const Level &winner(const QString &name) const;
    [[nodiscard]] QJsonValue value(const QString &name) const { return winner(name).values[name]; }

    std::vector<Level> levels; ///< The later wins.

private:
    void addSection(const Project &project, const QString &name, const PipelineEntry *entry, int platform,
                    const std::vector<Place> &places);

    const ProcessorInfo *m_section;
};

} // namespace kiln
