#pragma once

#include "core/release/sizes/treemap.h"
#include "ui/sizes/size_model.h"

#include <QPixmap>
#include <QWidget>

namespace kiln::sizes {

/// An Outline as nested tiles whose areas are their sizes, with a legend below. GUI thread only.
class TreemapView : public QWidget
{
    Q_OBJECT

public:
    /// What the colours bring out.
    enum class Emphasis { Types, Growth, Duplicates, Unused, Copies };

    explicit TreemapView(QWidget *parent = nullptr);

    /// Stays on the same group, if the new outline has it.
    void setOutline(OutlinePtr outline, const QList<std::pair<QString, qint64>> &typeSizes);
    void setEmphasis(Emphasis emphasis);
    /// The group that fills the view.
    [[nodiscard]] int top() const { return m_top; }
    void zoomTo(int node);
    /// Outlines a node, or the tile that stands for it, and zooms out if it is out of sight. The root marks nothing.
    void mark(int node);
    [[nodiscard]] const std::vector<Tile> &tiles() const { return m_tiles; }

Q_SIGNALS:
    void picked(int node);
    /// A resource was double-clicked, or Enter pressed on it.
    void activated(int node);
    void zoomed();

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    [[nodiscard]] int headingHeight() const;
    void layOut();
    void paintTile(QPainter &painter, const Tile &tile) const;
    void paintLegend(QPainter &painter) const;
    [[nodiscard]] QColor colorOf(const Tile &tile) const;
    [[nodiscard]] QString labelOf(const Tile &tile) const;
    [[nodiscard]] const Tile *tileAt(QPointF point) const;
    [[nodiscard]] const Tile *tileFor(int node) const;
    void hover(const Tile *tile);
    void enter(int node);
    void step(int rows);

    OutlinePtr m_outline = std::make_shared<Outline>();
    QList<std::pair<QString, qint64>> m_typeSizes;
    Emphasis m_emphasis = Emphasis::Types;
    int m_top = SizeTree::root;
    int m_marked = SizeTree::root;
    std::vector<Tile> m_tiles;
    const Tile *m_hovered = nullptr;
    QPixmap m_picture; ///< All but the outlines, which follow the pointer. Null once outdated.
};

} // namespace kiln::sizes
