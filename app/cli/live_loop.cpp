#include "app/cli/live_loop.h"

#include "app/cli/build_options.h"
#include "app/cli/build_summary.h"

#include <csignal>

namespace kiln::cli {
namespace {

/// An int, since waiting on one takes no lock, and so a signal handler may end the wait.
std::atomic<int> isStopped = 0;

void stop()
{
    isStopped = 1;
    isStopped.notify_one();
}

/// Ends the event loop on SIGINT or SIGTERM, and takes no timer for it. A second signal ends the process at once.
std::thread exitOnSignal()
{
    for (const int number : {SIGINT, SIGTERM}) {
        std::signal(number, [](int received) {
            std::signal(received, SIG_DFL);
            stop();
        });
    }
    return std::thread([] {
        isStopped.wait(0);
        QMetaObject::invokeMethod(QCoreApplication::instance(), [] { QCoreApplication::exit(); });
    });
}

} // namespace

QList<QCommandLineOption> LiveLoop::options()
{
    return QList{platformOption(),
                 QCommandLineOption("poll",
                                    Tr::tr("Look for changes by polling, as Kiln does by itself on a network drive."))}
           + buildOptions();
}

LiveLoop::LiveLoop(const Invocation &call)
    : m_console(call.console), m_workspace(call.session.root(), Workspace::Opening::Idle),
      m_project(m_workspace, {.polls = call.parser.isSet("poll"), .sendsStates = false})
{
    if (const SessionMonitor monitor = m_console.monitor(); monitor.log) {
        QObject::connect(&m_workspace, &Workspace::logged, &m_project, monitor.log);
        QObject::connect(&m_workspace, &Workspace::progressed, &m_project, monitor.progress);
    }
    QObject::connect(&m_project, &LiveProject::warned,
                     [this](const Diagnostic &warning) { m_console.report({warning}); });
    QObject::connect(&m_project, &LiveProject::passFinished, [this](const auto &build) { report(*build); });
    m_exiter = exitOnSignal();
}

LiveLoop::~LiveLoop()
{
    stop();
    m_exiter.join();
}

void LiveLoop::report(const BuildReport &build)
{
    ++m_builds;
    m_totals.ran += build.ran;
    m_totals.restored += build.restored;
    m_totals.fetched += build.fetched;
    m_totals.removed += build.removed;
    m_totals.failed = build.failed;
    m_totals.diagnostics = build.diagnostics;
    m_console.report(build.diagnostics);
    m_console.say(QTime::currentTime().toString(u"[HH:mm:ss] ") + summaryOf(build));
    std::fflush(stdout);
}

int LiveLoop::run(const BuildRequest &request)
{
    m_console.say(Tr::tr("Watching %1. Press Ctrl+C to stop.").arg(QDir::toNativeSeparators(m_workspace.root())));
    std::fflush(stdout);
    QCoreApplication::exec();
    m_workspace.cancel();
    BuildReport sharing;
    finishSharing(m_console, request, sharing);
    m_console.report(sharing.diagnostics);
    m_totals.diagnostics += sharing.diagnostics;
    QJsonObject totals = toJson(m_totals);
    totals.remove("work");
    totals.insert("builds", m_builds);
    // People have seen the diagnostics already, and being stopped is no failure.
    m_console.finish(m_console.isJson() ? m_totals.diagnostics : Diagnostics(), totals);
    return Success;
}

} // namespace kiln::cli
