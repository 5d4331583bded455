#include "ui/sizes/budget_dialog.h"

#include "core/base/text.h"
#include "core/sources/edits/project_edits.h"
#include "ui/style/plain_text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace kiln::sizes {

BudgetDialog::BudgetDialog(Editor &editor, const Project &project, ReportPtr report, int package, QWidget *parent)
    : EditDialog(tr("Set a Budget"), tr("&Save"), parent), m_editor(editor), m_report(std::move(report)),
      m_budgetKeys(project.publishing.budgets.keys()), m_package(new QComboBox), m_size(new QLineEdit),
      m_onlyHere(new QCheckBox(tr("&Only on %1").arg(withoutMnemonic(m_report->platforms.first()))))
{
    addText(tr("A package that is over its budget is not published. Leave the size empty for no budget."));
    for (const PackageSize &each : m_report->packages)
        m_package->addItem(tr("%1, now %2").arg(each.name, formatSize(each.size)));
    m_package->setCurrentIndex(package);
    m_size->setObjectName("budget");
    m_size->setPlaceholderText(tr("Such as 20 MB"));
    auto *form = new QFormLayout;
    form->addRow(tr("&Package"), m_package);
    form->addRow(tr("&At most"), m_size);
    form->addRow(QString(), m_onlyHere);
    body().addLayout(form);
    fitToWidth(480);
    showPackage();
    m_size->setFocus();
    connect(m_package, &QComboBox::activated, this, &BudgetDialog::showPackage);
    connect(m_size, &QLineEdit::textEdited, this, [this] { showProblem({}); });
}

void BudgetDialog::showPackage()
{
    const PackageSize &package = m_report->packages[m_package->currentIndex()];
    // Saving it again must not round it.
    const auto rounded = parseSize(formatSize(package.budget.value_or(0)));
    m_size->setText(!package.budget                          ? QString()
                    : rounded && *rounded == *package.budget ? formatSize(*package.budget)
                                                             : QString::number(*package.budget));
    m_size->selectAll();
    m_onlyHere->setChecked(m_budgetKeys.contains(package.name + u'.' + package.platform, Qt::CaseInsensitive));
}

void BudgetDialog::accept()
{
    using namespace editing;
    const PackageSize &package = m_report->packages[m_package->currentIndex()];
    const BudgetChange change{package.name, package.platform, m_onlyHere->isChecked(), m_size->text().trimmed()};
    finishWith(m_editor, [change](EditSession &session) -> Result<Edit> {
        const auto catalog = session.catalog();
        const auto steps = catalog ? planBudget((*catalog)->project, change) : catalog.error();
        KILN_TRY(steps);
        return Edit{tr("Set the Budget of %1").arg(change.package), tr("The budget is saved in publish.json."), *steps};
    });
}

} // namespace kiln::sizes
