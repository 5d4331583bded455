#pragma once

#include "core/base/result.h"
#include "core/workspace/watch/watch_list.h"

#include <memory>

namespace kiln {

struct FileChange
{
    std::string path;       ///< As the watch list spells it. Empty if changes were lost, so any path may have one.
    bool isFinished = true; ///< False while its writer still has it open.
};

/// Tells of changes to the paths in a list. Call it from one thread at a time.
class Watcher
{
public:
    /// Called on a thread of the watcher's own.
    using Sink = std::function<void(const std::vector<FileChange> &)>;

    virtual ~Watcher() = default;

    /// Every change after this returns is told. Call it again after a change, before looking at the
    /// disk, since folders may have moved. After an error this watcher misses changes.
    virtual Result<void> watch(const WatchList &list) = 0;
};

/// The system's own notices, which cost nothing while nothing changes. KILN_MAX_WATCHES in the
/// environment limits the folders that it takes on.
[[nodiscard]] std::unique_ptr<Watcher> makeSystemWatcher(Watcher::Sink sink);
/// Compares stamps about twice a second, or less often in a large project. It never fails.
[[nodiscard]] std::unique_ptr<Watcher> makePollingWatcher(Watcher::Sink sink);

} // namespace kiln
