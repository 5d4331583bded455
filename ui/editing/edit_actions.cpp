#include "ui/editing/edit_actions.h"

#include "core/sources/edits/new_sources.h"
#include "core/sources/edits/project_edits.h"
#include "core/sources/settings/settings_sheet.h"
#include "ui/editing/file_dialogs.h"
#include "ui/editing/new_source_dialogs.h"
#include "ui/editing/pipeline_dialog.h"
#include "ui/editing/project_dialogs.h"
#include "ui/editing/selection_panel.h"
#include "ui/models/resource_model.h"
#include "ui/style/icons.h"
#include "ui/style/plain_text.h"

#include <QDropEvent>
#include <QFileDialog>
#include <QMenuBar>
#include <QMimeData>
#include <QTreeView>

namespace kiln {

using namespace editing;

namespace {

/// A project's folder is for opening, so it is none of these.
QStringList droppedFiles(const QMimeData &data)
{
    QStringList files;
    for (const QUrl &url : data.urls()) {
        if (url.isLocalFile())
            files.append(url.toLocalFile());
    }
    return files.size() == 1 && Project::existsAt(files.first()) ? QStringList() : files;
}

/// The selection follows a drag over the tree, which shows where the files would go.
void selectRowAt(const QWidget &widget, QPoint point)
{
    const QWidget *viewport = widget.childAt(point);
    auto *tree = viewport ? qobject_cast<QTreeView *>(viewport->parentWidget()) : nullptr;
    if (!tree || viewport != tree->viewport() || !qobject_cast<ResourceModel *>(tree->model()))
        return;
    if (const QModelIndex row = tree->indexAt(viewport->mapFrom(&widget, point)); row.isValid())
        tree->selectionModel()->setCurrentIndex(row, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

} // namespace

EditActions::EditActions(ProjectContext &context, QWidget *window)
    : QObject(window), m_context(context), m_window(window), m_editor(new Editor(context, this))
{
    using Addition = AdditionDialog::Kind;
    const auto paths = [this] { return selectedPaths(m_context); };
    const auto add = [this](Addition kind) { (new AdditionDialog(*m_editor, kind, m_window))->open(); };
    m_undo = make("undo", "undo", {}, QKeySequence::Undo, [this] { m_editor->undo(); });
    m_redo = make("redo", "redo", {}, Qt::CTRL | Qt::SHIFT | Qt::Key_Z, [this] { m_editor->redo(); });
    m_open = make("openInEditor", "open-external", tr("Open in &Editor"), Qt::CTRL | Qt::Key_E,
                  [=, this] { m_context.openFile(paths().first()); });
    m_move = make("move", "edit", tr("Re&name or Move…"), Qt::Key_F2, [=, this] { askToMove(paths()); });
    m_duplicate = make("duplicate", "copy", tr("Du&plicate"), Qt::CTRL | Qt::Key_D, [=, this] { duplicate(paths()); });
    QAction *newFolder = make("newFolder", "folder-new", tr("Ne&w Folder…"), Qt::CTRL | Qt::SHIFT | Qt::Key_N,
                              [this] { (new FolderDialog(*m_editor, currentFolder(), m_window))->open(); });
    m_makeAtlas = make("makeAtlas", "atlas", tr("Make an &Atlas…"), {},
                       [=, this] { (new AtlasDialog(*m_editor, paths().first(), m_window))->open(); });
    m_delete = make("delete", "trash", tr("&Delete…"), QKeySequence::Delete,
                    [=, this] { (new RemovalDialog(*m_editor, paths(), m_window))->open(); });
    QAction *show = make("showInFileManager", "folder", tr("Show in &File Manager"), Qt::CTRL | Qt::SHIFT | Qt::Key_E,
                         [this] { m_context.openFile(m_context.selection().isEmpty() ? u"."_s : currentFolder()); });
    m_forSelection = {m_open, show, newFolder, m_makeAtlas, m_duplicate, m_move, m_delete};
    const auto change = [this](PlatformDialog::Kind kind) { (new PlatformDialog(*m_editor, kind, m_window))->open(); };
    m_forPlatforms = {make("renamePlatform", "edit", tr("&Rename a Platform…"), {},
                           [change] { change(PlatformDialog::Kind::Rename); }),
                      make("removePlatform", "remove", tr("Re&move a Platform…"), {},
                           [change] { change(PlatformDialog::Kind::Remove); })};
    m_forProject = {make("import", "import", tr("&Import Files…"), Qt::CTRL | Qt::Key_I, [this] { chooseImports(); }),
                    make("addPackage", "package", tr("Add a Pac&kage…"), {}, [add] { add(Addition::Package); }),
                    make("addPlatform", "platform", tr("Add a P&latform…"), {}, [add] { add(Addition::Platform); }),
                    m_forPlatforms[0],
                    m_forPlatforms[1],
                    make("editPipeline", "settings", tr("Edit the &Pipeline…"), {}, [this] { editPipeline(); })};

    connect(&context, &ProjectContext::workspaceChanged, this, &EditActions::enableActions);
    connect(&context, &ProjectContext::snapshotChanged, this, &EditActions::enableActions);
    connect(&context, &ProjectContext::selectionChanged, this, &EditActions::enableActions);
    connect(m_editor, &Editor::historyChanged, this, &EditActions::showHistory);
    connect(m_editor, &Editor::failed, this, [this](const Diagnostic &error) {
        showError(m_window, tr("Cannot Change the Project"), plainMessage(error));
    });
    enableActions();
    showHistory({}, {});
}

QAction *EditActions::make(const QString &name, const QString &icon, const QString &text, const QKeySequence &shortcut,
                           const std::function<void()> &run)
{
    auto *action = new QAction(themedIcon(icon), text, this);
    action->setObjectName(name);
    action->setShortcut(shortcut);
    connect(action, &QAction::triggered, this, run);
    return action;
}

void EditActions::addMenus(QMenuBar &bar)
{
    QMenu *edit = bar.addMenu(tr("&Edit"));
    edit->addActions({m_undo, m_redo});
    edit->addSeparator();
    edit->addActions(m_forSelection);
    bar.addMenu(tr("&Project"))->addActions(m_forProject);
}

void EditActions::enableActions()
{
    for (QAction *action : m_forProject + m_forSelection)
        action->setEnabled(m_context.workspace());
    const auto &project = m_context.snapshot()->project;
    for (QAction *action : std::as_const(m_forPlatforms))
        action->setEnabled(m_context.workspace() && project && project->platforms.count() > 1);
    const QStringList paths = selectedPaths(m_context);
    // Deleting a platform's row must not be taken for deleting its package.
    const bool areSources = !paths.isEmpty() && std::ranges::none_of(m_context.selection(), [](const auto &item) {
        return item.kind == SelectedItem::Kind::Platform;
    });
    m_open->setEnabled(m_context.currentResource());
    const bool areInPackages = !paths.isEmpty() && std::ranges::all_of(m_context.selection(), [](const auto &item) {
        return item.kind >= SelectedItem::Kind::Folder;
    });
    m_move->setEnabled(areInPackages);
    m_duplicate->setEnabled(areInPackages);
    m_makeAtlas->setEnabled(paths.size() == 1 && m_context.selection().first().kind == SelectedItem::Kind::Folder);
    m_delete->setEnabled(areSources);
}

void EditActions::showHistory(const QString &undoTitle, const QString &redoTitle)
{
    m_undo->setEnabled(!undoTitle.isEmpty());
    m_undo->setText(undoTitle.isEmpty() ? tr("&Undo") : tr("&Undo: %1").arg(withoutMnemonic(undoTitle)));
    m_redo->setEnabled(!redoTitle.isEmpty());
    m_redo->setText(redoTitle.isEmpty() ? tr("&Redo") : tr("&Redo: %1").arg(withoutMnemonic(redoTitle)));
}

QString EditActions::currentFolder() const
{
    if (const Selection &selection = m_context.selection(); !selection.isEmpty())
        return selection.first().isResource() ? parentOf(selection.first().path) : selection.first().path;
    const auto project = m_context.snapshot()->project;
    return Project::sourceFolder(project ? project->packages.value(0, u"Core"_s) : u"Core"_s);
}

void EditActions::importDropsOn(QWidget *widget)
{
    widget->setAcceptDrops(true);
    widget->installEventFilter(this);
}

bool EditActions::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::DragMove && event->type() != QEvent::Drop)
        return QObject::eventFilter(watched, event);
    auto *drop = static_cast<QDropEvent *>(event);
    const QStringList files = droppedFiles(*drop->mimeData());
    if (files.isEmpty())
        return false;
    // A move would have the file manager delete the originals.
    drop->setDropAction(Qt::CopyAction);
    drop->accept();
    selectRowAt(*static_cast<QWidget *>(watched), drop->position().toPoint());
    if (event->type() == QEvent::Drop)
        importFiles(files);
    else
        m_context.announce(tr("Drop to import into %1.").arg(currentFolder()));
    return true;
}

void EditActions::chooseImports()
{
    auto *dialog = new QFileDialog(m_window, tr("Import into %1").arg(currentFolder()));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFiles);
    connect(dialog, &QFileDialog::filesSelected, this, &EditActions::importFiles);
    dialog->open();
}

