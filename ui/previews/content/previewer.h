#pragma once

#include "ui/previews/content/content.h"

#include <QToolBar>

namespace kiln::previews {

/// One of several labels, as a tool bar's button with a menu. Unlike a combo box, it also works from the
/// menu of a bar that is too narrow.
class Choice : public QAction
{
    Q_OBJECT

public:
    Choice(const QString &name, const QString &description, QWidget *parent);

    /// Hides itself if there is nothing to choose.
    void setChoices(const QStringList &labels, int current);

Q_SIGNALS:
    void chosen(int index);

private:
    QStringList m_labels;
};

/// A card's content under the card's title.
struct Shown
{
    QString title;
    ContentPtr content; ///< Null if it has none, or none yet.
    bool isSource = false;
    bool isEnlarged = false;
};

/// The enlarged card, or else the one with the `preferred` title, or else the first result, or else 0.
[[nodiscard]] qsizetype leadingCard(const QList<Shown> &shown, const QString &preferred = {});

/// The tools for one kind of content, and the state that links its views. GUI thread only.
class Previewer : public QToolBar
{
    Q_OBJECT

public:
    Previewer(Content::Kind kind, ViewOptions &options);

    [[nodiscard]] Content::Kind kind() const { return m_kind; }
    [[nodiscard]] virtual QWidget *makeView(const ContentPtr &content) = 0;
    /// Tells what all the cards hold now.
    void adopt(QList<Shown> shown);
    /// Another resource is selected.
    virtual void reset() {}

Q_SIGNALS:
    /// The contents have to be loaded again.
    void optionsChanged();
    /// The views have to be painted again.
    void viewChanged();

protected:
    /// Gets only the contents of its kind.
    virtual void fitTo(const QList<Shown> &) {}
    QAction *addTool(const QString &name, const QString &iconName, const QString &text);
    Choice *addChoice(const QString &name, const QString &description);
    void addPartChoice(const QString &description);
    void addGap();

    ViewOptions &m_options;

private:
    Content::Kind m_kind;
    Choice *m_part = nullptr;
};

} // namespace kiln::previews
