#pragma once

#include <QHash>
#include <QProxyStyle>

namespace kiln {

/// Fusion, with the few changes that a style sheet cannot make.
class KilnStyle : public QProxyStyle
{
public:
    KilnStyle();

    using QProxyStyle::polish;
    void polish(QWidget *widget) override;
    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override;
    int pixelMetric(PixelMetric metric, const QStyleOption *option, const QWidget *widget) const override;
    int styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                  QStyleHintReturn *answer) const override;
    QIcon standardIcon(StandardPixmap which, const QStyleOption *option, const QWidget *widget) const override;

private:
    mutable QHash<StandardPixmap, QIcon> m_titleIcons;
};

} // namespace kiln
