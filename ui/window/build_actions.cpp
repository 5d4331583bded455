#include "ui/window/build_actions.h"

#include "ui/context/cache_preferences.h"
#include "ui/context/trust.h"
#include "ui/models/totals.h"
#include "ui/publish/publish_wizard.h"
#include "ui/style/icons.h"
#include "ui/style/plain_text.h"

#include <QElapsedTimer>
#include <QMenu>
#include <QToolBar>

namespace kiln {
namespace {

QString describe(const BuildReport &report, const QString &occasion)
{
    QStringList counts;
    if (report.failed > 0)
        counts.append(countOfState(State::Failed, report.failed));
    if (report.ran > 0)
        counts.append(BuildActions::tr("%L1 processed").arg(report.ran));
    if (report.restored > report.fetched)
        counts.append(BuildActions::tr("%L1 from the cache").arg(report.restored - report.fetched));
    if (report.fetched > 0)
        counts.append(BuildActions::tr("%L1 from the shared cache").arg(report.fetched));
    if (report.removed > 0)
        counts.append(BuildActions::tr("%L1 removed").arg(report.removed));

    if (report.cancelled)
        return BuildActions::tr("Cancelled. What was finished is kept.");
    const auto error = std::ranges::find_if(report.diagnostics, &Diagnostic::isError);
    if (error != report.diagnostics.end() && report.failed == 0)
        return error->toString();
    if (counts.isEmpty())
        return BuildActions::tr("Everything is up to date.");
    return BuildActions::tr("%1: %2").arg(occasion, counts.join(" · "));
}

} // namespace

BuildActions::BuildActions(ProjectContext &context, QWidget *window)
    : QObject(window), m_context(context), m_window(window)
{
    m_buildChanged = makeAction("buildChanged", "build", tr("&Build Changed"), Qt::CTRL | Qt::Key_B,
                                tr("Builds whatever is new, stale or failed."), [this] { build({}); });
    m_buildSelected =
        makeAction("buildSelected", "build-selected", tr("Build &Selected"), Qt::CTRL | Qt::SHIFT | Qt::Key_B,
                   tr("Builds what changed among the selected rows."), [this] { buildSelection(false); });
    m_rebuild = makeAction("rebuild", "refresh", tr("&Rebuild"), {}, tr("Builds everything again, without the cache."),
                           [this] { build({.force = true}); });
    m_rebuildSelected =
        makeAction("rebuildSelected", "refresh", tr("Rebuild S&elected"), Qt::CTRL | Qt::Key_R,
                   tr("Builds the selected rows again, without the cache."), [this] { buildSelection(true); });
    m_refresh =
        makeAction("refresh", "search", tr("Chec&k for Changes"), Qt::Key_F5,
                   tr("Looks at the sources again, and builds nothing."), [this] { m_context.workspace()->refresh(); });
    m_clean = makeAction("clean", "clean", tr("C&lean"), {},
                         tr("Deletes the built files. Sources and published versions stay."), [this] { clean(); });
    m_cancel = makeAction("cancel", "cancel", tr("&Cancel"), Qt::CTRL | Qt::Key_Period,
                          tr("Stops, and keeps what is finished."), [this] { m_context.workspace()->cancel(); });
    m_publish = makeAction("publish", "publish", tr("&Publish…"), Qt::CTRL | Qt::Key_P,
                           tr("Packs a new version for players."), [this] { publish(); });
    m_versions = makeAction("versions", "history", tr("Vers&ions…"), {},
                            tr("Lists what was published, to roll back, promote or prune."),
                            [this] { PublishWizard::openVersions(m_context, m_window); });

    connect(&context, &ProjectContext::busyChanged, this, &BuildActions::updateActions);
    connect(&context, &ProjectContext::selectionChanged, this, &BuildActions::updateActions);
    connect(&context, &ProjectContext::snapshotChanged, this, &BuildActions::updateActions);
    connect(&context, &ProjectContext::workspaceChanged, this, [this] { m_isBuilding = false; });
    updateActions();
}

QAction *BuildActions::makeAction(const QString &name, const QString &iconName, const QString &text,
                                  const QKeySequence &keys, const QString &hint, const std::function<void()> &work)
{
    auto *action = new QAction(themedIcon(iconName), text, this);
    action->setObjectName(name);
    action->setShortcut(keys);
    action->setToolTip(keys.isEmpty() ? hint : u"%1 (%2)"_s.arg(hint, keys.toString(QKeySequence::NativeText)));
    connect(action, &QAction::triggered, this, work);
    return action;
}

void BuildActions::addTo(QMenu &menu) const
{
    menu.addActions({m_buildChanged, m_buildSelected, m_rebuild, m_rebuildSelected, m_cancel});
    menu.addSeparator();
    menu.addActions({m_refresh, m_clean});
    menu.addSeparator();
    menu.addActions({m_publish, m_versions});
}

void BuildActions::addTo(QToolBar &toolBar) const
{
    toolBar.addActions({m_buildChanged, m_buildSelected, m_rebuild, m_clean, m_cancel});
    toolBar.addSeparator();
    toolBar.addAction(m_publish);
    markPrimary(toolBar.widgetForAction(m_buildChanged));
    m_buildChanged->setIcon(themedIcon("build", Tone::OnAccent));
    m_buildChanged->setIconVisibleInMenu(false);
}

void BuildActions::updateActions()
{
    const bool canStart = m_context.workspace() && !m_isBuilding;
    for (QAction *action : {m_buildChanged, m_rebuild, m_refresh, m_clean})
        action->setEnabled(canStart);
    for (QAction *action : selectionActions())
        action->setEnabled(canStart && !m_context.selection().isEmpty());
    m_publish->setEnabled(canStart && m_context.snapshot()->project);
    m_versions->setEnabled(m_publish->isEnabled());
    m_cancel->setEnabled(m_context.isBusy());
}

void BuildActions::buildSelection(bool force)
{
    BuildRequest request = buildRequestFor(m_context.selection(), *m_context.snapshot());
    request.force = force;
    build(request);
}

void BuildActions::build(BuildRequest request)
{
    preferences::applyTo(request, m_context);
    m_isBuilding = true;
    updateActions();
    m_context.announce({});
    Q_EMIT buildStarted();
    QElapsedTimer clock;
    clock.start();
    // In the workspace's context, so that the report of a closed project goes nowhere.
    Workspace *workspace = m_context.workspace();
    workspace->build(request).then(workspace, [this, request, clock](const BuildReport &report) {
        finishBuild(request, report, clock.elapsed());
    });
}

void BuildActions::finishBuild(const BuildRequest &request, const BuildReport &report, qint64 milliseconds)
{
    m_isBuilding = false;
    updateActions();
    if (report.untrustedScripts.isEmpty())
        return conclude(report, tr("Finished in %1").arg(formatDuration(milliseconds)));
    askForTrust(m_window, m_context.root(), report.untrustedScripts, [this, request](bool trusted) {
        if (!trusted)
            m_context.announce(tr("Nothing was built, since the project may not run its programs."), Severity::Warning);
        else if (m_context.workspace())
            build(request);
    });
}

void BuildActions::conclude(const BuildReport &report, const QString &occasion)
{
    m_context.announce(describe(report, occasion), hasErrors(report.diagnostics) ? Severity::Error : Severity::Info);
    Q_EMIT buildFinished(report);
}

void BuildActions::clean()
{
    Workspace *workspace = m_context.workspace();
    workspace->clean({}).then(workspace, [this](const Result<QStringList> &deleted) {
        if (!deleted)
            return m_context.announce(deleted.error().toString(), Severity::Error);
        m_context.announce(tr("The built files are deleted. The next build takes them from the cache."));
    });
}

void BuildActions::publish()
{
    auto *wizard = new PublishWizard(m_context, m_window);
    wizard->setAttribute(Qt::WA_DeleteOnClose);
    wizard->open();
}

} // namespace kiln
