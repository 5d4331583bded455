#include "tests/previews/preview_window.h"
#include "ui/previews/scene/drawing/rasterizer.h"
#include "ui/previews/sound/tape.h"
#include "ui/previews/thumbnail.h"

#include <QLineEdit>
#include <QMenu>
#include <QPainter>
#include <QPlainTextEdit>
#include <QSlider>
#include <QtConcurrentRun>

using namespace kiln;
using namespace kiln::test;

class PreviewsTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolatePreviews(); }

private Q_SLOTS:
    void atlasShowsItsPagesAndRectangles();
    void spritesPlayAsFlipBooks();
    void tileMapsDrawAsTheirEditorsDo_data();
    void tileMapsDrawAsTheirEditorsDo();
    void fontSetsSampleTextFromItsPages();
    void soundShowsItsLoopAndNeedsNoDevice();
    void tapeRepeatsItsLoopWithoutAGap();
    void modelIsTexturedEitherWayAndOrbits();
    void clipsPlayAndScrub();
    void modelShowsWiresUvsNormalsAndAGrid();
    void sourcesOfModelsAndLevelsShowInThreeDimensions();
    void cubeMapIsLookedAround();
    void levelHasATreePropertiesAndToggles();
    void shadersStringsAndTextShowTheirText();
    void thumbnailsAreMadeOnAnotherThread();
    void gridDrawsWhatOnlyABuildCanShow();
    void texturesArePerspectiveCorrect();
    void trianglesCoverEachPixelOnce();
};

namespace {

QString sampleFile(const QString &source)
{
    return checkoutPath("resources/sample/packages/Core.source/" + source);
}

/// One second at 8 kHz: silence, then a square wave at half volume. It loops from 0.25 s to 0.75 s.
QByteArray loopingWav()
{
    QByteArray body;
    QDataStream out(&body, QIODevice::WriteOnly);
    out.setByteOrder(QDataStream::LittleEndian);
    const auto chunk = [&](const char *name, const QList<quint32> &words) {
        out.writeRawData(name, 4);
        out << quint32(4 * words.size());
        for (const quint32 word : words)
            out << word;
    };
    out.writeRawData("WAVE", 4);
    chunk("fmt ", {0x00010001, 8000, 16000, 0x00100002});
    chunk("smpl", {0, 0, 125000, 60, 0, 0, 0, 1, 0, 0, 0, 2000, 5999, 0, 0});
    chunk("data", QList<quint32>(2000, 0) + QList<quint32>(2000, 0xc0004000));
    const quint32_le size(quint32(body.size()));
    return "RIFF" + QByteArray(reinterpret_cast<const char *>(&size), 4) + body;
}

/// A square that faces +z, with the texture `paint`.
void writeSign(const TestProject &project)
{
    project.write("sign.obj", "mtllib sign.mtl\no board\nv -1 -1 0\nv 1 -1 0\nv 1 1 0\nv -1 1 0\n"
                              "vt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nusemtl paint\nf 1/1 2/2 3/3 4/4\n");
    project.write("sign.mtl", "newmtl paint\nmap_Kd paint.png\n");
}

QString cubeBrush(int low, int high, const QString &texture)
{
    return u"{\n( %1 0 0 ) ( %1 1 0 ) ( %1 0 1 ) %3\n( %2 0 0 ) ( %2 0 1 ) ( %2 1 0 ) %3\n"
           "( 0 %1 0 ) ( 0 %1 1 ) ( 1 %1 0 ) %3\n( 0 %2 0 ) ( 1 %2 0 ) ( 0 %2 1 ) %3\n"
           "( 0 0 %1 ) ( 1 0 %1 ) ( 0 1 %1 ) %3\n( 0 0 %2 ) ( 0 1 %2 ) ( 1 0 %2 ) %3\n}\n"_s.arg(low)
               .arg(high)
               .arg(texture + " 0 0 0 1 1");
}

QString textIn(const PreviewWindow &window, const QString &title)
{
    return qobject_cast<QPlainTextEdit *>(window.viewOf(title))->toPlainText();
}

} // namespace

