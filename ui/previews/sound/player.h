#pragma once

#include "ui/models/background.h"
#include "ui/previews/sound/tape.h"
#include "ui/previews/sound/waveform.h"

#include <QTimer>

class QAudioSink;

namespace kiln::previews {

/// Plays one sound at a time. It leaves the system's audio alone until play(). GUI thread only.
class Player : public QObject
{
    Q_OBJECT

public:
    Player();
    ~Player() override;

    /// With `loops`, it repeats the sound's first loop, or all of a sound that has none.
    void play(const WaveformPtr &sound, double fromSeconds, bool loops);
    void stop();

Q_SIGNALS:
    void advanced(double seconds);
    void finished();
    void failed(const QString &reason);

private:
    void start();
    void feed();

    WaveformPtr m_sound;
    double m_fromSeconds = 0;
    bool m_loops = false;
    std::shared_ptr<const Result<Tape>> m_tape;
    std::optional<sound::Loop> m_loop;
    qint64 m_first = 0;
    qint64 m_written = 0;
    std::unique_ptr<QAudioSink> m_sink;
    QIODevice *m_output = nullptr;
    QTimer m_feeder;
    LatestJob<Result<Tape>> m_decoding;
};

} // namespace kiln::previews
