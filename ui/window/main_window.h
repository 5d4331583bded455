#pragma once

#include "core/workspace/session/new_project.h"
#include "ui/context/project_context.h"

#include <QMainWindow>

class QStackedWidget;

namespace kiln {

class BuildActions;
class EditActions;
class ResourceBrowser;
class WelcomePage;
class Workbench;

/// Kiln's window: the welcome page, or the open project. It only mounts panels and actions; they learn
/// of the project and the selection from its ProjectContext.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    explicit MainWindow(Processors processors = builtinProcessors());
    ~MainWindow() override;

    [[nodiscard]] ProjectContext &context() { return m_context; }
    /// Offers to make a project of a folder of art, and says why any other folder is none.
    void openProject(const QString &folder);

protected:
    void changeEvent(QEvent *event) override;
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void addPanels();
    void addFileMenu();
    void addEditMenus();
    void addBuildMenu();
    void addViewMenu();
    void addHelpMenu();
    void chooseProject();
    void makeProject(ProjectTemplate contents);
    void showProject();
    /// Has the action enabled only while a project is open.
    QAction *needingProject(QAction *action);

    ProjectContext m_context;
    QStackedWidget *m_pages;
    WelcomePage *m_welcome;
    Workbench *m_workbench;
    ResourceBrowser *m_browser;
    BuildActions *m_build;
    EditActions *m_edit;
};

} // namespace kiln
