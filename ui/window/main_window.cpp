#include "ui/window/main_window.h"

#include "core/base/chosen_programs.h"
#include "core/base/installation.h"
#include "ui/context/preferences.h"
#include "ui/editing/edit_actions.h"
#include "ui/editing/inspector_panel.h"
#include "ui/editing/project_dialogs.h"
#include "ui/editing/references_panel.h"
#include "ui/panels/details_panel.h"
#include "ui/panels/log_panel.h"
#include "ui/panels/problems_panel.h"
#include "ui/panels/resource_browser.h"
#include "ui/panels/status_bar.h"
#include "ui/panels/welcome_page.h"
#include "ui/previews/thumbnail.h"
#include "ui/previews/variants_panel.h"
#include "ui/sizes/size_actions.h"
#include "ui/style/icons.h"
#include "ui/style/plain_text.h"
#include "ui/window/appearance.h"
#include "ui/window/build_actions.h"
#include "ui/window/live_actions.h"
#include "ui/window/new_project_dialog.h"
#include "ui/window/shared_cache_dialog.h"
#include "ui/window/workbench.h"

#include <QDragEnterEvent>
#include <QFileDialog>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QRegularExpression>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QToolBar>

namespace kiln {
namespace {

constexpr auto geometryKey = "window/geometry";

/// The one folder that is being dropped, if that is what it is.
QString droppedFolder(const QMimeData &data)
{
    const QString path = data.urls().size() == 1 ? data.urls().first().toLocalFile() : QString();
    return QFileInfo(path).isDir() ? path : QString();
}

/// Japanese puts a menu's key in brackets after the name, which Qt would keep on buttons too.
void dropBracketedKeys(const QList<QAction *> &actions)
{
    static const QRegularExpression key(R"(\(&\w\))");
    for (QAction *action : actions) {
        if (action->text().contains(key))
            action->setIconText(action->text().remove(key));
    }
}

} // namespace

MainWindow::MainWindow(Processors processors)
    : m_context(std::move(processors)), m_pages(new QStackedWidget), m_welcome(new WelcomePage),
      m_workbench(new Workbench), m_browser(new ResourceBrowser(m_context, resourceThumbnail)),
      m_build(new BuildActions(m_context, this)), m_edit(new EditActions(m_context, this))
{
    m_pages->addWidget(m_welcome);
    m_pages->addWidget(m_workbench);
    setCentralWidget(m_pages);
    setAcceptDrops(true);
    addPanels();
    addFileMenu();
    addEditMenus();
    addBuildMenu();
    addViewMenu();
    addHelpMenu();
    dropBracketedKeys(m_workbench->toolBar()->actions());

    connect(m_welcome, &WelcomePage::projectChosen, this, &MainWindow::openProject);
    connect(&m_context, &ProjectContext::workspaceChanged, this, &MainWindow::showProject);
    connect(&m_context, &ProjectContext::snapshotChanged, this, &MainWindow::showProject);
    showProject();
    if (!restoreGeometry(QSettings().value(geometryKey).toByteArray()))
        resize(QSize(1440, 900).boundedTo(screen()->availableSize()));
}

MainWindow::~MainWindow()
{
    // The panels go before the context that they refer to.
    m_context.close();
    delete takeCentralWidget();
}

void MainWindow::addPanels()
{
    using enum Workbench::Place;
    auto *log = new LogPanel(m_context);
    auto *problems = new ProblemsPanel(m_context);
    auto *status = new StatusBar(m_context);
    m_workbench->setCentralWidget(m_browser);
    m_workbench->setStatusBar(status);
    m_workbench->addPanel("variants", tr("Variants"), new VariantsPanel(m_edit->editor()), TopRight);
    m_workbench->addPanel("details", tr("Details"), new DetailsPanel(m_context), BottomRight);
    m_workbench->addPanel("inspector", tr("Inspector"), new InspectorPanel(m_edit->editor()), BottomRight);
    m_workbench->addPanel("references", tr("References"), new ReferencesPanel(m_edit->editor()), BottomRight);
    m_workbench->addPanel("log", tr("Log"), log, Bottom);
    m_workbench->addPanel("problems", tr("Problems"), problems, Bottom);

    connect(m_browser, &ResourceBrowser::summaryChanged, status, &StatusBar::setSummary);
    connect(problems, &ProblemsPanel::ignoreChosen, m_edit, &EditActions::ignore);
    connect(problems, &ProblemsPanel::builtInChosen, m_edit, &EditActions::addToPipeline);
    connect(m_build, &BuildActions::buildStarted, log, [this, log] {
        // With nothing selected, the panels that share its place have nothing to show.
        if (m_context.selection().isEmpty() && log->isVisible())
            m_workbench->raisePanel(log);
    });
    connect(m_build, &BuildActions::buildFinished, problems, [this, problems](const BuildReport &report) {
        problems->addDiagnostics(report.diagnostics);
        if (hasErrors(report.diagnostics))
            m_workbench->raisePanel(problems);
    });
}

void MainWindow::addFileMenu()
{
    QMenu *menu = menuBar()->addMenu(tr("&File"));
    const auto addStart = [&](const QString &name, QAction *action, const QString &description) {
        action->setObjectName(name);
        dropBracketedKeys({action});
        m_welcome->addChoice(action, description);
    };
    addStart("open",
             menu->addAction(themedIcon("folder"), tr("&Open a Folder…"), QKeySequence::Open, this,
                             &MainWindow::chooseProject),
             tr("Any folder of art will do, and so will a project."));
    addStart("new",
             menu->addAction(themedIcon("folder-new"), tr("&New Project…"), QKeySequence::New, this,
                             [this] { makeProject(ProjectTemplate::Empty); }),
             tr("An empty project, set up for your engine and devices."));
    addStart("sample",
             menu->addAction(themedIcon("sample"), tr("Try the &Sample…"), this,
                             [this] { makeProject(ProjectTemplate::Sample); }),
             tr("Ember Isle, a small game for three platforms."));

    QMenu *recent = menu->addMenu(themedIcon("history"), tr("Open &Recent"));
    connect(menu, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString &root : preferences::recentProjects())
            recent->addAction(withoutMnemonic(QDir::toNativeSeparators(root)), this,
                              [this, root] { openProject(root); });
        recent->setEnabled(!recent->isEmpty());
    });
    menu->addAction(makeOpenPackageAction(m_context, this));
    menu->addSeparator();
    needingProject(menu->addAction(tr("&Close Project"), Qt::CTRL | Qt::Key_W, &m_context, &ProjectContext::close));
    menu->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
}

