#pragma once

#include "ui/editing/edit_dialog.h"
#include "ui/sizes/size_model.h"

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace kiln::sizes {

/// Sets or removes the budget of one of a report's packages, which are all of one platform.
class BudgetDialog : public EditDialog
{
    Q_OBJECT

public:
    BudgetDialog(Editor &editor, const Project &project, ReportPtr report, int package, QWidget *parent);
    void accept() override;

private:
    void showPackage();

    Editor &m_editor;
    ReportPtr m_report;
    QStringList m_budgetKeys;
    QComboBox *m_package;
    QLineEdit *m_size;
    QCheckBox *m_onlyHere;
};

} // namespace kiln::sizes
