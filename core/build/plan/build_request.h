#pragma once

#include "core/base/diagnostic.h"

#include <QSet>

#include <atomic>
#include <functional>
#include <memory>

namespace kiln {

class SharedCache;

/// One of `count` parts of a project's jobs, numbered from 1.
struct Shard
{
    int number = 1;
    int count = 1;
};

struct BuildRequest
{
    QStringList platforms; ///< Empty for all.
    QStringList packages;  ///< Empty for all.
    QSet<QString> sources; ///< Paths in the project. If any are given, only those are built.
    bool force = false;    ///< Runs processors even for what is built or cached.
    /// If false, and the build would run a project's command or script, it builds nothing and says which.
    bool runScripts = true;
    int jobs = 0;           ///< Zero for one on each core.
    qint64 memoryLimit = 0; ///< Bytes that running jobs may need together. Zero for half the machine's.
    qint64 cacheLimit = 0;  ///< Bytes of stored results. Zero for the default.
    /// Null for none. It outlives the build, and so may its uploads.
    std::shared_ptr<SharedCache> sharedCache;
    Shard shard;
    bool startsWorkers = true; ///< If false, what no cache holds and is more than a copy stays unbuilt.
    bool strict = false;       ///< Any warning fails the build.

    /// Whether it takes in a target: a package's name, and a platform's.
    [[nodiscard]] bool covers(const std::pair<QString, QString> &target) const
    {
        return (packages.isEmpty() || packages.contains(target.first))
               && (platforms.isEmpty() || platforms.contains(target.second, Qt::CaseInsensitive));
    }
};

struct BuildReport
{
    int ran = 0;      ///< Processor runs.
    int restored = 0; ///< Results taken from a cache.
    int failed = 0;   ///< Sources that failed, on any platform.
    int removed = 0;  ///< Resources taken out of target folders.
    int fetched = 0;  ///< Those of `restored` that came from the shared cache.
    bool cancelled = false;
    Diagnostics diagnostics;      ///< With files relative to the project; none is repeated.
    QStringList untrustedScripts; ///< See BuildRequest::runScripts.

    /// What the build cost, to show that an idle one costs nothing.
    struct Work
    {
        qint64 filesHashed = 0;
        qint64 workersStarted = 0;
        qint64 rowsWritten = 0;
    } work;

    [[nodiscard]] bool succeeded() const { return !cancelled && untrustedScripts.isEmpty() && !hasErrors(diagnostics); }
};

struct CleanRequest
{
    QStringList platforms; ///< Empty for all.
    bool cache = false;    ///< Stored results too.
    bool dryRun = false;
};

/// A line that a processor printed, or that Kiln has to say. Plain text.
struct LogLine
{
    Severity severity = Severity::Info;
    QString text;
    QString source;        ///< A path in the project, if the line is about a resource.
    QStringList platforms; ///< The platforms that its job serves.
    bool printed = false;  ///< By a processor, as opposed to said by Kiln.
};

struct Progress
{
    enum class Step { Waiting, Checking, Building, Archiving, Downloading, Uploading };

    Step step = Step::Checking;
    qint64 done = 0;
    qint64 total = 0; ///< Zero while unknown.
    QString subject;  ///< The file at hand, who is being waited for, or the other end of a transfer.
};

/// How an operation talks while it runs. The functions are optional, and are called on the thread
/// that started the operation, at most about 20 times a second.
struct Monitor
{
    std::function<void(const Progress &)> progress;
    std::function<void(const QList<LogLine> &)> log;
    const std::atomic<bool> *cancel = nullptr; ///< May be set from any thread.

    [[nodiscard]] bool isCancelled() const { return cancel && *cancel; }
    void tell(const Progress &now) const
    {
        if (progress)
            progress(now);
    }
};

} // namespace kiln
