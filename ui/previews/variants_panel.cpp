#include "ui/previews/variants_panel.h"

#include "ui/editing/editor.h"
#include "ui/previews/picture/picture_tools.h"
#include "ui/previews/scene/scene_tools.h"
#include "ui/previews/sound/sound_tools.h"
#include "ui/previews/text/text_tools.h"
#include "ui/previews/variants/card_grid.h"
#include "ui/previews/variants/variant_card.h"
#include "ui/style/empty_state.h"
#include "ui/style/plain_text.h"

#include <QMessageBox>
#include <QSettings>
#include <QSplitter>
#include <QTimer>

namespace kiln {

using namespace previews;
using Kind = previews::Content::Kind;

constexpr auto sideBySideKey = "window/sideBySide";

VariantsPanel::VariantsPanel(QWidget *parent)
    : QStackedWidget(parent), m_isSideBySide(QSettings().value(sideBySideKey).toBool()),
      m_pictureTools(new PictureTools(m_options)), m_sceneTools(new SceneTools(m_options)),
      m_previewers{m_pictureTools, m_sceneTools, new SoundTools(m_options), new TextTools(m_options)},
      m_views(new QStackedWidget), m_grid(new CardGrid), m_loader([this](const auto &loaded) { take(loaded); })
{
    addWidget(new EmptyState("side-by-side", Tr::tr("Nothing to compare yet"),
                             Tr::tr("Select a resource to see what each platform makes of it.")));
    addWidget(makePage());
    for (const Previewer *previewer : std::as_const(m_previewers))
        connect(previewer, &Previewer::optionsChanged, this, &VariantsPanel::load);
    connect(m_pictureTools, &PictureTools::modeChanged, this, &VariantsPanel::showTools);
}

VariantsPanel::VariantsPanel(Editor &editor, QWidget *parent) : VariantsPanel(parent)
{
    m_editor = &editor;
    ProjectContext &context = editor.context();
    const auto follow = [this, &context] {
        const SelectedItem *item = context.currentResource();
        if (item && !item->platform.isEmpty())
            m_leading = item->platform;
        showLive(context.live(), item ? item->package : QString(), item ? item->resourceId : 0);
    };
    connect(&context, &ProjectContext::selectionChanged, this, follow);
    connect(&context, &ProjectContext::snapshotChanged, this, follow);
    connect(&context, &ProjectContext::rowsChanged, this, [this, follow](const QList<RowChange> &changes) {
        if (std::ranges::any_of(changes, [this](const RowChange &row) { return row.value.id == m_resource.second; }))
            follow();
    });
    connect(this, &VariantsPanel::openRequested, &context, &ProjectContext::openFile);

    // Making the cards takes most of a frame, so it has one to itself, before the first selection.
    auto *pause = new QTimer(this);
    pause->setSingleShot(true);
    pause->setInterval(50);
    connect(&context, &ProjectContext::snapshotChanged, pause, qOverload<>(&QTimer::start));
    connect(pause, &QTimer::timeout, this, [this, &context] {
        if (const auto project = context.snapshot()->project; project && m_cards.isEmpty()) {
            makeCards(blankVariants(*project));
            m_grid->ensurePolished();
        }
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
    layout->addWidget(m_sceneTools->poseBar());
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
    // Cards are kept from one resource to the next.
    const bool needsOtherCards =
        !variants.isEmpty() && !std::ranges::equal(variants, m_cards, {}, &Variant::title, &Card::accessibleName);
    if (isAnother || needsOtherCards || variants.isEmpty())
        startAfresh();
    if (needsOtherCards)
        makeCards(variants);
    for (qsizetype number = 0; number < m_cards.size(); ++number)
        m_cards[number]->setVariant(variants.value(number));
    arrangeCards();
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
}

void VariantsPanel::addCard(const QString &title)
{
    Card *card = m_cards.emplace_back(new Card(title, m_grid->widget()));
    connect(card->createOverride, &QAction::triggered, this, [this, card] {
        changeSource(card->variant().source, Tr::tr("Cannot Create the Override"),
                     [platform = card->variant().platform](const editing::Catalog &catalog, const QString &file) {
                         return planOverride(catalog, file, platform);
                     });
    });
    connect(card->removeOverride, &QAction::triggered, this, [this, card] { askToRemove(card->variant()); });
    connect(card->markCurrent, &QAction::triggered, this, [this, card] {
        changeSource(card->variant().source, Tr::tr("Cannot Mark the Override"), editing::planOverrideCatchUp);
    });
    connect(card->openFile, &QAction::triggered, this, [this, card] { Q_EMIT openRequested(card->variant().source); });
    connect(card->enlarge, &QAction::triggered, this, [this, title](bool leads) {
        m_leading = title;
        setSideBySide(!leads);
    });
}

void VariantsPanel::setSideBySide(bool isSideBySide)
{
    m_isSideBySide = isSideBySide;
    QSettings().setValue(sideBySideKey, isSideBySide);
    arrangeCards();
    showTools();
}

void VariantsPanel::askToRemove(const Variant &variant)
{
    auto *question =
        new QMessageBox(QMessageBox::Question, Tr::tr("Remove Override"),
                        Tr::tr("Move %1 to the trash? Then %2 will get %3 again.")
                            .arg(fileNameOf(variant.source), QLocale().createSeparatedList(variant.sharers),
                                 fileNameOf(variant.genericSource)),
                        QMessageBox::Cancel, this);
    question->setTextFormat(Qt::PlainText);
    question->setAttribute(Qt::WA_DeleteOnClose);
    connect(question->addButton(Tr::tr("Move to &Trash"), QMessageBox::AcceptRole), &QPushButton::clicked, this,
            [this, file = variant.source] {
                changeSource(file, Tr::tr("Cannot Remove the Override"), editing::planOverrideRemoval);
            });
    question->open();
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
        card->setContent(loaded.content, previewer == m_previewers.end() ? nullptr : *previewer);
    }
    // The former resource's tools stay until a result tells which are needed, or the cards would jump.
    if (loaded.content || loaded.card == 0)
        showTools();
}

void VariantsPanel::arrangeCards()
{
    QWidgetList shown;
    QHash<Card *, QList<Card *>> equals;
    Card *leading = nullptr;
    for (Card *card : std::as_const(m_cards)) {
        const auto isEqual = [&](const Card *other) {
            return other == card || (!m_isSideBySide && other->variant().equals(card->variant()));
        };
        Card *speaker = *std::ranges::find_if(m_cards, isEqual);
        speaker == card ? shown.append(card) : equals[speaker].append(card);
        if (card->accessibleName() == m_leading && card->variant().hasContent())
            leading = speaker;
    }
    if (!leading && !m_cards.isEmpty()) {
        const auto result = std::find_if(m_cards.begin() + 1, m_cards.end(),
                                         [](const Card *card) { return card->variant().hasContent(); });
        leading = result == m_cards.end() ? m_cards.first() : *result;
    }
    for (Card *card : std::as_const(m_cards))
        card->setPlace(m_isSideBySide    ? Card::Place::SideBySide
                       : card == leading ? Card::Place::Leading
                                         : Card::Place::Strip,
                       equals.value(card));
    m_grid->arrange(shown, m_isSideBySide ? nullptr : leading);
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

void VariantsPanel::changeSource(const QString &absoluteFile, const QString &failureTitle, const Plan &plan)
{
    if (!m_editor)
        return;
    ++m_changesUnderWay;
    const auto planner = [absoluteFile, plan](editing::EditSession &session) -> Result<editing::Edit> {
        const auto catalog = session.catalog();
        KILN_TRY(catalog);
        return plan(**catalog, QDir(session.root()).relativeFilePath(absoluteFile));
    };
    m_editor->perform(planner, this, [this, failureTitle](const Result<editing::Edit> &edit) {
        --m_changesUnderWay;
        edit ? load() : showError(this, failureTitle, plainMessage(edit.error()));
    });
}

} // namespace kiln
