#pragma once

#include "ui/context/project_context.h"

#include <QWidget>

class QCheckBox;
class QStackedWidget;
class QTreeView;

namespace kiln {

class ProblemList;
class ProblemModel;

/// One list of everything that wants attention. A click selects the resource, and a double click opens
/// the file. Its window title counts the errors and warnings.
class ProblemsPanel : public QWidget
{
    Q_OBJECT

public:
    explicit ProblemsPanel(ProjectContext &context, QWidget *parent = nullptr);

    /// Lists what a command said too, until the next snapshot.
    void addDiagnostics(const Diagnostics &diagnostics);

Q_SIGNALS:
    /// The user wants files of this type built by the built-in that was offered.
    void builtInChosen(const QString &extension);
    /// The user wants these files left out.
    void ignoreChosen(const QStringList &files);

private:
    [[nodiscard]] QWidget *makeToolBar();
    void setUpView();
    void showProblems();
    void offerFixes();
    /// The files of the problem at `index`, but for one.
    [[nodiscard]] QStringList filesAt(const QModelIndex &index, const QString &except = {}) const;
    void copyReport();
    [[nodiscard]] QModelIndex unhandledType() const;

    ProjectContext &m_context;
    ProblemList *m_list;
    ProblemModel *m_model;
    QTreeView *m_view;
    QCheckBox *m_includeStale;
    QAction *m_copy = nullptr;
    QAction *m_useBuiltIn = nullptr;
    QAction *m_ignore = nullptr;
    QAction *m_keep = nullptr;
    QStackedWidget *m_pages;
    QSet<QString> m_knownErrors;
};

} // namespace kiln
