#include "ui/panels/thumbnail_grid.h"

#include "ui/models/state_look.h"
#include "ui/panels/resource_tree_view.h"

#include <QDrag>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QTextLayout>

namespace kiln {
namespace {

constexpr int padding = 7;

/// A picture, with two lines of the file's name and its state below.
class TileDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &) const override
    {
        const int pictureSide = option.decorationSize.width();
        return {pictureSide + 2 * padding, pictureSide + 2 * padding + 3 * option.fontMetrics.height()};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        painter->save();
        painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        if (option.state & (QStyle::State_Selected | QStyle::State_HasFocus)) {
            painter->setPen(themeColor(Tone::Accent));
            painter->setBrush(option.state & QStyle::State_Selected ? themeColor(Tone::Selection) : QBrush());
            painter->drawRoundedRect(QRectF(option.rect).adjusted(1.5, 1.5, -1.5, -1.5), 8, 8);
        }
        const int pictureSide = option.decorationSize.width();
        const QRect frame(option.rect.topLeft() + QPoint(padding, padding), QSize(pictureSide, pictureSide));
        paintPicture(*painter, frame, index.data(Qt::DecorationRole));

        QRect line(frame.left(), frame.bottom() + padding - 1, pictureSide, option.fontMetrics.height());
        const auto write = [&](const QStringList &texts, Tone tone) {
            painter->setPen(themeColor(tone));
            for (const QString &text : texts) {
                painter->drawText(line, Qt::AlignVCenter | Qt::TextSingleLine, text);
                line.translate(0, line.height());
            }
        };
        const QStringList name = inTwoLines(index.data().toString(), option, line.width());
        write(name, Tone::Text);
        index.data(ThumbnailModel::StateIconRole)
            .value<QIcon>()
            .paint(painter, QRect(line.topLeft(), QSize(13, line.height())));
        line.adjust(17, 0, 0, 0);
        const QString state = index.data(Qt::AccessibleDescriptionRole).toString();
        write(name.size() == 1 ? inTwoLines(state, option, line.width())
                               : QStringList{option.fontMetrics.elidedText(state, Qt::ElideRight, line.width())},
              Tone(index.data(ThumbnailModel::StateToneRole).toInt()));
        painter->restore();
    }

private:
    static QStringList inTwoLines(QString name, const QStyleOptionViewItem &option, int width)
    {
        // A space of no width lets the line break before an extension, or after an underscore.
        name.replace(u'.', u"\u200b."_s).replace(u'_', u"_\u200b"_s);
        QTextOption wrapping;
        wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        QTextLayout layout(name, option.font);
        layout.setTextOption(wrapping);
        layout.beginLayout();
        QTextLine first = layout.createLine();
        first.setLineWidth(width);
        const QString rest = name.mid(first.textLength());
        return rest.isEmpty() ? QStringList{name}
                              : QStringList{name.first(first.textLength()),
                                            option.fontMetrics.elidedText(rest, Qt::ElideMiddle, width)};
    }

    static void paintPicture(QPainter &painter, const QRect &frame, const QVariant &decoration)
    {
        painter.setPen(Qt::NoPen);
        painter.setBrush(themeColor(Tone::Sunken));
        painter.drawRoundedRect(frame, 5, 5);
        if (decoration.typeId() == QMetaType::QIcon)
            return decoration.value<QIcon>().paint(&painter, frame.marginsRemoved(QMargins() + frame.width() / 3));
        const auto picture = decoration.value<QPixmap>();
        QRectF place({}, QSizeF(picture.size()).scaled(frame.size(), Qt::KeepAspectRatio));
        place.moveCenter(QRectF(frame).center());
        QBrush brush(picture);
        const qreal scale = place.width() / picture.width();
        brush.setTransform(QTransform::fromTranslate(place.left(), place.top()).scale(scale, scale));
        painter.setBrush(brush);
        painter.drawRoundedRect(place, 5, 5);
    }
};

} // namespace

