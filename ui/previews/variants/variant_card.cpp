#include "ui/previews/variants/variant_card.h"

#include "core/base/text.h"
#include "core/formats/image/pixels.h"
#include "ui/models/state_look.h"
#include "ui/previews/content/previewer.h"
#include "ui/style/icons.h"
#include "ui/style/plain_text.h"

#include <QGridLayout>
#include <QMouseEvent>
#include <QToolButton>
#include <QToolTip>

namespace kiln::previews {
namespace {

using enum Variant::Role;

QString roleText(const Variant &variant)
{
    switch (variant.role) {
    case Source:
        return QFileInfo(variant.source).fileName();
    case Inherited:
        return Tr::tr("Inherited");
    case Adapted:
        return Tr::tr("Own settings");
    case Overridden:
        return Tr::tr("Overridden");
    case Exclusive:
        return Tr::tr("Own file");
    default:
        return {};
    }
}

QString qualityText(const StoredTrace &built)
{
    const QJsonValue psnr = built.unpack().facts.value("psnr");
    if (!psnr.isDouble())
        return {};
    return psnr.toDouble() >= losslessPsnr ? Tr::tr("lossless")
                                           : Tr::tr("PSNR %1 dB").arg(QLocale().toString(psnr.toDouble(), 'f', 1));
}

QString joined(QStringList pieces)
{
    pieces.removeAll(QString());
    return pieces.join(" · ");
}

QAction *makeAction(QWidget *card, const char *name, const QString &iconName, const QString &text)
{
    QAction *action = card->addAction(themedIcon(iconName, Tone::Muted), text);
    action->setObjectName(name);
    return action;
}

QLabel *makeFigures(const char *name)
{
    auto *label = new ElidedLabel({}, TextStyle::Muted);
    label->setObjectName(name);
    label->setElision(Qt::ElideRight);
    QFont small = label->font();
    small.setPointSizeF(small.pointSizeF() * 0.9);
    label->setFont(small);
    return label;
}

QToolButton *makeBadge(const char *name)
{
    auto *badge = new QToolButton;
    badge->setObjectName(name);
    badge->setProperty("badge", true);
    badge->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    badge->setIconSize({14, 14});
    return badge;
}

} // namespace

VariantCard::VariantCard(const QString &title, QWidget *parent)
    : QFrame(parent), openFile(makeAction(this, "openFile", "edit", Tr::tr("Open in Its Editor"))),
      createOverride(
          makeAction(this, "createOverride", "add", Tr::tr("Create Override for %1").arg(withoutMnemonic(title)))),
      removeOverride(makeAction(this, "removeOverride", "trash", {})),
      markCurrent(makeAction(this, "markCurrent", "check", Tr::tr("Mark Override as Up to Date"))),
      enlarge(makeAction(this, "enlarge", "enlarge", {})), m_title(new ElidedLabel(title, TextStyle::Strong)),
      m_createForOne(new QToolButton), m_role(new ElidedLabel({}, TextStyle::Muted)), m_stage(new QWidget),
      m_notice(new PlainLabel({}, TextStyle::Muted)), m_state(makeBadge("state")), m_drift(makeBadge("drift")),
      m_footer(new QVBoxLayout), m_format(makeFigures("format")), m_cost(makeFigures("cost")),
      m_choice(makeFigures("choice"))
{
    markCard(this);
    setAccessibleName(title);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    enlarge->setCheckable(true);
    m_notice->setObjectName("notice");
    m_notice->setAlignment(Qt::AlignCenter);
    m_notice->setWordWrap(true);
    m_notice->setMargin(8);

    m_stage->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto *layers = new QGridLayout(m_stage);
    layers->setContentsMargins({});
    layers->addWidget(m_notice, 0, 0);
    layers->addLayout(makeBadges(), 0, 0, Qt::AlignTop | Qt::AlignLeft);

    m_footer->setContentsMargins(8, 3, 8, 4);
    m_footer->addWidget(m_format, 1);
    m_footer->addWidget(m_cost);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(makeHeader());
    layout->addWidget(m_stage, 1);
    layout->addLayout(m_footer);
    m_choice->setContentsMargins(8, 0, 8, 4);
    layout->addWidget(m_choice);
    setDrift(Drift::None);
}

QLayout *VariantCard::makeHeader()
{
    m_role->setObjectName("role");
    m_role->setContentsMargins(6, 0, 0, 0);
    m_role->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto *header = new QHBoxLayout;
    header->setContentsMargins(8, 2, 2, 2);
    header->setSpacing(0);
    header->addWidget(m_title);
    header->addWidget(m_role, 1);
    m_createForOne->setObjectName("createForOne");
    m_createForOne->setIcon(createOverride->icon());
    m_createForOne->setToolTip(Tr::tr("Create Override"));
    m_createForOne->setAccessibleName(m_createForOne->toolTip());
    m_createForOne->setPopupMode(QToolButton::InstantPopup);
    // The bin never appears under the pointer that has just pressed the plus.
    for (QAction *action : std::array<QAction *, 5>{removeOverride, openFile, createOverride, nullptr, enlarge}) {
        auto *button = action ? new QToolButton : m_createForOne;
        button->setProperty("compact", true);
        button->setIconSize({14, 14});
        if (action)
            button->setDefaultAction(action);
        header->addWidget(button);
    }
    return header;
}

QLayout *VariantCard::makeBadges()
{
    connect(m_state, &QToolButton::clicked, this,
            [this] { QToolTip::showText(m_state->mapToGlobal(QPoint()), m_state->toolTip(), m_state); });
    m_drift->setIcon(severityIcon(Severity::Warning));
    m_drift->setPopupMode(QToolButton::InstantPopup);
    m_drift->addActions({openFile, markCurrent, removeOverride});

    auto *badges = new QVBoxLayout;
    badges->setContentsMargins(5, 5, 5, 5);
    badges->setSpacing(3);
    for (QToolButton *badge : {m_drift, m_state})
        badges->addWidget(badge, 0, Qt::AlignLeft);
    return badges;
}

void VariantCard::setVariant(const Variant &variant)
{
    m_variant = variant;
    m_role->setStatusTip(variant.row.source);
    if (!variant.hasContent())
        setContent(nullptr, nullptr);
    if (variant.role != Overridden)
        setDrift(Drift::None);
    describeActions();
    describeState();
    describeContent();
}

void VariantCard::setContent(const ContentPtr &content, Previewer *previewer)
{
    m_content = content;
    m_previewer = previewer;
    delete std::exchange(m_view, nullptr);
    m_notice->setVisible(!previewer);
    if (!isHidden())
        provideView();
    describeContent();
}

void VariantCard::provideView()
{
    if (m_view || !m_previewer)
        return;
    m_view = m_previewer->makeView(m_content);
    m_view->setAccessibleName(Tr::tr("Preview of %1").arg(accessibleName()));
    static_cast<QGridLayout *>(m_stage->layout())->addWidget(m_view, 0, 0);
    m_view->setAttribute(Qt::WA_TransparentForMouseEvents, m_place == Place::Strip);
    m_view->lower();
    m_view->show();
    setTabOrder(m_state, m_view);
}

void VariantCard::setDrift(Drift drift)
{
    const bool isCertain = drift == Drift::Changed;
    const QString cause = isCertain ? Tr::tr("%1 changed after %2 was made from it.")
                                    : Tr::tr("%1 was saved after %2, and may have changed.");
    m_drift->setText(isCertain ? Tr::tr("Source changed") : Tr::tr("Source is newer"));
    m_drift->setAccessibleDescription(
        cause.arg(QFileInfo(m_variant.genericSource).fileName(), QFileInfo(m_variant.source).fileName()));
    m_drift->setToolTip(plainToolTip(m_drift->accessibleDescription()));
    m_drift->setVisible(drift != Drift::None);
    markCurrent->setVisible(drift != Drift::None);
}

void VariantCard::setPlace(Place place, const QList<VariantCard *> &equals)
{
    m_place = place;
    m_equals = equals;
    QStringList titles{accessibleName()};
    for (const VariantCard *equal : equals)
        titles.append(equal->accessibleName());
    m_title->setText(titles.join(", "));
    enlarge->setChecked(place == Place::Leading);
    enlarge->setText(place == Place::Leading ? Tr::tr("Show Side by Side") : Tr::tr("Show Large"));
    enlarge->setIcon(themedIcon(place == Place::Leading ? "side-by-side" : "enlarge", Tone::Muted));
    setCursor(place == Place::Strip ? Qt::PointingHandCursor : Qt::ArrowCursor);
    if (m_view)
        m_view->setAttribute(Qt::WA_TransparentForMouseEvents, place == Place::Strip);
    describeActions();
    describeContent();
}

void VariantCard::mousePressEvent(QMouseEvent *event)
{
    if (m_place == Place::Strip && event->button() == Qt::LeftButton)
        enlarge->trigger();
}

void VariantCard::describeActions()
{
    const Variant::Role role = m_variant.role;
    openFile->setVisible(role == Source || role == Overridden || role == Exclusive);
    openFile->setToolTip(plainToolTip(Tr::tr("Open %1").arg(QFileInfo(m_variant.source).fileName())));
    createOverride->setVisible(role == Inherited || role == Adapted);
    removeOverride->setVisible(role == Overridden);
    removeOverride->setText(m_variant.sharers.size() > 1
                                ? Tr::tr("Remove Override for %1").arg(QLocale().createSeparatedList(m_variant.sharers))
                                : Tr::tr("Remove Override"));
    m_role->setText(m_equals.isEmpty() && m_place != Place::Strip ? roleText(m_variant) : QString());

    for (QAction *action : m_createForOne->actions())
        m_createForOne->removeAction(action);
    for (const VariantCard *card : m_equals.isEmpty() ? m_equals : QList<VariantCard *>{this} + m_equals) {
        if (card->createOverride->isVisible())
            m_createForOne->addAction(card->createOverride);
    }
    for (auto *button : findChildren<QToolButton *>(Qt::FindDirectChildrenOnly)) {
        const QAction *action = button->defaultAction();
        const bool applies = action ? action->isVisible() && (action != createOverride || m_equals.isEmpty())
                                    : !button->actions().isEmpty();
        button->setVisible(applies && (m_place != Place::Strip || action == enlarge));
    }
}

void VariantCard::describeState()
{
    const ResourceRow &row = m_variant.row;
    m_state->setVisible(m_variant.role != Source && m_variant.role != Absent && row.state != State::Built);
    m_state->setIcon(standingIcon(row));
    m_state->setText(standingLabel(row));
    const QString aside = row.built ? u'\n' + Tr::tr("This is the result of the last good build.") : QString();
    m_state->setAccessibleDescription(row.reason + aside);
    m_state->setToolTip(plainToolTip(m_state->accessibleDescription()));
}

void VariantCard::describeContent()
{
    const ResourceRow &row = m_variant.row;
    // In the strip, the badge takes its room.
    m_notice->setText(m_place == Place::Strip && !m_state->isHidden() ? QString() : absenceText());
    m_format->setText(m_content ? joined({m_content->format, m_content->extent}) : QString());
    const QJsonObject facts = m_variant.role != Source && row.built ? row.built->unpack().facts : QJsonObject();
    const QString reason = facts["reason"].toString();
    const qint64 gpuBytes = facts["gpuBytes"].toInteger();
    m_choice->setText(joined({gpuBytes > 0 ? Tr::tr("%1 on the GPU").arg(formatSize(gpuBytes)) : QString(), reason}));
    m_choice->setVisible(m_place == Place::Leading && !m_choice->text().isEmpty());
    m_cost->setVisible(m_place != Place::Strip);
    setToolTip(reason.isEmpty() ? QString() : plainToolTip(reason));
    if (m_variant.role == Source)
        m_cost->setText(formatSize(row.sourceSize));
    else
        m_cost->setText(row.built ? joined({formatSize(row.built->outputBytes), qualityText(*row.built)}) : QString());
}

QString VariantCard::absenceText() const
{
    constexpr qsizetype maxLength = 160;
    if (const auto *notice = dynamic_cast<const Notice *>(m_content.get()))
        return notice->text;
    if (m_variant.role == Absent)
        return Tr::tr("No file serves this platform.");
    if (m_variant.hasContent())
        return Tr::tr("Loading…");
    const QString &reason = m_variant.row.reason;
    if (m_variant.row.state == State::Failed || m_variant.row.state == State::Unhandled)
        return reason.size() > maxLength ? reason.first(maxLength) + "…" : reason;
    return Tr::tr("Build to see the result.");
}

void VariantCard::resizeEvent(QResizeEvent *)
{
    constexpr int lettersInOneLine = 50;
    const bool isWide = width() > lettersInOneLine * fontMetrics().averageCharWidth();
    m_footer->setDirection(isWide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
}

} // namespace kiln::previews
