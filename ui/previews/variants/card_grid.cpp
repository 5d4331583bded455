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

void CardGrid::arrange(const QWidgetList &cards, QWidget *leading)
{
    m_cards = cards;
    m_leading = leading;
    place();
    for (QWidget *card : widget()->findChildren<QWidget *>(Qt::FindDirectChildrenOnly))
        card->setVisible(cards.contains(card));
}

void CardGrid::resizeEvent(QResizeEvent *event)
{
    QScrollArea::resizeEvent(event);
    place();
}

void CardGrid::placeAroundLeading()
{
    constexpr int narrowest = 120;
    constexpr int widest = 190;
    const QSize room = viewport()->size();
    const int count = int(m_cards.size()) - 1;
    const int columns = std::clamp((room.width() - gap) / (narrowest + gap), 1, std::max(count, 1));
    const QSize size(std::min((room.width() - gap) / columns - gap, widest), std::clamp(room.height() / 5, 96, 160));
    const int stripHeight = rowsFor(count, columns) * (size.height() + gap);
    const int top = std::max(room.height() - stripHeight, smallestCard.height() + 2 * gap);
    m_leading->setGeometry(gap, gap, room.width() - 2 * gap, top - 2 * gap);
    for (int number = 0; QWidget * card : std::as_const(m_cards)) {
        if (card == m_leading)
            continue;
        card->setGeometry(
            {{gap + number % columns * (size.width() + gap), top + number / columns * (size.height() + gap)}, size});
        ++number;
    }
    widget()->resize(room.width(), top + stripHeight);
}

void CardGrid::place()
{
    if (m_leading)
        return placeAroundLeading();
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
