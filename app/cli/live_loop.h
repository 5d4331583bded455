#pragma once

#include "app/cli/command.h"
#include "core/workspace/watch/live_project.h"

#include <thread>

namespace kiln::cli {

/// What `watch` and `serve` share: a project that is built on save, and a report of each build.
class LiveLoop
{
public:
    [[nodiscard]] static QList<QCommandLineOption> options();

    /// Starts nothing yet.
    explicit LiveLoop(const Invocation &call);
    ~LiveLoop();

    [[nodiscard]] LiveProject &project() { return m_project; }
    [[nodiscard]] Workspace &workspace() { return m_workspace; }
    /// Prints what a build found and did, and adds it to the totals.
    void report(const BuildReport &build);
    /// Runs until SIGINT or SIGTERM, finishes the request's uploads, and gives the exit status.
    int run(const BuildRequest &request);

private:
    Console &m_console;
    Workspace m_workspace;
    LiveProject m_project;
    BuildReport m_totals;
    int m_builds = 0;
    std::thread m_exiter;
};

} // namespace kiln::cli
