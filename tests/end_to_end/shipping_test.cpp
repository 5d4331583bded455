#include "tests/support/test_project.h"

#include <QBuffer>
#include <QtEndian>

using namespace kiln;
using namespace kiln::test;

namespace {

/// Of an odd size, and with colour under its clear pixels.
QImage picture(int seed = 0)
{
    QImage image(13, 7, QImage::Format_ARGB32);
    for (int at = 0; at < 13 * 7; ++at)
        image.setPixel(at % 13, at / 13, qRgba(at * 2, seed, 255 - at, at % 3 * 127));
    image.setText("Author", "C:/Users/zoe");
    return image;
}

QByteArray saved(const QImage &image, const char *format = "png")
{
    QBuffer buffer;
    image.save(&buffer, format);
    return buffer.data();
}

QByteArray binaryFont(const QByteArray &names)
{
    QByteArray size(4, '\0');
    qToLittleEndian(quint32(names.size() + 1), size.data());
    return "BMF\3" + QByteArray("\1\2\0\0\0ab\3", 8) + size + names + '\0' + QByteArray("\4\0\0\0\0", 5);
}

QByteArray triangle(const QByteArray &uri)
{
    return R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}], "bufferViews": [{"buffer": 0, "byteLength": 36}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3", "min": [0, 0, 0],
                       "max": [1, 1, 0]}], "buffers": [{"byteLength": 36, "uri": ")"
           + uri + "\"}]}";
}

QByteArray triangleBuffer()
{
    const std::array<float, 9> corners{0, 0, 0, 1, 0, 0, 0, 1, 0};
    return {reinterpret_cast<const char *>(corners.data()), sizeof corners};
}

QMap<QString, QString> rolesOf(const TestProject &project)
{
    QMap<QString, QString> roles;
    for (const QJsonArray rows = project.kiln({"status", "--json"}).json()["resources"].toArray();
         const auto &row : rows)
        roles[row[u"source"].toString().section('/', 2)] = row[u"role"].toString();
    return roles;
}

} // namespace

