#pragma once

#include "ui/previews/content/previewer.h"
#include "ui/previews/sound/player.h"

class QLabel;

namespace kiln::previews {

/// Shows and plays sounds. All share one playhead, so switching platforms while playing compares them by ear.
class SoundTools : public Previewer
{
public:
    explicit SoundTools(ViewOptions &options);

    [[nodiscard]] QWidget *makeView(const ContentPtr &content) override;
    void reset() override;

    /// The sound that Play is for.
    [[nodiscard]] WaveformPtr current() const;
    [[nodiscard]] double playhead() const { return m_playhead; }
    void seek(const WaveformPtr &sound, double seconds);
    void togglePlaying() { setPlaying(!m_isPlaying); }

protected:
    void fitTo(const QList<Shown> &shown) override;
    void hideEvent(QHideEvent *event) override;

private:
    void setPlaying(bool plays);
    void choose(qsizetype index);
    void movePlayhead(double seconds);

    QList<Shown> m_sounds;
    qsizetype m_current = 0;
    QString m_chosenTitle;
    double m_playhead = 0;
    bool m_isPlaying = false;
    QAction *m_play;
    QAction *m_loop;
    Choice *m_choice;
    QLabel *m_status;
    Player m_player;
};

} // namespace kiln::previews
