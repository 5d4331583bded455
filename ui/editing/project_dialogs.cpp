#include "ui/editing/project_dialogs.h"

#include "core/sources/edits/platform_edits.h"
#include "core/sources/edits/project_edits.h"
#include "ui/editing/target_choice.h"
#include "ui/panels/folder_field.h"
#include "ui/style/plain_text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFormLayout>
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

PlatformDialog::PlatformDialog(Editor &editor, Kind kind, QWidget *parent)
    : EditDialog(kind == Kind::Rename ? tr("Rename a Platform") : tr("Remove a Platform"),
                 kind == Kind::Rename ? tr("&Rename") : tr("&Remove"), parent),
      m_editor(editor), m_platform(new QComboBox)
{
    addText(kind == Kind::Rename
                ? tr("Its files, settings and budgets follow, and it keeps its profile. Games that are out already "
                     "ask for the former name.")
                : tr("Its settings and budgets go too. Files that are only for it go to the trash, since they would "
                     "otherwise ship everywhere. Undo brings it all back."));
    const auto &project = editor.context().snapshot()->project;
    m_platform->setObjectName("platform");
    m_platform->addItems(project ? project->platforms.names().sliced(1) : QStringList());
    if (const Selection &selection = editor.context().selection(); !selection.isEmpty())
        m_platform->setCurrentText(selection.first().platform);
    auto *form = new QFormLayout;
    form->addRow(tr("&Platform"), m_platform);
    if (kind == Kind::Rename) {
        m_name = new QLineEdit;
        m_name->setObjectName("name");
        form->addRow(tr("New &name"), m_name);
        connect(m_name, &QLineEdit::textChanged, this, &PlatformDialog::rehearse);
    }
    body().addLayout(form);
    m_outcome = new PlainLabel({}, TextStyle::Strong);
    m_outcome->setObjectName("outcome");
    body().addWidget(m_outcome);
    body().addStretch();
    fitToWidth(540);
    if (m_name)
        m_name->setFocus();
    connect(m_platform, &QComboBox::activated, this, &PlatformDialog::rehearse);
    rehearse();
}

EditSession::Planner PlatformDialog::planner() const
{
    const auto name = m_name ? std::optional(m_name->text().trimmed()) : std::nullopt;
    return [platform = m_platform->currentText(), name](EditSession &session) -> Result<Edit> {
        const auto catalog = session.catalog();
        KILN_TRY(catalog);
        const auto steps =
            name ? planPlatformRename(**catalog, platform, *name) : planPlatformRemoval(**catalog, platform);
        KILN_TRY(steps);
        if (name)
            return Edit{tr("Rename %1").arg(platform), tr("Renamed %1 to %2.").arg(platform, *name), *steps};
        return Edit{tr("Remove %1").arg(platform), tr("Removed %1.").arg(platform), *steps};
    };
}

void PlatformDialog::rehearse()
{
    m_asker.drop();
    m_outcome->clear();
    showProblem({});
    setAcceptable(false);
    if (m_name && m_name->text().trimmed().isEmpty())
        return;
    m_editor.ask(m_asker, planner(), [this](const Result<Edit> &edit) {
        setAcceptable(bool(edit));
        if (!edit)
            return showProblem(plainMessage(edit.error()));
        const auto count = [&](FileStep::Kind kind) {
            return int(std::ranges::count(edit->steps, kind, &FileStep::kind));
        };
        QStringList parts{tr("%n settings file(s) will change.", nullptr, count(FileStep::Kind::Write))};
        if (const int renamed = count(FileStep::Kind::Rename); renamed > 0)
            parts.append(tr("%n file(s) will be renamed.", nullptr, renamed));
        if (const int trashed = count(FileStep::Kind::Trash); trashed > 0)
            parts.append(tr("%n file(s) will go to the trash.", nullptr, trashed));
        m_outcome->setText(parts.join(u' '));
    });
}

void PlatformDialog::accept()
{
    finishWith(m_editor, planner());
}

bool AdoptionDialog::offer(const QString &folder, QWidget *parent, const std::function<void(const QString &)> &adopted)
{
    if (Project::existsAt(folder) || !looksLikeArt(folder))
        return false;
    if (isLinkedTo(projectBeside(folder), folder)) {
        adopted(projectBeside(folder));
        return true;
    }
    auto *dialog = new AdoptionDialog(folder, parent);
    connect(dialog, &QDialog::accepted, parent, [dialog, adopted] { adopted(dialog->root()); });
    dialog->open();
    return true;
}

AdoptionDialog::AdoptionDialog(const QString &folder, QWidget *parent)
    : EditDialog(tr("Make a Project of This Folder?"), tr("Make a &Project"), parent), m_folder(folder),
      m_link(new QRadioButton(tr("&Use the files where they are, and keep the project in:"))),
      m_move(new QRadioButton(tr("&Move the files into packages/Core.source, inside this folder"))),
      m_place(new FolderField(tr("The project's folder"), parentOf(folder)))
{
    addText(tr("%1 holds art, but is not a project yet.").arg(QDir::toNativeSeparators(folder)));
    // Undo does not reach back to before the project, so a hasty Return must leave the originals alone.
    m_link->setChecked(true);
    m_place->setFolder(projectBeside(folder));
    m_place->setContentsMargins(24, 0, 0, 0);
    connect(m_link, &QRadioButton::toggled, m_place, &QWidget::setEnabled);
    body().addWidget(m_link);
    body().addWidget(m_place);
    body().addWidget(m_move);
    body().addWidget(new QRadioButton(tr("C&opy them there, and work on the copies from now on")));
    auto *form = new QFormLayout;
    form->setContentsMargins(0, 10, 0, 0);
    body().addLayout(form);
    m_targets = new TargetChoice(*form);
    body().addStretch();
    fitToWidth(580);
}

QString AdoptionDialog::root() const
{
    return m_link->isChecked() ? m_place->absoluteFolder() : m_folder;
}

void AdoptionDialog::accept()
{
    setEnabled(false);
    const QJsonArray platforms = m_targets->platforms();
    const Adoption how = m_move->isChecked() ? Adoption::MoveFiles : Adoption::CopyFiles;
    auto making = m_link->isChecked() ? QtConcurrent::run(linkFolder, m_folder, root(), platforms)
                                      : QtConcurrent::run(adoptFolder, m_folder, how, platforms);
    making.then(this, [this](const Result<void> &adopted) {
        setEnabled(true);
        if (adopted)
            QDialog::accept();
        else
            showProblem(plainMessage(adopted.error()));
    });
}

} // namespace kiln
