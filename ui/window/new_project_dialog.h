#pragma once

#include "core/workspace/session/new_project.h"

#include <QDialog>

class QLabel;
class QLineEdit;

namespace kiln {

class FolderField;
class TargetChoice;

/// Asks for a name, a place, an engine and devices, and makes the project there when accepted.
class NewProjectDialog : public QDialog
{
    Q_OBJECT

public:
    NewProjectDialog(ProjectTemplate contents, QWidget *parent);

    [[nodiscard]] QString root() const;
    void accept() override;

private:
    void showOutcome();

    ProjectTemplate m_contents;
    QLineEdit *m_name;
    FolderField *m_place;
    QLabel *m_outcome;
    QPushButton *m_create;
    TargetChoice *m_targets = nullptr; ///< The sample has its own.
};

} // namespace kiln
