#pragma once

#include "core/project/project.h"

namespace kiln {

/// A `defaults.kiln` or a `<file name>.kiln`, validated: one layer of settings.
class SettingsFile
{
public:
    static constexpr std::string_view suffix = ".kiln";
    static constexpr std::string_view folderDefaults = "defaults.kiln";

    /// The section "resource", which every file has whatever builds it.
    [[nodiscard]] static ProcessorInfo resourceSection();
    /// `path` is relative to the project.
    [[nodiscard]] static Result<SettingsFile> load(const Project &project, const QString &path);

    /// What one section sets: `name` itself for a platform of -1, else `name.platform`.
    [[nodiscard]] QJsonObject section(const QString &name, int platform) const;
    /// Puts this layer over `settings`. The platform's section wins.
    void applyTo(QJsonObject &settings, const QString &name, int platform) const;

private:
    std::map<std::pair<QString, int>, QJsonObject> m_sections;
};

/// Puts the members of `layer` over those of `settings`.
void mergeInto(QJsonObject &settings, const QJsonObject &layer);

} // namespace kiln