void PreviewsTest::atlasShowsItsPagesAndRectangles()
{
    const TestProject project;
    project.write("sprites/a.png", plainPng(Qt::red, 20));
    project.write("sprites/b.png", plainPng(Qt::blue, 16));
    project.write("ui.atlas", "sprites");
    project.write("ui.atlas.kiln", R"({"atlas": {"maxSize": 32, "format": "png"}})");
    KILN_BUILD(project);
    PreviewWindow window(project);
    window.select("ui.atlas");
    QCOMPARE(textIn(window, "Source"), "sprites");
    QCOMPARE(colorAt(window.viewOf("generic")), QColor(Qt::red));

    const int outlined = countPixels(window.viewOf("generic"), Qt::red);
    window.pressTool("rectangles");
    QVERIFY(countPixels(window.viewOf("generic"), Qt::red) > outlined + 200);
    window.choose("part", "Page 2");
    QCOMPARE(colorAt(window.viewOf("generic")), QColor(Qt::blue));
}

void PreviewsTest::spritesPlayAsFlipBooks()
{
    const TestProject project;
    project.write("sprites/glow_0.png", plainPng(Qt::red));
    project.write("sprites/glow_1.png", plainPng(Qt::blue));
    project.write("ui.atlas", "sprites");
    project.import(sampleFile("actors/crab.aseprite"), "crab.aseprite");
    KILN_BUILD(project);
    PreviewWindow window(project);
    window.select("ui.atlas");
    QVERIFY(!window.find<QAction>("animate")->isVisible());

    window.choose("part", "glow");
    for (const QColor color : {Qt::red, Qt::blue, Qt::red})
        QTRY_COMPARE(colorAt(window.viewOf("generic")), color);
    window.pressTool("animate");
    const QColor paused = colorAt(window.viewOf("generic"));
    for (int look = 0; look < 4; ++look) {
        QTest::qWait(60);
        QCOMPARE(colorAt(window.viewOf("generic")), paused);
    }

    // Only as it snaps does the crab raise its claw so high.
    window.pressTool("animate");
    window.select("crab.aseprite");
    window.choose("part", "snap");
    for (const char *card : {"Source", "generic"}) {
        QTRY_COMPARE(colorAt(window.viewOf(card), {2.5 / 24, 3.5 / 18}), QColor(244, 132, 84));
        QTRY_VERIFY(colorAt(window.viewOf(card), {2.5 / 24, 3.5 / 18}) != QColor(244, 132, 84));
    }
}

void PreviewsTest::tileMapsDrawAsTheirEditorsDo_data()
{
    QTest::addColumn<QString>("folder");
    QTest::addColumn<QString>("map");
    QTest::addColumn<QString>("truth");
    for (const auto &[folder, map] : {std::pair("rs_tiled", "tiled_flipped"),
                                      {"rs_tiled", "tiled_group_layers"},
                                      {"examples", "test_hexagonal_tile_60x60x30"},
                                      {"bevy_ecs_tiled", "maps/hexagonal/finite_pointy_top_odd"},
                                      {"bevy_ecs_tiled", "maps/isometric/finite_diamond"}})
        QTest::newRow(map) << u"tiled/"_s + folder << map + u".tmx"_s << map + u".render.png"_s;
    QTest::newRow("LDtk") << "ldtk/rule_offsets" << "ruleRandomOffsets.ldtk" << "ruleRandomOffsets/png/Level_0.png";
}

void PreviewsTest::tileMapsDrawAsTheirEditorsDo()
{
    KILN_REQUIRE_CORPUS();
    QFETCH(QString, folder);
    QFETCH(QString, map);
    QFETCH(QString, truth);
    const TestProject project;
    project.import(corpusPath("editors/" + folder), "maps");
    project.writeProjectFile("pipeline.json", "{tmx: {processor: 'tilemap'}, ldtk: {processor: 'tilemap'}}");
    KILN_BUILD(project);
    PreviewWindow window(project);
    window.select("maps/" + map);

    const QImage expected(project.sourceFile("maps/" + truth));
    std::mt19937 random(1);
    int wrong = 0;
    int looks = 0;
    for (int tries = 0; tries < 6000 && looks < 60; ++tries) {
        hover(window.viewOf("generic"), {double(random() % 1000) / 1000, double(random() % 1000) / 1000});
        const QStringList read = window.viewOf("generic")->accessibleDescription().remove(',').split(' ');
        const auto number = [&](int index) { return read.value(index).toInt(); };
        const QPoint pixel(number(0), number(1));
        if (read.size() < 7 || !expected.valid(pixel) || expected.pixelColor(pixel).alpha() < 255)
            continue;
        ++looks;
        wrong += expected.pixelColor(pixel) != QColor(number(3), number(4), number(5), number(6));
    }
    QCOMPARE_GE(looks, 10);
    // Tiled smooths turned tiles, and its pictures leave out the layers that hold shapes.
    QCOMPARE_LE(wrong, looks / 10);
}

