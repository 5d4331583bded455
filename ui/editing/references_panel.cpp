#include "ui/editing/references_panel.h"

#include "core/base/text.h"
#include "core/sources/moves/move_plan.h"
#include "ui/editing/file_list.h"
#include "ui/style/icons.h"
#include "ui/style/plain_text.h"

#include <QBoxLayout>
#include <QToolButton>

namespace kiln {

using namespace editing;

struct ReferencesPanel::Findings
{
    QString title;
    QList<FileLine> uses;
    QList<FileLine> users;
    QList<FileLine> unused;
    QString caveat;
};

namespace {

enum Page { UsesPage, UnusedPage };

QString iconOf(const Catalog &catalog, const QString &path)
{
    const ProcessorInfo *builtin = catalog.builtinFor(path);
    return builtin ? builtin->icon : ProcessorInfo().icon;
}

QList<FileLine> linesOf(const Catalog &catalog, const QList<Use> &uses, QString Use::*other)
{
    QList<FileLine> lines;
    for (const Use &use : uses) {
        lines.append({use.*other, use.kindLabel(), iconOf(catalog, use.*other), Tone::Muted,
                      other == &Use::user ? use.position.line : 0});
    }
    return lines;
}

QList<FileLine> unusedLines(const UseGraph &graph)
{
    QList<FileLine> lines;
    for (const QString &path : graph.unusedFiles()) {
        lines.append({path, packageOf(path) + " · " + formatSize(graph.catalog->fileAt(path)->size),
                      iconOf(*graph.catalog, path)});
    }
    return lines;
}

} // namespace

ReferencesPanel::ReferencesPanel(Editor &editor, QWidget *parent)
    : SelectionPanel(editor, parent), m_page(new QWidget), m_title(new ElidedLabel({}, TextStyle::Heading)),
      m_showUnused(new QToolButton), m_lists(new QStackedWidget), m_uses(new FileList(tr("Uses"), 68)),
      m_users(new FileList(tr("Used by"), 68)), m_unused(new FileList(tr("Unused files"), 72)),
      m_caveat(new ElidedLabel({}, TextStyle::Muted))
{
    m_showUnused->setText(tr("Unused Files"));
    m_showUnused->setIcon(themedIcon("search"));
    m_showUnused->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_showUnused->setCheckable(true);
    m_caveat->setContentsMargins(6, 0, 6, 6);

    auto *pair = new QWidget;
    auto *columns = new QHBoxLayout(pair);
    columns->setContentsMargins({});
    for (FileList *list : {m_uses, m_users}) {
        auto *heading = new PlainLabel(list->accessibleName(), TextStyle::Strong);
        heading->setContentsMargins(6, 0, 0, 0);
        auto *column = new QVBoxLayout;
        column->addWidget(heading);
        column->addWidget(list);
        columns->addLayout(column, 1);
    }
    m_lists->insertWidget(UsesPage, pair);
    m_lists->insertWidget(UnusedPage, m_unused);

    auto *header = new QHBoxLayout;
    header->setContentsMargins(6, 0, 6, 0);
    header->addWidget(m_title, 1);
    header->addWidget(m_showUnused);
    auto *layout = new QVBoxLayout(m_page);
    layout->setContentsMargins(6, 6, 6, 0);
    layout->setSpacing(4);
    layout->addLayout(header);
    layout->addWidget(m_lists, 1);
    layout->addWidget(m_caveat);
    setCurrentIndex(addWidget(m_page));

    connect(m_showUnused, &QToolButton::toggled, this, &ReferencesPanel::refresh);
    for (const FileList *list : {m_uses, m_users, m_unused})
        connect(list, &FileList::fileActivated, this, &ReferencesPanel::goTo);
    // Delete and Rename act on the tree's selection, which therefore follows this list.
    connect(m_unused, &FileList::fileSelected, this, &ReferencesPanel::goTo);
}

void ReferencesPanel::refresh()
{
    const QString path = selectedPaths(m_editor.context()).value(0);
    const bool wantsUnused = m_showUnused->isChecked();
    if (path.isEmpty() && !wantsUnused) {
        m_asker.drop();
        return showFindings({tr("Nothing selected")});
    }
    const auto find = [path, wantsUnused](EditSession &session) -> Result<Findings> {
        const auto read = session.graph();
        KILN_TRY(read);
        const UseGraph &graph = **read;
        const QString caveat = unknownUseNotes(graph).value(0).message;
        if (!wantsUnused) {
            return Findings{nameOfPaths({path}),
                            linesOf(*graph.catalog, graph.usesOf(path), &Use::used),
                            linesOf(*graph.catalog, graph.usersOf(path), &Use::user),
                            {},
                            caveat};
        }
        const QList<FileLine> unused = unusedLines(graph);
        return Findings{.title = tr("%n unused file(s)", nullptr, int(unused.size())),
                        .unused = unused,
                        .caveat = QString(tr("Your game's code may still load these by name.") + ' ' + caveat)};
    };
    m_editor.ask(m_asker, find, [this](const Result<Findings> &findings) {
        if (findings)
            showFindings(*findings);
        else
            showMessage("warning", tr("The project cannot be read"), plainMessage(findings.error()));
    });
}

void ReferencesPanel::showFindings(const Findings &findings)
{
    const bool isSelected = !m_editor.context().selection().isEmpty();
    m_title->setText(findings.title);
    m_uses->setLines(findings.uses,
                     isSelected ? tr("It uses no other file.") : tr("Select a file to see what it needs."));
    m_users->setLines(findings.users,
                      isSelected ? tr("Nothing in the project uses it.") : tr("Select a file to see what needs it."));
    m_unused->setLines(findings.unused, tr("Every file is in use."));
    m_caveat->setText(findings.caveat);
    m_caveat->setVisible(!findings.caveat.isEmpty());
    m_lists->setCurrentIndex(m_showUnused->isChecked() ? UnusedPage : UsesPage);
    setCurrentWidget(m_page);
}

/// The tree has no row for a settings file, or for one outside the packages.
void ReferencesPanel::goTo(const QString &path)
{
    if (packageOf(path).isEmpty() || path.endsWith(toQString(SettingsFile::suffix)))
        m_editor.context().openFile(path);
    else
        m_editor.context().reveal(path);
}

} // namespace kiln
