#include "ui/models/thumbnail_model.h"

#include "ui/models/state_look.h"
#include "ui/models/type_icon.h"
#include "ui/style/icons.h"
#include "ui/style/plain_text.h"

namespace kiln {
namespace {

// Both are well above what one screen shows.
constexpr int maxKeptPictures = 1000;
constexpr int maxWantedPictures = 500;

QString keyOf(const TargetSnapshot &target, const ResourceRow &row)
{
    return target.platform + u':' + row.source;
}

/// An edit shows in one of these, without a look at the disk.
QString versionOf(const Project &project, const ResourceRow &row)
{
    return u"%1/%2/%3/"_s.arg(row.sourceSize).arg(int(row.state)).arg(row.built ? row.built->id : 0) + project.root;
}

bool showsOtherResources(const Project &project, const ResourceRow &row)
{
    const ProcessorInfo *info = findProcessor(project.processors, row.processor);
    return info && info->isScene;
}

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
    if (std::exchange(m_pictureSize, pixels) < pixels)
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

Qt::ItemFlags ThumbnailModel::flags(const QModelIndex &index) const
{
    return QAbstractListModel::flags(index).setFlag(Qt::ItemIsDragEnabled, index.isValid());
}

QMimeData *ThumbnailModel::mimeData(const QModelIndexList &indexes) const
{
    std::vector<int> nodes(indexes.size());
    std::ranges::transform(indexes, nodes.begin(), [this](const QModelIndex &index) { return nodeAt(index); });
    return m_resources.dragOf(nodes);
}

QVariant ThumbnailModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const ResourceTree &tree = m_resources.tree();
    const ResourceRow &row = *tree.row(tree.worstOf(nodeAt(index)));
    switch (role) {
    case Qt::DisplayRole:
        return tree.label(nodeAt(index)).toString();
    case Qt::DecorationRole:
        return pictureOf(nodeAt(index));
    case Qt::ToolTipRole:
        return plainToolTip((row.source + '\n' + row.reason).trimmed());
    case Qt::AccessibleDescriptionRole:
        return standingLabel(row);
    case StateIconRole:
        return standingIcon(row);
    case StateToneRole:
        return int(stateTone(row.state));
    default:
        return {};
    }
}

/// An outdated picture stays until its successor is made.
QVariant ThumbnailModel::pictureOf(int node) const
{
    const ResourceTree &tree = m_resources.tree();
    const Subject subject{tree.sharedSnapshot(), &tree.target(node), *tree.row(node)};
    const ResourceRow &row = subject.row;
    if (!subject.snapshot->project)
        return typeIcon(row.type);

    const Picture *picture = m_pictures.object(keyOf(*subject.target, row));
    if (!picture || picture->version != versionOf(*subject.snapshot->project, row)
        || (showsOtherResources(*subject.snapshot->project, row) && picture->snapshot.lock() != subject.snapshot)) {
        forgetWish(subject);
        m_wanted.append(subject);
        if (m_wanted.size() > maxWantedPictures)
            m_wanted.removeFirst();
        loadNext();
    }
    return picture && !picture->pixmap.isNull() ? QVariant(picture->pixmap)
                                                : QVariant(typeIcon(row.type, subject.snapshot->project.get()));
}

void ThumbnailModel::forgetWish(const Subject &subject) const
{
    m_wanted.removeIf([&subject](const Subject &wanted) {
        return wanted.row.id == subject.row.id && wanted.target == subject.target;
    });
}

void ThumbnailModel::loadNext() const
{
    if (m_wanted.isEmpty() || !m_loader.isIdle())
        return;
    m_loader.request([subject = m_wanted.takeLast(), thumbnailer = m_thumbnailer, size = m_pictureSize] {
        return Made{subject, thumbnailer(subject.snapshot, {subject.target, &subject.row}, size)};
    });
}

void ThumbnailModel::store(const Made &made)
{
    const auto &[snapshot, target, row] = made.subject;
    m_pictures.insert(keyOf(*target, row),
                      new Picture{QPixmap::fromImage(made.image), versionOf(*snapshot->project, row), snapshot});
    forgetWish(made.subject);
    announceChange();
    loadNext();
}

void ThumbnailModel::announceChange()
{
    if (!m_nodes.empty())
        Q_EMIT dataChanged(index(0), index(rowCount() - 1));
}

} // namespace kiln
