#pragma once

#include "core/project/project.h"

namespace kiln {

class SettingsStack;

/// A `defaults.kiln`, a `<file name>.kiln` or a profile, validated: one layer of settings.
class SettingsFile
{
public:
    static constexpr std::string_view suffix = ".kiln";
    static constexpr std::string_view folderDefaults = "defaults.kiln";

    /// The section "resource", which every file has whatever builds it.
    [[nodiscard]] static ProcessorInfo resourceSection();
    /// `path` is relative to the project.
    [[nodiscard]] static Result<SettingsFile> load(const Project &project, const QString &path);
    /// Errors have a position and no file.
    [[nodiscard]] static Result<SettingsFile> read(const Project &project, const JsonNode &root);

    /// What one section sets: `name` itself for a platform of -1, else `name.platform`.
    [[nodiscard]] GivenSettings section(const QString &name, int platform) const;

private:
    std::map<std::pair<QString, int>, GivenSettings> m_sections;
};

/// Puts the members of `layer` over those of `settings`.
void mergeInto(QJsonObject &settings, const QJsonObject &layer);

} // namespace kiln
