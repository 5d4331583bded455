#pragma once

#include "core/sources/moves/move_plan.h"
#include "ui/editing/edit_dialog.h"

class QComboBox;
class QLineEdit;

namespace kiln {

class FileList;

/// Renames or moves a file or a folder, or moves several. While the name is typed, it shows all that would happen.
class MoveDialog : public EditDialog
{
    Q_OBJECT

public:
    /// It starts from a move to `folder`, if there is one.
    MoveDialog(Editor &editor, const QStringList &paths, const QString &folder, QWidget *parent);
    void accept() override;

private:
    [[nodiscard]] QString destination() const;
    void preview();
    void showPlan(const Result<editing::MovePlan> &plan);

    Editor &m_editor;
    Editor::Asker m_asker;
    QStringList m_paths;
    QString m_unmoved; ///< The destination that changes nothing.
    QComboBox *m_package;
    QLineEdit *m_name;
    QLabel *m_summary;
    FileList *m_changes;
};

/// Names what deleting would break, and then moves the files to the trash.
class RemovalDialog : public EditDialog
{
    Q_OBJECT

public:
    RemovalDialog(Editor &editor, const QStringList &paths, QWidget *parent);
    void accept() override;

private:
    void showPlan(const Result<editing::RemovalPlan> &plan);

    Editor &m_editor;
    Editor::Asker m_asker;
    QStringList m_paths;
    QLabel *m_summary;
    FileList *m_changes;
    editing::FileSteps m_steps;
};

} // namespace kiln
