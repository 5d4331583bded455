#include "ui/panels/welcome_page.h"

#include "ui/context/preferences.h"
#include "ui/style/icons.h"
#include "ui/style/plain_text.h"

#include <QAbstractButton>
#include <QAction>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QListWidget>
#include <QPainter>
#include <QStyledItemDelegate>

namespace kiln {
namespace {

constexpr int RootRole = Qt::UserRole;
constexpr int columnWidth = 680;

QFont strong(QFont font)
{
    font.setWeight(QFont::DemiBold);
    return font;
}

/// A button with an icon, a title and a sentence.
class ChoiceCard : public QAbstractButton
{
public:
    ChoiceCard(QAction *action, const QString &description)
    {
        setObjectName(action->objectName() + "Card");
        setText(action->iconText());
        setIcon(themedIcon(action->icon().name(), Tone::Accent));
        setAccessibleDescription(description);
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
        setFixedHeight(68 + 4 * fontMetrics().height());
        connect(this, &QAbstractButton::clicked, action, &QAction::trigger);
    }

protected:
    void keyPressEvent(QKeyEvent *event) override
    {
        event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter ? click()
                                                                        : QAbstractButton::keyPressEvent(event);
    }

    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(themeColor(hasFocus() || underMouse() ? Tone::Accent : Tone::Border));
        painter.setBrush(themeColor(isDown() ? Tone::Selection : Tone::Panel));
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 10, 10);
        icon().paint(&painter, QRect(16, 16, 26, 26));

        const QRect words = rect().adjusted(16, 52, -12, -4);
        painter.setPen(themeColor(Tone::Muted));
        painter.drawText(words.adjusted(0, fontMetrics().height() + 4, 0, 0), Qt::TextWordWrap,
                         accessibleDescription());
        painter.setPen(themeColor(Tone::Text));
        painter.setFont(strong(font()));
        painter.drawText(words, Qt::TextSingleLine, text());
    }
};

/// A project's name, and beside it where it is.
class RecentDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        const int nameEnd = std::max(option.fontMetrics.horizontalAdvance(index.data().toString()) + 48, 200);
        const QRect place = option.rect.adjusted(nameEnd, 0, -8, 0);
        const QString where = index.data(Qt::AccessibleDescriptionRole).toString();
        painter->setPen(themeColor(Tone::Muted));
        painter->drawText(place, Qt::AlignRight | Qt::AlignVCenter | Qt::TextSingleLine,
                          option.fontMetrics.elidedText(where, Qt::ElideMiddle, place.width()));
    }
};

QLayout *makeMasthead()
{
    auto *logo = new QLabel;
    logo->setPixmap(applicationIcon().pixmap(QSize(68, 68), logo->devicePixelRatio()));
    auto *words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(new PlainLabel("Kiln", TextStyle::Title));
    words->addWidget(
        new PlainLabel(WelcomePage::tr("Your game's content, built for every platform."), TextStyle::Muted));
    auto *row = new QHBoxLayout;
    row->setSpacing(16);
    row->addWidget(logo);
    row->addLayout(words, 1);
    row->setAlignment(words, Qt::AlignVCenter);
    return row;
}

} // namespace

WelcomePage::WelcomePage(QWidget *parent)
    : QWidget(parent), m_choices(new QHBoxLayout), m_recent(new QListWidget), m_recentSection(makeRecentSection())
{
    m_choices->setSpacing(12);
    auto *hint =
        new PlainLabel(tr("Or drop a folder of art, or a project, anywhere in this window."), TextStyle::Muted);
    hint->setAlignment(Qt::AlignCenter);

    auto *column = new QWidget;
    column->setFixedWidth(columnWidth);
    auto *content = new QVBoxLayout(column);
    content->setSpacing(22);
    content->addLayout(makeMasthead());
    content->addLayout(m_choices);
    content->addWidget(m_recentSection);
    content->addWidget(hint);

    auto *layout = new QVBoxLayout(this);
    layout->addStretch(2);
    layout->addWidget(column, 0, Qt::AlignHCenter);
    layout->addStretch(3);
}

QWidget *WelcomePage::makeRecentSection()
{
    m_recent->setObjectName("recentProjects");
    m_recent->setAccessibleName(tr("Recent projects"));
    m_recent->setItemDelegate(new RecentDelegate(m_recent));
    m_recent->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_recent->viewport()->setCursor(Qt::PointingHandCursor);
    markCard(m_recent);
    const auto choose = [this](const QListWidgetItem *item) { Q_EMIT projectChosen(item->data(RootRole).toString()); };
    connect(m_recent, &QListWidget::itemClicked, this, choose);
    connect(m_recent, &QListWidget::itemActivated, this, choose);

    auto *forget = new QAction(tr("Remove from This List"), m_recent);
    forget->setShortcut(QKeySequence::Delete);
    forget->setShortcutContext(Qt::WidgetShortcut);
    connect(forget, &QAction::triggered, this, [this] {
        if (const QListWidgetItem *item = m_recent->currentItem())
            preferences::removeRecentProject(item->data(RootRole).toString());
        listRecentProjects();
    });
    m_recent->addAction(forget);
    m_recent->setContextMenuPolicy(Qt::ActionsContextMenu);

    auto *section = new QWidget;
    auto *layout = new QVBoxLayout(section);
    layout->setContentsMargins({});
    layout->setSpacing(8);
    layout->addWidget(new PlainLabel(tr("Recent projects"), TextStyle::Strong));
    layout->addWidget(m_recent);
    return section;
}

void WelcomePage::addChoice(QAction *action, const QString &description)
{
    auto *card = new ChoiceCard(action, description);
    m_choices->addWidget(card);
    setTabOrder(card, m_recent);
}

void WelcomePage::listRecentProjects()
{
    const int rowHeight = fontMetrics().height() + 14;
    m_recent->clear();
    for (const QString &root : preferences::recentProjects()) {
        auto *item = new QListWidgetItem(themedIcon("folder", Tone::Muted), QFileInfo(root).fileName(), m_recent);
        item->setData(RootRole, root);
        item->setData(Qt::AccessibleDescriptionRole, QDir::toNativeSeparators(root));
        item->setSizeHint({0, rowHeight});
    }
    m_recent->setFixedHeight(std::min(m_recent->count(), 6) * rowHeight + 12);
    m_recentSection->setVisible(m_recent->count() > 0);
}

void WelcomePage::showEvent(QShowEvent *)
{
    listRecentProjects();
}

/// The glow of the fire, from below.
void WelcomePage::paintEvent(QPaintEvent *)
{
    QColor ember = themeColor(Tone::AccentFill);
    QRadialGradient glow(width() / 2.0, height() * 1.45, height() * 1.1);
    ember.setAlpha(110);
    glow.setColorAt(0, ember);
    ember.setAlpha(0);
    glow.setColorAt(1, ember);
    QPainter(this).fillRect(rect(), glow);
}

} // namespace kiln
