#pragma once

#include "core/build/plan/saved_sources.h"

namespace kiln {

/// Which files a survey's resources were built from. It must not outlive the survey.
class InputMap
{
public:
    explicit InputMap(const Survey &survey);

    /// The source at an absolute path, and the sources whose builds read that file.
    [[nodiscard]] std::set<KnownSource> affectedBy(const std::string &path) const;
    /// Every input, wherever it lies.
    [[nodiscard]] const std::vector<std::string> &files() const { return m_files; }

private:
    void addResources(const Survey &survey, const TargetContents &target);
    void addCommands(const Project &project);
    [[nodiscard]] std::optional<std::string> fileBehind(const SourcePackage &package, const Query &query) const;

    const SourceIndex &m_index;
    std::unordered_map<std::string, std::vector<KnownSource>> m_readers;
    std::vector<std::string> m_files;
};

} // namespace kiln
