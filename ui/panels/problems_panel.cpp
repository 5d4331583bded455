#include "ui/panels/problems_panel.h"

#include "ui/models/problem_model.h"
#include "ui/panels/problem_list.h"
#include "ui/style/empty_state.h"
#include "ui/style/icons.h"
#include "ui/style/plain_text.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCheckBox>
#include <QClipboard>
#include <QStackedWidget>
#include <QToolBar>
#include <QTreeView>

namespace kiln {

ProblemsPanel::ProblemsPanel(ProjectContext &context, QWidget *parent)
    : QWidget(parent), m_context(context), m_list(new ProblemList(context)), m_model(m_list->model()),
      m_view(m_list->view()), m_includeStale(new QCheckBox(tr("Stale, by reason"))), m_pages(new QStackedWidget)
{
    setUpView();
    m_pages->addWidget(new EmptyState("state-built", tr("No problems"),
                                      tr("Errors, warnings and files that nothing builds show here.")));
    m_pages->addWidget(m_list);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 3, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(makeToolBar());
    layout->addWidget(m_pages, 1);

    const auto regroup = [this] { addDiagnostics({}); };
    connect(&context, &ProjectContext::snapshotChanged, this, regroup);
    connect(m_includeStale, &QCheckBox::toggled, this, regroup);
    connect(m_model, &ProblemModel::modelReset, this, &ProblemsPanel::showProblems);
    showProblems();
}

QWidget *ProblemsPanel::makeToolBar()
{
    auto *bar = new QToolBar(tr("Problems"));
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_copy =
        bar->addAction(themedIcon("copy"), tr("Copy Report"), QKeySequence::Copy, this, &ProblemsPanel::copyReport);
    m_copy->setObjectName("copyProblems");
    m_copy->setShortcutContext(Qt::WidgetShortcut);
    m_useBuiltIn = bar->addAction(themedIcon("add", Tone::Accent), {}, this,
                                  [this] { Q_EMIT builtInChosen(m_model->problemAt(unhandledType()).extension); });
    m_useBuiltIn->setObjectName("useBuiltIn");
    m_ignore = bar->addAction(themedIcon("remove", Tone::Accent), tr("Ignore"), this,
                              [this] { Q_EMIT ignoreChosen(filesAt(unhandledType())); });
    m_ignore->setObjectName("ignoreFiles");
    m_ignore->setToolTip(plainToolTip(tr("Leaves these files out, and stops warning of them.")));
    m_keep = bar->addAction(themedIcon("check", Tone::Accent), {}, this, [this] {
        Q_EMIT ignoreChosen(filesAt(m_view->currentIndex(), m_model->placeAt(m_view->currentIndex()).file));
    });
    m_keep->setObjectName("keepThisOne");
    m_keep->setToolTip(plainToolTip(tr("Builds this file, and ignores the others. Nothing is deleted.")));
    m_view->addActions({m_copy, m_useBuiltIn, m_ignore, m_keep});

    auto *gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(gap);
    m_includeStale->setObjectName("includeStale");
    bar->addWidget(m_includeStale);
    return bar;
}

void ProblemsPanel::setUpView()
{
    m_view->setAccessibleName(tr("Problems"));
    m_view->setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        offerFixes();
        if (m_view->currentIndex().isValid())
            m_context.reveal(m_model->placeAt(m_view->currentIndex()).file);
    });
}

void ProblemsPanel::addDiagnostics(const Diagnostics &diagnostics)
{
    m_model->setSnapshot(m_context.snapshot(), {m_includeStale->isChecked(), diagnostics});
}

void ProblemsPanel::showProblems()
{
    const Problems &problems = m_model->problems();
    int firstNewError = -1;
    const QSet<QString> known = std::exchange(m_knownErrors, {});
    for (int row = m_model->rowCount() - 1; row >= 0; --row) {
        if (problems[row].kind != Problem::Kind::Error)
            continue;
        m_knownErrors.insert(problems[row].cause);
        if (!known.contains(problems[row].cause))
            firstNewError = row;
    }
    m_view->scrollTo(m_model->index(firstNewError, 0), QAbstractItemView::PositionAtTop);
    const auto count = std::ranges::count_if(problems, &Problem::isDiagnostic);
    setWindowTitle(count > 0 ? tr("Problems (%L1)").arg(count) : tr("Problems"));
    m_pages->setCurrentIndex(problems.isEmpty() ? 0 : 1);
    m_copy->setEnabled(!problems.isEmpty());
    offerFixes();
}

/// The selected one, or else the first.
QModelIndex ProblemsPanel::unhandledType() const
{
    if (const QModelIndex current = m_view->currentIndex();
        current.isValid() && m_model->problemAt(current).kind == Problem::Kind::Unhandled)
        return current;
    const Problems &problems = m_model->problems();
    const auto first = std::ranges::find(problems, Problem::Kind::Unhandled, &Problem::kind);
    return m_model->index(int(first - problems.begin()), 0);
}

void ProblemsPanel::offerFixes()
{
    const QModelIndex current = m_view->currentIndex();
    m_keep->setVisible(current.isValid() && m_model->problemAt(current).areRivals);
    if (m_keep->isVisible())
        m_keep->setText(withoutMnemonic(tr("Keep This One: %1").arg(fileNameOf(m_model->placeAt(current).file))));
    const QModelIndex index = unhandledType();
    for (QAction *action : {m_useBuiltIn, m_ignore})
        action->setVisible(index.isValid() && !m_keep->isVisible());
    if (!index.isValid())
        return;
    const Problem &problem = m_model->problemAt(index);
    const QString offer = problem.builtIn.isEmpty()
                              ? tr("Ship .%1 Files Unchanged").arg(problem.extension)
                              : tr("Build .%1 Files with “%2”").arg(problem.extension, problem.builtIn);
    m_useBuiltIn->setText(withoutMnemonic(offer));
    m_useBuiltIn->setToolTip(plainToolTip(tr("Adds .%1 to pipeline.json.").arg(problem.extension)));
}

QStringList ProblemsPanel::filesAt(const QModelIndex &index, const QString &except) const
{
    QStringList files;
    for (const Diagnostic &place : m_model->problemAt(index).places) {
        if (place.file != except)
            files.append(place.file);
    }
    return files;
}

void ProblemsPanel::copyReport()
{
    QApplication::clipboard()->setText(problemReport(m_model->problems()));
    m_context.announce(tr("The report is on the clipboard."));
}

} // namespace kiln