ThumbnailGrid::ThumbnailGrid(ResourceModel &resources, ResourceTreeView &treeView,
                             ThumbnailModel::Thumbnailer thumbnailer, QWidget *parent)
    : QListView(parent), m_resources(resources), m_treeView(treeView),
      m_thumbnails(new ThumbnailModel(resources, std::move(thumbnailer), this))
{
    setAccessibleName(tr("Thumbnails"));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setLayoutMode(Batched);
    setBatchSize(2000);
    setSpacing(2);
    setIconSize({usualSide, usualSide});
    setVerticalScrollMode(ScrollPerPixel);
    setSelectionMode(ExtendedSelection);
    setDragDropMode(DragOnly);
    setItemDelegate(new TileDelegate(this));
    setModel(m_thumbnails);

    connect(&resources, &ResourceModel::modelAboutToBeReset, this,
            [this] { m_scrollBeforeReset = verticalScrollBar()->value(); });
    connect(&treeView, &ResourceTreeView::selectedItemsChanged, this, &ThumbnailGrid::followTree);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, &ThumbnailGrid::leadTree);
}

void ThumbnailGrid::showEvent(QShowEvent *event)
{
    QListView::showEvent(event);
    setPictureSide(iconSize().width());
    followTree();
}

/// Qt would carry whole tiles, which hide the folder under the pointer.
void ThumbnailGrid::startDrag(Qt::DropActions)
{
    QMimeData *files = m_thumbnails->mimeData(selectedIndexes());
    if (!files)
        return;
    auto *drag = new QDrag(this);
    drag->setMimeData(files);
    drag->setPixmap(viewport()->grab(visualRect(currentIndex())).scaledToWidth(48, Qt::SmoothTransformation));
    drag->setHotSpot({-16, -16});
    drag->exec(Qt::MoveAction);
}

void ThumbnailGrid::setPictureSide(int side)
{
    setIconSize({side, side});
    m_thumbnails->setPictureSize(qRound(side * devicePixelRatio()));
}

/// All tiles have one size, so there is nothing to lay out, and no need to visit each.
void ThumbnailGrid::dataChanged(const QModelIndex &, const QModelIndex &, const QList<int> &)
{
    viewport()->update();
}

int ThumbnailGrid::scopeFor(int node) const
{
    const ResourceTree &tree = m_resources.tree();
    if (tree.row(node)) {
        // Choosing a picture must not narrow the grid to its folder.
        for (int above = tree.parent(node); above != ResourceTree::root; above = tree.parent(above)) {
            if (tree.key(above) == m_scopeKey)
                return above;
        }
        return tree.parent(node);
    }
    // Above the platforms, each picture would come once for each of them.
    while (!tree.children(node).empty() && tree.kind(tree.children(node).front()) <= ResourceTree::Kind::Platform)
        node = tree.children(node).front();
    return node;
}

void ThumbnailGrid::followTree()
{
    if (m_isSyncing || !isVisible())
        return;
    const QScopedValueRollback syncing(m_isSyncing, true);
    const int current = m_resources.tree().assetOf(ResourceModel::nodeOf(m_treeView.currentIndex()));
    const int scope = scopeFor(current);
    const bool isSameScope = std::exchange(m_scopeKey, m_resources.tree().key(scope)) == m_resources.tree().key(scope);
    m_thumbnails->setScope(scope);
    if (!isSameScope)
        scrollToTop();
    selectionModel()->setCurrentIndex(m_thumbnails->indexOf(current), m_treeView.selectionModel()->hasSelection()
                                                                          ? QItemSelectionModel::ClearAndSelect
                                                                          : QItemSelectionModel::Clear);
    if (const int scroll = std::exchange(m_scrollBeforeReset, 0); scroll > 0 && isSameScope) {
        executeDelayedItemsLayout();
        verticalScrollBar()->setValue(scroll);
    }
}

void ThumbnailGrid::leadTree()
{
    if (m_isSyncing)
        return;
    const QScopedValueRollback syncing(m_isSyncing, true);
    std::vector<int> nodes;
    for (const QModelIndex &index : selectionModel()->selectedIndexes())
        nodes.insert(index == currentIndex() ? nodes.begin() : nodes.end(), m_thumbnails->nodeAt(index));
    m_treeView.selectNodes(nodes);
}

} // namespace kiln
