#include "core/workspace/session/state_reporter.h"

#include "core/workspace/session/snapshot_maker.h"

namespace kiln {

Engine::Listener reportStates(const SessionMonitor &monitor)
{
    Engine::Listener listener{.wantsAllPlatforms = bool(monitor.snapshot)};
    if (monitor.snapshot) {
        listener.surveyed = [&](const Survey &survey) {
            // A cancelled survey has not judged every resource.
            if (!monitor.isCancelled())
                monitor.snapshot(makeSnapshot(survey, {}));
        };
    }
    if (monitor.rows)
        listener.settled = [&](const Survey &survey, const auto &resources) {
            monitor.rows(makeRowChanges(survey, resources));
        };
    return listener;
}

void reportFinalStates(const Engine &engine, const Engine::Outcome &outcome, const SessionMonitor &monitor)
{
    if (monitor.snapshot && !outcome.links.empty())
        monitor.snapshot(makeSnapshot(*outcome.survey, outcome.links));
    else if (monitor.snapshot && !outcome.survey && !engine.loadProject())
        monitor.snapshot(makeSnapshot(outcome.report.diagnostics));
}

} // namespace kiln
