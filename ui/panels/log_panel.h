#pragma once

#include "ui/context/project_context.h"

#include <QWidget>

class QComboBox;
class QStackedWidget;
class QTableView;

namespace kiln {

class EmptyState;
class LogModel;

/// The live log. It follows the newest line, unless the user has scrolled away from it.
class LogPanel : public QWidget
{
    Q_OBJECT

public:
    explicit LogPanel(ProjectContext &context, QWidget *parent = nullptr);

private:
    [[nodiscard]] QWidget *makeToolBar();
    void setUpView();
    [[nodiscard]] bool followsSelection() const;
    void applyScope();
    void showLinesOrHint();
    void copyLines() const;

    ProjectContext &m_context;
    LogModel *m_model;
    QComboBox *m_scope;
    QTableView *m_view;
    EmptyState *m_empty;
    QStackedWidget *m_pages;
    bool m_followsEnd = true;
};

} // namespace kiln
