#include "ui/panels/resource_browser.h"

#include "ui/models/state_look.h"
#include "ui/panels/resource_tree_view.h"
#include "ui/panels/thumbnail_grid.h"
#include "ui/style/empty_state.h"
#include "ui/style/icons.h"
#include "ui/style/plain_text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QSettings>
#include <QShortcut>
#include <QSlider>
#include <QSplitter>
#include <QStackedWidget>
#include <QToolButton>

namespace kiln {
namespace {

constexpr auto thumbnailsKey = "window/thumbnails";
constexpr auto pictureSideKey = "window/thumbnailSide";
constexpr auto groupingKey = "window/groupByPlatform";

} // namespace

ResourceBrowser::ResourceBrowser(ProjectContext &context, ThumbnailModel::Thumbnailer thumbnailer, QWidget *parent)
    : QWidget(parent), m_context(context), m_resources(new ResourceModel(this)), m_search(new QLineEdit),
      m_stateChoice(new QComboBox), m_platformChoice(new QComboBox), m_pictureSide(new QSlider(Qt::Horizontal)),
      m_groupByPlatform(new QAction(themedIcon("platform"), tr("&Group by Platform"), this)),
      m_find(new QAction(themedIcon("search"), tr("&Find"), this)),
      m_clearSearch(new QAction(tr("Show Everything"), this)),
      m_showThumbnails(new QAction(themedIcon("grid"), tr("&Thumbnails"), this)),
      m_treeView(new ResourceTreeView(*m_resources)),
      m_grid(new ThumbnailGrid(*m_resources, *m_treeView, std::move(thumbnailer))), m_empty(new EmptyState),
      m_pages(new QStackedWidget)
{
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(makeSearchRow());
    layout->addWidget(m_pages);
    m_pages->addWidget(m_empty);
    m_pages->addWidget(makeViews());
    setFocusProxy(m_search);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);

    m_find->setShortcut(QKeySequence::Find);
    connect(m_find, &QAction::triggered, this, [this] {
        m_search->setFocus();
        m_search->selectAll();
    });
    connect(m_clearSearch, &QAction::triggered, this, &ResourceBrowser::clearFilter);
    m_showThumbnails->setShortcut(Qt::CTRL | Qt::Key_G);
    m_showThumbnails->setObjectName("thumbnails");
    m_showThumbnails->setCheckable(true);
    connect(m_showThumbnails, &QAction::toggled, this, &ResourceBrowser::showThumbnails);
    m_showThumbnails->setChecked(QSettings().value(thumbnailsKey, true).toBool());
    m_pictureSide->setVisible(m_showThumbnails->isChecked());
    m_groupByPlatform->setObjectName("groupByPlatform");
    m_groupByPlatform->setCheckable(true);
    connect(m_groupByPlatform, &QAction::toggled, this, &ResourceBrowser::applyGrouping);
    m_groupByPlatform->setChecked(QSettings().value(groupingKey).toBool());
    followContext();
}

