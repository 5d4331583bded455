#include "ui/style/plain_text.h"

#include "ui/style/icons.h"

#include <QMessageBox>
#include <QPainter>

namespace kiln {

PlainLabel::PlainLabel(const QString &text, TextStyle style, QWidget *parent) : QLabel(parent)
{
    setTextFormat(Qt::PlainText);
    setText(text);
    setProperty("muted", style == TextStyle::Muted);
    if (style < TextStyle::Strong)
        return;
    QFont strong = font();
    strong.setWeight(QFont::DemiBold);
    if (style != TextStyle::Strong)
        strong.setPointSizeF(strong.pointSizeF() * (style == TextStyle::Title ? 2.4 : 1.25));
    setFont(strong);
}

QSize ElidedLabel::minimumSizeHint() const
{
    return {0, QLabel::minimumSizeHint().height()};
}

bool ElidedLabel::event(QEvent *event)
{
    if (event->type() == QEvent::ToolTip)
        setToolTip(sizeHint().width() > width() ? plainToolTip(text()) : QString());
    return QLabel::event(event);
}

void ElidedLabel::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    // One more pixel, since the layout rounds the text's width down.
    painter.drawText(contentsRect(), int(alignment()) | Qt::TextSingleLine,
                     fontMetrics().elidedText(text(), m_elision, contentsRect().width() + 1));
}

QString plainToolTip(const QString &text)
{
    return text.isEmpty() ? text : "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

QString withoutMnemonic(QString text)
{
    return text.replace('&', "&&");
}

void showError(QWidget *parent, const QString &title, const QString &message)
{
    auto *box = new QMessageBox(QMessageBox::NoIcon, title, {}, QMessageBox::Ok, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setIconPixmap(severityIcon(Severity::Error).pixmap(QSize(32, 32), box->devicePixelRatio()));
    box->setTextFormat(Qt::PlainText);
    box->setText(message);
    box->open();
}

} // namespace kiln