void PreviewsTest::fontSetsSampleTextFromItsPages()
{
    const TestProject project({"web"});
    project.import(sampleFile("fonts/ember.ttf"), "ember.ttf");
    project.write("ember.ttf.kiln",
                  R"({"font": {"ranges": ["A-Z"], "format": "bc4"}, "font.web": {"mode": "sdf", "format": "png"}})");
    KILN_BUILD(project);
    PreviewWindow window(project);
    window.select("ember.ttf");
    auto *sample = window.find<QLineEdit>("sampleText");
    QVERIFY(sample->isVisible());

    // An I is ink at its middle, and an O is not.
    for (const QString letter : {"I", "O"}) {
        typeInto(sample, letter);
        window.waitForPreviews();
        for (const QString title : {"Source", "generic", "web"})
            QCOMPARE(colorAt(window.viewOf(title)).lightness() > 128, letter == "I");
    }
    QCOMPARE(countPixels(window.viewOf("web"), Qt::red), 0);
    typeInto(sample, "o");
    window.waitForPreviews();
    QVERIFY(countPixels(window.viewOf("web"), Qt::red) > 0);

    window.choose("part", "Page 1");
    QVERIFY(!sample->isVisible());
    const QPixmap outlined = window.viewOf("web")->grab();
    window.pressTool("rectangles");
    QVERIFY(window.viewOf("web")->grab().toImage() != outlined.toImage());
}

void PreviewsTest::soundShowsItsLoopAndNeedsNoDevice()
{
    const TestProject project({"web"});
    project.write("hum.wav", loopingWav());
    project.write("hum.wav.kiln",
                  R"({"sound": {"format": "flac"}, "sound.web": {"format": "opus", "sampleRate": 48000}})");
    KILN_BUILD(project);
    PreviewWindow window(project);
    window.select("hum.wav");
    KILN_VERIFY_CONTAINS(window.captions("web"), "OPUS · 48 kHz · 1.00 s");
    for (const QString title : {"Source", "generic", "web"})
        QCOMPARE(window.viewOf(title)->accessibleDescription(), "Loop 0.25 s – 0.75 s");
    QWidget *view = window.viewOf("generic");
    QVERIFY(colorAt(view, {0.9, 0.35}) != colorAt(view, {0.1, 0.35}));
    QCOMPARE(colorAt(view, {0.9, 0.15}), colorAt(view, {0.1, 0.15}));

    const QLabel *status = window.find<QLabel>("playback");
    QTest::mouseClick(window.viewOf("web"), Qt::LeftButton);
    // The middle, to within a pixel.
    QVERIFY(std::abs(status->text().section(' ', 0, 0).toDouble() - 0.5) < 0.015);
    QVERIFY(status->text().endsWith(" s / 1.00 s"));
    QCOMPARE(window.find<QAction>("sound")->text(), "web");
    window.pressTool("play");
    QCOMPARE(status->text(), "This computer has no sound device.");
    QCOMPARE(window.find<QAction>("play")->text(), "Play");
}