void EditActions::importFiles(const QStringList &files)
{
    m_context.announce(tr("Importing…"));
    m_editor->perform([files, folder = currentFolder()](EditSession &session) -> Result<Edit> {
        const auto plan = planImport(session.root(), files, folder);
        KILN_TRY(plan);
        QString outcome = plan->arrivals.isEmpty()
                              ? tr("There is nothing new to import into %1.").arg(folder)
                              : tr("Imported %n file(s) into %1.", nullptr, int(plan->arrivals.size())).arg(folder);
        if (plan->renamed > 0)
            outcome += ' ' + tr("%n name(s) were taken, and got a number.", nullptr, plan->renamed);
        return Edit{tr("Import %1").arg(nameOfPaths(plan->arrivals)), outcome, plan->steps, plan->arrivals.value(0)};
    });
}

void EditActions::addToPipeline(const QString &extension)
{
    m_editor->perform([extension](EditSession &session) -> Result<Edit> {
        const auto catalog = session.catalog();
        auto draft = catalog ? PipelineDraft::read((*catalog)->index.project) : catalog.error();
        KILN_TRY(draft);
        KILN_TRY(draft->add(extension, {}));
        return Edit{tr("Add .%1 to the Pipeline").arg(extension),
                    tr("The next build includes .%1 files.").arg(extension), draft->steps()};
    });
}

