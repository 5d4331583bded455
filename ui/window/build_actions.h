#pragma once

#include "ui/context/project_context.h"

class QAction;
class QMenu;
class QToolBar;
class QWidget;

namespace kiln {

/// Build, rebuild, clean, cancel and publish: their actions, and what each does and then says.
class BuildActions : public QObject
{
    Q_OBJECT

public:
    /// `window` owns it, and hosts its dialogs.
    BuildActions(ProjectContext &context, QWidget *window);

    void addTo(QMenu &menu) const;
    void addTo(QToolBar &toolBar) const;
    [[nodiscard]] QList<QAction *> selectionActions() const { return {m_buildSelected, m_rebuildSelected}; }

    /// Asks for trust if the build needs it.
    void build(BuildRequest request);
    /// Says how a build went, whoever started it. `occasion` leads the counts, as in "Finished in 2 s".
    void conclude(const BuildReport &report, const QString &occasion);

Q_SIGNALS:
    void buildStarted();
    void buildFinished(const kiln::BuildReport &report);

private:
    QAction *makeAction(const QString &name, const QString &iconName, const QString &text, const QKeySequence &keys,
                        const QString &hint, const std::function<void()> &work);
    void buildSelection(bool force);
    void finishBuild(const BuildRequest &request, const BuildReport &report, qint64 milliseconds);
    void clean();
    void publish();
    void updateActions();

    ProjectContext &m_context;
    QWidget *m_window;
    QAction *m_buildChanged;
    QAction *m_buildSelected;
    QAction *m_rebuild;
    QAction *m_rebuildSelected;
    QAction *m_refresh;
    QAction *m_clean;
    QAction *m_cancel;
    QAction *m_publish;
    QAction *m_versions;
    bool m_isBuilding = false;
};

} // namespace kiln
