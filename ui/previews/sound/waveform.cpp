#include "ui/previews/sound/waveform.h"

#include "core/formats/sound/sound_reader.h"

namespace kiln::previews {
namespace {

constexpr qint64 peaksWanted = 4096;

Result<qint64> gatherPeaks(sound::SoundReader &reader, Waveform &waveform, const Reading &reading)
{
    const auto channels = size_t(reader.format().channels);
    const qint64 framesPerPeak = reader.statedFrames() / peaksWanted + 1;
    waveform.channels.resize(channels);
    qint64 frame = 0;
    return reader.stream([&](std::span<const float> samples) {
        for (size_t at = 0; at < samples.size(); at += channels) {
            const bool startsPeak = frame++ % framesPerPeak == 0;
            for (size_t channel = 0; channel < channels; ++channel) {
                auto &peaks = waveform.channels[channel];
                Waveform::Peak &peak = startsPeak ? peaks.emplace_back() : peaks.back();
                peak = {std::min(peak.low, samples[at + channel]), std::max(peak.high, samples[at + channel])};
            }
        }
        return reading.proceed();
    });
}

void addOwnMarks(Waveform &waveform, const sound::SoundReader &reader)
{
    const double rate = reader.format().sampleRate;
    for (const sound::Loop &loop : reader.loops())
        waveform.loops.push_back({double(loop.start) / rate, double(loop.end) / rate});
    for (const qint64 frame : reader.markers())
        waveform.markers.push_back(double(frame) / rate);
}

void addBuiltMarks(Waveform &waveform, const QJsonDocument &facts, double rate)
{
    for (const QJsonValue loop : facts["loops"].toArray())
        waveform.loops.push_back({loop["start"].toDouble() / rate, loop["end"].toDouble() / rate});
    for (const QJsonValue frame : facts["markers"].toArray())
        waveform.markers.push_back(frame.toDouble() / rate);
}

} // namespace

void Waveform::paint(QPainter &painter, const QRect &area, const QColor &color) const
{
    const double ratio = painter.device()->devicePixelRatio();
    const auto columns = size_t(std::max(area.width(), 0) * ratio);
    const double reach = area.height() / (2.0 * double(channels.size()));
    for (double middle = area.top() + reach; const std::vector<Peak> &peaks : channels) {
        for (size_t column = 0; column < columns && !peaks.empty(); ++column) {
            const size_t first = column * peaks.size() / columns;
            const size_t count = std::max<size_t>((column + 1) * peaks.size() / columns - first, 1);
            const auto covered = std::span(peaks).subspan(first, count);
            const double high = std::min(std::ranges::max(covered, {}, &Peak::high).high, 1.0F) * reach;
            const double low = std::max(std::ranges::min(covered, {}, &Peak::low).low, -1.0F) * reach;
            painter.fillRect(
                QRectF(area.left() + double(column) / ratio, middle - high - 0.5, 1 / ratio, high - low + 1), color);
        }
        middle += 2 * reach;
    }
}

Result<Waveform> loadWaveform(Reading &reading, const QString &file, const QString &factsFile)
{
    reading.track(file);
    auto reader = sound::SoundReader::open(file);
    KILN_TRY(reader);
    Waveform waveform;
    const auto frames = gatherPeaks(*reader, waveform, reading);
    KILN_TRY(frames);

    const double rate = reader->format().sampleRate;
    waveform.file = file;
    waveform.seconds = double(*frames) / rate;
    waveform.format =
        QFileInfo(file).suffix().toUpper() + " · " + Tr::tr("%1 kHz").arg(QLocale().toString(rate / 1000));
    waveform.extent = timeText(waveform.seconds);
    if (factsFile.isEmpty())
        addOwnMarks(waveform, *reader);
    else if (const auto facts = reading.read(factsFile))
        addBuiltMarks(waveform, QJsonDocument::fromJson(*facts), rate);
    for (Waveform::Loop &loop : waveform.loops)
        loop.end = std::min(loop.end, waveform.seconds);
    std::erase_if(waveform.loops, [](const Waveform::Loop &loop) { return loop.start < 0 || loop.start >= loop.end; });
    return waveform;
}

QString timeText(double seconds)
{
    if (seconds < 60)
        return Tr::tr("%1 s").arg(QLocale().toString(seconds, 'f', 2));
    const int tenths = qRound(seconds * 10);
    return u"%1:%2"_s.arg(tenths / 600).arg(QLocale().toString(tenths % 600 / 10.0, 'f', 1), 4, u'0');
}

} // namespace kiln::previews
