#pragma once

#include "ui/previews/scene/scene.h"

#include <QAbstractItemModel>

namespace kiln::previews {

/// A scene's nodes as a tree, each with a check box for its visibility.
class OutlineModel : public QAbstractItemModel
{
    Q_OBJECT

public:
    using QAbstractItemModel::QAbstractItemModel;

    [[nodiscard]] const ScenePtr &scene() const { return m_scene; }
    /// Null for no rows. The user's check marks stay, until forgetVisibility().
    void setScene(ScenePtr scene);
    /// By SceneNode::key, where the user chose.
    [[nodiscard]] const QHash<QString, bool> &visibility() const { return m_visibility; }
    void forgetVisibility();
    /// Null for an invalid index.
    [[nodiscard]] const SceneNode *nodeAt(const QModelIndex &index) const;
    [[nodiscard]] QModelIndex indexOf(const QString &key) const;

    [[nodiscard]] QModelIndex index(int row, int column, const QModelIndex &parent = {}) const override;
    [[nodiscard]] QModelIndex parent(const QModelIndex &child) const override;
    [[nodiscard]] int rowCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex &index) const override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;

private:
    [[nodiscard]] std::span<const int> childrenOf(const QModelIndex &parent) const;

    ScenePtr m_scene;
    QHash<QString, bool> m_visibility;
};

} // namespace kiln::previews
