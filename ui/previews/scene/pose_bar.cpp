#include "ui/previews/scene/pose_bar.h"

#include "ui/style/icons.h"
#include "ui/style/plain_text.h"

#include <QSlider>

namespace kiln::previews {

PoseBar::PoseBar(ViewOptions &options)
    : Previewer(Content::Kind::Scene, options), m_clip(addChoice("clip", Tr::tr("The clip to play"))),
      m_play(addTool("playClip", "play", Tr::tr("Play"))), m_time(new QSlider(Qt::Horizontal)),
      m_clock(new PlainLabel({}, TextStyle::Muted)), m_transport{m_play, addWidget(m_time), addWidget(m_clock)},
      m_detail(addChoice("detail", Tr::tr("The level of detail to show")))
{
    m_play->setCheckable(true);
    m_time->setObjectName("clipTime");
    m_time->setAccessibleName(Tr::tr("Time in the clip"));
    m_time->setSingleStep(33);
    m_time->setPageStep(250);
    m_clock->setMargin(4);
    m_clock->setMinimumWidth(9 * fontMetrics().averageCharWidth());
    m_ticker.setInterval(std::chrono::milliseconds(16));

    connect(m_clip, &Choice::chosen, this, [this](int index) {
        chooseClip(index - 1);
        m_play->setChecked(index > 0);
    });
    connect(m_play, &QAction::toggled, this, &PoseBar::play);
    connect(m_time, &QSlider::actionTriggered, this, [this] { m_play->setChecked(false); });
    connect(m_time, &QSlider::valueChanged, this, [this](int milliseconds) {
        m_pose.seconds = float(milliseconds) / 1000;
        m_clock->setText(Tr::tr("%1 s").arg(QLocale().toString(m_pose.seconds, 'f', 2)));
        Q_EMIT viewChanged();
    });
    connect(&m_ticker, &QTimer::timeout, this, [this] {
        m_time->setValue(int((m_time->value() + m_sinceTick.restart()) % (m_time->maximum() + 1)));
        m_play->setChecked(isVisible());
    });
    connect(m_detail, &Choice::chosen, this, [this](int level) {
        m_pose.detail = level;
        Q_EMIT viewChanged();
    });
    setScene(nullptr);
}

void PoseBar::setScene(const Scene *scene)
{
    m_clips = scene ? scene->clips : QList<Clip>();
    QStringList labels{Tr::tr("Rest pose")};
    for (const Clip &clip : std::as_const(m_clips))
        labels.append(withoutMnemonic(clip.name));
    const auto same = std::ranges::find(m_clips, m_pose.clip, &Clip::name);
    const qsizetype index = same == m_clips.end() ? -1 : same - m_clips.begin();
    m_clip->setChoices(labels, int(index) + 1);
    chooseClip(index);

    QStringList levels;
    for (int level = 0; scene && level < scene->detailLevels; ++level)
        levels.append(u"LOD %1"_s.arg(level));
    m_pose.detail = m_pose.detail < levels.size() ? m_pose.detail : 0;
    m_detail->setChoices(levels, m_pose.detail);
    setVisible(scene && scene->pose);
}

void PoseBar::chooseClip(qsizetype index)
{
    const Clip clip = m_clips.value(index);
    m_time->setMaximum(qRound(clip.seconds * 1000));
    if (std::exchange(m_pose.clip, clip.name) != clip.name)
        m_time->setValue(0);
    for (QAction *action : std::as_const(m_transport))
        action->setVisible(index >= 0);
    if (index < 0)
        m_play->setChecked(false);
    Q_EMIT viewChanged();
}

void PoseBar::play(bool plays)
{
    m_play->setIcon(themedIcon(plays ? "pause" : "play"));
    m_sinceTick.start();
    plays ? m_ticker.start() : m_ticker.stop();
}

} // namespace kiln::previews
