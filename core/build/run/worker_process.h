#pragma once

#include "core/base/result.h"

#include <QProcess>

namespace kiln {

/// A running kiln-worker that has had no job yet, for the calling thread to own.
[[nodiscard]] Result<std::unique_ptr<QProcess>> takeWorkerProcess();

/// Keeps a worker started ahead of need, since starting one takes as long as building a small texture. The next
/// takeWorkerProcess() on any thread gets it.
class SpareWorker
{
public:
    SpareWorker() = default;
    Q_DISABLE_COPY_MOVE(SpareWorker)
    ~SpareWorker();

    /// The worker ends with the calling thread.
    void refill();
};

} // namespace kiln
