#pragma once

#include "ui/models/thumbnail_model.h"

#include <QListView>

namespace kiln {

class ResourceTreeView;

/// Pictures of the resources in the branch that is selected in a tree. The two share one selection.
/// While hidden, it does no work.
class ThumbnailGrid : public QListView
{
    Q_OBJECT

public:
    ThumbnailGrid(ResourceModel &resources, ResourceTreeView &treeView, ThumbnailModel::Thumbnailer thumbnailer,
                  QWidget *parent = nullptr);

    static constexpr int usualSide = 96;
    void setPictureSide(int side);

protected:
    void dataChanged(const QModelIndex &topLeft, const QModelIndex &bottomRight, const QList<int> &roles) override;
    void showEvent(QShowEvent *event) override;
    void startDrag(Qt::DropActions actions) override;

private:
    [[nodiscard]] int scopeFor(int node) const;
    void followTree();
    void leadTree();

    ResourceModel &m_resources;
    ResourceTreeView &m_treeView;
    ThumbnailModel *m_thumbnails;
    quint64 m_scopeKey = 0;
    int m_scrollBeforeReset = 0;
    bool m_isSyncing = false;
};

} // namespace kiln
