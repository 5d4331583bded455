#include "core/formats/aseprite/painter.h"
#include "core/formats/aseprite/reader.h"
#include "core/formats/image/containers/png_writer.h"
#include "tests/formats/image/image_checks.h"
#include "tests/support/test_project.h"

using namespace kiln;
using namespace kiln::test;

namespace {

constexpr BytePixel red{255, 0, 0, 255}, blue{0, 0, 255, 255};

/// Writes a small RGBA sprite, whose cels are one pixel each.
class SpriteFile
{
public:
    explicit SpriteFile(int frames, QSize size = {4, 2}, int flags = 1) : m_size(size), m_flags(flags), m_frames(frames)
    {}

    SpriteFile &layer(const QByteArray &name, bool isVisible = true, int level = 0, bool isGroup = false,
                      int opacity = 255)
    {
        return chunk(0, 0x2004, words({isVisible, isGroup, level, 0, 0, 0, opacity, 0}) + text(name));
    }

    SpriteFile &dot(int frame, int layer, int x, BytePixel color)
    {
        return chunk(frame, 0x2005,
                     words({layer, x, 0}) + '\xFF' + QByteArray(9, 0) + words({1, 1})
                         + QByteArray(reinterpret_cast<const char *>(color.data()), 4));
    }

    SpriteFile &tag(const QByteArray &name, int from, int to, char direction = 0, int repeats = 0)
    {
        return chunk(0, 0x2018,
                     words({1, 0, 0, 0, 0, from, to}) + direction + words({repeats, 0, 0, 0, 0, 0}) + text(name));
    }

    [[nodiscard]] QByteArray bytes() const
    {
        QByteArray body;
        for (int index = 0; const QByteArrayList &chunks : m_frames)
            body += sized(words({0xF1FA, int(chunks.size()), 100 + 10 * (index++ % 8), 0, 0, 0}) + chunks.join());
        return sized(
            words({0xA5E0, int(m_frames.size()), m_size.width(), m_size.height(), 32, m_flags}).leftJustified(124, 0)
            + body);
    }

private:
    static QByteArray words(const QList<int> &numbers)
    {
        QByteArray bytes;
        for (const int number : numbers)
            bytes.append(char(number)).append(char(number >> 8));
        return bytes;
    }

    static QByteArray text(const QByteArray &letters) { return words({int(letters.size())}) + letters; }
    static QByteArray sized(const QByteArray &body)
    {
        return words({int(body.size() + 4), int((body.size() + 4) >> 16)}) + body;
    }

    SpriteFile &chunk(int frame, int type, const QByteArray &body)
    {
        m_frames[frame].append(sized(words({type}) + body));
        return *this;
    }

    QSize m_size;
    int m_flags;
    QList<QByteArrayList> m_frames;
};

QRect rectOf(const QJsonValue &json)
{
    return {json["x"].toInt(), json["y"].toInt(), json["w"].toInt(), json["h"].toInt()};
}

QString textOf(const QJsonValue &json)
{
    return json.isArray() ? json.toVariant().toStringList().join(' ')
                          : QString(QJsonDocument(json.toObject()).toJson(QJsonDocument::Compact)).remove('"');
}

class SpriteProject : public TestProject
{
public:
    explicit SpriteProject(const QStringList &platforms = {}) : TestProject(platforms)
    {
        write("defaults.kiln", "{atlas: {format: 'png'}, texture: {format: 'png'}}");
    }

    [[nodiscard]] QJsonValue sheet(const QString &name, const QString &platform = "generic") const
    {
        return QJsonDocument::fromJson(output(name + ".atlas", ".json", platform)).object();
    }

