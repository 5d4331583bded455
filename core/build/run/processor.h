#pragma once

#include "core/build/run/name.h"
#include "core/build/run/process_context.h"
#include "core/project/processor_info.h"

#include <QMap>

#include <functional>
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

    // Names. A processor that reads other files finds them with the code behind these, which also gives it
    // Uses and Used by, unused files and renaming. They run in Kiln's own process.

    /// The names in the file at `path`: the source, or a file that one of its names includes.
    [[nodiscard]] virtual Result<Names> findNames(const QString & /*path*/, FileView &) const { return Names(); }
    /// For each setting that holds names, what they are like.
    [[nodiscard]] virtual Names namesInSettings() const { return {}; }
    /// The paths that a name means. `holder` is the file that has it; for a setting's, the source. Unless it is
    /// overridden, a name is a path or a pattern from the holder's folder.
    [[nodiscard]] virtual QStringList follow(const Name &name, const QString &holder, FileView &files) const;
    /// What a game calls each file that the source's names pack, by its path.
    [[nodiscard]] virtual QMap<QString, QString> partNames(const Names &, FileView &) const { return {}; }

    using TextEdit = std::function<Result<QByteArray>(const QByteArray &text)>;
    /// A file's bytes, after `edit` has had the text that its names' positions count in.
    [[nodiscard]] virtual Result<QByteArray> editText(const QByteArray &bytes, const TextEdit &edit) const
    {
        return edit(bytes);
    }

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
