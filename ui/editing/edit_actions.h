#pragma once

#include "ui/editing/editor.h"

class QAction;
class QMenuBar;

namespace kiln {

/// The Edit and Project menus: everything that changes a project's files, and what leads to other programs.
class EditActions : public QObject
{
    Q_OBJECT

public:
    /// Dialogs open over `window`.
    EditActions(ProjectContext &context, QWidget *window);

    [[nodiscard]] Editor &editor() const { return *m_editor; }
    void addMenus(QMenuBar &bar);
    /// Those that belong in the menu of a right click.
    [[nodiscard]] QList<QAction *> selectionActions() const { return m_forSelection; }
    /// Imports the files that are dropped on a widget, into the folder under the pointer, or else the selected one.
    void importDropsOn(QWidget *widget);
    /// Has the pipeline build this type of file with the built-in that reads it, or else copy it.
    void addToPipeline(const QString &extension);
    void ignore(const QStringList &files);
    void askToMove(const QStringList &paths, const QString &folder = {});

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QAction *make(const QString &name, const QString &icon, const QString &text, const QKeySequence &shortcut,
                  const std::function<void()> &run);
    void enableActions();
    void showHistory(const QString &undoTitle, const QString &redoTitle);
    /// The selected folder, or the selected file's; by default the first package's.
    [[nodiscard]] QString currentFolder() const;
    void chooseImports();
    void importFiles(const QStringList &files);
    void duplicate(const QStringList &paths);
    void editPipeline();

    ProjectContext &m_context;
    QWidget *m_window;
    Editor *m_editor;
    Editor::Asker m_asker;
    QAction *m_undo;
    QAction *m_redo;
    QAction *m_open;
    QAction *m_move;
    QAction *m_duplicate;
    QAction *m_makeAtlas;
    QAction *m_delete;
    QList<QAction *> m_forPlatforms; ///< Those of m_forProject that need a platform besides generic.
    QList<QAction *> m_forSelection;
    QList<QAction *> m_forProject;
};

} // namespace kiln
