#pragma once

#include "ui/models/background.h"
#include "ui/sizes/measurement.h"

#include <QMainWindow>

class QComboBox;
class QLabel;
class QPushButton;
class QStackedWidget;
class QTabWidget;

namespace kiln {
class Editor;
class EmptyState;
class ProjectContext;
} // namespace kiln

namespace kiln::sizes {

class PackageCards;
class SizeList;
class TreemapView;

/// What the open project's packages weigh: a treemap beside budgets and lists. It follows builds and publishes
/// while it shows, and measures off the GUI thread. GUI thread only.
class SizesWindow : public QMainWindow
{
    Q_OBJECT

public:
    SizesWindow(Editor &editor, QWidget *mainWindow);

    /// Whether it shows the answer to the latest question, and no export is under way.
    [[nodiscard]] bool isSettled() const;

protected:
    void showEvent(QShowEvent *event) override;

private:
    enum Tab { Contents, Growth, Duplicates, Unused, Copies };
    struct Export
    {
        QString file;
        Result<void> outcome;
    };

    void makeToolBar();
    [[nodiscard]] QWidget *makeLists();
    [[nodiscard]] QWidget *makePicture();
    void followProject();
    void measure();
    void takeUnused(const Result<QSet<QString>> &unused);
    void present(const Measurement &measurement);
    void showVersions();
    void showTabs();
    void showTrail();
    void pick(int node);
    void select(int node);
    void takeListSelection();
    void revealSelection();
    void zoomToPackage(int package);
    void chooseExportFile();
    void chooseBudget();
    void stopCopies();

    Editor &m_editor;
    ProjectContext &m_context;
    Question m_question;
    Measurement m_shown;
    int m_selected = SizeTree::root; ///< In the outline of the contents.
    SnapshotPtr m_searchedForUnused;
    QString m_unusedProblem;

    QComboBox *m_platform = nullptr;
    QComboBox *m_since = nullptr;
    QAction *m_export = nullptr;
    QStackedWidget *m_pages;
    EmptyState *m_empty;
    PackageCards *m_cards;
    QTabWidget *m_tabs;
    std::array<SizeList *, 5> m_lists;
    QWidget *m_trail;
    TreemapView *m_treemap;
    QLabel *m_notice;
    QLabel *m_title;
    QLabel *m_facts;
    QPushButton *m_reveal;
    QPushButton *m_stopCopies = nullptr;

    LatestJob<Measurement> m_measuring;
    LatestJob<Result<QSet<QString>>> m_findingUnused;
    LatestJob<Export> m_exporting;
};

} // namespace kiln::sizes