    /// As an engine puts it together again, with Qt's PNG reader.
    [[nodiscard]] QImage sprite(const QJsonValue &sheet, const QString &name, const QString &platform = "generic") const
    {
        const QJsonValue frame = sheet["frames"][name];
        return QImage(path("packages/Core." + platform + ".target/" + sheet["meta"]["image"].toString()))
            .convertToFormat(QImage::Format_RGBA8888)
            .copy(rectOf(frame["frame"]))
            .copy({-rectOf(frame["spriteSourceSize"]).topLeft(), rectOf(frame["sourceSize"]).size()});
    }
};

/// The frame as Aseprite exported it.
QImage exported(const QString &file, int frame)
{
    const QString stem = file.section('.', 0, -2);
    for (const QString &ending : {u"@%1"_s.arg(frame), QString::number(frame + 1), QString()}) {
        if (const QImage image(stem + ending + ".png"); !image.isNull()) {
            const QJsonValue place =
                QFile::exists(stem + ".json")
                    ? QJsonDocument::fromJson(contents(stem + ".json"))["frames"][u"beetle %1.aseprite"_s.arg(frame)]
                    : QJsonValue();
            return image.convertToFormat(QImage::Format_RGBA8888).copy(rectOf(place["frame"]));
        }
    }
    return {};
}

} // namespace

class AnimationsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void everyFrameInTheCorpusIsAsAsepriteExportsIt()
    {
        KILN_REQUIRE_CORPUS();
        const SpriteProject project;
        const QStringList files = filesBelow(corpusPath("editors/aseprite"), {"*.aseprite"});
        const auto sourceOf = [](const QString &file) { return file.section('/', -2); };
        for (const QString &file : files)
            project.import(file, sourceOf(file));
        QCOMPARE(project.build().messages, "");

        int frames = 0;
        QStringList wrong;
        for (const QString &file : files) {
            const QJsonValue sheet = project.sheet(sourceOf(file).section('.', 0, 0));
            for (int frame = 0; frame < sheet["frames"].toObject().size(); ++frame, ++frames) {
                const QString name = QFileInfo(file).baseName() + '/' + QString::number(frame);
                if (const int difference = largestDifference(project.sprite(sheet, name), exported(file, frame));
                    difference > 1)
                    wrong << name + " by " + QString::number(difference);
            }
        }
        QCOMPARE(wrong.join(", "), "");
        QCOMPARE(files.size(), 60);
        QCOMPARE(frames, 113);

        const QJsonValue beetle = project.sheet("excalibur/beetle");
        QCOMPARE(textOf(beetle["animations"]["Loop"]), "beetle/0 beetle/1 beetle/2 beetle/1");
        QCOMPARE(textOf(beetle["animations"]["Animation 2"]), "beetle/2 beetle/1");
        QCOMPARE(beetle["frames"]["beetle/1"]["duration"], 500);
    }

    void slicesGivePivotsAndBorders()
    {
        KILN_REQUIRE_CORPUS();
        const SpriteProject project;
        project.import(corpusPath("editors/aseprite/asefile/slice_advanced.aseprite"), "walk.aseprite");
        project.import(corpusPath("editors/aseprite/aseprite_gd/slices.aseprite"), "ui.aseprite");
        project.write("ui.aseprite.kiln", "{atlas: {slices: true}}");
        KILN_BUILD(project);

        const QJsonValue walk = project.sheet("walk"), ui = project.sheet("ui");
        QCOMPARE(textOf(walk["frames"]["walk/0"]["pivot"]), "{x:0.5,y:0.65625}");
        QCOMPARE(textOf(walk["frames"]["walk/1"]["anchor"]), "{x:0.6875,y:0.46875}");
        QCOMPARE(rectOf(walk["frames"]["walk/3"]["scale9Borders"]), QRect(5, 4, 2, 2));
        QCOMPARE(textOf(ui["meta"]["slices"][1]), "{data:nine,keys:[{bounds:{h:16,w:24,x:4,y:4},center:{h:4,w:8,x:8,y:"
                                                  "8},frame:0,pivot:{x:2,y:3}}],name:panel}");
        QCOMPARE(textOf(ui["frames"]["ui/panel"]["borders"]), "{bottom:4,left:8,right:8,top:8}");
        QCOMPARE(largestDifference(project.sprite(ui, "ui/panel"), project.sprite(ui, "ui/0").copy(4, 4, 24, 16)), 0);
    }

    void tagsPlayInTheirDirectionsWithTheirRepeats()
    {
        const SpriteProject project({"web"});
        project.write("a.web.ase", SpriteFile(3)
                                       .tag("twice", 0, 1, 0, 2)
                                       .tag("back", 0, 2, 3)
                                       .tag("there", 0, 2, 2, 1)
                                       .tag("thrice", 0, 2, 2, 3)
                                       .tag("still", 1, 1, 2)
                                       .tag("still", 0, 2)
                                       .bytes());

        KILN_VERIFY_CONTAINS(project.build().messages, "warning: Two tags are called \"still\"");

        const QJsonValue sheet = project.sheet("a", "web");
        QCOMPARE(textOf(sheet["animations"]).remove("a/"),
                 "{back:[2,1,0,1],still:[1],there:[0,1,2],thrice:[0,1,2,1,0,1,2],twice:[0,1,0,1]}");
        QCOMPARE(textOf(sheet["meta"]["playOnce"]), "there thrice twice");
        QCOMPARE(sheet["frames"]["a/2"]["duration"], 120);
    }

    void aSettingPicksLayers()
    {
        const SpriteProject project;
        SpriteFile file(1);
        file.layer("body").layer("gear", false, 0, true).layer("hat", true, 1).layer("cape", false, 1).layer("guide");
        for (int x = 0; const int layer : {0, 2, 3, 4})
            file.dot(0, layer, x++, red);
        const QMap<QByteArray, QString> shown{{"[]", "x..x"},
                                              {"'!Guide'", "x..."},
                                              {"['body', 'gear']", "xx.."},
                                              {"'gear/cape'", "..x."},
                                              {"['*', '!gear']", "x..x"}};
        for (int index = 0; const QByteArray &layers : shown.keys()) {
            project.write(u"s%1.ase"_s.arg(index), file.bytes());
            project.write(u"s%1.ase.kiln"_s.arg(index++), "{atlas: {layers: " + layers + "}}");
        }
        project.write("typo.ase", file.bytes());
        project.write("typo.ase.kiln", "{atlas: {layers: 'bodi'}}");

        KILN_VERIFY_CONTAINS(project.build().messages, "no such layer. Did you mean \"body\"?");

        for (int index = 0; const QString &expected : shown) {
            const QString name = u"s%1"_s.arg(index++);
            const QImage image = project.sprite(project.sheet(name), name + "/0");
            QString drawn;
            for (int x = 0; x < 4; ++x)
                drawn += pixelAt(image, x)[3] > 0 ? 'x' : '.';
            QCOMPARE(drawn, expected);
        }
    }

    void aGroupsOpacityCountsWhereTheFileSaysSo()
    {
        for (const auto &[flags, alpha] : {std::pair(1, 255), {3, 128}}) {
            const QByteArray bytes = SpriteFile(1, {1, 1}, flags)
                                         .layer("group", true, 0, true, 128)
                                         .layer("a", true, 1)
                                         .layer("b", true, 1)
                                         .dot(0, 1, 0, red)
                                         .dot(0, 2, 0, blue)
                                         .bytes();
            const auto document = aseprite::readDocument(bytes);
            QVERIFY(document);
            QCOMPARE(pixelAt(*aseprite::Painter(*document).paint(0)), BytePixel({0, 0, 255, quint8(alpha)}));
        }
    }

    void anAtlasListsSpritesAndATextureIsTheFirstFrame()
    {
        const SpriteProject project;
        project.writeProjectFile("pipeline.json",
                                 "{atlas: {processor: 'atlas'}, ase: {processor: 'texture', type: 'texture'}}");
        project.write("art/hero.ase",
                      SpriteFile(2).layer("a").dot(0, 0, 0, red).dot(1, 0, 0, blue).tag("walk", 0, 1).bytes());
        project.write("art/coin.ase", SpriteFile(2).bytes());
        for (const char *name : {"run_10", "run_9", "run_0", "fire/1", "fire/2", "Hit (1)", "Hit (2)", "rock2"})
            project.write(u"art/%1.png"_s.arg(name), encodePng(gradient({2, 2})));
        project.write("all.atlas", "art");
        KILN_BUILD(project);

        const QJsonValue sheet = project.sheet("all");
        QCOMPARE(textOf(sheet["animations"]), "{Hit:[Hit (1),Hit (2)],coin:[coin/0,coin/1],fire:[fire/1,fire/2],"
                                              "hero/walk:[hero/0,hero/1],run:[run_0,run_9,run_10]}");
        QCOMPARE(pixelAt(project.sprite(sheet, "hero/1")), blue);
        QCOMPARE(QImage::fromData(project.output("art/hero")).pixelColor(0, 0), Qt::red);
    }

    void settingsGivePivotsBordersAndAScaleForEachPlatform()
    {
        const SpriteProject project({"phone", "tv"});
        project.write("art/panel.png", encodePng(gradient({12, 8}).copy(-2, -2, 16, 12)));
        project.write("art/hero.png", encodePng(imageOf({2, 1}, {red, blue})));
        project.write("ui.atlas", "art");
        project.write("ui.atlas.kiln",
                      "{atlas: {pivots: {'*': '0 0', 'her*': '0.5, 1', villain: '0 0'}, borders: {panel: '4 2 6 2'}},"
                      " 'atlas.phone': {scale: 0.5}, 'atlas.tv': {scale: 2}}");
        KILN_VERIFY_CONTAINS(project.build().messages,
                             "warning: In the setting \"pivots\", \"villain\" matches no sprite");

        const QJsonValue phone = project.sheet("ui", "phone"), panel = phone["frames"]["panel"];
        QCOMPARE(phone["meta"]["scale"], 0.5);
        QCOMPARE(rectOf(panel["frame"]).size(), QSize(8, 6));
        QCOMPARE(rectOf(panel["scale9Borders"]), QRect(2, 1, 3, 4));
        QCOMPARE(textOf(panel["borders"]), "{bottom:2,left:4,right:6,top:2}");
        QCOMPARE(textOf(panel["pivot"]), "{x:0,y:0}");
        QCOMPARE(textOf(phone["frames"]["hero"]["anchor"]), "{x:0.5,y:1}");
        QCOMPARE(largestDifference(project.sprite(project.sheet("ui", "tv"), "hero", "tv"),
                                   imageOf({4, 2}, {red, red, blue, blue})),
                 0);

        project.write("ui.atlas.kiln", "{atlas: {borders: {panel: 9}}}");
        KILN_VERIFY_CONTAINS(project.build().messages, "\"panel\" are wider than it is");
        project.write("ui.atlas.kiln", "{atlas: {pivots: {hero: 'feet'}}}");
        KILN_VERIFY_CONTAINS(project.build().messages, "must be two fractions");
    }

    void badFilesFailAloneWithTheirCause()
    {
        const SpriteProject project;
        project.write("good.ase", SpriteFile(1).bytes());
        project.write("cut.ase", SpriteFile(2).layer("a").dot(1, 0, 0, red).bytes().chopped(3));
        project.write("swatches.ase", "ASEF");
        project.write("wide.ase", SpriteFile(1, {20000, 1}).bytes());
        project.write("long.ase", SpriteFile(500, {2000, 2000}).bytes());
        project.write("endless.ase", SpriteFile(100).tag("a", 0, 99, 0, 65535).bytes());

        const BuildRun run = project.build();

        QCOMPARE(run.failed, 5);
        QCOMPARE(project.state("good"), "built");
        for (const char *cause :
             {"cut.ase: error: This Aseprite file cannot be read: it is damaged", "does not begin as",
              "limit of 16384×16384", "1000 million pixels in all", "Lower the repeats of \"a\""})
            KILN_VERIFY_CONTAINS(run.messages, cause);
    }

    void damageNeverCrashesTheReader()
    {
        KILN_REQUIRE_CORPUS();
        std::mt19937 random(18);
        int drawn = 0;
        for (const QString &file : filesBelow(corpusPath("editors/aseprite/official"), {"*.aseprite"})) {
            for (int round = 0; round < 200; ++round) {
                QByteArray bytes = contents(file);
                for (int count = 0; count < 3; ++count)
                    bytes[12 + random() % (bytes.size() - 12)] = char(random());
                if (const auto document = aseprite::readDocument(bytes))
                    drawn += bool(aseprite::Painter(*document).paint(0));
            }
        }
        QCOMPARE_GT(drawn, 500);
    }
};

QTEST_GUILESS_MAIN(AnimationsTest)
#include "animations_test.moc"
