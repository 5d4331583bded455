#pragma once

#include <QScrollArea>

namespace kiln::previews {

/// Shows one card large, with the others as a strip below it. With none leading, it gives them equal sizes, in as
/// many columns as leave the most room for a picture. Scrolls if they get too small.
class CardGrid : public QScrollArea
{
public:
    explicit CardGrid(QWidget *parent = nullptr);

    /// Shows these, and hides the others. Cards are children of widget().
    void arrange(const QWidgetList &cards, QWidget *leading = nullptr);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void place();
    void placeAroundLeading();

    QWidgetList m_cards;
    QWidget *m_leading = nullptr;
};

} // namespace kiln::previews
