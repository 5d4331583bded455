#include "ui/previews/variants_panel.h"

#include "ui/context/project_context.h"
#include "ui/previews/picture/picture_tools.h"
#include "ui/previews/scene/scene_tools.h"
#include "ui/previews/sound/sound_tools.h"
#include "ui/previews/text/text_tools.h"
#include "ui/previews/variants/card_grid.h"
#include "ui/previews/variants/variant_card.h"
#include "ui/style/empty_state.h"
#include "ui/style/plain_text.h"

#include <QSplitter>

namespace kiln {

using namespace previews;
using Kind = previews::Content::Kind;

namespace {

Result<QString> createFor(const Variant &variant)
{
    const auto file = createOverride(variant.source, variant.platform);
    KILN_TRY(file);
    return Tr::tr("Made %1. Edit it to change only %2.").arg(QFileInfo(*file).fileName(), variant.platform);
}

Result<QString> removeFrom(const Variant &variant)
{
    KILN_TRY(removeOverride(variant.source));
    return Tr::tr("Moved %1 to the trash.").arg(QFileInfo(variant.source).fileName());
}

Result<QString> markCurrent(const Variant &variant)
{
    KILN_TRY(markOverrideCurrent(variant.source, variant.genericSource));
    return Tr::tr("Marked %1 as up to date.").arg(QFileInfo(variant.source).fileName());
}

} // namespace

VariantsPanel::VariantsPanel(QWidget *parent)
    : QStackedWidget(parent), m_pictureTools(new PictureTools(m_options)), m_sceneTools(new SceneTools(m_options)),
      m_previewers{m_pictureTools, m_sceneTools, new SoundTools(m_options), new TextTools(m_options)},
      m_views(new QStackedWidget), m_grid(new CardGrid), m_loader([this](const auto &loaded) { take(loaded); })
{
    m_changeThread.setMaxThreadCount(1);
    addWidget(new EmptyState("side-by-side", Tr::tr("Nothing to compare yet"),
                             Tr::tr("Select a resource to see what each platform makes of it.")));
    addWidget(makePage());
    for (const Previewer *previewer : std::as_const(m_previewers))
        connect(previewer, &Previewer::optionsChanged, this, &VariantsPanel::load);
    connect(m_pictureTools, &PictureTools::modeChanged, this, &VariantsPanel::showTools);
}

VariantsPanel::VariantsPanel(ProjectContext &context, QWidget *parent) : VariantsPanel(parent)
{
    const auto follow = [this, &context] {
        const SelectedItem *item = context.currentResource();
        showLive(context.live(), item ? item->package : QString(), item ? item->resourceId : 0);
    };
    connect(&context, &ProjectContext::selectionChanged, this, follow);
    connect(&context, &ProjectContext::snapshotChanged, this, follow);
    connect(&context, &ProjectContext::rowsChanged, this, [this, follow](const QList<RowChange> &changes) {
        if (std::ranges::any_of(changes, [this](const RowChange &row) { return row.value.id == m_resource.second; }))
            follow();
    });
    connect(this, &VariantsPanel::openRequested, &context, &ProjectContext::openFile);
    connect(this, &VariantsPanel::sourcesChanged, &context, [&context](const QString &message) {
        context.announce(message);
        if (context.workspace())
            context.workspace()->refresh();
    });
}

VariantsPanel::~VariantsPanel()
{
    // The views go before the tools that they refer to.
    delete m_views;
}

QWidget *VariantsPanel::makePage()
{
    m_views->addWidget(m_grid);
    m_views->addWidget(m_pictureTools->comparison());
    auto *splitter = new QSplitter;
    splitter->addWidget(m_views);
    splitter->addWidget(m_sceneTools->outline());
    splitter->setHandleWidth(1);
    splitter->setCollapsible(0, false);
    splitter->setStretchFactor(0, 1);

    auto *page = new QWidget;
    auto *layout = new QVBoxLayout(page);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (Previewer *previewer : std::as_const(m_previewers))
        layout->addWidget(previewer);
    layout->addWidget(m_pictureTools->sampleField());
    layout->addWidget(splitter, 1);
    return page;
}

void VariantsPanel::showResource(const SnapshotPtr &snapshot, const QString &package, quint64 resourceId)
{
    showLive(snapshot ? LiveSnapshot{snapshot} : LiveSnapshot(), package, resourceId);
}

void VariantsPanel::showLive(const LiveSnapshot &live, const QString &package, quint64 resourceId)
{
    const QList<Variant> variants = variantsOf(live, package, resourceId);
    const bool isAnother = std::exchange(m_resource, {package, resourceId}) != std::pair(package, resourceId);
    // Cards are kept from one resource to the next, since making them takes most of a frame.
    const bool needsOtherCards =
        !variants.isEmpty() && !std::ranges::equal(variants, m_cards, {}, &Variant::title, &Card::accessibleName);
    if (isAnother || needsOtherCards || variants.isEmpty())
        startAfresh();
    if (needsOtherCards)
        makeCards(variants);
    for (qsizetype number = 0; number < m_cards.size(); ++number)
        m_cards[number]->setVariant(variants.value(number));
    setCurrentIndex(variants.isEmpty() ? 0 : 1);
    load();
}

void VariantsPanel::startAfresh()
{
    m_loader.clear();
    for (Card *card : std::as_const(m_cards)) {
        card->setContent(nullptr, nullptr);
        card->setDrift(Drift::None);
    }
    m_options = {.sampleText = m_options.sampleText};
    for (Previewer *previewer : std::as_const(m_previewers))
        previewer->reset();
}

void VariantsPanel::makeCards(const QList<Variant> &variants)
{
    m_grid->arrange({});
    qDeleteAll(std::exchange(m_cards, {}));
    for (const Variant &variant : variants)
        addCard(variant.title());
    arrangeCards();
}

void VariantsPanel::addCard(const QString &title)
{
    Card *card = m_cards.emplace_back(new Card(title, m_grid->widget()));
    const auto connectChange = [&](QAction *action, const QString &failureTitle, auto *change) {
        connect(action, &QAction::triggered, this, [this, card, failureTitle, change] {
            changeSources(failureTitle, std::bind_front(change, card->variant()));
        });
    };
    connectChange(card->createOverride, Tr::tr("Cannot Create the Override"), createFor);
    connectChange(card->removeOverride, Tr::tr("Cannot Remove the Override"), removeFrom);
    connectChange(card->markCurrent, Tr::tr("Cannot Mark the Override"), markCurrent);
    connect(card->openFile, &QAction::triggered, this, [this, card] { Q_EMIT openRequested(card->variant().source); });
    card->enlarge->setChecked(title == m_enlarged);
    connect(card->enlarge, &QAction::toggled, this, [this, title](bool isEnlarged) {
        m_enlarged = isEnlarged ? title : QString();
        arrangeCards();
        showTools();
    });
}

void VariantsPanel::showEvent(QShowEvent *)
{
    load();
}

void VariantsPanel::load()
{
    QList<Variant> variants;
    for (const Card *card : std::as_const(m_cards))
        variants.append(card->variant());
    if (isVisible() && currentIndex() > 0)
        m_loader.load(variants, m_options);
}

void VariantsPanel::take(const CardLoader::Loaded &loaded)
{
    Card *card = m_cards[loaded.card];
    card->setDrift(loaded.drift);
    if (loaded.content != card->content()) {
        const auto previewer =
            std::ranges::find(m_previewers, loaded.content ? loaded.content->kind : Kind::Notice, &Previewer::kind);
        card->setContent(loaded.content,
                         previewer == m_previewers.end() ? nullptr : (*previewer)->makeView(loaded.content));
    }
    // The former resource's tools stay until a result tells which are needed, or the cards would jump.
    if ((loaded.content && loaded.card > 0) || card == m_cards.last())
        showTools();
}

void VariantsPanel::arrangeCards()
{
    const auto enlarged = std::ranges::find(m_cards, m_enlarged, &Card::accessibleName);
    m_grid->arrange(enlarged == m_cards.end() ? QWidgetList(m_cards.begin(), m_cards.end()) : QWidgetList{*enlarged});
}

/// The results choose the tools. The source does only where there is no result to see.
void VariantsPanel::showTools()
{
    QList<Shown> shown;
    auto kind = Kind::Notice;
    for (const Card *card : std::as_const(m_cards)) {
        const ContentPtr &content = card->content();
        shown.append({card->accessibleName(), content, card == m_cards.first(), card->enlarge->isChecked()});
        if (content && content->kind != Kind::Notice)
            kind = content->kind;
    }
    for (Previewer *previewer : std::as_const(m_previewers)) {
        previewer->adopt(shown);
        previewer->setVisible(previewer->kind() == kind);
    }
    const bool compares = kind == Kind::Picture && m_pictureTools->isComparing();
    m_views->setCurrentWidget(compares ? m_pictureTools->comparison() : m_grid);
}

void VariantsPanel::changeSources(const QString &failureTitle, std::function<Result<QString>()> change)
{
    ++m_changesUnderWay;
    m_changeThread.start([this, failureTitle, change = std::move(change)] {
        QMetaObject::invokeMethod(this, [this, failureTitle, outcome = change()] {
            --m_changesUnderWay;
            if (!outcome)
                return showError(this, failureTitle, outcome.error().toString());
            load();
            Q_EMIT sourcesChanged(*outcome);
        });
    });
}

} // namespace kiln
