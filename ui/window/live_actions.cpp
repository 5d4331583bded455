#include "ui/window/live_actions.h"

#include "core/workspace/serve/server.h"
#include "ui/context/preferences.h"
#include "ui/context/trust.h"
#include "ui/style/icons.h"
#include "ui/style/plain_text.h"
#include "ui/window/build_actions.h"

#include <QDesktopServices>
#include <QMenu>
#include <QToolBar>

namespace kiln {
namespace {

QString addressesOf(const Server &server)
{
    const ServeConfig &config = server.config();
    return LiveActions::tr("Serving the web page at %1, content at %2 and reload events at %3")
        .arg(server.url(config.staticPort), server.url(config.contentPort), server.url(config.controlPort) + "events");
}

} // namespace

LiveActions::LiveActions(ProjectContext &context, BuildActions &build, QWidget *window)
    : QObject(window), m_context(context), m_build(build), m_window(window),
      m_buildOnSave(new QAction(themedIcon("eye"), tr("Build &on Save"), this)),
      m_serve(new QAction(themedIcon("serve"), tr("Ser&ve"), this)),
      m_openPage(new QAction(themedIcon("open-external", Tone::Accent), tr("Open in Bro&wser"), this))
{
    m_buildOnSave->setObjectName("buildOnSave");
    m_buildOnSave->setToolTip(tr("Builds each file as soon as it is saved."));
    m_serve->setObjectName("serve");
    m_openPage->setObjectName("openPage");
    for (QAction *action : {m_buildOnSave, m_serve}) {
        action->setCheckable(true);
        // An icon would take the tick's place.
        action->setIconVisibleInMenu(false);
    }
    connect(m_buildOnSave, &QAction::triggered, this, &LiveActions::setBuildOnSave);
    connect(m_serve, &QAction::triggered, this, [this](bool isOn) { isOn ? startServing() : stopServing(); });
    connect(m_openPage, &QAction::triggered, this, &LiveActions::openPage);
    connect(&context, &ProjectContext::workspaceChanged, this, &LiveActions::followProject);
    followProject();
}

LiveActions::~LiveActions() = default;

void LiveActions::addTo(QMenu &menu) const
{
    menu.addSeparator();
    menu.addActions({m_buildOnSave, m_serve, m_openPage});
}

void LiveActions::addTo(QToolBar &toolBar) const
{
    toolBar.addSeparator();
    toolBar.addActions({m_buildOnSave, m_serve, m_openPage});
}

void LiveActions::followProject()
{
    const LiveProject *watcher = m_context.watcher();
    m_server.reset();
    showServer();
    m_serve->setEnabled(watcher);
    m_buildOnSave->setEnabled(watcher);
    m_buildOnSave->setChecked(false);
    if (!watcher)
        return;
    connect(watcher, &LiveProject::passFinished, this, &LiveActions::finishPass);
    connect(watcher, &LiveProject::warned, this, &LiveActions::warn);
    if (preferences::buildsOnSave(m_context.root()))
        setBuildOnSave(true);
}

void LiveActions::setBuildOnSave(bool isOn)
{
    m_buildOnSave->setChecked(isOn);
    preferences::setBuildsOnSave(m_context.root(), isOn);
    m_context.watcher()->setBuildRequest(isOn ? std::optional(BuildRequest()) : std::nullopt);
}

void LiveActions::finishPass(const std::optional<BuildReport> &report)
{
    if (!report)
        return;
    if (report->untrustedScripts.isEmpty())
        m_build.conclude(*report, tr("Built at %1").arg(QTime::currentTime().toString(u"HH:mm:ss")));
    else if (m_buildOnSave->isChecked())
        obtainTrust(report->untrustedScripts);
}

void LiveActions::obtainTrust(const QStringList &scripts)
{
    if (std::exchange(m_isAskingForTrust, true))
        return;
    askForTrust(m_window, m_context.root(), scripts, [this, root = m_context.root()](bool trusted) {
        m_isAskingForTrust = false;
        if (m_context.root() != root)
            return;
        // Left on after a no, it would ask again at every save.
        setBuildOnSave(trusted);
        if (!trusted)
            say(Severity::Warning, tr("Build on Save is off, since the project may not run its programs."));
        else if (m_server)
            m_server->publishIfNeverPublished();
    });
}

void LiveActions::startServing()
{
    auto started = Server::start(*m_context.watcher(), {});
    if (!started) {
        showServer();
        return showError(m_window, tr("Cannot Serve the Project"), started.error().toString());
    }
    m_server = std::move(*started);
    connect(m_server.get(), &Server::warned, this, &LiveActions::warn);
    connect(m_server.get(), &Server::published, this, [this](const PublishReport &report) {
        say(report.succeeded() ? Severity::Info : Severity::Warning, verdictOn(report));
        if (hasErrors(report.build.diagnostics))
            m_build.conclude(report.build, tr("Not published"));
    });
    // A page may come or go.
    connect(m_context.watcher(), &LiveProject::passFinished, m_server.get(), [this] { showServer(); });
    showServer();
    say(Severity::Info, addressesOf(*m_server));
    if (!m_buildOnSave->isChecked())
        setBuildOnSave(true);
    m_server->publishIfNeverPublished();
}

void LiveActions::stopServing()
{
    m_server.reset();
    showServer();
    say(Severity::Info, tr("Stopped serving."));
}

void LiveActions::showServer()
{
    m_serve->setChecked(bool(m_server));
    m_serve->setToolTip(m_server ? addressesOf(*m_server)
                                 : tr("Serves the content to a game on this computer, and tells it of each save."));
    m_openPage->setVisible(m_server && m_server->hasPage());
    if (m_server)
        m_openPage->setToolTip(m_server->url(m_server->config().staticPort));
}

void LiveActions::openPage()
{
    const QString address = m_server->url(m_server->config().staticPort);
    if (!QDesktopServices::openUrl(QUrl(address)))
        say(Severity::Warning, tr("Kiln found no browser. The page is at %1").arg(address));
}

/// In the log too, since the next save replaces what the status bar says.
void LiveActions::say(Severity severity, const QString &text)
{
    m_context.announce(text, severity);
    Q_EMIT m_context.logged({{severity, text}});
}

void LiveActions::warn(const Diagnostic &warning)
{
    say(warning.severity, warning.file.isEmpty() ? warning.message : warning.toString());
}

} // namespace kiln
