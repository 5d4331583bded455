#pragma once

#include "ui/models/resource_model.h"

#include <QCache>
#include <QPixmap>

namespace kiln {

/// The resources below one node of a ResourceModel, as a flat list with pictures. Only the pictures
/// that a view asks for are made, off the GUI thread, the latest request first.
class ThumbnailModel : public QAbstractListModel
{
    Q_OBJECT

public:
    /// Called on another thread. A null image leaves the icon of the resource's type.
    using Thumbnailer = std::function<QImage(const SnapshotPtr &, const PlatformRow &, int size)>;
    /// Both are of the worst platform. Qt::AccessibleDescriptionRole has the words.
    enum Role { StateIconRole = Qt::UserRole, StateToneRole };

    ThumbnailModel(const ResourceModel &resources, Thumbnailer thumbnailer, QObject *parent = nullptr);

    /// `ResourceTree::none` for no rows, as after each reset of the resources.
    void setScope(int node);
    void setPictureSize(int pixels);

    [[nodiscard]] int nodeAt(const QModelIndex &index) const { return m_nodes[index.row()]; }
    [[nodiscard]] QModelIndex indexOf(int node) const;
    [[nodiscard]] int rowCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex &index) const override;
    [[nodiscard]] QMimeData *mimeData(const QModelIndexList &indexes) const override;
    [[nodiscard]] Qt::DropActions supportedDragActions() const override { return Qt::MoveAction; }

private:
    struct Subject
    {
        SnapshotPtr snapshot;
        const TargetSnapshot *target = nullptr;
        ResourceRow row;
    };
    struct Made
    {
        Subject subject;
        QImage image;
    };
    struct Picture
    {
        QPixmap pixmap;
        QString version;
        std::weak_ptr<const Snapshot> snapshot;
    };

    [[nodiscard]] QVariant pictureOf(int node) const;
    void forgetWish(const Subject &subject) const;
    void loadNext() const;
    void store(const Made &made);
    void announceChange();

    const ResourceModel &m_resources;
    Thumbnailer m_thumbnailer;
    int m_scope = ResourceTree::none;
    int m_pictureSize = 96;
    std::vector<int> m_nodes;
    QCache<QString, Picture> m_pictures;
    mutable QList<Subject> m_wanted;
    mutable LatestJob<Made> m_loader;
};

} // namespace kiln
