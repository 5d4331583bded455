#pragma once

#include "core/build/run/process_context.h"
#include "core/project/processor_info.h"

#include <memory>
#include <vector>

namespace kiln {

/// Turns one source into one resource's data files. It keeps no state, and its output depends only
/// on what the context gives it: never on the time, the locale, the machine or the thread count.
class Processor
{
public:
    virtual ~Processor() = default;

    [[nodiscard]] virtual ProcessorInfo info() const = 0;

    /// Runs in a worker process, so a crash or a hang fails this resource alone. An error that names
    /// no file is about the source.
    virtual Result<void> process(ProcessContext &context) const = 0;

    /// The memory that process() will need, in bytes, for admitting jobs. Runs in Kiln's own process,
    /// so it may read a header and no more.
    [[nodiscard]] virtual qint64 estimateMemory(const QString & /*sourceFile*/, qint64 size) const { return size * 8; }

    /// The little that process() needs to know about a file that it does not use whole, such as a
    /// texture's size. See ProcessContext::summary(). Runs in Kiln's own process, like the above.
    [[nodiscard]] virtual QString summarize(const QString & /*file*/) const { return {}; }

    /// Whether process() is so simple that it needs no worker.
    [[nodiscard]] virtual bool runsInProcess() const { return false; }
};

using Processors = std::vector<std::shared_ptr<const Processor>>;

} // namespace kiln
