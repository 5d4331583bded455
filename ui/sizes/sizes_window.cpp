#include "ui/sizes/sizes_window.h"

#include "core/base/text.h"
#include "core/release/sizes/copies.h"
#include "core/release/sizes/report_formats.h"
#include "ui/editing/editor.h"
#include "ui/sizes/budget_dialog.h"
#include "ui/sizes/package_cards.h"
#include "ui/sizes/package_viewer.h"
#include "ui/sizes/size_list.h"
#include "ui/sizes/treemap_view.h"
#include "ui/style/empty_state.h"
#include "ui/style/icons.h"
#include "ui/style/plain_text.h"

#include <QFileDialog>
#include <QScreen>
#include <QSplitter>
#include <QTabWidget>
#include <QToolBar>
#include <QToolButton>

namespace kiln::sizes {
namespace {

QComboBox *addChoice(QToolBar &bar, const QString &name, const QString &title)
{
    auto *choice = new QComboBox;
    choice->setObjectName(name);
    choice->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    auto *label = new PlainLabel(title, TextStyle::Muted);
    label->setBuddy(choice);
    label->setContentsMargins(bar.actions().isEmpty() ? 4 : 14, 0, 4, 0);
    bar.addWidget(label);
    bar.addWidget(choice);
    return choice;
}

} // namespace

SizesWindow::SizesWindow(Editor &editor, QWidget *mainWindow)
    : QMainWindow(mainWindow), m_editor(editor), m_context(editor.context()), m_pages(new QStackedWidget),
      m_empty(new EmptyState), m_cards(new PackageCards), m_tabs(new QTabWidget),
      m_lists{new SizeList(tr("Contents")), new SizeList(tr("Growth")), new SizeList(tr("Duplicates")),
              new SizeList(tr("Unused"), tr("Nothing in the project uses these. A game may still load them by name.")),
              new SizeList(tr("Copies"), tr("An atlas, a model or a sheet holds each of these too. A game needs them "
                                            "alone only if it loads them by name."))},
      m_trail(new QWidget), m_treemap(new TreemapView), m_notice(new PlainLabel),
      m_title(new ElidedLabel({}, TextStyle::Strong)), m_facts(new ElidedLabel({}, TextStyle::Muted)),
      m_reveal(new QPushButton(themedIcon("tree"), tr("Show in &Project"))),
      m_measuring([this](const auto &measurement) { present(*measurement); }),
      m_findingUnused([this](const auto &unused) { takeUnused(*unused); }), m_exporting([this](const auto &done) {
          m_export->setEnabled(true);
          if (!done->outcome)
              return showError(this, tr("Cannot Export the Report"), done->outcome.error().toString());
          m_facts->setText(tr("Wrote %1").arg(QDir::toNativeSeparators(done->file)));
      })
{
    makeToolBar();
    auto *splitter = new QSplitter;
    splitter->addWidget(makeLists());
    splitter->addWidget(makePicture());
    splitter->setChildrenCollapsible(false);
    splitter->setHandleWidth(1);
    splitter->setStretchFactor(1, 1);
    splitter->setSizes({480, 760});
    m_pages->addWidget(m_empty);
    m_pages->addWidget(splitter);
    setCentralWidget(m_pages);
    resize(QSize(1240, 760).boundedTo(screen()->availableSize()));
    addAction(tr("Close"), Qt::CTRL | Qt::Key_W, this, &QWidget::close);
    m_empty->setMessage("treemap", tr("Weighing the packages…"), {});

    connect(&m_context, &ProjectContext::snapshotChanged, this, &SizesWindow::followProject);
    // A publish adds its version after its last snapshot.
    connect(&m_context, &ProjectContext::busyChanged, this, &SizesWindow::followProject);
}

bool SizesWindow::isSettled() const
{
    return m_measuring.isIdle() && m_findingUnused.isIdle() && m_exporting.isIdle();
}

void SizesWindow::makeToolBar()
{
    QToolBar *bar = addToolBar(tr("Sizes"));
    bar->setMovable(false);
    bar->toggleViewAction()->setVisible(false);
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_platform = addChoice(*bar, "sizesPlatform", tr("P&latform"));
    QComboBox *arrangement = addChoice(*bar, "sizesArrangement", tr("&Arrange"));
    // In the order of Arrangement.
    arrangement->addItems({tr("By folder"), tr("By package"), tr("By type")});
    m_since = addChoice(*bar, "sizesSince", tr("Growth &since"));
    auto *gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(gap);
    bar->addAction(themedIcon("edit"), tr("Set a &Budget…"), this, &SizesWindow::chooseBudget)
        ->setObjectName("setBudget");
    m_export = bar->addAction(themedIcon("open-external"), tr("&Export…"), Qt::CTRL | Qt::Key_S, this,
                              &SizesWindow::chooseExportFile);
    m_export->setObjectName("exportSizes");

    connect(m_platform, &QComboBox::activated, this, &SizesWindow::measure);
    connect(arrangement, &QComboBox::activated, this, [this](int index) {
        m_question.arrangement = Arrangement(index);
        measure();
    });
    connect(m_since, &QComboBox::activated, this, [this](int index) {
        const PublishedVersion version = m_shown.versions.value(index);
        m_question.since = {version.channel, version.number};
        measure();
    });
}

QWidget *SizesWindow::makeLists()
{
    for (SizeList *list : m_lists) {
        m_tabs->addTab(list, {});
        connect(list, &SizeList::currentChanged, this, &SizesWindow::takeListSelection);
        connect(list, &SizeList::activated, this, &SizesWindow::revealSelection);
    }
    m_lists[Duplicates]->setEmptyMessage("copy", tr("No duplicates"), tr("No two resources have the same bytes."));
    m_lists[Copies]->setEmptyMessage("atlas", tr("No copies"),
                                     tr("No image ships both alone and inside another resource."));
    m_stopCopies = new QPushButton;
    m_stopCopies->setObjectName("stopCopies");
    m_stopCopies->setToolTip(
        tr("Keeps them out of the packages, on every platform where they are copies. Undo brings them back."));
    m_stopCopies->hide();
    connect(m_stopCopies, &QPushButton::clicked, this, &SizesWindow::stopCopies);
    connect(m_tabs, &QTabWidget::currentChanged, this, [this](int tab) {
        showTabs();
        m_treemap->setEmphasis(TreemapView::Emphasis(tab));
        pick(m_selected);
    });
    connect(m_cards, &QListWidget::itemClicked, this, [this] { zoomToPackage(m_cards->currentRow()); });
    connect(m_cards, &QListWidget::itemActivated, this, [this] {
        const PackageSize &package = m_shown.report->packages[m_cards->currentRow()];
        PackageViewer::open(m_context.root() + '/' + Project::targetFolder(package.name, package.platform),
                            parentWidget());
    });

    auto *cards = new QVBoxLayout;
    cards->setContentsMargins(10, 10, 10, 0);
    cards->addWidget(m_cards);
    auto *side = new QWidget;
    auto *layout = new QVBoxLayout(side);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(cards);
    layout->addWidget(m_tabs, 1);
    auto *actions = new QHBoxLayout;
    actions->setContentsMargins(10, 6, 10, 10);
    actions->addWidget(m_stopCopies);
    layout->addLayout(actions);
    return side;
}

QWidget *SizesWindow::makePicture()
{
    auto *trail = new QHBoxLayout(m_trail);
    trail->setContentsMargins({});
    trail->setSpacing(0);
    m_trail->setObjectName("trail");
    m_trail->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_notice->setObjectName("sizesNotice");
    m_notice->setWordWrap(true);
    m_title->setObjectName("sizesTitle");
    m_facts->setObjectName("sizesFacts");
    auto *selection = new QGridLayout;
    selection->setContentsMargins(2, 4, 0, 0);
    selection->setVerticalSpacing(1);
    selection->addWidget(m_title, 0, 0);
    selection->addWidget(m_facts, 1, 0);
    selection->addWidget(m_reveal, 0, 1, 2, 1);
    selection->setColumnStretch(0, 1);

    auto *picture = new QWidget;
    picture->setBackgroundRole(QPalette::Base);
    picture->setAutoFillBackground(true);
    auto *layout = new QVBoxLayout(picture);
    layout->setContentsMargins(12, 8, 12, 12);
    layout->addWidget(m_trail);
    layout->addWidget(m_notice);
    layout->addWidget(m_treemap, 1);
    layout->addLayout(selection);

    connect(m_treemap, &TreemapView::picked, this, &SizesWindow::pick);
    connect(m_treemap, &TreemapView::zoomed, this, &SizesWindow::showTrail);
    connect(m_treemap, &TreemapView::activated, this, [this](int node) {
        pick(node);
        revealSelection();
    });
    connect(m_reveal, &QPushButton::clicked, this, &SizesWindow::revealSelection);
    return picture;
}

void SizesWindow::showEvent(QShowEvent *)
{
    followProject();
}

void SizesWindow::followProject()
{
    const SnapshotPtr &snapshot = m_context.snapshot();
    setWindowTitle(tr("Sizes of %1").arg(m_context.projectName()));
    m_export->setEnabled(snapshot->project && m_exporting.isIdle());
    if (!snapshot->project) {
        m_measuring.abandon();
        m_empty->setMessage("treemap", tr("Nothing to weigh"), snapshot->diagnostics.value(0).message);
        return m_pages->setCurrentWidget(m_empty);
    }
    if (!isVisible())
        return;
    const QStringList &platforms = snapshot->project->platforms.names();
    const QString chosen = m_platform->currentText();
    m_platform->clear();
    m_platform->addItems(platforms);
    m_platform->setCurrentText(chosen.isEmpty() ? snapshot->project->platforms.published().value(0) : chosen);
    if (!m_context.isBusy() && std::exchange(m_searchedForUnused, snapshot) != snapshot)
        m_findingUnused.request([snapshot] { return findUnusedSources(snapshot); });
    measure();
}

void SizesWindow::measure()
{
    m_question.snapshot = m_context.snapshot();
    m_question.platform = m_platform->currentText();
    if (m_question.snapshot->project)
        m_measuring.request(std::bind_front(Measurement::take, m_question, m_shown));
}

void SizesWindow::takeUnused(const Result<QSet<QString>> &unused)
{
    m_unusedProblem = unused ? QString() : unused.error().toString();
    const auto former = freedInBackground(std::make_shared<QSet<QString>>(std::move(m_question.unusedSources)));
    m_question.unusedSources = unused ? *unused : QSet<QString>();
    measure();
}

void SizesWindow::present(const Measurement &measurement)
{
    const Measurement former = std::exchange(m_shown, measurement);
    const SizeReport &report = *m_shown.report;
    if (former.outlines != m_shown.outlines) {
        const OutlinePtr &contents = m_shown.outlines[Contents];
        const QStringList path =
            former.outlines[Contents] ? former.outlines[Contents]->tree.pathOf(m_selected) : QStringList();
        m_cards->setReport(m_shown.report);
        m_treemap->setOutline(contents, m_shown.typeSizes);
        for (size_t tab = 0; tab < m_lists.size(); ++tab) {
            const QSignalBlocker blocker(m_lists[tab]);
            m_lists[tab]->setOutline(m_shown.outlines[tab]);
        }
        select(contents->tree.nearest(path));
    }
    showVersions();
    showTabs();
    QStringList notes{describeOutdated(report)};
    for (const Diagnostic &warning : report.warnings)
        notes.append(warning.message);
    m_notice->setText(notes.join(u' ').trimmed());
    m_notice->setVisible(!m_notice->text().isEmpty());
    m_empty->setMessage("treemap", tr("Nothing is built for %1").arg(m_platform->currentText()),
                        tr("Build the project, and its sizes show here."));
    m_pages->setCurrentIndex(m_shown.outlines[Contents]->tree[SizeTree::root].children.empty() ? 0 : 1);
}

void SizesWindow::showVersions()
{
    m_since->clear();
    for (const PublishedVersion &version : std::as_const(m_shown.versions))
        m_since->addItem(tr("Version %1 of %2, %3")
                             .arg(QString::number(version.number), version.channel,
                                  locale().toString(version.time.toLocalTime(), QLocale::ShortFormat)));
    m_since->addItem(m_shown.versions.isEmpty() ? tr("Nothing is published") : tr("No version"));
    m_since->setEnabled(!m_shown.versions.isEmpty());
    const auto &since = m_shown.report->since;
    m_since->setCurrentIndex(int(since ? m_shown.versions.indexOf(*since) : m_shown.versions.size()));
}

void SizesWindow::showTabs()
{
    if (!m_shown.outlines[Contents])
        return;
    const Weight &copies = m_shown.outlines[Copies]->tree[SizeTree::root].weight;
    m_stopCopies->setText(tr("S&top Shipping These, and Save %1").arg(formatSize(copies.size)));
    m_stopCopies->setVisible(m_tabs->currentIndex() == Copies && copies.count > 0);
    // What is not built yet may refer to them.
    m_stopCopies->setEnabled(m_shown.report->outdated == 0 && !m_context.isBusy());
    const QStringList titles{tr("Contents"), tr("Growth"), tr("Duplicates"), tr("Unused"), tr("Copies")};
    for (int tab = 0; tab < m_tabs->count(); ++tab) {
        const size_t count = tab == Contents ? 0 : m_shown.outlines[tab]->tree[SizeTree::root].children.size();
        m_tabs->setTabText(tab, count > 0 ? u"%1 (%L2)"_s.arg(titles[tab]).arg(count) : titles[tab]);
    }
    if (const auto &since = m_shown.report->since)
        m_lists[Growth]->setEmptyMessage("history", tr("No growth"),
                                         tr("Every resource is as large as in %1.").arg(describeVersion(*since)));
    else
        m_lists[Growth]->setEmptyMessage("history", tr("Nothing to compare with"),
                                         tr("Publish a version, and choose it above."));
    if (!m_unusedProblem.isEmpty())
        m_lists[Unused]->setEmptyMessage("warning", tr("The uses cannot be read"), m_unusedProblem);
    else if (!m_findingUnused.isIdle() || !m_searchedForUnused)
        m_lists[Unused]->setEmptyMessage("search", tr("Looking for uses…"), {});
    else
        m_lists[Unused]->setEmptyMessage("link", tr("Everything is used"), tr("Some file refers to each resource."));
}

void SizesWindow::showTrail()
{
    auto *layout = static_cast<QHBoxLayout *>(m_trail->layout());
    while (const std::unique_ptr<QLayoutItem> item{layout->takeAt(0)}) {
        // One of them may be the button that was clicked.
        if (QWidget *widget = item->widget()) {
            widget->hide();
            widget->deleteLater();
        }
    }
    const SizeTree &tree = m_shown.outlines[Contents]->tree;
    for (const int node : QList{SizeTree::root} + tree.lineage(m_treemap->top())) {
        auto *button = new QToolButton;
        button->setText(withoutMnemonic(tree[node].label));
        button->setIcon(themedIcon(node == SizeTree::root ? "treemap" : "chevron-right", Tone::Muted));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        connect(button, &QToolButton::clicked, this, [this, node] { m_treemap->zoomTo(node); });
        layout->addWidget(button);
        button->show();
    }
    layout->addStretch();
}

/// Selects a node of the contents in the list too, if the list has it.
void SizesWindow::pick(int node)
{
    if (!m_shown.outlines[Contents])
        return;
    SizeList *list = m_lists[m_tabs->currentIndex()];
    const QSignalBlocker blocker(list);
    list->select(list == m_lists[Contents] ? node
                                           : list->outline().tree.find(m_shown.outlines[Contents]->tree[node].place));
    select(node);
}

void SizesWindow::takeListSelection()
{
    const SizeList *list = m_lists[m_tabs->currentIndex()];
    const Place place = list->outline().tree[list->current()].place;
    select(list == m_lists[Contents] ? list->current() : std::max(m_shown.outlines[Contents]->tree.find(place), 0));
}

void SizesWindow::select(int node)
{
    const Outline &contents = *m_shown.outlines[Contents];
    const ResourceSize *resource = contents.resourceAt(node);
    m_selected = node;
    m_treemap->mark(node);
    m_title->setText(contents.titleOf(node));
    m_facts->setText(contents.factsOf(node).join(u" · "));
    m_reveal->setEnabled(resource && !resource->source.isEmpty());
}

void SizesWindow::revealSelection()
{
    if (!m_reveal->isEnabled())
        return;
    m_context.reveal(m_shown.outlines[Contents]->resourceAt(m_selected)->source, m_shown.report->platforms.first());
    parentWidget()->raise();
    parentWidget()->activateWindow();
}

void SizesWindow::zoomToPackage(int package)
{
    const SizeTree &tree = m_shown.outlines[Contents]->tree;
    for (const int node : tree[SizeTree::root].children) {
        if (tree[node].place.package == package) {
            pick(node);
            m_treemap->zoomTo(node);
        }
    }
}

void SizesWindow::chooseBudget()
{
    if (const auto &project = m_context.snapshot()->project; project && !m_shown.report->packages.empty())
        (new BudgetDialog(m_editor, *project, m_shown.report, std::max(m_cards->currentRow(), 0), this))->open();
}

void SizesWindow::stopCopies()
{
    m_stopCopies->setEnabled(false);
    m_editor.perform([snapshot = m_question.snapshot](editing::EditSession &session) -> Result<editing::Edit> {
        const auto catalog = session.catalog();
        const auto plan = catalog ? planStoppingCopies(**catalog, *snapshot) : catalog.error();
        KILN_TRY(plan);
        return editing::Edit{tr("Stop Shipping Copies"),
                             tr("%n image(s) will no longer ship alone.", nullptr, int(plan->sources.size())),
                             plan->steps};
    });
}

void SizesWindow::chooseExportFile()
{
    auto *dialog = new QFileDialog(this, tr("Export the Size Report"), m_context.root() + "/sizes");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters({tr("Web page (*.html)"), tr("Spreadsheet (*.csv)"), tr("JSON (*.json)")});
    dialog->setDefaultSuffix("html");
    connect(dialog, &QFileDialog::filterSelected, dialog,
            [dialog](const QString &filter) { dialog->setDefaultSuffix(filter.section(u'.', -1).chopped(1)); });
    connect(dialog, &QFileDialog::fileSelected, this, [this, snapshot = m_context.snapshot()](const QString &file) {
        m_export->setEnabled(false);
        m_exporting.request(
            [=, since = m_shown.report->since] { return Export{file, exportReport(snapshot, since, file)}; });
    });
    dialog->open();
}

} // namespace kiln::sizes