void MainWindow::addEditMenus()
{
    m_edit->addMenus(*menuBar());
    m_edit->importDropsOn(m_workbench);
    connect(m_browser, &ResourceBrowser::moveRequested, m_edit, &EditActions::askToMove);
    m_browser->addActions(m_edit->selectionActions());
}

void MainWindow::addBuildMenu()
{
    QMenu *menu = menuBar()->addMenu(tr("&Build"));
    m_build->addTo(*menu);
    m_build->addTo(*m_workbench->toolBar());
    m_browser->addActions(m_build->selectionActions());
    const auto *live = new LiveActions(m_context, *m_build, this);
    live->addTo(*menu);
    live->addTo(*m_workbench->toolBar());

    menu->addSeparator();
    QAction *trust = needingProject(menu->addAction(tr("&Trust This Project's Programs"), this, [this](bool trusted) {
        preferences::setTrusted(m_context.root(), trusted);
    }));
    trust->setCheckable(true);
    connect(menu, &QMenu::aboutToShow, trust,
            [this, trust] { trust->setChecked(preferences::isTrusted(m_context.root())); });
    menu->addAction(tr("Choose Blender…"), this, [this] {
        const QString file =
            QFileDialog::getOpenFileName(this, tr("Choose the Blender That Builds .blend Files"), preferredBlender());
        if (!file.isEmpty())
            setPreferredBlender(file);
    });
    QAction *sharedCache = menu->addAction(tr("S&hared Cache…"), this, [this] {
        auto *dialog = new SharedCacheDialog(this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->open();
    });
    sharedCache->setObjectName("sharedCache");
}

void MainWindow::addViewMenu()
{
    QMenu *menu = menuBar()->addMenu(tr("&View"));
    QAction *sizes = makeSizesAction(m_edit->editor(), this);
    m_workbench->toolBar()->addAction(sizes);
    menu->addActions({m_browser->findAction(), m_browser->thumbnailsAction(), m_browser->groupingAction(), sizes});
    menu->addSeparator();
    m_workbench->addPanelActions(*menu);
    for (QAction *action : menu->actions())
        needingProject(action);
    menu->addSeparator();
    addAppearanceMenus(*menu);
}

void MainWindow::addHelpMenu()
{
    QMenu *menu = menuBar()->addMenu(tr("&Help"));
    menu->addAction(tr("&About Kiln"), this, [this] {
        QMessageBox::about(this, tr("About Kiln"),
                           tr("Kiln %1 builds and publishes a game's content for every platform.\n\nIt is free "
                              "software, under the MIT licence. Its translations are model-translated.")
                               .arg(kilnVersion()));
    });
    menu->addAction(tr("About &Qt"), this, [this] { QMessageBox::aboutQt(this); });
}

QAction *MainWindow::needingProject(QAction *action)
{
    action->setEnabled(m_context.workspace());
    connect(&m_context, &ProjectContext::workspaceChanged, action,
            [action](const Workspace *workspace) { action->setEnabled(workspace); });
    return action;
}

void MainWindow::openProject(const QString &folder)
{
    const QString root = QDir::cleanPath(QFileInfo(folder).absoluteFilePath());
    if (AdoptionDialog::offer(root, this, [this](const QString &project) { openProject(project); }))
        return;
    if (const auto project = Project::require(root); !project)
        return showError(this, tr("Cannot Open the Project"), project.error().toString());
    preferences::addRecentProject(root);
    if (root != m_context.root())
        m_context.open(root);
    m_browser->setFocus();
}

void MainWindow::chooseProject()
{
    const QString start = QFileInfo(preferences::recentProjects().value(0)).path();
    if (const QString folder = QFileDialog::getExistingDirectory(this, tr("Open a Project or a Folder of Art"), start);
        !folder.isEmpty())
        openProject(folder);
}

void MainWindow::makeProject(ProjectTemplate contents)
{
    auto *dialog = new NewProjectDialog(contents, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { openProject(dialog->root()); });
    dialog->open();
}

void MainWindow::showProject()
{
    const bool isOpen = m_context.workspace();
    m_pages->setCurrentWidget(isOpen ? static_cast<QWidget *>(m_workbench) : m_welcome);
    setWindowTitle(isOpen ? u"%1 — Kiln"_s.arg(m_context.projectName()) : u"Kiln"_s);
}

/// The user is back from another program, whose saves a network drive does not report.
void MainWindow::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::ActivationChange && isActiveWindow() && m_context.workspace() && !m_context.isBusy())
        m_context.workspace()->refresh();
    QMainWindow::changeEvent(event);
}

void MainWindow::closeEvent(QCloseEvent *)
{
    QSettings().setValue(geometryKey, saveGeometry());
    m_context.close();
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    const QString folder = droppedFolder(*event->mimeData());
    if (!folder.isEmpty() && (!m_context.workspace() || Project::existsAt(folder)))
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent *event)
{
    // A move would have the file manager delete the folder.
    event->setDropAction(Qt::CopyAction);
    event->accept();
    openProject(droppedFolder(*event->mimeData()));
}

} // namespace kiln
