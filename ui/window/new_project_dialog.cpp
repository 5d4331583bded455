#include "ui/window/new_project_dialog.h"

#include "core/project/project.h"
#include "ui/editing/target_choice.h"
#include "ui/panels/folder_field.h"
#include "ui/style/plain_text.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QStandardPaths>

namespace kiln {

NewProjectDialog::NewProjectDialog(ProjectTemplate contents, QWidget *parent)
    : QDialog(parent), m_contents(contents), m_name(new QLineEdit),
      m_place(new FolderField(tr("Location"), QDir::homePath())), m_outcome(new PlainLabel({}, TextStyle::Muted))
{
    const bool isSample = contents == ProjectTemplate::Sample;
    setWindowTitle(isSample ? tr("Copy the Sample") : tr("New Project"));
    m_name->setObjectName("name");
    m_name->setText(isSample ? u"Ember Isle"_s : tr("My Game"));
    m_name->selectAll();
    const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    m_place->setFolder(QFileInfo::exists(documents) ? documents : QDir::homePath());
    m_outcome->setWordWrap(true);
    m_outcome->setAlignment(Qt::AlignTop);
    m_outcome->setMinimumHeight(2 * fontMetrics().lineSpacing());
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_create = buttons->addButton(QString(), QDialogButtonBox::AcceptRole);
    m_create->setDefault(true);

    auto *form = new QFormLayout(this);
    form->setContentsMargins(20, 18, 20, 16);
    form->setSpacing(10);
    form->addRow(new PlainLabel(windowTitle(), TextStyle::Heading));
    form->addRow(tr("&Name"), m_name);
    form->addRow(tr("&Location"), m_place);
    if (!isSample)
        m_targets = new TargetChoice(*form);
    form->addRow(QString(), m_outcome);
    form->addRow(buttons);
    resize(540, 0);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_name, &QLineEdit::textChanged, this, &NewProjectDialog::showOutcome);
    connect(m_place, &FolderField::changed, this, &NewProjectDialog::showOutcome);
    showOutcome();
}

QString NewProjectDialog::root() const
{
    return QDir(m_place->absoluteFolder()).filePath(m_name->text().trimmed());
}

void NewProjectDialog::showOutcome()
{
    const QString name = m_name->text().trimmed();
    const bool isNamed = !name.isEmpty() && !name.startsWith('.') && !name.contains('/') && !name.contains('\\');
    const bool exists = isNamed && Project::existsAt(root());
    const QString outcome = exists ? tr("%1 is a project already.") : tr("The project will be in %1.");
    m_outcome->setText(isNamed ? outcome.arg(QDir::toNativeSeparators(root()))
                               : tr("Give the project a name that a folder can have."));
    m_create->setText(exists ? tr("&Open") : tr("&Create"));
    m_create->setEnabled(isNamed);
}

void NewProjectDialog::accept()
{
    if (!Project::existsAt(root())) {
        if (const auto made = createProject(root(), m_contents, m_targets ? m_targets->platforms() : QJsonArray());
            !made)
            return showError(this, windowTitle(), made.error().toString());
    }
    QDialog::accept();
}

} // namespace kiln
