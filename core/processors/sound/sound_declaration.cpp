#include "core/processors/sound/sound_processor.h"

namespace kiln {
namespace {

QMap<QString, SettingLook> looks()
{
    return {
        {"format",
         {.label = Tr::tr("Format"),
          .choices = {{"ogg", Tr::tr("Small, and nearly every engine plays it.")},
                      {"opus", Tr::tr("The smallest, above all for speech.")},
                      {"flac", Tr::tr("Lossless, at about half the size of WAV.")},
                      {"wav", Tr::tr("Needs no decoding. For short effects.")}}}},
        {"sampleRate", {.label = Tr::tr("Sample rate"), .unit = Tr::tr("Hz"), .isRare = true}},
        {"channels", {.label = Tr::tr("Channels")}},
        {"quality", {.label = Tr::tr("Quality")}},
        {"normalize", {.label = Tr::tr("Normalise")}},
        {"peak", {.label = Tr::tr("Peak level"), .unit = Tr::tr("dB"), .isRare = true}},
    };
}

} // namespace

ProcessorInfo SoundProcessor::declaration()
{
    using Kind = SettingSpec::Kind;
    const QList<SettingSpec> settings{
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
    };
    return {.name = u"sound"_s,
            .version = 2,
            .summary = Tr::tr("Converts a sound to Vorbis, Opus, FLAC or WAV, and keeps its loop points."),
            .extensions = {"wav", "aif", "aiff", "aifc", "flac", "ogg", "oga", "opus", "mp3"},
            .settings = withLooks(settings, looks()),
            .maxSourceBytes = 4'000'000'000,
            .icon = u"sound"_s,
            .color = 0x62b06a};
}

} // namespace kiln
