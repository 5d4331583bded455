#include "ui/sizes/treemap_view.h"

#include "core/base/text.h"
#include "core/release/publish/review.h"
#include "ui/style/plain_text.h"
#include "ui/style/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace kiln::sizes {
namespace {

constexpr QRgb grewColor = 0xe5604f;
constexpr QRgb shrankColor = 0x4fae72;
constexpr int textMargin = 6;

/// On whole pixels, with a gap to its neighbours.
QRect faceOf(const Tile &tile)
{
    return {tile.rect.topLeft().toPoint() + QPoint(1, 1), tile.rect.bottomRight().toPoint() - QPoint(2, 2)};
}

/// `color` as a tile shows it: soft enough for the theme's text, and fading as `share` falls.
QColor tint(const QColor &color, double share)
{
    const QColor ground = themeColor(Tone::Sunken);
    const double full = ground.lightness() < 128 ? 0.52 : 0.62;
    const auto strength = float(share > 0 ? full * (0.4 + 0.6 * std::min(share, 1.0)) : 0);
    return QColor::fromRgbF(std::lerp(ground.redF(), color.redF(), strength),
                            std::lerp(ground.greenF(), color.greenF(), strength),
                            std::lerp(ground.blueF(), color.blueF(), strength));
}

void drawElided(QPainter &painter, const QRect &line, const QString &text)
{
    painter.drawText(line, Qt::AlignVCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, line.width()));
}

QFont withWeight(QFont font, QFont::Weight weight)
{
    font.setWeight(weight);
    return font;
}

} // namespace

TreemapView::TreemapView(QWidget *parent) : QWidget(parent)
{
    setAccessibleName(tr("Treemap"));
    setAccessibleDescription(tr("Arrow keys choose a tile, Enter opens it, and Backspace goes up."));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(240, 180);
}

void TreemapView::setOutline(OutlinePtr outline, const QList<std::pair<QString, qint64>> &typeSizes)
{
    const QStringList path = m_outline->tree.pathOf(m_top);
    m_outline = std::move(outline);
    m_typeSizes = typeSizes;
    m_marked = SizeTree::root;
    zoomTo(m_outline->tree.nearest(path));
}

void TreemapView::setEmphasis(Emphasis emphasis)
{
    m_emphasis = emphasis;
    m_picture = {};
    update();
}

void TreemapView::zoomTo(int node)
{
    m_top = node;
    layOut();
    Q_EMIT zoomed();
}

void TreemapView::mark(int node)
{
    const SizeTree &tree = m_outline->tree;
    m_marked = node;
    const QList<int> lineage = tree.lineage(node);
    int top = m_top;
    while (node != SizeTree::root && top != SizeTree::root && !lineage.contains(top))
        top = tree[top].parent;
    if (top != m_top)
        zoomTo(top);
    update();
}

int TreemapView::headingHeight() const
{
    return fontMetrics().height() + 7;
}

void TreemapView::layOut()
{
    m_hovered = nullptr;
    const QRectF area(0, 0, width(), std::max(height() - headingHeight() - textMargin, 0));
    m_tiles = layOutTreemap(m_outline->tree, m_top, area, headingHeight());
    m_picture = {};
    update();
}

QColor TreemapView::colorOf(const Tile &tile) const
{
    const Weight &weight = tile.weight;
    if (m_emphasis == Emphasis::Growth)
        return tint(weight.growth > 0 ? grewColor : shrankColor, double(qAbs(weight.growth)) / double(weight.size));
    const qint64 marked = m_emphasis == Emphasis::Duplicates ? weight.duplicated
                          : m_emphasis == Emphasis::Unused   ? weight.unused
                          : m_emphasis == Emphasis::Copies   ? weight.copied
                                                             : weight.size;
    return tint(m_outline->report->typeColors.value(tile.type), double(marked) / double(weight.size));
}

QString TreemapView::labelOf(const Tile &tile) const
{
    return tile.kind == Tile::Kind::Rest ? tr("%L1 smaller").arg(tile.weight.count) : m_outline->tree[tile.node].label;
}

