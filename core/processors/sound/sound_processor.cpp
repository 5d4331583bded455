#include "core/processors/sound/sound_processor.h"

#include "core/formats/sound/channels.h"
#include "core/formats/sound/resampler.h"
#include "core/formats/sound/sound_reader.h"
#include "core/formats/sound/sound_writer.h"

namespace kiln {
namespace {

using namespace sound;

/// Frames before and after conversion.
struct Lengths
{
    qint64 source = 0;
    qint64 output = 0;
};

Codec codecNamed(const QString &format)
{
    return format == "ogg"    ? Codec::Vorbis
           : format == "opus" ? Codec::Opus
           : format == "flac" ? Codec::Flac
                              : Codec::Wav;
}

Result<Format> outputFormat(Format format, const QJsonObject &settings)
{
    constexpr std::array opusRates{8000, 12000, 16000, 24000, 48000};
    constexpr int maxVorbisRate = 192000;
    const Codec codec = codecNamed(settings["format"].toString());

    format.channels = settings["channels"].toInt(format.channels);
    if (codec == Codec::Opus)
        format.sampleRate = *std::lower_bound(opusRates.begin(), opusRates.end() - 1, format.sampleRate);
    if (codec == Codec::Vorbis)
        format.sampleRate = std::min(format.sampleRate, maxVorbisRate);
    format.sampleRate = settings["sampleRate"].toInt(format.sampleRate);

    if (codec == Codec::Opus && !std::ranges::binary_search(opusRates, format.sampleRate))
        return makeError(Tr::tr("Opus has no rate of %1 Hz. Set \"sampleRate\" to 8000, 12000, 16000, 24000 or 48000.")
                             .arg(format.sampleRate));
    return format;
}

/// Passes the whole sound to `sink`, in the format `to`.
Result<Lengths> convert(SoundReader &reader, Format to, const SampleSink &sink)
{
    const Format from = reader.format();
    Resampler resampler(to.channels, from.sampleRate, to.sampleRate, sink);
    std::vector<float> mixed;
    const auto read = reader.stream([&](std::span<const float> samples) {
        if (from.channels == to.channels)
            return resampler.add(samples);
        // Mix first: resampling costs the same for each channel.
        mixChannels(samples, from.channels, to.channels, mixed);
        return resampler.add(mixed);
    });
    KILN_TRY(read);
    const auto given = resampler.finish();
    KILN_TRY(given);
    return Lengths{*read, *given};
}

/// Takes a pass of its own, because mixing and resampling both move the peak.
Result<float> normalizingGain(const QString &file, Format to, double peakDecibels)
{
    auto reader = SoundReader::open(file);
    KILN_TRY(reader);
    float peak = 0;
    KILN_TRY(convert(*reader, to, [&](std::span<const float> samples) {
        for (const float sample : samples)
            peak = std::max(peak, std::abs(sample));
        return Result<void>();
    }));
    constexpr float silence = 1e-9F;
    return peak > silence ? float(std::pow(10, peakDecibels / 20)) / peak : 1.F;
}

std::vector<Loop> rescaledLoops(const SoundReader &reader, Format to, ProcessContext &context)
{
    const int rate = reader.format().sampleRate;
    const qint64 length = reader.statedFrames();
    std::vector<Loop> loops;
    for (const Loop loop : reader.loops()) {
        // Editors disagree on whether a loop's end is inside it, so one frame too many is common.
        const Loop rescaled{rescale(loop.start, rate, to.sampleRate),
                            rescale(std::min(loop.end, length), rate, to.sampleRate)};
        if (rescaled.start >= rescaled.end || loop.end - 1 > length) {
            context.report(makeWarning(
                Tr::tr("Its loop from frame %1 to %2 does not fit its %3 frames. Set the loop again in an editor.")
                    .arg(loop.start)
                    .arg(loop.end)
                    .arg(length)));
        }
        if (rescaled.start < rescaled.end)
            loops.push_back(rescaled);
    }
    return loops;
}

QJsonObject factsOf(const SoundReader &reader, Format format, Lengths lengths, const std::vector<Loop> &loops)
{
    QJsonArray loopList;
    for (const Loop loop : loops)
        loopList.append(QJsonObject{{"start", loop.start}, {"end", loop.end}});
    QJsonArray markers;
    for (const qint64 frame : reader.markers()) {
        if (frame <= lengths.source)
            markers.append(rescale(frame, reader.format().sampleRate, format.sampleRate));
    }
    return {{"format", "kiln-sound"},
            {"version", 1},
            {"sampleRate", format.sampleRate},
            {"channels", format.channels},
            {"frames", lengths.output},
            {"seconds", double(lengths.output) / format.sampleRate},
            {"loops", loopList},
            {"markers", markers}};
}

} // namespace

ProcessorInfo SoundProcessor::info() const
{
    using Kind = SettingSpec::Kind;
    return {.name = u"sound"_s,
            .summary = Tr::tr("Converts a sound to Vorbis, Opus, FLAC or WAV, and keeps its loop points."),
            .extensions = {"wav", "aif", "aiff", "aifc", "flac", "ogg", "oga", "opus", "mp3"},
            .settings =
                {
                    {.name = u"format"_s,
                     .kind = Kind::Choice,
                     .defaultValue = "ogg",
                     .help = Tr::tr("Ogg Vorbis and Opus are small; FLAC and 16-bit WAV are lossless."),
                     .choices = {"ogg", "opus", "flac", "wav"}},
                    {.name = u"sampleRate"_s,
                     .kind = Kind::Integer,
                     .help = Tr::tr("Frames a second; by default the source's."),
                     .minimum = 8000,
                     .maximum = 192000},
                    {.name = u"channels"_s,
                     .kind = Kind::Integer,
                     .help = Tr::tr("Mixes to mono or stereo; by default all channels are kept."),
                     .minimum = 1,
                     .maximum = 2},
                    {.name = u"quality"_s,
                     .kind = Kind::Number,
                     .defaultValue = 5,
                     .help = Tr::tr("For Vorbis and Opus: from 0, the smallest, to 10, the best."),
                     .minimum = 0,
                     .maximum = 10},
                    {.name = u"normalize"_s,
                     .kind = Kind::Boolean,
                     .defaultValue = false,
                     .help = Tr::tr("Changes the volume so that the loudest sample is at the peak level.")},
                    {.name = u"peak"_s,
                     .kind = Kind::Number,
                     .defaultValue = -1,
                     .help = Tr::tr("The level that normalising aims at, in decibels below full scale."),
                     .minimum = -60,
                     .maximum = 0},
                },
            .maxSourceBytes = 4'000'000'000,
            .icon = u"sound"_s,
            .color = 0x62b06a};
}

Result<void> SoundProcessor::process(ProcessContext &context) const
{
    const QJsonObject settings = context.settings();
    auto reader = SoundReader::open(context.sourceFile());
    KILN_TRY(reader);
    const auto format = outputFormat(reader->format(), settings);
    KILN_TRY(format);
    const auto gain = settings["normalize"].toBool()
                          ? normalizingGain(context.sourceFile(), *format, settings["peak"].toDouble())
                          : 1.F;
    KILN_TRY(gain);

    const QString suffix = settings["format"].toString();
    const std::vector<Loop> loops = rescaledLoops(*reader, *format, context);
    auto writer = SoundWriter::create(context.addOutput(suffix), *format,
                                      {codecNamed(suffix), settings["quality"].toDouble()}, loops);
    KILN_TRY(writer);
    std::vector<float> scaled;
    const auto lengths = convert(*reader, *format, [&](std::span<const float> samples) {
        scaled.resize(samples.size());
        std::ranges::transform(samples, scaled.begin(), [factor = *gain](float sample) { return sample * factor; });
        return writer->write(scaled);
    });
    KILN_TRY(lengths);
    KILN_TRY(writer->finish());

    const QJsonObject facts = factsOf(*reader, *format, *lengths, loops);
    context.describe(u"format"_s, suffix);
    for (const QString &key : {u"sampleRate"_s, u"channels"_s, u"seconds"_s})
        context.describe(key, facts[key]);
    return context.write(u"json"_s, QJsonDocument(facts).toJson(QJsonDocument::Compact));
}

} // namespace kiln
