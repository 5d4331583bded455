#include "ui/previews/sound/sound_tools.h"

#include "ui/previews/content/view_support.h"
#include "ui/style/icons.h"
#include "ui/style/plain_text.h"

#include <QMouseEvent>

namespace kiln::previews {
namespace {

class WaveformView : public QWidget
{
public:
    WaveformView(SoundTools &tools, WaveformPtr sound) : m_tools(tools), m_sound(std::move(sound))
    {
        setFocusPolicy(Qt::StrongFocus);
        setCursor(Qt::IBeamCursor);
        if (!m_sound->loops.empty()) {
            const Waveform::Loop &loop = m_sound->loops.front();
            setAccessibleDescription(Tr::tr("Loop %1 – %2").arg(timeText(loop.start), timeText(loop.end)));
        }
        connect(&tools, &Previewer::viewChanged, this, qOverload<>(&QWidget::update));
    }

protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        painter.fillRect(rect(), themeColor(Tone::Sunken));
        paintLoops(painter);
        const bool isCurrent = m_tools.current() == m_sound;
        m_sound->paint(painter, lanes(), themeColor(isCurrent ? Tone::Accent : Tone::Muted));
        painter.setPen(QPen(themeColor(Tone::Info), 1, Qt::DashLine));
        for (const double marker : m_sound->markers)
            painter.drawLine(lineAt(marker));
        painter.setPen(themeColor(Tone::Text));
        if (m_tools.playhead() > 0)
            painter.drawLine(lineAt(m_tools.playhead()));
        if (!m_sound->loops.empty())
            paintChip(painter, rect(), Qt::AlignBottom | Qt::AlignRight, accessibleDescription());
        paintFocus(painter, *this);
    }

    void mousePressEvent(QMouseEvent *event) override
    {
        if (event->button() == Qt::LeftButton)
            m_tools.seek(m_sound, (event->position().x() - lanes().x()) / lanes().width() * m_sound->seconds);
    }

    void keyPressEvent(QKeyEvent *event) override
    {
        constexpr int stepsAcross = 20;
        const int direction = arrowDirection(*event).x();
        if (direction == 0 && event->key() != Qt::Key_Space)
            return QWidget::keyPressEvent(event);
        m_tools.seek(m_sound, m_tools.playhead() + direction * m_sound->seconds / stepsAcross);
        if (direction == 0)
            m_tools.togglePlaying();
    }

private:
    [[nodiscard]] QRect lanes() const { return rect().adjusted(6, 6, -6, -6); }

    [[nodiscard]] QLineF lineAt(double seconds) const
    {
        const double x = lanes().x() + std::clamp(seconds / m_sound->seconds, -1.0, 2.0) * lanes().width();
        return {x, 0, x, double(height())};
    }

    void paintLoops(QPainter &painter) const
    {
        QColor wash = themeColor(Tone::Info);
        painter.setPen(wash);
        wash.setAlpha(36);
        for (const Waveform::Loop &loop : m_sound->loops) {
            painter.fillRect(QRectF(lineAt(loop.start).p1(), lineAt(loop.end).p2()), wash);
            painter.drawLines({lineAt(loop.start), lineAt(loop.end)});
        }
    }

    SoundTools &m_tools;
    WaveformPtr m_sound;
};

} // namespace

SoundTools::SoundTools(ViewOptions &options)
    : Previewer(Content::Kind::Sound, options), m_play(addTool("play", {}, {})),
      m_loop(addTool("loop", "loop", Tr::tr("Loop"))), m_choice(addChoice("sound", Tr::tr("The version to play"))),
      m_status(new ElidedLabel({}, TextStyle::Muted))
{
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_loop->setCheckable(true);
    m_status->setObjectName("playback");
    m_status->setContentsMargins(8, 0, 0, 0);
    m_status->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    addWidget(m_status);

    connect(m_play, &QAction::triggered, this, &SoundTools::togglePlaying);
    connect(m_loop, &QAction::toggled, this, [this] { setPlaying(m_isPlaying); });
    connect(m_choice, &Choice::chosen, this, [this](int index) {
        m_chosenTitle = m_sounds[index].title;
        choose(index);
        setPlaying(m_isPlaying);
    });
    connect(&m_player, &Player::advanced, this, &SoundTools::movePlayhead);
    connect(&m_player, &Player::finished, this, &SoundTools::reset);
    connect(&m_player, &Player::failed, this, [this](const QString &reason) {
        setPlaying(false);
        m_status->setText(reason);
    });
    setPlaying(false);
}

QWidget *SoundTools::makeView(const ContentPtr &content)
{
    return new WaveformView(*this, std::static_pointer_cast<const Waveform>(content));
}

void SoundTools::reset()
{
    setPlaying(false);
    movePlayhead(0);
}

WaveformPtr SoundTools::current() const
{
    return std::static_pointer_cast<const Waveform>(m_sounds.value(m_current).content);
}

void SoundTools::seek(const WaveformPtr &sound, double seconds)
{
    const auto found = std::ranges::find(m_sounds, sound, &Shown::content);
    if (sound != current() && found != m_sounds.end()) {
        m_chosenTitle = found->title;
        choose(found - m_sounds.begin());
    }
    movePlayhead(std::clamp(seconds, 0.0, sound->seconds));
    setPlaying(m_isPlaying);
}

void SoundTools::fitTo(const QList<Shown> &shown)
{
    const WaveformPtr former = current();
    m_sounds = shown;
    choose(leadingCard(shown, m_chosenTitle));
    if (current() != former)
        setPlaying(m_isPlaying);
}

void SoundTools::hideEvent(QHideEvent *)
{
    setPlaying(false);
}

void SoundTools::setPlaying(bool plays)
{
    m_isPlaying = plays && current();
    m_play->setIcon(themedIcon(m_isPlaying ? "pause" : "play", Tone::Accent));
    m_play->setText(m_isPlaying ? Tr::tr("Pause") : Tr::tr("Play"));
    if (m_isPlaying)
        m_player.play(current(), m_playhead, m_loop->isChecked());
    else
        m_player.stop();
}

void SoundTools::choose(qsizetype index)
{
    m_current = index;
    QStringList titles;
    std::ranges::transform(m_sounds, std::back_inserter(titles), &Shown::title);
    m_choice->setChoices(titles, int(index));
    movePlayhead(m_playhead);
}

void SoundTools::movePlayhead(double seconds)
{
    m_playhead = seconds;
    m_status->setText(current() ? timeText(seconds) + " / " + timeText(current()->seconds) : QString());
    Q_EMIT viewChanged();
}

} // namespace kiln::previews
