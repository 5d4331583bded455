#include "ui/previews/scene/outline_model.h"

#include "ui/style/plain_text.h"

namespace kiln::previews {

void OutlineModel::setScene(ScenePtr scene)
{
    beginResetModel();
    m_scene = std::move(scene);
    endResetModel();
}

void OutlineModel::forgetVisibility()
{
    beginResetModel();
    m_visibility.clear();
    endResetModel();
}

const SceneNode *OutlineModel::nodeAt(const QModelIndex &index) const
{
    return index.isValid() ? &m_scene->nodes[index.internalId()] : nullptr;
}

QModelIndex OutlineModel::indexOf(const QString &key) const
{
    if (!m_scene)
        return {};
    const auto node = std::ranges::find(m_scene->nodes, key, &SceneNode::key);
    return node == m_scene->nodes.end() ? QModelIndex()
                                        : createIndex(node->row, 0, quintptr(node - m_scene->nodes.begin()));
}

std::span<const int> OutlineModel::childrenOf(const QModelIndex &parent) const
{
    if (!m_scene)
        return {};
    return parent.isValid() ? nodeAt(parent)->children : m_scene->roots;
}

QModelIndex OutlineModel::index(int row, int column, const QModelIndex &parent) const
{
    return hasIndex(row, column, parent) ? createIndex(row, column, quintptr(childrenOf(parent)[row])) : QModelIndex();
}

QModelIndex OutlineModel::parent(const QModelIndex &child) const
{
    const int number = child.isValid() ? nodeAt(child)->parent : -1;
    return number < 0 ? QModelIndex() : createIndex(m_scene->nodes[number].row, 0, quintptr(number));
}

int OutlineModel::rowCount(const QModelIndex &parent) const
{
    return int(childrenOf(parent).size());
}

int OutlineModel::columnCount(const QModelIndex &) const
{
    return 1;
}

Qt::ItemFlags OutlineModel::flags(const QModelIndex &index) const
{
    return index.isValid() ? Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsUserCheckable : Qt::NoItemFlags;
}

QVariant OutlineModel::data(const QModelIndex &index, int role) const
{
    const SceneNode *node = nodeAt(index);
    if (!node)
        return {};
    switch (role) {
    case Qt::DisplayRole:
        return !node->name.isEmpty() ? node->name : !node->type.isEmpty() ? node->type : Tr::tr("(no name)");
    case Qt::ToolTipRole:
        return plainToolTip((node->name + u'\n' + node->type).trimmed());
    case Qt::CheckStateRole:
        return m_visibility.value(node->key, node->isVisible) ? Qt::Checked : Qt::Unchecked;
    default:
        return {};
    }
}

bool OutlineModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    if (!index.isValid() || role != Qt::CheckStateRole)
        return false;
    m_visibility[nodeAt(index)->key] = value.toInt() == Qt::Checked;
    Q_EMIT dataChanged(index, index, {role});
    return true;
}

} // namespace kiln::previews
