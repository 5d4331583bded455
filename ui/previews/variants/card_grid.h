#pragma once

#include <QScrollArea>

namespace kiln::previews {

/// Gives cards equal sizes, in as many columns as leave the most room for a picture. Scrolls if they get too small.
class CardGrid : public QScrollArea
{
public:
    explicit CardGrid(QWidget *parent = nullptr);

    /// Shows these, and hides the others. Cards are children of widget().
    void arrange(const QWidgetList &cards);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void place();

    QWidgetList m_cards;
};

} // namespace kiln::previews
