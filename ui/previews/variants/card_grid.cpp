#include "ui/previews/variants/card_grid.h"

namespace kiln::previews {
namespace {

constexpr int gap = 6;
constexpr QSize smallestCard(180, 140);
constexpr int captionsHeight = 60;

int rowsFor(int count, int columns)
{
    return (count + columns - 1) / columns;
}

QSize cardSize(QSize room, int count, int columns)
{
    return {(room.width() - gap) / columns - gap,
            std::max((room.height() - gap) / rowsFor(count, columns) - gap, smallestCard.height())};
}

int bestColumns(QSize room, int count)
{
    const auto pictureSide = [&](int columns) {
        const QSize card = cardSize(room, count, columns);
        return std::min(card.width(), card.height() - captionsHeight);
    };
    const auto scrolls = [&](int columns) { return cardSize(room, count, columns).height() == smallestCard.height(); };
    int best = 1;
    for (int columns = 2; columns <= count && cardSize(room, count, columns).width() >= smallestCard.width();
         ++columns) {
        if (pictureSide(columns) > pictureSide(best) || scrolls(best))
            best = columns;
    }
    return best;
}

} // namespace

CardGrid::CardGrid(QWidget *parent) : QScrollArea(parent)
{
    setWidget(new QWidget);
    widget()->setAutoFillBackground(false);
    viewport()->setAutoFillBackground(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus);
}

void CardGrid::arrange(const QWidgetList &cards)
{
    m_cards = cards;
    place();
    for (QWidget *card : widget()->findChildren<QWidget *>(Qt::FindDirectChildrenOnly))
        card->setVisible(cards.contains(card));
}

void CardGrid::resizeEvent(QResizeEvent *event)
{
    QScrollArea::resizeEvent(event);
    place();
}

void CardGrid::place()
{
    const int count = int(m_cards.size());
    if (count == 0)
        return;
    const int columns = bestColumns(viewport()->size(), count);
    const QSize size = cardSize(viewport()->size(), count, columns);
    for (int number = 0; number < count; ++number) {
        const QPoint corner(gap + number % columns * (size.width() + gap),
                            gap + number / columns * (size.height() + gap));
        m_cards[number]->setGeometry({corner, size});
    }
    widget()->resize(viewport()->width(), gap + rowsFor(count, columns) * (size.height() + gap));
}

} // namespace kiln::previews
