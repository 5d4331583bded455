#include "ui/previews/content/previewer.h"

#include "ui/style/icons.h"
#include "ui/style/plain_text.h"

#include <QActionGroup>
#include <QToolButton>

namespace kiln::previews {

Choice::Choice(const QString &name, const QString &description, QWidget *parent) : QAction(parent)
{
    setObjectName(name);
    setText(description);
    setToolTip(description);
    setMenu(new QMenu(parent));
    connect(menu(), &QMenu::triggered, this, [this](QAction *item) {
        setText(item->text());
        Q_EMIT chosen(int(menu()->actions().indexOf(item)));
    });
}

void Choice::setChoices(const QStringList &labels, int current)
{
    if (std::exchange(m_labels, labels) != labels) {
        delete menu()->findChild<QActionGroup *>();
        auto *group = new QActionGroup(menu());
        for (const QString &label : labels)
            group->addAction(withoutMnemonic(label))->setCheckable(true);
        menu()->addActions(group->actions());
    }
    if (QAction *item = menu()->actions().value(std::min<qsizetype>(current, labels.size() - 1))) {
        item->setChecked(true);
        setText(item->text());
    }
    setVisible(labels.size() > 1);
}

qsizetype leadingCard(const QList<Shown> &shown, const QString &preferred)
{
    const auto rank = [&](const Shown &card) {
        return std::tuple(card.isEnlarged, card.title == preferred, !card.isSource);
    };
    return std::ranges::max_element(shown, {}, rank) - shown.begin();
}

Previewer::Previewer(Content::Kind kind, ViewOptions &options) : m_options(options), m_kind(kind)
{
    setIconSize({16, 16});
    setAccessibleName(Tr::tr("Preview tools"));
}

void Previewer::adopt(QList<Shown> shown)
{
    shown.removeIf([this](const Shown &card) { return !card.content || card.content->kind != m_kind; });
    QStringList parts;
    for (const Shown &card : std::as_const(shown)) {
        if (card.content->parts.size() > parts.size())
            parts = card.content->parts;
    }
    if (m_part)
        m_part->setChoices(parts, m_options.part);
    fitTo(shown);
}

QAction *Previewer::addTool(const QString &name, const QString &iconName, const QString &text)
{
    QAction *action = addAction(iconName.isEmpty() ? QIcon() : themedIcon(iconName), text);
    action->setObjectName(name);
    return action;
}

Choice *Previewer::addChoice(const QString &name, const QString &description)
{
    auto *choice = new Choice(name, description, this);
    addAction(choice);
    auto *button = qobject_cast<QToolButton *>(widgetForAction(choice));
    button->setPopupMode(QToolButton::InstantPopup);
    button->setAccessibleDescription(description);
    button->setProperty("choice", true);
    return choice;
}

void Previewer::addPartChoice(const QString &description)
{
    m_part = addChoice(u"part"_s, description);
    connect(m_part, &Choice::chosen, this, [this](int part) {
        m_options.part = part;
        Q_EMIT optionsChanged();
    });
}

void Previewer::addGap()
{
    auto *gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    addWidget(gap);
}

} // namespace kiln::previews