QLayout *ResourceBrowser::makeSearchRow()
{
    m_search->setObjectName("search");
    m_search->setAccessibleName(tr("Search"));
    m_search->setPlaceholderText(tr("Search by name, type: or tag:"));
    m_search->setToolTip(plainToolTip(tr("Every word must match. For example: brick type:texture platform:android")));
    m_search->setClearButtonEnabled(true);
    m_search->setMaxLength(200);
    connect(m_search, &QLineEdit::textChanged, this, &ResourceBrowser::applyFilter);
    new QShortcut(Qt::Key_Escape, m_search, this, [this] { clearFilter(); }, Qt::WidgetShortcut);
    const auto enterResults = [this] {
        if (const auto found = m_resources->tree().resourcesBelow(ResourceTree::root); !found.empty())
            m_treeView->selectNodes({found.front()});
        m_treeView->setFocus();
    };
    connect(m_search, &QLineEdit::returnPressed, this, enterResults);
    new QShortcut(Qt::Key_Down, m_search, this, enterResults, Qt::WidgetShortcut);

    m_stateChoice->setObjectName("stateChoice");
    m_stateChoice->setAccessibleName(tr("State"));
    m_stateChoice->addItem(tr("Any state"));
    for (const State state : statesByUrgency)
        m_stateChoice->addItem(stateIcon(state), stateLabel(state), " state:" + stateName(state));
    connect(m_stateChoice, &QComboBox::currentIndexChanged, this, &ResourceBrowser::applyFilter);

    m_platformChoice->setObjectName("platformChoice");
    m_platformChoice->setAccessibleName(tr("Platform"));
    m_platformChoice->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    connect(m_platformChoice, &QComboBox::currentIndexChanged, this, &ResourceBrowser::applyGrouping);

    m_pictureSide->setObjectName("thumbnailSide");
    m_pictureSide->setAccessibleName(tr("Size of thumbnails"));
    m_pictureSide->setToolTip(m_pictureSide->accessibleName());
    m_pictureSide->setRange(64, 256);
    m_pictureSide->setSingleStep(16);
    m_pictureSide->setFixedWidth(70);
    connect(m_pictureSide, &QSlider::valueChanged, this, [this](int side) {
        QSettings().setValue(pictureSideKey, side);
        m_grid->setPictureSide(side);
    });
    m_pictureSide->setValue(QSettings().value(pictureSideKey, ThumbnailGrid::usualSide).toInt());

    auto *thumbnails = new QToolButton;
    thumbnails->setDefaultAction(m_showThumbnails);
    auto *row = new QHBoxLayout;
    row->setContentsMargins(10, 8, 8, 4);
    row->setSpacing(6);
    row->addWidget(m_search, 1);
    row->addWidget(m_stateChoice);
    row->addWidget(m_platformChoice);
    row->addWidget(m_pictureSide);
    row->addWidget(thumbnails);
    return row;
}

QWidget *ResourceBrowser::makeViews()
{
    auto *splitter = new QSplitter;
    splitter->setHandleWidth(1);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(m_treeView);
    splitter->addWidget(m_grid);
    splitter->setSizes({560, 440});
    m_grid->hide();
    connect(m_treeView, &QTreeView::activated, this, &ResourceBrowser::openCurrent);
    connect(m_grid, &QListView::activated, this, &ResourceBrowser::openCurrent);
    return splitter;
}

void ResourceBrowser::followContext()
{
    const auto update = [this] { m_resources->setSnapshot(m_context.live()); };
    connect(&m_context, &ProjectContext::snapshotChanged, this, update);
    connect(&m_context, &ProjectContext::snapshotChanged, this, &ResourceBrowser::listPlatforms);
    connect(&m_context, &ProjectContext::rowsChanged, this, update);
    connect(&m_context, &ProjectContext::workspaceChanged, this, [this] {
        clearFilter();
        m_resources->clear();
        m_treeView->forgetExpansion();
    });
    connect(&m_context, &ProjectContext::revealRequested, this, [this](const QString &source, const QString &platform) {
        m_sourceToReveal = source;
        m_platformToReveal = platform;
        revealPending();
    });
    connect(m_treeView, &ResourceTreeView::selectedItemsChanged, this,
            [this] { m_context.setSelection(m_treeView->selectedItems()); });
    // Once the drag has ended.
    connect(m_resources, &ResourceModel::moveRequested, this, &ResourceBrowser::moveRequested, Qt::QueuedConnection);
    connect(m_resources, &ResourceModel::totalsChanged, this, &ResourceBrowser::showTotals);
    connect(m_resources, &ResourceModel::modelReset, this, &ResourceBrowser::revealPending);
}

void ResourceBrowser::applyFilter()
{
    m_resources->setFilter(ResourceFilter(m_stateChoice->currentData().toString() + ' ' + m_search->text()));
}

