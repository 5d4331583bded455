#pragma once

#include <QIcon>
#include <QWidget>

class QLabel;
class QToolButton;

namespace kiln {

/// What a panel shows when it has nothing to show: why, and what to do next.
class EmptyState : public QWidget
{
public:
    explicit EmptyState(QWidget *parent = nullptr);
    EmptyState(const QString &iconName, const QString &title, const QString &hint, QWidget *parent = nullptr);

    void setMessage(const QString &iconName, const QString &title, const QString &hint);
    [[nodiscard]] QString title() const;
    /// Offers an action as a button below the message. Null takes it away.
    void setAction(QAction *action);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QIcon m_icon;
    QWidget *m_iconPlace;
    QLabel *m_title;
    QLabel *m_hint;
    QToolButton *m_button;
};

} // namespace kiln
