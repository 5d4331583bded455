#include "tests/support/test_project.h"

#include <QtEndian>

#include <numbers>
#include <sndfile.h>

using namespace kiln;
using namespace kiln::test;

namespace {

using Samples = QList<qint16>;

QByteArray words(std::initializer_list<quint32> values)
{
    return {reinterpret_cast<const char *>(values.begin()), qsizetype(values.size() * 4)};
}

QByteArray chunk(const char *name, const QByteArray &body, bool padded = true)
{
    return name + words({quint32(body.size())}) + body + QByteArray(padded ? body.size() % 2 : 0, '\0');
}

QByteArray formatChunk(quint32 rate, quint32 channels, quint32 bits = 16)
{
    return chunk("fmt ",
                 words({1 | channels << 16, rate, rate * channels * bits / 8, channels * bits / 8 | bits << 16}));
}

QByteArray wav(const Samples &samples, quint32 rate = 44100, quint32 channels = 1, const QByteArray &otherChunks = {})
{
    const QByteArray data(reinterpret_cast<const char *>(samples.constData()), samples.size() * 2);
    return chunk("RIFF", "WAVE" + formatChunk(rate, channels) + otherChunks + chunk("data", data));
}

/// 441 Hz at 44,100 frames a second, in one channel of several.
Samples tone(int frames, int channels = 1, int loudChannel = 0)
{
    Samples samples(qsizetype(frames) * channels);
    for (int i = 0; i < frames; ++i)
        samples[i * channels + loudChannel] = qint16(8000 * std::sin(i * 2 * std::numbers::pi / 100));
    return samples;
}

struct Decoded
{
    SF_INFO info{};
    Samples samples;

    explicit Decoded(const QString &file)
    {
        SNDFILE *handle = sf_open(qUtf8Printable(file), SFM_READ, &info);
        samples.resize((info.frames + 1000) * info.channels);
        samples.resize(sf_read_short(handle, samples.data(), samples.size()));

        sf_close(handle);
    }

    [[nodiscard]] qint64 frames() const { return samples.size() / std::max(1, info.channels); }

    [[nodiscard]] int peak(int channel = 0) const
    {
        int peak = 0;
        for (qsizetype i = channel; i < samples.size(); i += info.channels)
            peak = std::max(peak, std::abs(samples[i]));
        return peak;
    }
};

Decoded built(const TestProject &project, const QString &name, const QString &platform = u"generic"_s)
{
    return Decoded(project.outputFiles(name, platform).value(0));
}

QJsonValue factsOf(const TestProject &project, const QString &name, const QString &platform = u"generic"_s)
{
    return QJsonDocument::fromJson(project.output(name, "json", platform)).object();
}

/// A PCM or ADPCM WAV's length from its header alone.
std::optional<qint64> framesInHeader(const QByteArray &file)
{
    const auto word = [&](const char *name, int offset) {
        return qFromLittleEndian<quint32>(file.constData() + file.indexOf(name) + offset);
    };
    if (!file.startsWith("RIFF"))
        return {};
    const quint32 encoding = word("fmt ", 8) & 0xFFFF;
    // libsndfile wrote the corpus's stereo IMA file, and gave it half its true count.
    if (encoding == 0x11 && word("fmt ", 8) >> 16 == 2)
        return {};
    if (encoding == 2 || encoding == 0x11)
        return file.contains("fact") ? std::optional<qint64>(word("fact", 8)) : std::nullopt;
    return word("data", 4) / (word("fmt ", 20) & 0xFFFF);
}

QByteArray extensibleWav(const Samples &samples, quint32 channels, quint32 mask)
{
    const QByteArray format = words({0xFFFE | channels << 16, 44100, 88200 * channels, 2 * channels | 16 << 16,
                                     22 | 16 << 16, mask, 1, 0x00100000, 0xAA000080, 0x719B3800});
    return chunk("RIFF", "WAVE" + chunk("fmt ", format) + wav(samples).sliced(36));
}

/// What an encoder that is not ours makes of a WAV. The command names it `in.wav`, and its result `out`.
QByteArray encoded(const QByteArray &source, const QStringList &command)
{
    const TestProject scratch;
    scratch.writeProjectFile("in.wav", source);
    runProgram(command.first(), command.sliced(1), scratch.root());
    return contents(scratch.path("out"));
}

QByteArray vorbis(const QByteArray &source, const QStringList &comments = {})
{
    QStringList command{"oggenc", "-Q", "-s", "7", "-o", "out", "in.wav"};
    for (const QString &comment : comments)
        command << "-c" << comment;
    return encoded(source, command);
}

QJsonArray oneLoop(int start, int end)
{
    return {QJsonObject{{"start", start}, {"end", end}}};
}

const QStringList formats{"ogg", "opus", "flac", "wav"};
const QByteArray platformForEachFormat =
    R"({"sound.opus": {"format": "opus"}, "sound.flac": {"format": "flac"}, "sound.wav": {"format": "wav"}})";

} // namespace

class SoundTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void everyCorpusSoundKeepsItsExactLength()
    {
        KILN_REQUIRE_CORPUS();
        const QStringList sources = filesBelow(corpusPath("audio")) + filesBelow(corpusPath("game/sounds"));
        const TestProject project;
        for (qsizetype i = 0; i < sources.size(); ++i)
            project.import(sources[i], u"%1.%2"_s.arg(i).arg(QFileInfo(sources[i]).suffix()));
        const BuildRun run = project.build();
        // Two float files hold numbers in the thousands.
        QVERIFY2(run.succeeded() && run.diagnostics.size() == 2 && run.messages.count("above full scale") == 2,
                 qUtf8Printable(run.messages));

        QStringList faults;
        for (qsizetype i = 0; i < sources.size(); ++i) {
            const Decoded source(sources[i]);
            // There libsndfile, which this check reads sources with, is built without MP3.
            if (QSysInfo::kernelType() == u"winnt" && source.info.channels == 0)
                continue;
            const qint64 expected = framesInHeader(contents(sources[i])).value_or(source.frames());
            // vorbis-tools' decoder, not the library that wrote it.
            const QStringList files = project.outputFiles(QString::number(i));
            const qint64 decoded =
                runProgram("oggdec", {"-Q", "-R", "-o", "-", files[0]}).output.size() / 2 / source.info.channels;
            const qint64 stated = QJsonDocument::fromJson(contents(files[1]))["frames"].toInteger();
            if (expected == 0 || decoded != expected || stated != expected)
                faults << u"%1: %2 frames became %3, stated as %4"_s.arg(sources[i])
                              .arg(expected)
                              .arg(decoded)
                              .arg(stated);
        }
        QVERIFY2(faults.isEmpty(), qUtf8Printable(faults.join('\n')));
    }

    void everyFormatKeepsTheLengthAndIsReproducible()
    {
        const TestProject project(formats);
        project.write("defaults.kiln", platformForEachFormat);
        std::mt19937 random(6);
        QList<int> lengths{1, 4096};
        std::generate_n(std::back_inserter(lengths), 4, [&] { return int(2 + random() % 20000); });
        for (const int length : lengths)
            project.write(u"%1.wav"_s.arg(length), wav(tone(length, 2), 44100, 2));
        KILN_BUILD(project);

        for (const int length : lengths) {
            for (const QString &format : formats)
                QCOMPARE(built(project, QString::number(length), format).frames(),
                         format == "opus" ? qRound(length * 48000.0 / 44100) : length);
            QCOMPARE(built(project, QString::number(length), "flac").samples, tone(length, 2));
            QCOMPARE(built(project, QString::number(length), "wav").samples, tone(length, 2));
        }
        const QByteArray vorbis = project.output("4096", "ogg");
        const QByteArray opus = project.output("4096", "opus", "opus");
        QCOMPARE_GT(project.build({"--force"}).ran, 0);
        QCOMPARE(project.output("4096", "ogg"), vorbis);
        QCOMPARE(project.output("4096", "opus", "opus"), opus);
        QCOMPARE(runProgram("ogginfo", project.outputFiles("4096").first(1)).exitCode, 0);
    }

    void awkwardWavFilesKeepEveryFrame()
    {
        const TestProject project;
        project.write("odd_chunk.wav", wav(tone(101), 44100, 1, chunk("note", "abc")));
        project.write(
            "no_pad.wav",
            chunk("RIFF", "WAVE" + formatChunk(8000, 1, 8) + chunk("data", QByteArray(101, 'x'), false), false));
        project.write("piped.wav", wav(tone(101)).replace(4, 4, words({~0U})).replace(40, 4, words({~0U})));
        const QByteArray extensible = words(
            {0xFFFE | 1 << 16, 8000, 16000, 2 | 16 << 16, 22 | 16 << 16, 4, 1, 0x00100000, 0xAA000080, 0x719B3800});
        project.write("extensible.wav",
                      chunk("RIFF", "WAVE" + chunk("fmt ", extensible) + chunk("data", QByteArray(202, 'x'))));
        KILN_BUILD(project);

        for (const char *name : {"odd_chunk", "no_pad", "piped", "extensible"})
            QCOMPARE(built(project, name).frames(), 101);
    }

    void resamplingKeepsPitchAndRescalesLoops()
    {
        const TestProject project;
        const QByteArray loop = chunk("smpl", words({0, 0, 0, 60, 0, 0, 0, 1, 0, 0, 0, 1000, 8999, 0, 0}));
        project.write("hum.wav", wav(tone(10000), 44100, 1, loop));
        project.write("defaults.kiln", R"({"sound": {"format": "wav", "sampleRate": 22050}})");
        KILN_BUILD(project);

        const Decoded hum = built(project, "hum");
        QCOMPARE(hum.frames(), 5000);
        for (int i = 500; i < 4500; ++i)
            QCOMPARE_LT(std::abs(hum.samples[i] - 8000 * std::sin(i * 2 * std::numbers::pi / 50)), 3);
        QCOMPARE(factsOf(project, "hum")["loops"], QJsonArray({QJsonObject{{"start", 500}, {"end", 4500}}}));
        KILN_VERIFY_CONTAINS(project.output("hum", "wav").toHex(), words({500, 4499}).toHex());
    }

    void unusualCorpusFilesKeepTheirLoopsAndSamples()
    {
        KILN_REQUIRE_CORPUS();
        const TestProject project;
        project.write("defaults.kiln", R"({"sound": {"format": "wav"}})");
        project.import(corpusPath("audio/go_audio/flloop.wav"), "loop.wav");
        project.import(corpusPath("audio/hound/pcmwaveformat-24bit-4byte-48kHz-stereo.wav"), "padded.wav");
        KILN_BUILD(project);

        QCOMPARE(factsOf(project, "loop")["loops"], QJsonArray({QJsonObject{{"start", 0}, {"end", 108000}}}));
        QCOMPARE(factsOf(project, "loop")["markers"][1], 6750);
        // The file holds -96, 23052, 8388607 and -8360672.
        QCOMPARE(built(project, "padded").samples, Samples({0, 90, 32767, -32659}));
    }

    void loopsAreReadAfterLongComments()
    {
        const TestProject project;
        const QString filler(100'000, 'x');
        project.write("cover.ogg",
                      vorbis(wav(tone(50000)), {"A=" + filler, "B=" + filler, "LOOP_START=441", "loop-end=44100"}));
        QCOMPARE(project.build().messages, QString());
        QCOMPARE(factsOf(project, "cover")["loops"], oneLoop(441, 44100));
    }

    void loopsAreReadInEverySpelling()
    {
        const QByteArray source = wav(tone(50000));
        const QByteArray mp3 = encoded(
            source, {"lame", "--quiet", "--tv", "TXXX=LoopStart=441", "--tv", "TXXX=LOOP_END=44100", "in.wav", "out"});
        const QByteArray cues =
            chunk("cue ", words({2, 1, 441}) + "data" + words({0, 0, 441, 2, 44100}) + "data" + words({0, 0, 44100}));
        const auto label = [](quint32 id, const char *text) { return chunk("labl", words({id}) + text + '\0'); };
        const QMap<QString, QByteArray> files{
            {"length.ogg", vorbis(source, {"LOOPSTART=441", "LoopLength=43659"})},
            {"time.ogg", vorbis(source, {"COMMENT=LOOP_BEGIN=0.01", "LOOPEND=00:00:01"})},
            {"id3.mp3", mp3},
            {"tagged.wav", wav(tone(50000), 44100, 1, chunk("id3 ", mp3.first(mp3.indexOf("\xFF\xFB"))))},
            {"labels.wav",
             wav(tone(50000), 44100, 1, cues + chunk("LIST", "adtl" + label(1, "Loop Start") + label(2, "Loop End")))},
            {"region.wav",
             wav(tone(50000), 44100, 1,
                 cues + chunk("LIST", "adtl" + label(1, "Loop 01") + chunk("ltxt", words({1, 43659, 0, 0, 0}))))},
            {"dls.wav", wav(tone(50000), 44100, 1, chunk("wsmp", words({20, 60, 0, 0, 1, 16, 0, 441, 43659})))},
        };
        const TestProject project;
        for (const auto &[name, bytes] : files.asKeyValueRange())
            project.write(name, bytes);
        project.write("open.ogg", vorbis(source, {"LOOPSTART=441", "LOOPLENGTH=0"}));
        QCOMPARE(project.build().messages, QString());
        for (const QString &name : files.keys())
            QVERIFY2(factsOf(project, name.section('.', 0, 0))["loops"] == oneLoop(441, 44100), qPrintable(name));
        QCOMPARE(factsOf(project, "open")["loops"], oneLoop(441, 50000));

        project.write("vague.ogg", vorbis(source, {"LOOPSTART=bar 4"}));
        KILN_VERIFY_CONTAINS(project.build().messages,
                             "warning: Its loop is left out, as the tag LOOPSTART is \"bar 4\"");
    }

    void anAiffsInstrumentLoopsBetweenItsMarkers()
    {
        const TestProject project;
        project.write("a.aiff", QByteArray::fromHex("464f524d0000006e41494646"
                                                    "434f4d4d00000012 0001 00000004 0010 400eac44000000000000"
                                                    "4d41524b00000014 0002 0007 00000001 02616200 0009 00000003 0000"
                                                    "494e535400000014 3c00007f007f0000 000200070009 000000000000"
                                                    "53534e4400000010 0000000000000000 0001000200030004"));
        KILN_BUILD(project);
        QCOMPARE(factsOf(project, "a")["loops"],
                 QJsonArray({QJsonObject{{"start", 1}, {"end", 3}, {"kind", "pingpong"}}}));
        QCOMPARE(factsOf(project, "a")["markers"], QJsonArray({1, 3}));
    }

    void everyLoopAndMarkerSurvivesTwoBuilds()
    {
        std::mt19937 random(16);
        QByteArray loopChunk = words({0, 0, 0, 60, 0, 0, 0, 30, 0});
        QByteArray cueChunk = words({3000});
        QJsonArray markers;
        for (quint32 i = 0; i < 30; ++i)
            loopChunk += words({i, i % 3, i, 100 + i, 0, i % 2});
        for (quint32 i = 0; i < 3000; ++i) {
            const auto frame = quint32(random() % 5000);
            cueChunk += words({i, frame}) + "data" + words({0, 0, frame});
            markers.append(int(frame));
        }
        const TestProject project;
        project.write("defaults.kiln", R"({"sound": {"format": "wav"}})");
        project.write("first.wav",
                      chunk("RIFF", wav(tone(5000)).sliced(8) + chunk("smpl", loopChunk) + chunk("cue ", cueChunk)));
        KILN_BUILD(project);
        project.write("second.wav", project.output("first", "wav"));
        KILN_BUILD(project);

        const QJsonValue facts = factsOf(project, "second");
        QCOMPARE(facts["markers"], markers);
        QCOMPARE(facts["loops"].toArray().size(), 30);
        QCOMPARE(facts["loops"][29], QJsonObject({{"start", 29}, {"end", 130}, {"kind", "backward"}, {"count", 1}}));
        QCOMPARE(built(project, "second").samples, tone(5000));
    }

    void opusCountsAtTheRateThatPlayersDecode()
    {
        const TestProject project;
        project.write("defaults.kiln", R"({"sound": {"format": "opus"}})");
        project.write("low.wav", wav(tone(8000), 16000, 1,
                                     chunk("smpl", words({0, 0, 0, 60, 0, 0, 0, 1, 0, 0, 0, 1000, 7999, 0, 0}))));
        project.write("tagged.opus", encoded(wav(tone(8000), 16000),
                                             {"opusenc", "--quiet", "--comment", "LOOPSTART=3000", "in.wav", "out"}));
        QCOMPARE(project.build().messages, QString());
        for (const char *name : {"low", "tagged"}) {
            QCOMPARE(factsOf(project, name)["sampleRate"], 48000);
            QCOMPARE(factsOf(project, name)["loops"], oneLoop(3000, 24000));
            const QByteArray decoded =
                runProgram("opusdec", {"--quiet", "--rate", "48000", project.outputFiles(name)[0], "-"}).output;
            QCOMPARE(factsOf(project, name)["frames"].toInteger(), decoded.size() / 2);
        }
    }

    void mp3AndChainedOggAreReadWhole()
    {
        // A loud start has large frames, from which a length would be guessed too short.
        std::mt19937 random(4);
        Samples burst(88200);
        std::generate_n(burst.begin(), 5000, [&] { return qint16(random()); });
        const QByteArray bare = encoded(wav(burst), {"lame", "--quiet", "-t", "-V", "2", "in.wav", "out"});
        const QByteArray headed = encoded(wav(burst), {"lame", "--quiet", "in.wav", "out"});
        const TestProject project;
        project.write("defaults.kiln", R"({"sound": {"format": "wav"}})");
        project.write("bare.mp3", bare);
        project.write("headed.mp3", headed);
        project.write("joined.mp3", headed + headed);
        project.write("recorded.mp3", "noise" + bare);
        project.write("wrapped.wav", chunk("RIFF", "WAVE" + chunk("fmt ", words({0x55 | 1 << 16, 44100, 16000, 1}))
                                                       + chunk("data", bare)));
        project.write("chain.ogg", vorbis(wav(tone(3000), 22050)) + vorbis(wav(tone(5000, 2, 1), 44100, 2))
                                       + vorbis(wav(tone(700))));
        QCOMPARE(project.build().messages, QString());

        QCOMPARE(built(project, "headed").frames(), 88200);
        for (const char *name : {"bare", "recorded", "wrapped"})
            QCOMPARE(built(project, name).frames(), 78 * 1152);
        QCOMPARE_GE(built(project, "joined").frames(), 2 * 88200);
        const Decoded chain = built(project, "chain");
        QCOMPARE(chain.info.channels, 2);
        QCOMPARE(chain.frames(), 6000 + 5000 + 700);
    }

    void aFloatSourceIsNotClipped()
    {
        const TestProject project;
        const std::array<float, 4> samples{0.5F, 1, -2, 0};
        project.write("defaults.kiln", R"({"sound": {"format": "wav"}})");
        project.write("hot.wav", chunk("RIFF", "WAVE" + chunk("fmt ", words({3 | 1 << 16, 8000, 32000, 4 | 32 << 16}))
                                                   + chunk("data", {reinterpret_cast<const char *>(samples.data()),
                                                                    sizeof samples})));
        KILN_VERIFY_CONTAINS(project.build().messages, "warning: It peaks 6.0 dB above full scale");
        QCOMPARE(built(project, "hot").samples, Samples({8192, 16384, -32768, 0}));
    }

    void aChannelMaskNamesTheSpeakers()
    {
        constexpr quint32 twoPointOne = 0xB;
        const TestProject project({"stereo", "wav"});
        project.write(
            "defaults.kiln",
            R"({"sound": {"format": "flac"}, "sound.stereo": {"channels": 2}, "sound.wav": {"format": "wav"}})");
        project.write("rumble.wav", extensibleWav(tone(1000, 3, 2), 3, twoPointOne));
        project.write("left.wav", extensibleWav(tone(1000, 3, 0), 3, twoPointOne));
        QCOMPARE(project.build().messages, QString());

        QCOMPARE(built(project, "rumble", "stereo").peak(0), 0);
        QCOMPARE(built(project, "left", "stereo").peak(0), 8000);
        QCOMPARE(built(project, "rumble").samples, tone(1000, 6, 3));
        QCOMPARE(built(project, "rumble", "wav").samples, tone(1000, 3, 2));
        QCOMPARE(project.output("rumble", "wav", "wav").sliced(40, 4), words({twoPointOne}));
    }

    void surroundKeepsItsSpeakers()
    {
        constexpr int right = 1, centre = 2, lowFrequency = 3;
        const TestProject project({"stereo"});
        project.write("defaults.kiln", R"({"sound.stereo": {"channels": 2, "format": "wav"}})");
        for (const int channel : {right, centre, lowFrequency})
            project.write(u"%1.wav"_s.arg(channel), wav(tone(2000, 6, channel), 44100, 6));
        KILN_BUILD(project);

        QCOMPARE(built(project, "1", "stereo").peak(0), 0);
        QCOMPARE_GT(built(project, "1", "stereo").peak(1), 3000);
        QCOMPARE(built(project, "2", "stereo").peak(0), built(project, "2", "stereo").peak(1));
        QCOMPARE(built(project, "3", "stereo").peak(0), 0);
        // oggdec turns Vorbis's order back into WAV's.
        runProgram("oggdec", {"-Q", "-o", project.path("back.wav"), project.outputFiles("2")[0]});
        QCOMPARE_GT(Decoded(project.path("back.wav")).peak(centre), 7000);
    }

    void normalizingReachesThePeakAfterMixing()
    {
        const TestProject project;
        project.write("defaults.kiln",
                      R"({"sound": {"format": "flac", "channels": 1, "normalize": true, "peak": -6}})");
        project.write("quiet.wav", wav(tone(1000, 2), 44100, 2));
        project.write("silent.wav", wav(Samples(1000)));
        KILN_BUILD(project);
        QCOMPARE(built(project, "quiet").peak(), qRound(32768 * std::pow(10, -6.0 / 20)));
        QCOMPARE(built(project, "silent").peak(), 0);
    }

    void aLongSoundTakesNoMoreMemoryThanAShortOne()
    {
        const auto peakKilobytes = [](int seconds) {
            const TestProject project;
            project.write("defaults.kiln", R"({"sound": {"format": "wav", "sampleRate": 8000, "normalize": true}})");
            project.write("long.wav", wav(Samples(qsizetype(seconds) * 11025, 100), 11025));
            const QString kiln = QCoreApplication::applicationDirPath() + "/kiln";
            // The address sanitizer would hold on to what is freed.
            const ProgramRun run = runProgram("time", {"-f", "%M", kiln, "build", "--silent"}, project.root(),
                                              {"ASAN_OPTIONS=quarantine_size_mb=0"});
            return run.exitCode == 0 ? run.errors.trimmed().toInt() : -1;
        };
        const int brief = peakKilobytes(1);
        QCOMPARE_GT(brief, 0);
        // An hour of it is 79 MB as a file.
        const int hour = peakKilobytes(3600);
        QVERIFY2(hour > 0 && hour < brief + 8000, qPrintable(u"%1 kB against %2 kB"_s.arg(hour).arg(brief)));
    }

    void aTruncatedOrEmptyFileFailsAlone()
    {
        KILN_REQUIRE_CORPUS();
        const TestProject project;
        const QStringList sources{"item_spawn/item_spawn.wav", "item_spawn/item_spawn.ogg", "item_spawn/item_spawn.mp3",
                                  "flac/60 - mono audio.flac", "pluck/pluck-pcm16.aiff"};
        for (qsizetype i = 0; i < sources.size(); ++i) {
            const QByteArray bytes = contents(corpusPath("audio/" + sources[i]));
            project.write(u"half%1.%2"_s.arg(i).arg(QFileInfo(sources[i]).suffix()), bytes.first(bytes.size() / 2));
        }
        project.write("header.wav", wav({}));
        project.write("words.ogg", "This is no sound at all.");
        project.write("whole.wav", wav(tone(10)));

        const BuildRun run = project.build();
        QVERIFY2(run.failed == sources.size() + 2, qUtf8Printable(run.messages));
        QCOMPARE(run.messages.count("export it again", Qt::CaseInsensitive), run.failed);
        QCOMPARE(project.state("whole"), "built");
    }
};

QTEST_GUILESS_MAIN(SoundTest)
#include "sound_test.moc"
