#pragma once

#include "ui/sizes/size_model.h"

#include <QStackedWidget>

class QTreeView;

namespace kiln {
class EmptyState;
}

namespace kiln::sizes {

/// An Outline as a tree view, or a message while it is empty. GUI thread only.
class SizeList : public QStackedWidget
{
    Q_OBJECT

public:
    /// `note` stands above the rows.
    SizeList(const QString &title, const QString &note = {}, QWidget *parent = nullptr);

    [[nodiscard]] const Outline &outline() const { return m_model->outline(); }
    /// What is selected and what is open stay, where the new outline has them.
    void setOutline(const OutlinePtr &outline);
    void setEmptyMessage(const QString &iconName, const QString &title, const QString &hint);
    /// The root if nothing is selected.
    [[nodiscard]] int current() const;
    void select(int node);

Q_SIGNALS:
    void currentChanged();
    void activated();

private:
    SizeModel *m_model;
    QTreeView *m_view;
    EmptyState *m_empty;
    QSet<int> m_expanded;
};

} // namespace kiln::sizes
