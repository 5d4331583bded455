#include "core/workspace/watch/watcher.h"

namespace kiln {

std::unique_ptr<Watcher> makeSystemWatcher(Watcher::Sink sink)
{
    // QFileSystemWatcher misses saves in place within a folder, and loses a file that is replaced.
    return makePollingWatcher(std::move(sink));
}

} // namespace kiln
