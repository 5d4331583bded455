#include "ui/editing/file_dialogs.h"

#include "ui/editing/file_list.h"
#include "ui/editing/selection_panel.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>

namespace kiln {

using namespace editing;

namespace {

constexpr QSize dialogSize(860, 460);
constexpr int fileShare = 32;

QList<FileLine> warningLines(const Diagnostics &warnings)
{
    QList<FileLine> lines;
    for (const Diagnostic &warning : warnings)
        lines.append(FileLine::of(warning));
    return lines;
}

Result<MovePlan> planMoveIn(EditSession &session, const QStringList &paths, const QString &to)
{
    const auto graph = session.graph();
    KILN_TRY(graph);
    return paths.size() == 1 ? planMove(**graph, paths.first(), to) : planGathering(**graph, paths, to);
}

} // namespace

MoveDialog::MoveDialog(Editor &editor, const QStringList &paths, const QString &folder, QWidget *parent)
    : EditDialog((paths.size() == 1 ? tr("Rename or Move %1") : tr("Move %1")).arg(nameOfPaths(paths)), tr("&Move"),
                 parent),
      m_editor(editor), m_paths(paths), m_unmoved(paths.size() == 1 ? paths.first() : parentOf(paths.first())),
      m_package(new QComboBox), m_name(new QLineEdit), m_changes(new FileList(tr("What the move changes"), fileShare))
{
    const QString path = folder.isEmpty()    ? m_unmoved
                         : paths.size() == 1 ? joined(folder, lastPartOf(m_unmoved))
                                             : folder;
    m_name->setText(withinPackage(path));
    const auto project = editor.context().snapshot()->project;
    m_package->setAccessibleName(tr("Package"));
    m_package->addItems(project ? project->packages : QStringList{packageOf(path)});
    m_package->setCurrentText(packageOf(path));
    m_name->setObjectName("destination");
    m_name->setAccessibleName(tr("New path in the package"));
    const qsizetype nameStart = m_name->text().lastIndexOf(u'/') + 1;
    m_name->setSelection(int(nameStart), int(nameOf(lastPartOf(path)).size()));
    markCard(m_changes);
    m_changes->wrapRemarks();

    auto *row = new QHBoxLayout;
    row->addWidget(m_package);
    row->addWidget(m_name, 1);
    body().addLayout(row);
    m_summary = addText({});
    m_summary->setObjectName("summary");
    body().addWidget(m_changes, 1);
    resize(dialogSize);
    m_name->setFocus();

    connect(m_name, &QLineEdit::textChanged, this, &MoveDialog::preview);
    connect(m_package, &QComboBox::currentIndexChanged, this, &MoveDialog::preview);
    preview();
}

QString MoveDialog::destination() const
{
    return Project::sourceFolder(m_package->currentText()) + '/' + m_name->text().trimmed();
}

void MoveDialog::preview()
{
    if (tidied(destination()) != m_unmoved) {
        return m_editor.ask(
            m_asker,
            [from = m_paths, to = destination()](EditSession &session) { return planMoveIn(session, from, to); },
            [this](const Result<MovePlan> &plan) { showPlan(plan); });
    }
    m_asker.drop();
    setAcceptable(false);
    showProblem({});
    m_summary->setText(m_paths.size() == 1
                           ? tr("Type a new name, or another folder. Variants, settings and references follow.")
                           : tr("Type another folder. Variants, settings and references follow."));
    m_changes->setLines({}, tr("What would change shows here."));
}

void MoveDialog::showPlan(const Result<MovePlan> &plan)
{
    setAcceptable(bool(plan));
    showProblem(plan ? QString() : plan.error().message);
    if (!plan) {
        m_summary->setText(tr("Nothing would move."));
        return m_changes->setLines({});
    }
    QList<FileLine> lines = warningLines(plan->unrewritten);
    for (const auto &[from, to] : plan->renames.asKeyValueRange())
        lines.append(
            {from, tr("moves to %1").arg(packageOf(to) == packageOf(from) ? withinPackage(to) : shortPath(to))});
    int references = 0;
    for (const Rewrite &rewrite : plan->rewrites) {
        const QString pattern = rewrite.count == 1 ? tr("\"%1\" becomes \"%2\"")
                                                   : tr("\"%1\" becomes \"%2\", %n times", nullptr, rewrite.count);
        lines.append(
            {rewrite.file, pattern.arg(rewrite.before, rewrite.after), u"edit"_s, Tone::Accent, rewrite.position.line});
        references += rewrite.count;
    }
    m_changes->setLines(lines + warningLines(plan->notes));
    QStringList sentences{tr("%n item(s) will move.", nullptr, int(plan->renames.size())),
                          tr("%n reference(s) will be rewritten.", nullptr, references)};
    if (!plan->unrewritten.isEmpty())
        sentences.append(
            tr("%n reference(s) cannot be, and may need mending.", nullptr, int(plan->unrewritten.size())));
    m_summary->setText(sentences.join(u' '));
}

void MoveDialog::accept()
{
    m_asker.drop();
    finishWith(m_editor, [from = m_paths, to = destination()](EditSession &session) -> Result<Edit> {
        const auto plan = planMoveIn(session, from, to);
        KILN_TRY(plan);
        const QString place =
            from.size() == 1 ? withinPackage(plan->destination) : shortPath(parentOf(plan->destination));
        return Edit{tr("Move %1").arg(nameOfPaths(from)), tr("Moved %1 to %2.").arg(nameOfPaths(from), place),
                    plan->steps, plan->destination};
    });
}

RemovalDialog::RemovalDialog(Editor &editor, const QStringList &paths, QWidget *parent)
    : EditDialog(tr("Delete %1").arg(nameOfPaths(paths)), tr("Move to &Trash"), parent), m_editor(editor),
      m_paths(paths), m_summary(addText(tr("Looking for what would break…"))),
      m_changes(new FileList(tr("What deleting changes"), fileShare + 10))
{
    m_summary->setObjectName("summary");
    markCard(m_changes);
    body().addWidget(m_changes, 1);
    resize(700, 380);
    m_changes->wrapRemarks();
    m_changes->setFocus();
    setAcceptable(false);
    editor.ask(
        m_asker,
        [paths](EditSession &session) {
            const auto graph = session.graph();
            return graph ? planRemoval(**graph, paths) : graph.error();
        },
        [this](const Result<RemovalPlan> &plan) { showPlan(plan); });
}

void RemovalDialog::showPlan(const Result<RemovalPlan> &plan)
{
    if (!plan)
        return showProblem(plainMessage(plan.error()));
    QList<FileLine> lines;
    QSet<QString> users;
    for (const Use &use : plan->broken) {
        lines.append(FileLine::of(makeWarning(tr("loses %1").arg(withinPackage(use.used)), use.user, use.position)));
        users.insert(use.user);
    }
    for (const QString &path : plan->paths)
        lines.append({path, tr("goes to the trash"), u"trash"_s});
    m_changes->setLines(lines + warningLines(plan->notes));
    const Selection &selection = m_editor.context().selection();
    const auto project = m_editor.context().snapshot()->project;
    const auto goesForAll = [&](const SelectedItem &item) {
        return !item.platform.isEmpty() && project && project->platforms.count() > 1
               && ResourceName(item.path.toStdString()).platforms(project->platforms) == 0;
    };
    const QString reach = std::ranges::any_of(selection, goesForAll)
                              ? tr("Every platform loses this, not only the one selected.") + u' '
                              : QString();
    m_summary->setText(
        reach
        + (users.isEmpty() ? tr("Nothing else in the project would break. You can undo this.")
                           : tr("%n file(s) that use this may break. You can undo this.", nullptr, int(users.size()))));
    m_steps = plan->steps;
    setAcceptable(true);
}

void RemovalDialog::accept()
{
    const QString name = nameOfPaths(m_paths);
    finishWith(m_editor, [edit = Edit{tr("Delete %1").arg(name), tr("Moved %1 to the trash.").arg(name), m_steps}](
                             EditSession &) { return edit; });
}

} // namespace kiln