void TreemapView::paintTile(QPainter &painter, const Tile &tile) const
{
    const QRect face = faceOf(tile);
    const bool isFrame = tile.kind == Tile::Kind::Frame;
    painter.setPen(isFrame ? QPen(themeColor(Tone::Border)) : QPen(Qt::NoPen));
    painter.setBrush(!isFrame ? colorOf(tile) : themeColor(tile.depth % 2 == 0 ? Tone::Window : Tone::Panel));
    if (isFrame)
        painter.drawRoundedRect(QRectF(face).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    else if (std::min(face.width(), face.height()) < headingHeight())
        painter.fillRect(face, painter.brush());
    else
        painter.drawRoundedRect(face, 4, 4);

    const int lineHeight = fontMetrics().height();
    QRect line(face.left() + textMargin, face.top() + (isFrame ? 3 : 4), face.width() - 2 * textMargin, lineHeight);
    if (line.width() < 2 * lineHeight || face.height() < lineHeight + 8)
        return;
    const bool showsGrowth = m_emphasis == Emphasis::Growth && tile.weight.growth != 0;
    const QString figure = showsGrowth ? formatGrowth(tile.weight.growth) : formatSize(tile.weight.size);
    const int figureWidth = fontMetrics().horizontalAdvance(figure);
    const int figureStart =
        textMargin + QFontMetrics(withWeight(font(), QFont::DemiBold)).horizontalAdvance(labelOf(tile));

    QColor ink = themeColor(Tone::Text);
    painter.setPen(ink);
    painter.setFont(withWeight(font(), isFrame ? QFont::DemiBold : QFont::Medium));
    drawElided(painter, line, labelOf(tile));
    ink.setAlphaF(0.8F);
    painter.setPen(isFrame ? themeColor(Tone::Muted) : ink);
    painter.setFont(font());
    line.adjust(isFrame ? figureStart : 0, isFrame ? 0 : lineHeight, 0, isFrame ? 0 : lineHeight);
    if (figureWidth <= line.width() && line.bottom() + 3 < face.bottom())
        painter.drawText(line, Qt::AlignVCenter, figure);
}

void TreemapView::paintLegend(QPainter &painter) const
{
    constexpr int swatchSide = 10;
    QRect rest(2, height() - headingHeight(), width() - 2, headingHeight());
    painter.setFont(font());
    const auto addEntry = [&](const QColor &color, const QString &name, const QString &figure) {
        const int nameWidth = fontMetrics().horizontalAdvance(name + u' ');
        const int whole = swatchSide + textMargin + nameWidth + fontMetrics().horizontalAdvance(figure);
        if (whole <= rest.width()) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(tint(color, 1));
            painter.drawRoundedRect(rest.left(), rest.center().y() - swatchSide / 2 + 1, swatchSide, swatchSide, 3, 3);
            painter.setPen(themeColor(Tone::Text));
            painter.drawText(rest.adjusted(swatchSide + textMargin, 0, 0, 0), Qt::AlignVCenter, name);
            painter.setPen(themeColor(Tone::Muted));
            painter.drawText(rest.adjusted(swatchSide + textMargin + nameWidth, 0, 0, 0), Qt::AlignVCenter, figure);
        }
        rest.setLeft(rest.left() + whole + 16);
    };
    if (m_emphasis == Emphasis::Growth) {
        addEntry(grewColor, tr("Grew"), {});
        return addEntry(shrankColor, tr("Shrank"), {});
    }
    for (const auto &[type, size] : m_typeSizes)
        addEntry(m_outline->report->typeColors.value(type), type, formatSize(size));
}

void TreemapView::paintEvent(QPaintEvent *)
{
    if (m_picture.isNull() || m_picture.devicePixelRatio() != devicePixelRatio()) {
        m_picture = QPixmap(size() * devicePixelRatio());
        m_picture.setDevicePixelRatio(devicePixelRatio());
        m_picture.fill(themeColor(Tone::Panel));
        QPainter painter(&m_picture);
        painter.setRenderHint(QPainter::Antialiasing);
        for (const Tile &tile : m_tiles)
            paintTile(painter, tile);
        paintLegend(painter);
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_picture);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto &[tile, tone] : {std::pair(m_hovered, Tone::Muted), std::pair(tileFor(m_marked), Tone::Text)}) {
        painter.setPen(QPen(themeColor(tone), 2));
        if (tile)
            painter.drawRoundedRect(faceOf(*tile), 4, 4);
    }
}

