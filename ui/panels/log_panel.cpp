#include "ui/panels/log_panel.h"

#include "ui/models/log_model.h"
#include "ui/style/empty_state.h"
#include "ui/style/icons.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QHeaderView>
#include <QScrollBar>
#include <QStackedWidget>
#include <QTableView>
#include <QToolBar>

namespace kiln {

LogPanel::LogPanel(ProjectContext &context, QWidget *parent)
    : QWidget(parent), m_context(context), m_model(new LogModel(this)), m_scope(new QComboBox), m_view(new QTableView),
      m_empty(new EmptyState), m_pages(new QStackedWidget)
{
    setUpView();
    m_pages->addWidget(m_empty);
    m_pages->addWidget(m_view);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 3, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(makeToolBar());
    layout->addWidget(m_pages);

    connect(&context, &ProjectContext::logged, m_model, &LogModel::append);
    connect(&context, &ProjectContext::workspaceChanged, m_model, &LogModel::clear);
    connect(&context, &ProjectContext::selectionChanged, this, &LogPanel::applyScope);
    connect(&context, &ProjectContext::snapshotChanged, this, &LogPanel::applyScope);
    connect(m_model, &LogModel::modelReset, this, &LogPanel::showLinesOrHint);
    connect(m_model, &LogModel::rowsInserted, this, &LogPanel::showLinesOrHint);
    showLinesOrHint();
}

QWidget *LogPanel::makeToolBar()
{
    m_scope->setObjectName("logScope");
    m_scope->setAccessibleName(tr("Resources in the log"));
    m_scope->addItems({tr("All resources"), tr("Selected resources")});
    connect(m_scope, &QComboBox::currentIndexChanged, this, &LogPanel::applyScope);

    auto *severity = new QComboBox;
    severity->setObjectName("logSeverity");
    severity->setAccessibleName(tr("Severity in the log"));
    severity->addItems({tr("All messages"), tr("Warnings and errors"), tr("Errors")});
    connect(severity, &QComboBox::currentIndexChanged, this,
            [this](int index) { m_model->setLeastSeverity(Severity(index)); });

    auto *bar = new QToolBar(tr("Log"));
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->addWidget(m_scope);
    bar->addWidget(severity);
    QAction *copy = bar->addAction(themedIcon("copy"), tr("Copy"), QKeySequence::Copy, this, &LogPanel::copyLines);
    copy->setObjectName("copyLog");
    copy->setShortcutContext(Qt::WidgetShortcut);
    m_view->addAction(copy);
    bar->addAction(themedIcon("trash"), tr("Clear"), m_model, &LogModel::clear);
    return bar;
}

void LogPanel::setUpView()
{
    // A table, since a tree lays out all its rows again whenever one is added.
    m_view->setModel(m_model);
    m_view->setAccessibleName(tr("Log"));
    m_view->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_view->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_view->setShowGrid(false);
    m_view->setWordWrap(false);
    m_view->setTabKeyNavigation(false);
    m_view->horizontalHeader()->hide();
    m_view->horizontalHeader()->setStretchLastSection(true);
    m_view->verticalHeader()->hide();
    m_view->verticalHeader()->setMinimumSectionSize(0);
    m_view->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 5);
    m_view->setColumnWidth(LogModel::SourceColumn, 28 * fontMetrics().averageCharWidth());
    m_view->setColumnWidth(LogModel::PlatformColumn, 16 * fontMetrics().averageCharWidth());

    QScrollBar *bar = m_view->verticalScrollBar();
    connect(bar, &QScrollBar::valueChanged, this, [this, bar](int value) { m_followsEnd = value == bar->maximum(); });
    connect(bar, &QScrollBar::rangeChanged, this, [this, bar](int, int maximum) {
        if (m_followsEnd)
            bar->setValue(maximum);
    });
    connect(m_view, &QTableView::activated, this, [this](const QModelIndex &index) {
        const LogLine line = m_model->line(index.row());
        m_context.reveal(line.source, line.platforms.value(0));
    });
}

bool LogPanel::followsSelection() const
{
    return m_scope->currentIndex() == 1;
}

void LogPanel::applyScope()
{
    if (!followsSelection())
        return m_model->showAll();
    QList<LogLine> kept;
    if (const SelectedItem *resource = m_context.currentResource())
        kept = LogModel::keptLines(m_context.live().rowsOf(resource->package, resource->resourceId));
    m_model->showOnly(m_context.selection(), kept);
}

void LogPanel::showLinesOrHint()
{
    m_pages->setCurrentIndex(m_model->rowCount() > 0 ? 1 : 0);
    if (m_model->rowCount() > 0)
        return;
    m_empty->setMessage("log", tr("No messages"),
                        followsSelection()
                            ? tr("Select a resource to read what its last build printed.")
                            : tr("Builds print here. For earlier builds, choose “Selected resources” above."));
}

/// The selected lines, or else all.
void LogPanel::copyLines() const
{
    QString text;
    const QItemSelectionModel &selection = *m_view->selectionModel();
    for (int row = 0; row < m_model->rowCount(); ++row) {
        if (!selection.hasSelection() || selection.isSelected(m_model->index(row, 0)))
            text += m_model->lineText(row) + '\n';
    }
    QApplication::clipboard()->setText(text);
}

} // namespace kiln
