#pragma once

#include "ui/previews/content/previewer.h"
#include "ui/previews/scene/scene.h"

#include <QElapsedTimer>
#include <QTimer>

class QLabel;
class QSlider;

namespace kiln::previews {

/// Chooses a model's clip and level of detail, and plays or scrubs the clip. It shows itself if there is a choice.
class PoseBar : public Previewer
{
public:
    explicit PoseBar(ViewOptions &options);

    [[nodiscard]] const Pose &pose() const { return m_pose; }
    /// Null for none. A clip of the same name goes on playing.
    void setScene(const Scene *scene);

private:
    [[nodiscard]] QWidget *makeView(const ContentPtr &) override { return nullptr; }
    void chooseClip(qsizetype index);
    void play(bool plays);

    Pose m_pose;
    QList<Clip> m_clips;
    Choice *m_clip;
    QAction *m_play;
    QSlider *m_time;
    QLabel *m_clock;
    QList<QAction *> m_transport;
    Choice *m_detail;
    QTimer m_ticker;
    QElapsedTimer m_sinceTick;
};

} // namespace kiln::previews
