#pragma once

#include "ui/context/project_context.h"
#include "ui/models/thumbnail_model.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QSlider;
class QStackedWidget;

namespace kiln {

class EmptyState;
class ResourceTreeView;
class ThumbnailGrid;

/// The search box, the tree and the thumbnails. It is what sets the context's selection.
/// Its actions() make the menu of a right click.
class ResourceBrowser : public QWidget
{
    Q_OBJECT

public:
    ResourceBrowser(ProjectContext &context, ThumbnailModel::Thumbnailer thumbnailer, QWidget *parent = nullptr);

    [[nodiscard]] QAction *findAction() const { return m_find; }
    [[nodiscard]] QAction *thumbnailsAction() const { return m_showThumbnails; }
    [[nodiscard]] QAction *groupingAction() const { return m_groupByPlatform; }

Q_SIGNALS:
    /// The totals of what it shows, in words.
    void summaryChanged(const QString &summary);
    /// These were dragged to a folder.
    void moveRequested(const QStringList &paths, const QString &folder);

private:
    [[nodiscard]] QLayout *makeSearchRow();
    [[nodiscard]] QWidget *makeViews();
    void followContext();
    void applyFilter();
    void clearFilter();
    void listPlatforms();
    void applyGrouping();
    void showThumbnails(bool shown);
    void showTotals();
    void explainEmptiness();
    void revealPending();
    void openCurrent();

    ProjectContext &m_context;
    ResourceModel *m_resources;
    QLineEdit *m_search;
    QComboBox *m_stateChoice;
    QComboBox *m_platformChoice;
    QSlider *m_pictureSide;
    QAction *m_groupByPlatform;
    QAction *m_find;
    QAction *m_clearSearch;
    QAction *m_showThumbnails;
    ResourceTreeView *m_treeView;
    ThumbnailGrid *m_grid;
    EmptyState *m_empty;
    QStackedWidget *m_pages;
    QString m_sourceToReveal;
    QString m_platformToReveal;
};

} // namespace kiln
