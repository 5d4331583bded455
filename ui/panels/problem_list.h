#pragma once

#include "ui/context/project_context.h"

#include <QWidget>

class QLabel;
class QTreeView;

namespace kiln {

class ProblemModel;

/// Problems by cause, with the selected one spelled out below. A double click opens the file.
class ProblemList : public QWidget
{
    Q_OBJECT

public:
    explicit ProblemList(ProjectContext &context, QWidget *parent = nullptr);

    [[nodiscard]] ProblemModel *model() const { return m_model; }
    [[nodiscard]] QTreeView *view() const { return m_view; }

private:
    void showProblems();
    void explain();

    ProblemModel *m_model;
    QTreeView *m_view;
    QLabel *m_explanation;
    QSet<QString> m_expandedCauses;
};

} // namespace kiln
