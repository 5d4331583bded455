#pragma once

#include <QLabel>

// Qt guesses whether a text is HTML. File names and logs must never be taken for it.
namespace kiln {

enum class TextStyle { Body, Muted, Strong, Heading, Title };

/// A label that shows its text as it is.
class PlainLabel : public QLabel
{
public:
    explicit PlainLabel(const QString &text = {}, TextStyle style = TextStyle::Body, QWidget *parent = nullptr);
};

/// A one-line PlainLabel that gives way, by default in the middle, and never widens its window.
class ElidedLabel : public PlainLabel
{
public:
    using PlainLabel::PlainLabel;

    void setElision(Qt::TextElideMode elision) { m_elision = elision; }
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    Qt::TextElideMode m_elision = Qt::ElideMiddle;
};

/// A tool tip that reads as `text`.
[[nodiscard]] QString plainToolTip(const QString &text);
/// The text of a button, a tab or a menu item that reads as `text`, ampersands included.
[[nodiscard]] QString withoutMnemonic(QString text);

/// Tells the user what went wrong, in a dialog that does not block the caller.
void showError(QWidget *parent, const QString &title, const QString &message);

} // namespace kiln
