#include "ui/previews/sound/player.h"

#include <QAudioSink>
#include <QMediaDevices>

namespace kiln::previews {

using namespace std::chrono_literals;

Player::Player()
    : m_decoding([this](const auto &tape) {
          m_tape = tape;
          start();
      })
{
    m_feeder.setInterval(25ms);
    connect(&m_feeder, &QTimer::timeout, this, &Player::feed);
}

Player::~Player() = default;

void Player::play(const WaveformPtr &sound, double fromSeconds, bool loops)
{
    stop();
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    if (device.isNull()) {
        Q_EMIT failed(Tr::tr("This computer has no sound device."));
        return;
    }
    m_fromSeconds = fromSeconds;
    m_loops = loops;
    if (std::exchange(m_sound, sound) == sound && m_tape && *m_tape)
        return start();
    m_tape.reset();
    m_decoding.request([sound, rate = device.preferredFormat().sampleRate()] { return Tape::load(sound->file, rate); });
}

void Player::stop()
{
    m_decoding.abandon();
    m_feeder.stop();
    if (m_sink)
        m_sink->reset();
    m_sink.reset();
}

void Player::start()
{
    if (!*m_tape) {
        Q_EMIT failed(m_tape->error().message);
        return;
    }
    const Tape &tape = **m_tape;
    const auto frameAt = [&](double seconds) { return std::min(qRound64(seconds * tape.sampleRate), tape.frames()); };
    sound::Loop loop{0, tape.frames()};
    if (!m_sound->loops.empty())
        loop = {frameAt(m_sound->loops.front().start), frameAt(m_sound->loops.front().end)};
    m_loop = m_loops && loop.start < loop.end ? std::optional(loop) : std::nullopt;
    m_first = frameAt(m_fromSeconds);
    m_written = 0;
    if (m_loop && m_first >= loop.end)
        m_first = loop.start;

    QAudioFormat format;
    format.setSampleRate(tape.sampleRate);
    format.setChannelConfig(QAudioFormat::ChannelConfigStereo);
    format.setSampleFormat(QAudioFormat::Int16);
    m_sink = std::make_unique<QAudioSink>(format);
    m_sink->setBufferSize(format.bytesForDuration(std::chrono::microseconds(250ms).count()));
    m_output = m_sink->start();
    m_feeder.start();
    feed();
}

void Player::feed()
{
    if (!m_output || m_sink->state() == QAudio::StoppedState) {
        stop();
        Q_EMIT failed(Tr::tr("The sound device does not answer."));
        return;
    }
    const Tape &tape = **m_tape;
    const qint64 room = m_sink->bytesFree() / Tape::frameBytes;
    QByteArray bytes = tape.play(tape.advance(m_first, m_written, m_loop), room, m_loop);
    // Silence follows the end, since a device may hold back a buffer that is not full.
    bytes.resize(room * Tape::frameBytes, 0);
    if (room > 0)
        m_written += std::max(m_output->write(bytes), qint64(0)) / Tape::frameBytes;

    const qint64 heard = tape.advance(m_first, m_sink->processedUSecs() * tape.sampleRate / 1'000'000, m_loop);
    if (heard < tape.frames()) {
        Q_EMIT advanced(double(heard) / tape.sampleRate);
        return;
    }
    stop();
    Q_EMIT finished();
}

} // namespace kiln::previews
