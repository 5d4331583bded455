#include "ui/style/kiln_style.h"

#include "ui/style/theme.h"

#include <QPainter>
#include <QStyleOption>
#include <QToolBar>
#include <QToolButton>

namespace kiln {

KilnStyle::KilnStyle() : QProxyStyle("Fusion") {}

void KilnStyle::polish(QWidget *widget)
{
    QProxyStyle::polish(widget);
    // The spare width parts each icon from its text.
    if (auto *bar = qobject_cast<QToolBar *>(widget); bar && bar->toolButtonStyle() == Qt::ToolButtonTextBesideIcon)
        bar->setIconSize({24, 16});
    // Qt leaves a tool bar's buttons out of the keyboard's reach.
    if (qobject_cast<QToolButton *>(widget) && qobject_cast<QToolBar *>(widget->parent()))
        widget->setFocusPolicy(Qt::TabFocus);
}

void KilnStyle::drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                              const QWidget *widget) const
{
    if (element != PE_FrameFocusRect)
        return QProxyStyle::drawPrimitive(element, option, painter, widget);
    if (!(option->state & State_KeyboardFocusChange))
        return;
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(themeColor(Tone::Accent));
    painter->setBrush(Qt::NoBrush);
    painter->drawRoundedRect(QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
    painter->restore();
}

int KilnStyle::pixelMetric(PixelMetric metric, const QStyleOption *option, const QWidget *widget) const
{
    if (metric == PM_ListViewIconSize || metric == PM_ToolBarIconSize)
        metric = PM_SmallIconSize;
    return QProxyStyle::pixelMetric(metric, option, widget);
}

int KilnStyle::styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                         QStyleHintReturn *answer) const
{
    switch (hint) {
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_EtchDisabledText:
    // Activating a row opens its file, which a desktop's single click must not do.
    case SH_ItemView_ActivateItemOnSingleClick:
        return 0;
    default:
        return QProxyStyle::styleHint(hint, option, widget, answer);
    }
}

/// A panel asks for these whenever it is laid out, and Fusion would read their files each time.
QIcon KilnStyle::standardIcon(StandardPixmap which, const QStyleOption *option, const QWidget *widget) const
{
    if (which != SP_TitleBarCloseButton && which != SP_TitleBarNormalButton)
        return QProxyStyle::standardIcon(which, option, widget);
    if (!m_titleIcons.contains(which))
        m_titleIcons.insert(which, QProxyStyle::standardIcon(which, option, widget));
    return m_titleIcons.value(which);
}

} // namespace kiln
