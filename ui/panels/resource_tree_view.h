#pragma once

#include "ui/models/resource_model.h"

#include <QTreeView>

namespace kiln {

/// The tree of resources. What is expanded, selected and scrolled to survives each new snapshot,
/// search and order.
class ResourceTreeView : public QTreeView
{
    Q_OBJECT

public:
    explicit ResourceTreeView(ResourceModel &resources, QWidget *parent = nullptr);

    [[nodiscard]] Selection selectedItems() const;
    /// Selects these nodes and no others, and scrolls to the first.
    void selectNodes(const std::vector<int> &nodes);
    /// Leaves out all but names, states and reasons, to make room for something else.
    void setCompact(bool compact);
    /// For another project.
    void forgetExpansion();

Q_SIGNALS:
    /// Also after each reset, when the same items have other nodes.
    void selectedItemsChanged();

protected:
    void dataChanged(const QModelIndex &topLeft, const QModelIndex &bottomRight, const QList<int> &roles) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    /// What the user had before a reset, by the nodes' keys.
    struct Place
    {
        QSet<quint64> selected;
        QSet<quint64> above; ///< The ancestors of those.
        quint64 current = 0;
        int scroll = 0;
        ResourceFilter filter;
    };

    [[nodiscard]] const ResourceTree &tree() const { return m_resources.tree(); }
    [[nodiscard]] std::vector<int> selectedNodes() const;
    [[nodiscard]] QHash<quint64, bool> &expansionChoices();
    [[nodiscard]] bool startsExpanded(int node) const;
    void noteExpansion(const QModelIndex &index, bool expanded);
    void rememberPlace();
    void restorePlace();
    void restoreExpansion(int parent, int &rowBudget);
    void findSelected(int parent, std::vector<int> &nodes) const;
    void applySelection(const std::vector<int> &nodes);
    [[nodiscard]] int shownPlatformCount() const;
    void fitColumns();

    ResourceModel &m_resources;
    Place m_place;
    QHash<quint64, bool> m_browsingChoices;
    QHash<quint64, bool> m_searchChoices;
    bool m_isRestoring = false;
    bool m_isCompact = false;
    int m_platformCount = -1; ///< That the columns are fitted to.
};

} // namespace kiln
