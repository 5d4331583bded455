#pragma once

#include "ui/previews/content/reading.h"

#include <QColor>
#include <QRect>

class QPainter;

namespace kiln::previews {

/// A sound's outline, whose size does not grow with the sound's length. Times are in seconds.
struct Waveform : Content
{
    struct Peak
    {
        float low = 0;
        float high = 0;
    };
    struct Loop
    {
        double start = 0;
        double end = 0;
    };

    Waveform() : Content(Kind::Sound) {}

    /// A lane for each channel.
    void paint(QPainter &painter, const QRect &area, const QColor &color) const;

    QString file;
    double seconds = 0;
    std::vector<std::vector<Peak>> channels;
    std::vector<Loop> loops;
    std::vector<double> markers;
};

using WaveformPtr = std::shared_ptr<const Waveform>;

/// Loops and markers come from `factsFile`, the `sound` processor's JSON, or without one from the sound itself.
[[nodiscard]] Result<Waveform> loadWaveform(Reading &reading, const QString &file, const QString &factsFile = {});

/// "2.50 s", or "3:07.2" from a minute on.
[[nodiscard]] QString timeText(double seconds);

} // namespace kiln::previews
