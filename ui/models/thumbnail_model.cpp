#include "ui/models/thumbnail_model.h"

#include "ui/style/icons.h"
#include "ui/style/plain_text.h"

namespace kiln {
namespace {

// Both are well above what one screen shows.
constexpr int maxKeptPictures = 1000;
constexpr int maxWantedPictures = 500;

} // namespace

ThumbnailModel::ThumbnailModel(const ResourceModel &resources, Thumbnailer thumbnailer, QObject *parent)
    : QAbstractListModel(parent), m_resources(resources), m_thumbnailer(std::move(thumbnailer)),
      m_pictures(maxKeptPictures), m_loader([this](const auto &picture) { store(*picture); })
{
    connect(&resources, &ResourceModel::modelAboutToBeReset, this, [this] { setScope(ResourceTree::none); });
    connect(&resources, &ResourceModel::totalsChanged, this, &ThumbnailModel::announceChange);
}

void ThumbnailModel::setScope(int node)
{
    if (std::exchange(m_scope, node) == node)
        return;
    beginResetModel();
    m_nodes = node == ResourceTree::none ? std::vector<int>() : m_resources.tree().resourcesBelow(node);
    m_wanted.clear();
    endResetModel();
}

void ThumbnailModel::setPictureSize(int pixels)
{
    if (std::exchange(m_pictureSize, pixels) != pixels)
        m_pictures.clear();
}

QModelIndex ThumbnailModel::indexOf(int node) const
{
    return index(int(std::ranges::find(m_nodes, node) - m_nodes.begin()));
}

int ThumbnailModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_nodes.size());
}

QVariant ThumbnailModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const ResourceRow &row = *m_resources.tree().row(nodeAt(index));
    switch (role) {
    case Qt::DisplayRole:
        return fileNameOf(row.source).toString();
    case Qt::DecorationRole:
        return pictureOf(row);
    case Qt::ToolTipRole:
        return plainToolTip((row.source + '\n' + row.reason).trimmed());
    case Qt::AccessibleDescriptionRole:
        return stateLabel(row.state);
    case StateRole:
        return int(row.state);
    default:
        return {};
    }
}

QVariant ThumbnailModel::pictureOf(const ResourceRow &row) const
{
    const auto &project = m_resources.tree().snapshot().project;
    if (!project)
        return typeIcon(row.type);
    // An edit shows in one of these, without a look at the disk.
    const QString file = project->absolute(row.source);
    const QString key =
        u"%1/%2/%3/"_s.arg(row.sourceSize).arg(int(row.state)).arg(row.built ? row.built->id : 0) + file;
    if (const QPixmap *picture = m_pictures.object(key))
        return picture->isNull() ? QVariant(typeIcon(row.type)) : QVariant(*picture);

    m_wanted.removeIf([&key](const Picture &wanted) { return wanted.key == key; });
    m_wanted.append({key, file});
    if (m_wanted.size() > maxWantedPictures)
        m_wanted.removeFirst();
    loadNext();
    return typeIcon(row.type);
}

void ThumbnailModel::loadNext() const
{
    if (m_wanted.isEmpty() || !m_loader.isIdle())
        return;
    m_loader.request([picture = m_wanted.takeLast(), thumbnailer = m_thumbnailer, size = m_pictureSize] {
        return Picture{picture.key, picture.file, thumbnailer(picture.file, size)};
    });
}

void ThumbnailModel::store(const Picture &picture)
{
    m_pictures.insert(picture.key, new QPixmap(QPixmap::fromImage(picture.image)));
    m_wanted.removeIf([&picture](const Picture &wanted) { return wanted.key == picture.key; });
    if (!picture.image.isNull())
        announceChange();
    loadNext();
}

void ThumbnailModel::announceChange()
{
    if (!m_nodes.empty())
        Q_EMIT dataChanged(index(0), index(rowCount() - 1));
}

} // namespace kiln