const Tile *TreemapView::tileAt(QPointF point) const
{
    const auto innermost =
        std::find_if(m_tiles.rbegin(), m_tiles.rend(), [&](const Tile &tile) { return tile.rect.contains(point); });
    return innermost == m_tiles.rend() ? nullptr : &*innermost;
}

const Tile *TreemapView::tileFor(int node) const
{
    if (node == m_top || m_outline->tree[node].weight.size == 0)
        return nullptr;
    const QList<int> lineage = m_outline->tree.lineage(node) << SizeTree::root;
    const Tile *found = nullptr;
    for (const Tile &tile : m_tiles) {
        // A group's rest comes after its other parts, so it counts only if none of those did.
        const bool isBetter =
            tile.kind != Tile::Kind::Rest || (tile.node != node && (!found || found->node == tile.node));
        if (isBetter && lineage.contains(tile.node))
            found = &tile;
    }
    return found;
}

void TreemapView::hover(const Tile *tile)
{
    if (std::exchange(m_hovered, tile) != tile)
        update();
}

bool TreemapView::event(QEvent *event)
{
    if (event->type() == QEvent::Leave)
        hover(nullptr);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange)
        layOut();
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const Tile *tile = tileAt(help->pos());
    if (!tile)
        return false;
    const QStringList facts = tile->kind == Tile::Kind::Rest
                                  ? QStringList{labelOf(*tile), formatSize(tile->weight.size)}
                                  : m_outline->factsOf(tile->node);
    QToolTip::showText(help->globalPos(), plainToolTip(m_outline->titleOf(tile->node) + u'\n' + facts.join(u" · ")),
                       this, faceOf(*tile));
    return true;
}

void TreemapView::resizeEvent(QResizeEvent *)
{
    layOut();
}

void TreemapView::mouseMoveEvent(QMouseEvent *event)
{
    hover(tileAt(event->position()));
}

void TreemapView::mousePressEvent(QMouseEvent *event)
{
    if (event->button() != Qt::LeftButton)
        return zoomTo(std::max(m_outline->tree[m_top].parent, SizeTree::root));
    if (const Tile *tile = tileAt(event->position()))
        Q_EMIT picked(tile->node);
}

void TreemapView::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (event->button() != Qt::LeftButton)
        return mousePressEvent(event);
    if (const Tile *tile = tileAt(event->position()))
        enter(tile->node);
}

void TreemapView::enter(int node)
{
    if (m_outline->resourceAt(node))
        Q_EMIT activated(node);
    else
        zoomTo(node);
}

void TreemapView::step(int rows)
{
    const SizeTree &tree = m_outline->tree;
    const bool isInside = tileFor(m_marked) != nullptr;
    const std::vector<int> &siblings = tree[isInside ? tree[m_marked].parent : m_top].children;
    if (!siblings.empty())
        Q_EMIT picked(siblings[isInside ? std::clamp(tree[m_marked].row + rows, 0, int(siblings.size()) - 1) : 0]);
}

void TreemapView::keyPressEvent(QKeyEvent *event)
{
    switch (event->key()) {
    case Qt::Key_Left:
    case Qt::Key_Up:
        return step(-1);
    case Qt::Key_Right:
    case Qt::Key_Down:
        return step(1);
    case Qt::Key_Return:
    case Qt::Key_Enter:
        return enter(m_marked == SizeTree::root ? m_top : m_marked);
    case Qt::Key_Backspace:
        return zoomTo(std::max(m_outline->tree[m_top].parent, SizeTree::root));
    default:
        QWidget::keyPressEvent(event);
    }
}

} // namespace kiln::sizes
