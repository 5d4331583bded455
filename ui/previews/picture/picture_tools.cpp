#include "ui/previews/picture/picture_tools.h"

#include "ui/previews/picture/picture_view.h"

#include <QActionGroup>

namespace kiln::previews {
namespace {

constexpr double minZoom = 1.0 / 1024;
constexpr double maxZoom = 4096;
constexpr double tiledZoom = 0.4;
constexpr double widestOutlook = 0.4;

const Picture &pictureOf(const Shown &shown)
{
    return static_cast<const Picture &>(*shown.content);
}

QStringList mipmapNames(qsizetype count)
{
    QStringList names;
    for (int level = 0; level < count; ++level)
        names.append(Tr::tr("Mip %1").arg(level));
    return names;
}

} // namespace

PictureTools::PictureTools(ViewOptions &options)
    : Previewer(Content::Kind::Picture, options), m_comparison(new Comparison(*this)), m_sampleField(makeSampleField())
{
    addModes();
    addSeparator();
    addPartChoice(Tr::tr("The page, animation or level to show"));
    addPlaying();
    addLookTools();
    addGap();
    addZoomTools();
}

void PictureTools::addModes()
{
    m_modes = new QActionGroup(this);
    const auto addMode = [this](CompareMode mode, const QString &name, const QString &text) {
        QAction *action = m_modes->addAction(addToggle(name, text, mode == m_mode));
        connect(action, &QAction::triggered, this, [this, mode] {
            m_mode = mode;
            m_comparison->setMode(mode);
            Q_EMIT modeChanged();
        });
    };
    addMode(CompareMode::SideBySide, "side-by-side", Tr::tr("Each by Itself"));
    addMode(CompareMode::Wipe, "wipe", Tr::tr("Wipe"));
    addMode(CompareMode::Difference, "difference", Tr::tr("Difference"));
}

void PictureTools::addPlaying()
{
    constexpr int tickMs = 16;
    m_play = addToggle("play", Tr::tr("Play"), true);
    m_play->setObjectName("animate");
    m_play->setVisible(false);
    connect(m_play, &QAction::changed, this, &PictureTools::runClock);
    m_clock.setInterval(tickMs);
    connect(&m_clock, &QTimer::timeout, this, [this] {
        m_playTime += m_sinceTick.restart();
        Q_EMIT played();
    });
}

void PictureTools::runClock()
{
    m_sinceTick.start();
    if (m_play->isVisible() && m_play->isChecked())
        m_clock.start();
    else
        m_clock.stop();
}

void PictureTools::addLookTools()
{
    Choice *channels = addChoice("channels", Tr::tr("The channels to show"));
    channels->setChoices({"RGBA", "RGB", Tr::tr("Red"), Tr::tr("Green"), Tr::tr("Blue"), Tr::tr("Alpha")}, 0);
    connect(channels, &Choice::chosen, this, [this](int index) {
        m_look.channels = Channels(index);
        Q_EMIT viewChanged();
    });
    m_mipmap = addChoice("mipmap", Tr::tr("The mipmap to show"));
    connect(m_mipmap, &Choice::chosen, this, [this](int level) {
        m_options.mipmap = level;
        Q_EMIT optionsChanged();
    });
    connect(addToggle("checkerboard", Tr::tr("Checkerboard"), true), &QAction::toggled, this, [this](bool isOn) {
        m_look.hasCheckerboard = isOn;
        Q_EMIT viewChanged();
    });
    m_forFlat.append(addToggle("tiles", Tr::tr("Tile"), false));
    connect(m_forFlat.last(), &QAction::toggled, this, [this](bool isOn) {
        m_look.isTiled = isOn;
        fit();
    });
    m_lookAround = addToggle("look-around", Tr::tr("Look Around"), true);
    m_lookAround->setVisible(false);
    connect(m_lookAround, &QAction::changed, this, &PictureTools::chooseOutlook);
    m_regions = addToggle("rectangles", Tr::tr("Rectangles"), true);
    connect(m_regions, &QAction::toggled, this, &Previewer::viewChanged);
}

void PictureTools::addZoomTools()
{
    connect(addTool("zoom-out", "zoom-out", Tr::tr("Zoom Out")), &QAction::triggered, this,
            [this] { zoomBy(0.5, m_look.center); });
    connect(addTool("zoom-in", "zoom-in", Tr::tr("Zoom In")), &QAction::triggered, this,
            [this] { zoomBy(2, m_look.center); });
    connect(addTool("fit", "fit", Tr::tr("Fit")), &QAction::triggered, this, &PictureTools::fit);
    QAction *actualSize = addTool("actualSize", {}, Tr::tr("Actual Size"));
    actualSize->setIconText("1:1");
    connect(actualSize, &QAction::triggered, this, &PictureTools::showActualSize);
    m_forFlat.append(actualSize);
}

void PictureTools::chooseOutlook()
{
    const bool looksAround = m_lookAround->isVisible() && m_lookAround->isChecked();
    if (std::exchange(m_look.looksAround, looksAround) == looksAround)
        return;
    for (QAction *action : std::as_const(m_forFlat))
        action->setEnabled(!looksAround);
    m_probe.reset();
    fit();
}

QAction *PictureTools::addToggle(const QString &name, const QString &text, bool isOn)
{
    QAction *action = addTool(name, name, text);
    action->setCheckable(true);
    action->setChecked(isOn);
    return action;
}

QWidget *PictureTools::makeSampleField()
{
    constexpr int maxLength = 200;
    auto *text = new QLineEdit;
    text->setObjectName("sampleText");
    text->setAccessibleName(Tr::tr("Sample text"));
    text->setPlaceholderText(Tr::tr("Type your own sample text"));
    text->setMaxLength(maxLength);
    connect(text, &QLineEdit::textChanged, this, [this](const QString &typed) {
        m_options.sampleText = typed;
        Q_EMIT optionsChanged();
    });
    auto *field = new QWidget;
    auto *layout = new QHBoxLayout(field);
    layout->setContentsMargins(6, 0, 6, 0);
    layout->addWidget(text);
    field->hide();
    return field;
}

QWidget *PictureTools::makeView(const ContentPtr &content)
{
    return new PictureView(*this, std::static_pointer_cast<const Picture>(content));
}

void PictureTools::reset()
{
    m_probe.reset();
    m_playTime = 0;
    m_comparison->setCandidates({});
    fit();
}

bool PictureTools::isComparing() const
{
    return m_mode != CompareMode::SideBySide && m_modes->isEnabled();
}

void PictureTools::fitTo(const QList<Shown> &shown)
{
    qsizetype mipmaps = 0;
    for (const Shown &card : shown)
        mipmaps = std::max(mipmaps, pictureOf(card).mipmaps.size());
    m_mipmap->setChoices(mipmapNames(mipmaps), m_options.mipmap);
    m_regions->setVisible(
        std::ranges::any_of(shown, [](const Shown &card) { return !pictureOf(card).regions.isEmpty(); }));
    m_play->setVisible(std::ranges::any_of(shown, [](const Shown &card) { return !pictureOf(card).frames.isEmpty(); }));
    m_lookAround->setVisible(std::ranges::any_of(shown, [](const Shown &card) { return pictureOf(card).isCube; }));
    m_sampleField->setVisible(!shown.isEmpty() && pictureOf(shown.last()).isSampleText);
    m_modes->setEnabled(shown.size() > 1);
    m_comparison->setCandidates(shown);
}

void PictureTools::setProbe(std::optional<QPointF> place)
{
    if (place && m_look.isTiled)
        *place -= QPointF(std::floor(place->x()), std::floor(place->y()));
    m_probe = place && !m_look.looksAround && QRectF(0, 0, 1, 1).contains(*place) ? place : std::nullopt;
    Q_EMIT viewChanged();
}

void PictureTools::setGain(int gain)
{
    m_look.gain = gain;
    Q_EMIT viewChanged();
}

void PictureTools::pan(QPointF distance)
{
    const QPointF center = m_look.center + distance;
    const double x = m_look.looksAround ? center.x() - std::floor(center.x()) : std::clamp(center.x(), 0.0, 1.0);
    m_look.center = {x, std::clamp(center.y(), 0.0, 1.0)};
    Q_EMIT viewChanged();
}

void PictureTools::zoomBy(double factor, QPointF anchor)
{
    const double least = m_look.looksAround ? widestOutlook : minZoom;
    const double former = std::exchange(m_look.zoom, std::clamp(m_look.zoom * factor, least, maxZoom));
    pan(m_look.looksAround ? QPointF() : (anchor - m_look.center) * (1 - former / m_look.zoom));
}

void PictureTools::fit()
{
    m_look.center = Look().center;
    m_look.zoom = m_look.isTiled && !m_look.looksAround ? tiledZoom : 1;
    Q_EMIT viewChanged();
}

/// Of the first picture on show. The others follow it, whatever their sizes.
void PictureTools::showActualSize()
{
    const auto views = parentWidget()->findChildren<PictureView *>();
    if (const auto first = std::ranges::find_if(views, &QWidget::isVisible); first != views.end())
        zoomBy((*first)->actualSizeZoom() / m_look.zoom, m_look.center);
}

} // namespace kiln::previews