void PreviewsTest::tapeRepeatsItsLoopWithoutAGap()
{
    const TestProject project;
    project.write("hum.wav", loopingWav());
    QCOMPARE(previews::Tape::load(project.sourceFile("hum.wav"), 44100)->frames(), 44100);
    const auto tape = previews::Tape::load(project.sourceFile("hum.wav"), 8000);
    const auto once = [&](qint64 from, qint64 to) { return tape->play(from, to - from, std::nullopt); };

    QCOMPARE(once(3999, 4002), QByteArray::fromHex("00000000 00400040 00c000c0"));
    QCOMPARE(once(7990, 9000).size(), 40);
    QCOMPARE(tape->play(1000, 10'500, sound::Loop{2000, 6000}), once(1000, 6000) + once(2000, 6000) + once(2000, 3500));
    QCOMPARE(tape->advance(1000, 10'500, sound::Loop{2000, 6000}), 3500);
}

void PreviewsTest::modelIsTexturedEitherWayAndOrbits()
{
    const TestProject project({"ps3"});
    writeSign(project);
    project.write("paint.png", plainPng(Qt::red));
    project.write("paint.ps3.png", plainPng(Qt::green));
    project.write("defaults.kiln", R"({"model.ps3": {"textures": "reference", "scale": 100}})");
    KILN_BUILD(project);
    PreviewWindow window(project);
    window.select("sign.obj");
    KILN_VERIFY_CONTAINS(window.captions("ps3"), "GLB · 2 triangle");
    const int facing = countPixels(window.viewOf("generic"), Qt::red);
    QVERIFY(facing > 1000);
    QVERIFY(std::abs(countPixels(window.viewOf("ps3"), Qt::green) - facing) < facing / 20);

    drag(window.viewOf("generic"), {80, 50}, {55, 50});
    window.waitForPreviews();
    const int turned = countPixels(window.viewOf("ps3"), Qt::green);
    QVERIFY(turned > 0 && turned < facing * 9 / 10);
    turnWheel(window.viewOf("generic"), {}, 2);
    window.waitForPreviews();
    QVERIFY(countPixels(window.viewOf("ps3"), Qt::green) > turned * 3 / 2);

    // The model itself is not built again.
    project.write("paint.ps3.png", plainPng(Qt::blue));
    window.build();
    QVERIFY(countPixels(window.viewOf("ps3"), Qt::blue) > turned * 3 / 2);
    window.pressTool("frame");
    QCOMPARE(countPixels(window.viewOf("generic"), Qt::red), facing);
}

void PreviewsTest::modelShowsWiresUvsNormalsAndAGrid()
{
    const TestProject project;
    writeSign(project);
    project.write("paint.png", plainPng(Qt::red));
    KILN_BUILD(project);
    PreviewWindow window(project);
    window.select("sign.obj");
    QWidget *view = window.viewOf("generic");
    const auto colorsIn = [&](const QRect &area) {
        const QImage image = view->grab().toImage();
        QSet<QRgb> colors;
        for (int pixel = 0; pixel < area.width() * area.height(); ++pixel)
            colors.insert(image.pixel(area.topLeft() + QPoint(pixel % area.width(), pixel / area.width())));
        return colors.size();
    };
    const int side = std::min(view->width(), view->height());
    const QRect middle(view->rect().center() - QPoint(side, side) / 10, QSize(side, side) / 5);
    const QRect below(0, view->rect().center().y() + side / 4, view->width() / 2 - side / 3, side / 6);

    QCOMPARE_GT(colorsIn(below), 1);
    window.pressTool("grid");
    QCOMPARE(colorsIn(below), 1);
    QCOMPARE(colorsIn(middle), 1);

    window.choose("shading", "Wireframe");
    QCOMPARE(countPixels(view, Qt::red), 0);
    QCOMPARE_GT(colorsIn(middle), 1);
    window.choose("shading", "UVs");
    QCOMPARE_GT(colorsIn(middle), 20);
    window.choose("shading", "Normals");
    QCOMPARE(colorAt(view), QColor(127, 127, 255));
}

void PreviewsTest::sourcesOfModelsAndLevelsShowInThreeDimensions()
{
    KILN_REQUIRE_CORPUS();
    const TestProject project;
    writeSign(project);
    project.write("paint.png", plainPng(Qt::red));
    project.write("defaults.kiln", R"({"model": {"textures": "reference", "lods": 2}})");
    project.write("textures/floor.png", plainPng(Qt::green));
    project.write("hall.map", ("{\n\"classname\" \"worldspawn\"\n" + cubeBrush(0, 64, "floor") + "}\n").toUtf8());
    project.import(filesBelow(corpusPath("models"), {"*cube*.fbx"}).first(), "cube.fbx");
    project.write("broken.fbx", "Kaydara");
    PreviewWindow window(project);

    window.select("sign.obj");
    KILN_VERIFY_CONTAINS(window.captions("Source"), "OBJ · 2 triangle");
    QCOMPARE_GT(countPixels(window.viewOf("Source"), Qt::red), 1000);
    project.write("paint.png", plainPng(Qt::blue));
    window.refresh();
    QCOMPARE_GT(countPixels(window.viewOf("Source"), Qt::blue), 1000);
    window.select("hall.map");
    QCOMPARE_GT(countPixels(window.viewOf("Source"), Qt::green), 1000);
    window.select("cube.fbx");
    QCOMPARE(window.card("Source")->content()->kind, previews::Content::Kind::Scene);
    window.select("broken.fbx");
    QCOMPARE(window.card("Source")->content()->kind, previews::Content::Kind::Notice);
    QCOMPARE(project.state("sign.model"), "new");
}

void PreviewsTest::cubeMapIsLookedAround()
{
    // Red ahead, green to the right, and blue elsewhere.
    QImage panorama(128, 64, QImage::Format_RGB32);
    panorama.fill(Qt::blue);
    QPainter painter(&panorama);
    painter.fillRect(48, 16, 32, 32, Qt::red);
    painter.fillRect(80, 16, 32, 32, Qt::green);
    painter.end();
    const TestProject project;
    project.write("sky.png", pngOf(panorama));
    project.write("sky.png.kiln", R"({"texture": {"shape": "cube", "format": "rgba8"}})");
    KILN_BUILD(project);
    PreviewWindow window(project);
    window.select("sky.png");
    KILN_VERIFY_CONTAINS(window.captions("generic"), "6 × 32 × 32");
    QWidget *view = window.viewOf("generic");
    const auto ahead = [&](const QString &card) {
        return window.viewOf(card)->grab().toImage().pixelColor(view->rect().center());
    };
    // The view spans a right angle.
    const int quarterTurn = qRound(std::max(view->width(), view->height()) * 3.1416 / 4);

    for (const QColor color : {Qt::red, Qt::green, Qt::blue, Qt::blue, Qt::red}) {
        QCOMPARE(ahead("generic"), color);
        QCOMPARE(ahead("Source"), color);
        drag(view, {quarterTurn + 5, 50}, {5, 50});
    }
    drag(view, {50, 5}, {50, 5 + quarterTurn});
    QCOMPARE(ahead("generic"), QColor(Qt::blue));
    window.pressTool("look-around");
    QCOMPARE(colorAt(view, {0.625, 0.5}), QColor(Qt::green));
}

void PreviewsTest::clipsPlayAndScrub()
{
    // A triangle; a target that lifts its top by 2; two times; two weights; two places.
    const std::array<float, 28> numbers{0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0,
                                        0, 0, 2, 0, 0, 1, 0, 1, 0, 0, 0, 4, 0, 0};
    const TestProject project;
    project.write("flag.bin", QByteArray(reinterpret_cast<const char *>(numbers.data()), sizeof numbers));
    project.write("flag.gltf", R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "targets": [{"POSITION": 1}]}]}],
        "buffers": [{"uri": "flag.bin", "byteLength": 112}], "bufferViews": [{"buffer": 0, "byteLength": 112}],
        "accessors": [
          {"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3", "min": [0, 0, 0], "max": [1, 1, 0]},
          {"bufferView": 0, "byteOffset": 36, "componentType": 5126, "count": 3, "type": "VEC3", "min": [0, 0, 0], "max": [0, 2, 0]},
          {"bufferView": 0, "byteOffset": 72, "componentType": 5126, "count": 2, "type": "SCALAR", "min": [0], "max": [1]},
          {"bufferView": 0, "byteOffset": 80, "componentType": 5126, "count": 2, "type": "SCALAR"},
          {"bufferView": 0, "byteOffset": 88, "componentType": 5126, "count": 2, "type": "VEC3"}],
        "animations": [{"name": "wave", "samplers": [{"input": 2, "output": 3}, {"input": 2, "output": 4}],
          "channels": [{"sampler": 0, "target": {"node": 0, "path": "weights"}},
                       {"sampler": 1, "target": {"node": 0, "path": "translation"}}]}]})");
    KILN_BUILD(project);
    PreviewWindow window(project);
    window.select("flag.gltf");
    KILN_VERIFY_CONTAINS(window.captions("generic"), "1.00 × 1.00 × 0.00 m");
    const auto &scene = dynamic_cast<const previews::Scene &>(*window.card("generic")->content());
    QCOMPARE(scene.pose({"wave", 0.25F}).front().bounds.max, glm::vec3(2, 1.5, 0));
    const QImage atRest = window.viewOf("generic")->grab().toImage();
    auto *time = window.find<QSlider>("clipTime");

    window.find<QAction>("clip")->menu()->actions().last()->trigger();
    QVERIFY(eventually([&] { return time->value() > 0; }));
    QTest::keyClick(time, Qt::Key_End);
    window.waitForPreviews();

    QCOMPARE(time->value(), 1000);
    QVERIFY(window.viewOf("generic")->grab().toImage() != atRest);
}