void ResourceBrowser::clearFilter()
{
    m_search->clear();
    m_stateChoice->setCurrentIndex(0);
}

void ResourceBrowser::listPlatforms()
{
    const Project *project = m_context.snapshot()->project.get();
    const QStringList platforms = project ? project->platforms.names() : QStringList();
    m_platformChoice->setVisible(platforms.size() > 1);
    if (m_platformChoice->property("platforms") == platforms)
        return;
    m_platformChoice->setProperty("platforms", platforms);
    m_platformChoice->clear();
    m_platformChoice->addItem(tr("All platforms"));
    for (const QString &platform : platforms)
        m_platformChoice->addItem(platformIcon(project, platform, Tone::Muted), platform, platform);
}

void ResourceBrowser::applyGrouping()
{
    QSettings().setValue(groupingKey, m_groupByPlatform->isChecked());
    m_resources->setGrouping({m_groupByPlatform->isChecked(), m_platformChoice->currentData().toString()});
}

void ResourceBrowser::showThumbnails(bool shown)
{
    QSettings().setValue(thumbnailsKey, shown);
    m_grid->setVisible(shown);
    m_pictureSide->setVisible(shown);
    m_treeView->setCompact(shown);
}

void ResourceBrowser::showTotals()
{
    const ResourceTree &tree = m_resources->tree();
    const Totals totals = tree.totals(ResourceTree::root);
    const auto hasFolder = [&](int node) {
        return std::ranges::any_of(tree.children(node),
                                   [&](int child) { return tree.kind(child) == ResourceTree::Kind::Folder; });
    };
    const bool isEmpty = totals.count() == 0 && std::ranges::none_of(tree.children(ResourceTree::root), hasFolder);
    if (isEmpty)
        explainEmptiness();
    m_pages->setCurrentIndex(isEmpty ? 0 : 1);
    const bool isSearch = !tree.filter().isEmpty() && totals.count() > 0;
    Q_EMIT summaryChanged(isSearch ? tr("Found: %1").arg(totals.summary()) : totals.summary());
}

void ResourceBrowser::explainEmptiness()
{
    const Snapshot &snapshot = m_resources->tree().snapshot();
    const bool isSearch = !m_resources->tree().filter().isEmpty();
    const auto error = std::ranges::find_if(snapshot.diagnostics, &Diagnostic::isError);
    m_empty->setAction(isSearch ? m_clearSearch : nullptr);
    if (!snapshot.project && error != snapshot.diagnostics.end()) {
        m_empty->setMessage("state-failed", tr("The project's configuration cannot be read"), error->toString());
    } else if (!snapshot.isChecked) {
        m_empty->setMessage("refresh", tr("Looking through the project…"), {});
    } else if (isSearch) {
        m_empty->setMessage("search", tr("Nothing matches"), tr("Try fewer words, or another state."));
    } else {
        const QString package = snapshot.project ? snapshot.project->packages.value(0, "Core") : "Core";
        m_empty->setMessage(
            "import", tr("No content yet"),
            tr("Drop textures, models, sounds and levels here, or save them in the project's folder %1.")
                .arg(Project::sourceFolder(package)));
    }
}

/// Waits for the tree to settle, and lifts a search that hides the resource.
void ResourceBrowser::revealPending()
{
    if (m_sourceToReveal.isEmpty() || !m_resources->isSettled())
        return;
    const ResourceTree &tree = m_resources->tree();
    const int node = tree.find(m_sourceToReveal, m_platformToReveal);
    if (node == ResourceTree::none && !tree.filter().isEmpty())
        return clearFilter();
    m_sourceToReveal.clear();
    if (node != ResourceTree::none)
        m_treeView->selectNodes({node});
}

void ResourceBrowser::openCurrent()
{
    if (const SelectedItem *resource = m_context.currentResource())
        m_context.openFile(resource->path);
}

} // namespace kiln
