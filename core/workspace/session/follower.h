#pragma once

#include "core/workspace/session/resource_change.h"

#include <set>

namespace kiln {

/// Whoever keeps a session in step with the disk. It hears of every operation, whoever asked for it, and is called on
/// the session's thread. Paths are absolute.
class Follower
{
public:
    virtual ~Follower() = default;

    /// Around each look at the whole project.
    virtual void surveyStarts() = 0;
    virtual void surveyEnded() = 0;
    /// The files that were saved since the last call. Their jobs, and those of their readers, go first.
    [[nodiscard]] virtual std::set<std::string> takeSaved() = 0;
    /// Their data files are in place. Other Kilns' builds count too.
    virtual void resourcesChanged(const ResourceChanges &changes) = 0;
    /// A build had work for one of the project's own programs.
    virtual void scriptRan() = 0;
    /// Every file beyond the sources that the project's builds read or looked for, as the last survey has it.
    virtual void inputsFound(const std::vector<std::string> &files) = 0;
};

} // namespace kiln