void PreviewsTest::levelHasATreePropertiesAndToggles()
{
    const TestProject project;
    project.write("textures/floor.png", plainPng(Qt::green));
    project.write("textures/door.png", plainPng(Qt::red));
    project.write("hall.map", ("{\n\"classname\" \"worldspawn\"\n" + cubeBrush(0, 64, "floor")
                               + "}\n{\n\"classname\" \"func_door\"\n"
                                 "\"targetname\" \"gate\"\n\"message\" \"<b>Shut\"\n"
                               + cubeBrush(64, 128, "door") + "}\n")
                                  .toUtf8());
    KILN_BUILD(project);
    PreviewWindow window(project);
    window.select("hall.map");
    QWidget *view = window.viewOf("generic");
    const auto shown = [&] {
        window.waitForPreviews();
        return QString(countPixels(view, Qt::green) > 100 ? "floor" : "")
               + (countPixels(view, Qt::red) > 100 ? "door" : "");
    };
    QCOMPARE(shown(), "floordoor");

    auto *tree = window.find<QTreeView>("entities");
    const QModelIndex world = tree->model()->index(0, 0);
    QCOMPARE(textOf(tree, world), "gate\n");
    clickRow(tree, tree->model()->index(0, 0, world));
    KILN_VERIFY_CONTAINS(textOf(window.find<QTreeView>("properties")), "Type | func_door");
    KILN_VERIFY_CONTAINS(textOf(window.find<QTreeView>("properties")), "message | <b>Shut");
    QTest::keyClick(tree, Qt::Key_Space);
    QCOMPARE(shown(), "floor");
    QTest::keyClick(tree, Qt::Key_Space);

    auto *cut = window.find<QSlider>("cut");
    for (int step = 0; step < 6; ++step)
        QTest::keyClick(cut, Qt::Key_PageUp);
    QCOMPARE(shown(), "floor");
    QTest::keyClick(cut, Qt::Key_Home);

    clickRow(tree, world);
    QTest::keyClick(tree, Qt::Key_Space);
    QCOMPARE(shown(), "");
}

