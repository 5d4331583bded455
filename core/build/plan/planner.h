#pragma once

#include "core/build/plan/build_request.h"
#include "core/build/plan/observer.h"
#include "core/build/plan/target_folder.h"

namespace kiln {

struct Verdict
{
    State state = State::Built;
    QString reason;
};

/// One target: what it should hold, what it holds, and the difference.
struct TargetPlan
{
    const TargetContents *contents = nullptr;
    TargetFolder folder;
    std::vector<Verdict> verdicts;  ///< One for each of contents->resources.
    bool hasTouchedOutputs = false; ///< Files with the right content, but not the recorded stamps.
};

/// One source built one way, for all the platforms that want that.
struct Job
{
    const SourcePackage *package = nullptr;
    const SourceFile *file = nullptr;
    const Recipe *recipe = nullptr;
    quint64 stem = 0;
    PlatformMask platforms = 0;
};

/// Gives every resource its state, with a reason that an artist can act on. It writes nothing, and
/// reads only those files whose stamps have changed.
void judge(std::vector<TargetPlan> &plans, Database &database, Observer &observer, const Monitor &monitor);

/// Whether a result's data files are in the folder. Those that were touched or copied are read.
[[nodiscard]] bool isInPlace(const Placement &placement, const TargetFolder &folder, FileDigests &digests);

/// The reason to show for a resource whose build failed.
[[nodiscard]] QString failureReason(const Failure &failure, const QString &source);

[[nodiscard]] bool isRequested(const BuildRequest &request, const TargetContents &target, const SourceFile &file);

/// The jobs for what is requested and not built, slowest first, so that none is left running alone.
[[nodiscard]] std::vector<Job> planJobs(const std::vector<TargetPlan> &plans, const BuildRequest &request);

} // namespace kiln
