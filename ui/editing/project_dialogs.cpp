#include "ui/editing/project_dialogs.h"

#include "core/sources/edits/project_edits.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QRadioButton>

namespace kiln {

using namespace editing;

AdditionDialog::AdditionDialog(Editor &editor, Kind kind, QWidget *parent)
    : EditDialog(kind == Kind::Package ? tr("Add a Package") : tr("Add a Platform"), tr("&Add"), parent),
      m_editor(editor), m_kind(kind), m_name(new QLineEdit)
{
    addText(kind == Kind::Package
                ? tr("A package is a folder of sources that your game downloads as one piece.")
                : tr("A platform gets its own build of every package. A file tagged with its name, such as "
                     "brick.android.png, replaces the generic one there."));
    m_name->setObjectName("name");
    m_name->setAccessibleName(tr("Name"));
    m_name->setPlaceholderText(tr("Name"));
    body().addWidget(m_name);
    body().addStretch();
    fitToWidth(520);
    m_name->setFocus();
    setAcceptable(false);
    connect(m_name, &QLineEdit::textChanged, this, [this](const QString &name) {
        showProblem({});
        setAcceptable(!name.trimmed().isEmpty());
    });
}

void AdditionDialog::accept()
{
    finishWith(m_editor, [name = m_name->text().trimmed(), kind = m_kind](EditSession &session) -> Result<Edit> {
        const auto catalog = session.catalog();
        KILN_TRY(catalog);
        const auto steps = (kind == Kind::Package ? planNewPackage : planNewPlatform)((*catalog)->project, name);
        KILN_TRY(steps);
        return Edit{tr("Add %1").arg(name), tr("Added %1.").arg(name), *steps};
    });
}

bool AdoptionDialog::offer(const QString &folder, QWidget *parent, const std::function<void()> &adopted)
{
    if (Project::existsAt(folder) || !looksLikeArt(folder))
        return false;
    auto *dialog = new AdoptionDialog(folder, parent);
    connect(dialog, &QDialog::accepted, parent, adopted);
    dialog->open();
    return true;
}

AdoptionDialog::AdoptionDialog(const QString &folder, QWidget *parent)
    : EditDialog(tr("Make a Project of This Folder?"), tr("Make a &Project"), parent), m_folder(folder),
      m_move(new QRadioButton(tr("&Move the files there")))
{
    addText(tr("%1 holds art, but is not a project yet. A project keeps its sources in the folder "
               "packages/Core.source, which Kiln will make, with a few settings files beside it.")
                .arg(QDir::toNativeSeparators(folder)));
    // Undo does not reach back to before the project, so a hasty Return must leave the originals alone.
    auto *copy = new QRadioButton(tr("C&opy the files there, and work on the copies from now on"));
    copy->setChecked(true);
    body().addWidget(copy);
    body().addWidget(m_move);
    body().addStretch();
    fitToWidth(560);
}

void AdoptionDialog::accept()
{
    setEnabled(false);
    const Adoption how = m_move->isChecked() ? Adoption::MoveFiles : Adoption::CopyFiles;
    QtConcurrent::run(adoptFolder, m_folder, how).then(this, [this](const Result<void> &adopted) {
        setEnabled(true);
        if (adopted)
            QDialog::accept();
        else
            showProblem(plainMessage(adopted.error()));
    });
}

} // namespace kiln