void PreviewsTest::shadersStringsAndTextShowTheirText()
{
    const TestProject project({"web"});
    project.write("flat.vert", "#version 450\nvoid main() { gl_Position = vec4(0); }\n");
    project.write("flat.frag",
                  "#version 450\nlayout(location = 0) out vec4 paint;\nvoid main() { paint = vec4(1); }\n");
    project.write("defaults.kiln", R"({"shader.web": {"target": "glsl-es"}})");
    project.write("menu.csv", "key,en,fr\nplay,Play,Jouer\n");
    project.write("utf16.txt",
                  QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(u"<b>ゲーム\r\n"_s));
    project.write("long.txt", QByteArray("line\n").repeated(50'000));
    KILN_BUILD(project);
    PreviewWindow window(project);

    window.select(project.status("flat")["source"].toString().section('/', -1));
    window.choose("part", "frag");
    KILN_VERIFY_CONTAINS(textIn(window, "generic"), "OpEntryPoint Fragment");
    KILN_VERIFY_CONTAINS(textIn(window, "web"), "#version 300 es");
    KILN_VERIFY_CONTAINS(textIn(window, "web"), "paint = ");

    window.select("menu.csv");
    QCOMPARE(textIn(window, "web"), "play = Play\n");
    window.choose("part", "fr");
    QCOMPARE(textIn(window, "web"), "play = Jouer\n");

    window.select("utf16.txt");
    QCOMPARE(textIn(window, "web"), "<b>ゲーム\n");
    window.select("long.txt");
    QVERIFY(textIn(window, "web").endsWith("line\n… The rest is not shown."));
    KILN_VERIFY_CONTAINS(window.captions("web"), "50,000 line");
}

void PreviewsTest::thumbnailsAreMadeOnAnotherThread()
{
    const auto thumbnail = [](const QString &file) { return QtConcurrent::run(thumbnailOf, file, 64).result(); };
    for (const QString source :
         {"textures/brick.png", "sprites/jug.svg", "models/lantern.glb", "fonts/ember.ttf", "sounds/coin.flac"}) {
        const QImage image = thumbnail(sampleFile(source));
        QVERIFY2(image.width() <= 64 && image.height() <= 64 && image.width() + image.height() > 64,
                 qPrintable(source));
        QVERIFY2(image.scaled(1, 1, {}, Qt::SmoothTransformation).pixelColor(0, 0).alpha() > 5, qPrintable(source));
    }
    const TestProject project;
    for (const QString name : {"a.png", "a.dds", "a.glb", "a.ttf", "a.wav", "a.txt"}) {
        project.write(name, "not what its name says");
        QVERIFY(thumbnail(project.sourceFile(name)).isNull());
    }
    QVERIFY(thumbnail(project.sourceFile("missing.png")).isNull());
}

void PreviewsTest::gridDrawsWhatOnlyABuildCanShow()
{
    const TestProject project;
    project.write("textures/floor.png", plainPng(Qt::green));
    project.write("levels/hall.map",
                  ("{\n\"classname\" \"worldspawn\"\n" + cubeBrush(0, 64, "floor") + "}\n").toUtf8());
    PreviewWindow window(project);
    window.press("thumbnails");
    window.click("Core/generic/levels");
    QWidget *grid = window.view("Thumbnails")->viewport();
    QCOMPARE(countPixels(grid, Qt::green), 0);
    window.build();
    QVERIFY(eventually([&] { return countPixels(grid, Qt::green) > 1000; }));

    // The level itself is not built again.
    project.write("textures/floor.png", plainPng(Qt::blue));
    window.build();
    QVERIFY(eventually([&] { return countPixels(grid, Qt::blue) > 1000; }));
    window.press("thumbnails");
}

void PreviewsTest::texturesArePerspectiveCorrect()
{
    QImage halves(2, 1, QImage::Format_RGBA8888);
    halves.setPixelColor(0, 0, Qt::black);
    halves.setPixelColor(1, 0, Qt::white);
    const previews::Material material{.maps = {{{.levels = {halves.scaled(64, 64)}}}}, .isDoubleSided = true};
    // The right edge is three times as far away, so the texture's middle is three quarters across.
    const glm::vec3 white(1);
    const std::vector<previews::LitVertex> wall{{{-1, -1, 1, 1}, {0, 0}, white},
                                                {{3, -3, 1, 3}, {1, 0}, white},
                                                {{3, 3, 1, 3}, {1, 1}, white},
                                                {{-1, 1, 1, 1}, {0, 1}, white}};
    previews::Rasterizer rasterizer({100, 100}, 0.1F);
    rasterizer.draw(wall, std::vector<quint32>{0, 1, 2, 0, 2, 3}, material, false);
    for (const int y : {10, 50, 90}) {
        QCOMPARE(rasterizer.image().pixelColor(73, y), QColor(Qt::black));
        QCOMPARE(rasterizer.image().pixelColor(76, y), QColor(Qt::white));
    }
}

/// Half-clear triangles show a gap as clear, and an overlap as darker.
void PreviewsTest::trianglesCoverEachPixelOnce()
{
    constexpr quint32 side = 9;
    std::mt19937 random(7);
    std::uniform_real_distribution<float> jitter(-0.09F, 0.09F);
    std::uniform_real_distribution<float> depth(1, 5);
    for (int round = 0; round < 20; ++round) {
        std::vector<previews::LitVertex> vertices;
        std::vector<quint32> indices;
        for (quint32 at = 0; at < side * side; ++at) {
            const auto place = [&](quint32 step) { return float(step) * 0.4F - 1.6F + jitter(random); };
            vertices.push_back({glm::vec4{place(at % side), place(at / side), 1, 1} * depth(random), {}, glm::vec3(1)});
            if (at % side > 0 && at > side)
                indices.insert(indices.end(), {at, at - 1, at - side - 1, at, at - side - 1, at - side});
        }
        previews::Rasterizer rasterizer({53, 37}, 0.1F);
        rasterizer.draw(vertices, indices, {.alpha = previews::Material::Alpha::Blend, .opacity = 0.5F}, false);
        QImage even = rasterizer.image();
        even.fill(0x7f7f7f7f);
        QCOMPARE(rasterizer.image(), even);
    }
}

QTEST_MAIN(PreviewsTest)
#include "previews_test.moc"
