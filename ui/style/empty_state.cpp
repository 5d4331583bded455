#include "ui/style/empty_state.h"

#include "ui/style/icons.h"
#include "ui/style/plain_text.h"

#include <QBoxLayout>
#include <QPainter>
#include <QToolButton>

namespace kiln {

EmptyState::EmptyState(QWidget *parent)
    : QWidget(parent), m_iconPlace(new QWidget), m_title(new PlainLabel({}, TextStyle::Strong)),
      m_hint(new PlainLabel({}, TextStyle::Muted)), m_button(new QToolButton)
{
    m_iconPlace->setFixedSize(32, 32);
    for (QLabel *label : {m_title, m_hint}) {
        label->setAlignment(Qt::AlignCenter);
        label->setWordWrap(true);
    }
    m_button->setToolButtonStyle(Qt::ToolButtonTextOnly);
    markPrimary(m_button);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(24, 8, 24, 8);
    layout->addStretch();
    layout->addWidget(m_iconPlace, 0, Qt::AlignHCenter);
    layout->addWidget(m_title);
    layout->addWidget(m_hint);
    layout->addWidget(m_button, 0, Qt::AlignHCenter);
    layout->addStretch();
    m_button->hide();
}

EmptyState::EmptyState(const QString &iconName, const QString &title, const QString &hint, QWidget *parent)
    : EmptyState(parent)
{
    setMessage(iconName, title, hint);
}

void EmptyState::setMessage(const QString &iconName, const QString &title, const QString &hint)
{
    m_icon = themedIcon(iconName, Tone::Muted);
    m_title->setText(title);
    m_hint->setText(hint);
    update();
}

QString EmptyState::title() const
{
    return m_title->text();
}

void EmptyState::setAction(QAction *action)
{
    if (QAction *former = m_button->defaultAction())
        m_button->removeAction(former);
    m_button->setDefaultAction(action);
    m_button->setVisible(action != nullptr);
}

void EmptyState::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    m_icon.paint(&painter, m_iconPlace->geometry());
}

} // namespace kiln