/// What ships, and what is said of the rest.
class ShippingTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void readyMadeFileNamesItsPage_data()
    {
        QTest::addColumn<QString>("extension");
        QTest::addColumn<QString>("text");
        const auto row = [](const char *name, const QString &extension, const QString &text) {
            QTest::newRow(name) << extension << text;
        };
        row("BMFont", "fnt", "info face=\"Zoë\"\r\ncommon pages=1\r\npage id=0 file=\"%1\"\r\nchars count=0\r\n");
        row("BMFont XML", "fnt",
            "<?xml version='1.0'?>\n<font><pages><page id='0' file='%1' /></pages><chars><char "
            "letter='<'/></chars></font>");
        row("BMFont JSON", "json", R"({"pages": ["%1"], "chars": []})");
        row("Spine 3", "atlas", "\n%1\nsize: 13,7\nformat: RGBA8888\nhead\n  xy: 2, 2\n  size: 2, 2\n");
        row("Spine 4", "atlas", "%1\r\n\tsize: 13, 7\r\n\tpma: true\r\nhead\r\n\tbounds: 1, 1, 2, 2\r\n");
        row("libGDX", "atlas", "%1\nformat: RGBA8888\nfilter: Nearest,Nearest\nhead\n  size: 2, 2\n");
        row("TexturePacker", "json", R"({"frames": {"page one.png": {}}, "meta": {"image": "%1"}})");
        row("Phaser's multiatlas", "json", R"({"textures": [{"image": "%1", "frames": []}]})");
        row("Starling", "xml", "<!-- made -->\n<TextureAtlas imagePath=\"%1\"><SubTexture name=\"a\"/></TextureAtlas>");
        row("Cocos", "plist",
            "<plist><dict><key>frames</key><dict/><key>textureFileName</key>\n<string>%1</string></dict></plist>");
    }

    void readyMadeFileNamesItsPage()
    {
        QFETCH(QString, extension);
        QFETCH(QString, text);
        const TestProject project;
        project.write("ui/page one.png", saved(picture()));
        const QString typed = text.arg("page one.png");
        const QMap<QString, QByteArray> ways{
            {"plain", typed.toUtf8()},
            {"marked", "\xEF\xBB\xBF" + typed.toUtf8()},
            {"wide", "\xFF\xFE" + QByteArray(QStringEncoder(QStringEncoder::Utf16LE)(typed))},
            {"elsewhere", text.arg("C:/art/Page One.PNG").toUtf8()}};
        for (const auto &[name, bytes] : ways.asKeyValueRange())
            project.write("ui/" + name + '.' + extension, bytes);
        QCOMPARE(project.build({"--strict"}).messages, "");

        for (const QString &name : ways.keys()) {
            const QStringList files = project.outputFiles("ui/" + name);
            QCOMPARE(files.size(), 2);
            const auto evenly = [](QString any) { return any.replace("version='1.0'", "version=\"1.0\""); };
            QCOMPARE(evenly(contents(files[0])), evenly(text.arg(QFileInfo(files[1]).fileName())));
            QCOMPARE(QImage(files[1]).convertToFormat(QImage::Format_ARGB32), picture());
            QVERIFY(!contents(files[1]).contains("zoe"));
        }
        QCOMPARE(project.kiln({"export", "out"}).exitCode, 0);
        QCOMPARE(QString(contents(project.path("out/Core/ui/plain." + extension))), text.arg("plain.0.png"));
    }

    void binaryFontNamesItsPages()
    {
        const TestProject project;
        const QImage opaque = picture().convertToFormat(QImage::Format_RGB32);
        project.write("a.bmp", saved(opaque, "bmp"));
        project.write("b.dds", "DDS as it is");
        project.write("hud.fnt", binaryFont(QByteArray("a.bmp\0b.dds", 11)));
        QCOMPARE(project.kiln({"export", "out"}).exitCode, 0);

        QCOMPARE(contents(project.path("out/Core/hud.fnt")), binaryFont(QByteArray("hud.0.png\0hud.1.dds", 19)));
        QCOMPARE(QImage(project.path("out/Core/hud.0.png")).convertToFormat(QImage::Format_RGB32), opaque);
        QCOMPARE(contents(project.path("out/Core/hud.1.dds")), "DDS as it is");
    }

    void sheetsOfOneSetNameEachOther()
    {
        const TestProject project;
        const QString sheet = R"({"frames": {}, "meta": {"image": "%1.png", "related_multi_packs": ["%2.json"]}})";
        for (const auto &[own, other] : {std::pair(u"a"_s, u"b"_s), std::pair(u"b"_s, u"a"_s)}) {
            project.write(own + ".png", saved(picture()));
            project.write(own + ".json", sheet.arg(own, other).toUtf8());
        }
        QCOMPARE(project.kiln({"export", "out"}).exitCode, 0);

        KILN_VERIFY_CONTAINS(project.output("a.json"), QFileInfo(project.outputFiles("b.json").first()).fileName());
        QCOMPARE(QString(contents(project.path("out/Core/a.json"))), sheet.arg("a.0", "b"));
    }

    void pageIsTrackedAndMissed()
    {
        const TestProject project;
        const QByteArray lookalike = R"({"frames": 3, "meta": {"image": "portrait"}})";
        project.write("hud.fnt", "info face=\"Caf\xE9\"\npage id=0 file=hud.png\n");
        project.write("data.json", lookalike);
        const BuildRun run = project.build();
        KILN_VERIFY_CONTAINS(run.messages, "hud.fnt:2:16: error: It names \"hud.png\", which is not there.");
        KILN_VERIFY_CONTAINS(run.messages, "data.json:1:34: warning: It names \"portrait\"");
        QCOMPARE(project.output("data"), lookalike);
        QCOMPARE(project.status("data")["warnings"], 1);

        project.write("hud.png", saved(picture()));
        KILN_BUILD(project);
        QVERIFY(project.output("hud.fnt").startsWith("info face=\"Caf\xE9\"\npage id=0 file=\""));
        project.write("hud.png", saved(picture(9)));
        QCOMPARE(project.reason("hud.fnt"), "packages/Core.source/hud.png changed");
    }

    void renamingAPageTakesItsNamesAlong()
    {
        const TestProject project;
        const QMap<QString, QString> files{{"hud.fnt", "info face=\"é\"\r\npage id=0 file=\"%1\"\r\n"},
                                           {"boy.atlas", "\n%1\nsize: 13,7\nhead\n  size: 2, 2\n"},
                                           {"ui.json", R"({"frames": {"page.png": {}}, "meta": {"image": "%1"}})"},
                                           {"fx.xml", "<TextureAtlas imagePath=\"%1\"/>"}};
        project.write("page.png", saved(picture()));
        for (const auto &[name, text] : files.asKeyValueRange())
            project.write(name, text.arg("page.png").toUtf8());
        for (const QString &name : files.keys())
            KILN_VERIFY_CONTAINS(project.kiln({"refs", "page.png"}).output, name);

        QCOMPARE(project.kiln({"move", "page.png", "art/new page.png"}).exitCode, 0);
        for (const auto &[name, text] : files.asKeyValueRange())
            QCOMPARE(QString(contents(project.sourceFile(name))), text.arg("art/new page.png"));
        QCOMPARE(project.build({"--strict"}).messages, "");
    }

    void everyFileHasARole()
    {
        const TestProject project;
        for (const char *image : {"ui/a.png", "ui/draft.png", "spare.png", "hero.png"})
            project.write(image, saved(picture()));
        project.write("ui/defaults.kiln", "{resource: {ship: false}}");
        project.write("ui/draft.png.kiln", "{resource: {ignore: true}}");
        project.write("spare.png.kiln", "{resource: {ship: false}}");
        project.write("ui.atlas", "ui/*.png");
        project.write("hero.psd", "layers");
        project.write("hero.spp", "paint");
        project.write("m/ship.gltf", triangle("ship.bin"));
        project.write("m/boat.gltf", triangle("data/hull%20a.bin"));
        for (const char *buffer : {"m/ship.bin", "m/data/hull a.bin", "m/scores.bin"})
            project.write(buffer, triangleBuffer());
        project.write("notes.doc", "");
        project.write("plans.DOC", "");
        project.write("LICENSE", "");
        QCOMPARE(rolesOf(project)["m/ship.bin"], "used");
        const BuildRun run = project.build();

        const QMap<QString, QString> expected{
            {"ui/a.png", "packed"},   {"ui/draft.png", "ignored"},   {"spare.png", "ignored"},
            {"hero.png", "shipped"},  {"ui.atlas", "shipped"},       {"hero.psd", "working"},
            {"hero.spp", "working"},  {"m/ship.gltf", "shipped"},    {"m/boat.gltf", "shipped"},
            {"m/ship.bin", "used"},   {"m/data/hull a.bin", "used"}, {"m/scores.bin", "shipped"},
            {"notes.doc", "unknown"}, {"plans.DOC", "unknown"},      {"LICENSE", "unknown"}};
        QCOMPARE(rolesOf(project), expected);
        QCOMPARE(project.reason("ui/a"), "packed into ui.atlas");
        QVERIFY(!project.output("ui.atlas", "json").contains("draft"));
        QCOMPARE(project.status("plans")["warnings"], 1);
        QCOMPARE(project.status("hero.texture")["warnings"], 0);
        QVERIFY2(run.succeeded() && run.diagnostics.size() == 2, qUtf8Printable(run.messages));
        KILN_VERIFY_CONTAINS(run.messages, "notes.doc: warning: This file does not ship");
        KILN_VERIFY_CONTAINS(run.messages, "Files like this one: 2.");
    }

    void gameDataNamedLikeAModelShips()
    {
        const TestProject project;
        project.write("ship.gltf", triangle("data:application/octet-stream;base64," + triangleBuffer().toBase64()));
        project.write("ship.bin", "stats");

        QCOMPARE(project.build().messages, "");
        QCOMPARE(project.output("ship.bin"), "stats");
    }

    void strictFailsOnAWarningUntilItIsIgnored()
    {
        const TestProject project({"android"});
        project.write("a.txt", "a");
        project.write("notes/todo.andriod.doc", "");
        QCOMPARE(project.build().exitCode, 0);
        QCOMPARE(project.build({"--strict"}).exitCode, 1);
        QCOMPARE(project.publish({"--strict"}).exitCode, 1);
        QVERIFY(filesBelow(project.path("publish"), {"*.manifest"}).isEmpty());

        project.write("notes/defaults.kiln", "{resource: {ignore: true}}");
        const BuildRun run = project.publish({"--strict"});
        QCOMPARE(run.messages, "");
        QCOMPARE(run.exitCode, 0);
    }

    void unpublishedPlatformIsReleasedOnlyByName()
    {
        const TestProject project({"pc"});
        project.write("a.txt", "a");
        const auto released = [&](const QStringList &options = {}) {
            const QJsonObject run = project.publish(options).json;
            const auto manifest = QJsonDocument::fromJson(contents(project.path(run["manifest"].toString())));
            return manifest["latest"]["packages"].toObject().keys();
        };
        QCOMPARE(released(), QStringList({"generic", "pc"}));
        project.writeProjectFile("platform.json", "['pc', {name: 'generic', publish: false}]");
        QCOMPARE(released(), QStringList{"pc"});
        QCOMPARE(released({"--platform", "generic"}), QStringList({"generic", "pc"}));
    }

    void profilesLieBetweenTheDefaultsAndThePipeline()
    {
        const TestProject project;
        project.writeProjectFile("platform.json", R"(["studios", "MyAndroid2", "iOS", "web-phone",
            {name: "deck", profile: ["small", "Tiny"]}, {name: "quest", profile: "small"}])");
        const QMap<QString, int> sides{{"desktop", 12}, {"mobile", 10}, {"web", 8}, {"small", 6}, {"tiny", 4}};
        for (const auto &[name, side] : sides.asKeyValueRange())
            project.writeProjectFile("profiles/" + name + ".kiln",
                                     u"{texture: {format: 'png', maxSize: %1}}"_s.arg(side).toUtf8());
        project.write("a.png", saved(picture()));
        project.write("ui.atlas", "a.png");
        KILN_BUILD(project);
        const auto widthOn = [&](const QString &platform) {
            return QImage::fromData(project.output("a", "png", platform)).width();
        };
        const QMap<QString, int> expected{{"generic", 12},  {"studios", 12}, {"MyAndroid2", 10}, {"iOS", 10},
                                          {"web-phone", 8}, {"deck", 4},     {"quest", 6}};
        for (const auto &[platform, width] : expected.asKeyValueRange())
            QCOMPARE(widthOn(platform), width);
        // Pages follow a texture's format, and not its size.
        QVERIFY(QImage::fromData(project.output("ui", "png", "deck")).width() >= 13);

        project.writeProjectFile("profiles/tiny.kiln", "{texture: {format: 'png', maxSize: 3}}");
        QCOMPARE(project.reason("a", "deck"), "setting maxSize changed from 4 to 3");
        QCOMPARE(project.state("a", "quest"), "built");
        project.writeProjectFile("pipeline.json", "{png: {processor: 'texture', settings: {maxSize: 5}}}");
        KILN_BUILD(project);
        QCOMPARE(widthOn("deck"), 5);

        project.writeProjectFile("platform.json", "[\n{name: 'deck', profile: 'smal'}]");
        KILN_VERIFY_CONTAINS(project.build().messages, "platform.json:2:25: error: There is no profile \"smal\".");
    }

    void initNamesAProfileAndSurvivesAClone()
    {
        const TestProject outer;
        QCOMPARE(outer.kiln({"init", "new", "--profile", "lvoe"}).exitCode, 2);
        QCOMPARE(outer.kiln({"init", "new", "--profile", "LOVE"}).exitCode, 0);
        KILN_VERIFY_CONTAINS(contents(outer.path("new/platform.json")), R"({"name":"generic","profile":"love"})");
        QCOMPARE(outer.kiln({"init", "new", "--profile", "sdl"}).exitCode, 1);

        for (const char *command : {"init -q", "add -A", "checkout-index -a --prefix=../clone/"})
            QCOMPARE(runProgram("git", QString(command).split(' '), outer.path("new")).exitCode, 0);
        const ProgramRun run = outer.kiln({"build", "--strict", "-p", "clone"});
        QVERIFY2(run.exitCode == 0, run.transcript());
    }
};

QTEST_GUILESS_MAIN(ShippingTest)
#include "shipping_test.moc"