void EditActions::ignore(const QStringList &files)
{
    m_editor->perform([files](EditSession &session) -> Result<Edit> {
        const auto catalog = session.catalog();
        const auto plan =
            catalog ? planSettingChange(**catalog, {files}, {u"resource"_s, u"ignore"_s, true}) : catalog.error();
        KILN_TRY(plan);
        return Edit{tr("Ignore %1").arg(nameOfPaths(files)), tr("Kiln now ignores %1.").arg(nameOfPaths(files)),
                    plan->steps};
    });
}

void EditActions::askToMove(const QStringList &paths, const QString &folder)
{
    (new MoveDialog(*m_editor, paths, folder, m_window))->open();
}

void EditActions::duplicate(const QStringList &paths)
{
    m_editor->perform([paths](EditSession &session) {
        const auto catalog = session.catalog();
        return catalog ? planDuplicates(**catalog, paths) : catalog.error();
    });
}

void EditActions::editPipeline()
{
    const auto read = [](EditSession &session) {
        const auto catalog = session.catalog();
        return catalog ? PipelineDraft::read((*catalog)->index.project) : catalog.error();
    };
    m_editor->ask(m_asker, read, [this](const Result<PipelineDraft> &draft) {
        if (draft)
            (new PipelineDialog(*m_editor, *draft, m_window))->open();
        else
            showError(m_window, tr("Cannot Edit the Pipeline"), plainMessage(draft.error()));
    });
}

} // namespace kiln
