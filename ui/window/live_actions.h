#pragma once

#include "ui/context/project_context.h"

class QAction;
class QMenu;
class QToolBar;
class QWidget;

namespace kiln {

class BuildActions;
class Server;

/// The Build on Save and Serve switches. The first is remembered for each project; no port opens unasked.
class LiveActions : public QObject
{
    Q_OBJECT

public:
    /// `window` owns it, and hosts its dialogs.
    LiveActions(ProjectContext &context, BuildActions &build, QWidget *window);
    ~LiveActions() override;

    void addTo(QMenu &menu) const;
    void addTo(QToolBar &toolBar) const;

private:
    void followProject();
    void setBuildOnSave(bool isOn);
    void finishPass(const std::optional<BuildReport> &report);
    void obtainTrust(const QStringList &scripts);
    void startServing();
    void stopServing();
    void showServer();
    void openPage();
    void say(Severity severity, const QString &text);
    void warn(const Diagnostic &warning);

    ProjectContext &m_context;
    BuildActions &m_build;
    QWidget *m_window;
    QAction *m_buildOnSave;
    QAction *m_serve;
    QAction *m_openPage;
    std::unique_ptr<Server> m_server;
    bool m_isAskingForTrust = false;
};

} // namespace kiln
