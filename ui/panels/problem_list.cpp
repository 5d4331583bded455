#include "ui/panels/problem_list.h"

#include "ui/models/problem_model.h"
#include "ui/style/plain_text.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QTreeView>

namespace kiln {

ProblemList::ProblemList(ProjectContext &context, QWidget *parent)
    : QWidget(parent), m_model(new ProblemModel(this)), m_view(new QTreeView), m_explanation(new PlainLabel)
{
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_view, 1);
    layout->addWidget(m_explanation);
    m_explanation->setObjectName("explanation");
    m_explanation->setWordWrap(true);
    m_explanation->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_explanation->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_view->setModel(m_model);
    m_view->setUniformRowHeights(true);
    m_view->setAllColumnsShowFocus(true);
    m_view->setExpandsOnDoubleClick(false);
    m_view->setIndentation(16);
    m_view->setHeaderHidden(true);
    m_view->header()->setStretchLastSection(false);
    m_view->header()->setSectionResizeMode(ProblemModel::CauseColumn, QHeaderView::Stretch);
    m_view->setColumnWidth(ProblemModel::PlaceColumn, 28 * fontMetrics().averageCharWidth());

    connect(m_view, &QTreeView::activated, this, [this, &context](const QModelIndex &index) {
        if (const QString file = m_model->placeAt(index).file; !file.isEmpty())
            context.openFile(file);
    });
    connect(m_view, &QTreeView::expanded, this,
            [this](const QModelIndex &index) { m_expandedCauses.insert(m_model->problemAt(index).cause); });
    connect(m_view, &QTreeView::collapsed, this,
            [this](const QModelIndex &index) { m_expandedCauses.remove(m_model->problemAt(index).cause); });
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, &ProblemList::explain);
    connect(m_model, &ProblemModel::modelReset, this, &ProblemList::showProblems);
    explain();
}

void ProblemList::showProblems()
{
    const Problems &problems = m_model->problems();
    for (int row = 0; row < m_model->rowCount(); ++row) {
        if (m_expandedCauses.contains(problems[row].cause))
            m_view->expand(m_model->index(row, 0));
    }
    explain();
}

/// A row cuts a message short, and the remedy comes at its end.
void ProblemList::explain()
{
    constexpr qsizetype maxLength = 400;
    const QModelIndex index = m_view->currentIndex();
    const QString cause = index.isValid() ? m_model->problemAt(index).cause.simplified() : QString();
    m_explanation->setText(cause.size() > maxLength ? cause.first(maxLength) + "…" : cause);
    m_explanation->setVisible(!cause.isEmpty());
}

} // namespace kiln
