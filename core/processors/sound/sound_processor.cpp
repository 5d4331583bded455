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

/// Only WAV can say which speakers it is for. The others have one layout for each number of channels.
Format withOutputChannels(Format format, ProcessContext &context)
{
    const QJsonObject settings = context.settings();
    if (settings["channels"].isNull() && settings["format"] == "wav")
        return format;
    const auto channels = settings["channels"].isNull() ? usualLayoutFor(format) : settings["channels"].toInt();
    if (!channels) {
        context.report(
            makeWarning(Tr::tr("Only WAV has places for all its speakers, so players will take some for others. "
                               "Set \"format\" to \"wav\", or \"channels\" to 2.")));
    }
    return {.sampleRate = format.sampleRate, .channels = channels.value_or(format.channels), .bits = format.bits};
}

Result<Format> withOutputRate(Format format, const QJsonObject &settings)
{
    constexpr std::array opusRates{8000, 12000, 16000, 24000, opusRate};
    constexpr int maxVorbisRate = 192000;
    const Codec codec = codecNamed(settings["format"].toString());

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
    Mixer mixer(from, to.channels);
    // Mix first: resampling costs the same for each channel.
    const auto read = reader.stream(
        [&](std::span<const float> samples) { return resampler.add(to.speakers != 0 ? samples : mixer.mix(samples)); });
    KILN_TRY(read);
    const auto given = resampler.finish();
    KILN_TRY(given);
    return Lengths{*read, *given};
}

/// Takes a pass of its own, because mixing and resampling both move the peak.
Result<float> peakOf(SoundReader &reader, Format to)
{
    float peak = 0;
    KILN_TRY(convert(reader, to, [&](std::span<const float> samples) {
        for (const float sample : samples)
            peak = std::max(peak, std::abs(sample));
        return Result<void>();
    }));
    return peak;
}

/// What normalising asks for, or else what keeps a float source from clipping, here or in a player.
Result<float> gainFor(SoundReader &reader, Format to, ProcessContext &context)
{
    constexpr float silence = 1e-9F;
    constexpr float inaudibleExcess = 1.005F;
    const bool normalizes = context.settings()["normalize"].toBool();
    const auto peak = normalizes || reader.isFloat() ? peakOf(reader, to) : 0.F;
    KILN_TRY(peak);
    if (normalizes && *peak > silence)
        return float(std::pow(10, context.settings()["peak"].toDouble() / 20)) / *peak;
    if (*peak <= inaudibleExcess)
        return 1.F;
    context.report(
        makeWarning(Tr::tr("It peaks %1 dB above full scale, and is made that much quieter so that it does not "
                           "clip. Export it quieter, or set \"normalize\".")
                        .arg(20 * std::log10(*peak), 0, 'f', 1)));
    return 1 / *peak;
}

/// An output as a player counts it.
struct Timeline
{
    int sampleRate = 0;
    qint64 frames = 0;
    std::vector<Loop> loops;
    std::vector<qint64> markers;
};

Timeline timelineOf(const SoundReader &reader, Format output, Lengths lengths, ProcessContext &context)
{
    const int rate = context.settings()["format"] == "opus" ? opusRate : output.sampleRate;
    Timeline timeline{.sampleRate = rate, .frames = rescale(lengths.output, output.sampleRate, rate)};
    const auto place = [&](qint64 frame) {
        return frame >= lengths.source ? timeline.frames
                                       : std::min(rescale(frame, reader.format().sampleRate, rate), timeline.frames);
    };
    for (const Loop &loop : reader.loops()) {
        const Loop placed{place(loop.start), place(loop.end), loop.kind, loop.count};
        // Editors disagree on whether a loop's end is inside it, so one frame too many is common.
        if (placed.start >= placed.end || loop.end - 1 > std::max(lengths.source, reader.statedFrames())) {
            context.report(makeWarning(
                Tr::tr("Its loop from frame %1 to %2 does not fit its %3 frames. Set the loop again in an editor.")
                    .arg(loop.start)
                    .arg(loop.end)
                    .arg(lengths.source)));
        }
        if (placed.start < placed.end)
            timeline.loops.push_back(placed);
    }
    for (const qint64 frame : reader.markers()) {
        if (frame <= lengths.source)
            timeline.markers.push_back(place(frame));
    }
    return timeline;
}

QJsonObject factsOf(const Timeline &timeline, int channels)
{
    QJsonArray loops;
    for (const Loop &loop : timeline.loops) {
        QJsonObject item{{"start", loop.start}, {"end", loop.end}};
        if (loop.kind != Loop::Kind::Forward)
            item.insert("kind", loop.kind == Loop::Kind::PingPong ? "pingpong" : "backward");
        if (loop.count > 0)
            item.insert("count", qint64(loop.count));
        loops.append(item);
    }
    QJsonArray markers;
    std::ranges::copy(timeline.markers, std::back_inserter(markers));
    return {{"format", "kiln-sound"},
            {"version", 1},
            {"sampleRate", timeline.sampleRate},
            {"channels", channels},
            {"frames", timeline.frames},
            {"seconds", double(timeline.frames) / timeline.sampleRate},
            {"loops", loops},
            {"markers", markers}};
}

} // namespace

Result<void> SoundProcessor::process(ProcessContext &context) const
{
    const QJsonObject settings = context.settings();
    auto reader = SoundReader::open(context.sourceFile());
    KILN_TRY(reader);
    for (const Diagnostic &warning : reader->warnings())
        context.report(warning);
    const auto format = withOutputRate(withOutputChannels(reader->format(), context), settings);
    KILN_TRY(format);
    const auto gain = gainFor(*reader, *format, context);
    KILN_TRY(gain);

    const QString suffix = settings["format"].toString();
    auto writer =
        SoundWriter::create(context.addOutput(suffix), *format, {codecNamed(suffix), settings["quality"].toDouble()});
    KILN_TRY(writer);
    std::vector<float> scaled;
    const auto lengths = convert(*reader, *format, [&](std::span<const float> samples) {
        scaled.resize(samples.size());
        std::ranges::transform(samples, scaled.begin(), [factor = *gain](float sample) { return sample * factor; });
        return writer->write(scaled);
    });
    KILN_TRY(lengths);
    const Timeline timeline = timelineOf(*reader, *format, *lengths, context);
    KILN_TRY(writer->finish(timeline.loops, timeline.markers));

    const QJsonObject facts = factsOf(timeline, format->channels);
    context.describe(u"format"_s, suffix);
    for (const QString &key : {u"sampleRate"_s, u"channels"_s, u"seconds"_s})
        context.describe(key, facts[key]);
    return context.write(u"json"_s, QJsonDocument(facts).toJson(QJsonDocument::Compact));
}

} // namespace kiln
