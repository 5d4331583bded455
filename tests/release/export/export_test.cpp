#include "core/base/files.h"
#include "tests/support/gltf_validator.h"
#include "tests/support/test_project.h"

#include <QBuffer>

using namespace kiln;
using namespace kiln::test;

namespace {

QByteArray squarePng(Qt::GlobalColor color)
{
    QImage image(4, 4, QImage::Format_RGB32);
    image.fill(color);
    QBuffer buffer;
    image.save(&buffer, "png");
    return buffer.data();
}

QMap<QString, QByteArray> treeOf(const QString &folder)
{
    QMap<QString, QByteArray> tree;
    for (const QString &file : filesBelow(folder)) {
        if (!file.endsWith(".kiln-export"))
            tree[QDir(folder).relativeFilePath(file)] = contents(file);
    }
    return tree;
}

QStringList listed(const ProgramRun &run, const char *key)
{
    return run.json()[key].toVariant().toStringList();
}

QByteArray snippet(const QByteArray &language)
{
    const QByteArray page = contents(checkoutPath("docs/engines.md"));
    const qsizetype start = page.indexOf("```" + language + '\n') + language.size() + 4;
    return page.mid(start, page.indexOf("```", start) - start);
}

QString art(const QString &name)
{
    return corpusPath("tiled/sticker-knight/map/" + name + ".png");
}

/// A new project with a profile and no other setting, exported to `game/assets`.
void exportGame(const TestProject &project, const QString &profile)
{
    QCOMPARE(project.kiln({"init", "--profile", profile}).exitCode, 0);
    project.import(art("backgroundTower"), "art/tower.png");
    project.import(art("backgroundTree"), "props/tree.png");
    project.import(art("backgroundArch"), "props/arch.png");
    project.import(art("skeleton"), "skeleton.png");
    project.write("props.atlas", "props/*.png");
    project.import(corpusPath("game/fonts/lilita_one_regular.ttf"), "title.ttf");
    project.import(corpusPath("game/sounds/coin.ogg"), "coin.ogg");
    project.write("ready made.fnt",
                  "info face=\"Bones\" size=160 unicode=1\ncommon lineHeight=160 base=160 pages=1\n"
                  "page id=0 file=\"skeleton.png\"\nchars count=1\n"
                  "char id=65 x=0 y=0 width=133 height=160 xoffset=0 yoffset=0 xadvance=133 page=0\n");
    const ProgramRun run = project.kiln({"export", "game/assets", "--strict"});
    QVERIFY2(run.exitCode == 0, run.transcript());
}

/// The largest difference in a channel between a place in the frame and a source over black.
int differenceFrom(const QString &source, const QImage &frame, QPoint corner)
{
    const QImage image(source);
    int worst = image.isNull() || frame.isNull() ? 255 : 0;
    for (int y = 0; y < image.height() && worst < 255; ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const QRgb wanted = qPremultiply(image.pixelColor(x, y).rgba()), seen = frame.pixel(corner + QPoint(x, y));
            for (const int shift : {0, 8, 16})
                worst = std::max(worst, qAbs(int(wanted >> shift & 255) - int(seen >> shift & 255)));
        }
    }
    return worst;
}

/// How much of their ink the frame's text and Pillow's have in common.
double likenessOfText(const TestProject &project)
{
    const char *script = "import sys, numpy\n"
                         "from PIL import Image, ImageDraw, ImageFont\n"
                         "seen = numpy.array(Image.open(sys.argv[1]).convert('L').crop((150, 250, 400, 300)), float)\n"
                         "image = Image.new('L', (250, 50))\n"
                         "font = ImageFont.truetype(sys.argv[2], 32, layout_engine=ImageFont.Layout.BASIC)\n"
                         "ImageDraw.Draw(image).text((0, 0), 'Kiln fires', 255, font)\n"
                         "wanted = numpy.array(image, float)\n"
                         "print(numpy.minimum(seen, wanted).sum() / numpy.maximum(seen, wanted).sum())\n";
    return runProgram("python3", {"-c", script, project.path("game/frame.png"), project.sourceFile("title.ttf")})
        .output.trimmed()
        .toDouble();
}

void checkFrame(const TestProject &project, const ProgramRun &run)
{
    const QImage frame(project.path("game/frame.png"));
    QVERIFY2(!frame.isNull(), run.transcript());
    QCOMPARE_LE(differenceFrom(art("backgroundTower"), frame, {10, 10}), 1);
    QCOMPARE_LE(differenceFrom(art("backgroundTree"), frame, {150, 10}), 1);
    QCOMPARE_GT(likenessOfText(project), 0.8);
    KILN_VERIFY_CONTAINS(run.output, "seconds 0.29");
}

} // namespace

class ExportTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void namesAreReadableAndLinksHold()
    {
        const TestProject project({"pc", "ps3"});
        project.write("defaults.kiln", "{texture: {format: 'png'}}");
        project.write("intro.fr.txt", "generic");
        project.write("intro.ps3.fr.pc.txt", "own");
        project.write(holdable("é \"q\"/a&b.atlas"), "../red.png");
        project.write(holdable("é \"q\"/a&b.json"), "{}");
        project.write("red.png", squarePng(Qt::red));
        project.writeProjectFile("packages/More.source/a.lua", "");
        QCOMPARE(project.kiln({"export", "out", "--platform", "PC"}).exitCode, 0);

        const auto tree = treeOf(project.path("out"));
        QCOMPARE(tree.keys(), QStringList({"Core/intro.fr.txt", "Core/red.png", holdable("Core/é \"q\"/a&b.0.png"),
                                           holdable("Core/é \"q\"/a&b.atlas.json"),
                                           holdable("Core/é \"q\"/a&b.json.json"), "More/a.lua"}));
        QCOMPARE(tree["Core/intro.fr.txt"], "own");
        QCOMPARE(QJsonDocument::fromJson(tree[holdable("Core/é \"q\"/a&b.atlas.json")])["meta"]["image"], "a&b.0.png");

        project.remove("intro.ps3.fr.pc.txt");
        QCOMPARE(project.kiln({"export", "out", "--platform", "pc"}).exitCode, 0);
        QVERIFY(project.publish().succeeded());
        QCOMPARE(project.kiln({"inspect", "Core", "-t", "pc", "--extract", "taken", "--by-name"}).exitCode, 0);
        QCOMPARE(treeOf(project.path("taken")), treeOf(project.path("out/Core")));
    }

    void modelNamesItsPartsByPath()
    {
        const TestProject project;
        project.write("defaults.kiln", "{texture: {format: 'png'}, model: {textures: 'reference'}}");
        project.write("m/red.png", squarePng(Qt::red));
        project.write("m/red.png.kiln", "{resource: {ship: false}}");
        project.write("m/flag.mtl", "newmtl cloth\nmap_Kd red.png\n");
        project.write("m/flag.obj",
                      "mtllib flag.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nusemtl cloth\nf 1/1 2/1 3/1\n");
        QCOMPARE(project.kiln({"export", "out", "--strict"}).exitCode, 0);

        QCOMPARE(treeOf(project.path("out/Core")).keys(), QStringList({"m/flag.0.png", "m/flag.glb"}));
        QVERIFY(contents(project.path("out/Core/m/flag.glb")).contains("\"flag.0.png\""));
        QCOMPARE(gltfErrors({project.path("out/Core/m/flag.glb")}), "");
    }

    void touchesOnlyWhatItListed()
    {
        const TestProject project;
        const auto exportNow = [&](const QStringList &more = {}) {
            return project.kiln(QStringList{"export", "out", "--json"} + more);
        };
        project.write("a.txt", "a");
        project.write("deep/b.txt", "b");
        project.write("c.txt", "c");
        project.writeProjectFile("out/Core/a.txt", "mine");
        KILN_VERIFY_CONTAINS(exportNow().output, "An export did not write this file");
        QCOMPARE(treeOf(project.path("out")), (QMap<QString, QByteArray>{{"Core/a.txt", "mine"}}));

        QVERIFY(QFile::rename(project.path("out/Core/a.txt"), project.path("out/Core/mine.txt")));
        QCOMPARE(listed(exportNow(), "written").size(), 3);
        const auto stampOfList = [&] { return disk::status(project.path("out/.kiln-export").toStdString()).stamp; };
        const disk::Stamp before = stampOfList();
        QCOMPARE(exportNow().json()["unchanged"], 3);
        QVERIFY(stampOfList() == before);

        project.remove("deep/b.txt");
        project.writeProjectFile("out/Core/c.txt", "x");
        QCOMPARE(listed(exportNow({"--dry-run"}), "deleted"), QStringList{"Core/deep/b.txt"});
        QCOMPARE(listed(exportNow(), "written"), QStringList{"Core/c.txt"});
        QCOMPARE(treeOf(project.path("out")).keys(), QStringList({"Core/a.txt", "Core/c.txt", "Core/mine.txt"}));
        QVERIFY(!QFileInfo::exists(project.path("out/Core/deep")));

        project.write("a.txt", "changed");
        project.write("broken.png", "?");
        QCOMPARE(exportNow().exitCode, 1);
        QCOMPARE(contents(project.path("out/Core/a.txt")), "a");
    }

    void staysInItsFolder()
    {
        const TestProject project;
        project.write("a.txt", "a");
        project.writeProjectFile("precious.txt", "kept");
        project.writeProjectFile(
            "out/.kiln-export",
            R"({"format": "kiln-export", "version": 1, "files": [{"path": "Core/../../precious.txt"}]})");
        KILN_VERIFY_CONTAINS(project.kiln({"export", "out"}).errors, "leads out of the folder");
        QCOMPARE(contents(project.path("precious.txt")), "kept");

        QVERIFY(QFile::link(project.sourceFile({}), project.path("art")));
        for (const char *folder : {"packages/Core.source/out", "art/out"})
            QCOMPARE(project.kiln({"export", folder}).exitCode, 2);
        QCOMPARE(treeOf(project.sourceFile({})).keys(), QStringList{"a.txt"});
    }

    void keptFolderEqualsAFreshOne()
    {
        const TestProject project({"pc"});
        const QStringList names{"a.txt", "b.txt", "B.txt", "a.pc.txt", "a.fr.txt", "d/a.txt", "d/e/a.json", "a.json"};
        std::mt19937 random(17);
        for (int round = 0; round < 10; ++round) {
            for (int edit = 0; edit < 3; ++edit) {
                const QString &name = names[qsizetype(random() % size_t(names.size()))];
                for (const QString &twin : names) {
                    if (twin.compare(name, Qt::CaseInsensitive) == 0)
                        QFile::remove(project.sourceFile(twin));
                }
                if (random() % 3 != 0)
                    project.write(name, QByteArray::number(uint(random() % 4)));
            }
            const QString platform = random() % 2 ? "pc" : "generic", fresh = "fresh" + QString::number(round);
            for (const QString &folder : {u"kept"_s, fresh})
                QCOMPARE(project.kiln({"export", folder, "-t", platform}).exitCode, 0);
            QCOMPARE(treeOf(project.path("kept")), treeOf(project.path(fresh)));
        }
    }

    void watchExportsEachSave()
    {
        const TestProject project;
        project.writeProjectFile("profiles/desktop.kiln", "{texture: {format: 'png'}}");
        project.write("a.png", squarePng(Qt::red));
        QProcess watch;
        watch.start(QCoreApplication::applicationDirPath() + "/kiln",
                    {"watch", "-p", project.root(), "--export", project.path("out")});
        const auto ending = qScopeGuard([&] {
            watch.terminate();
            watch.waitForFinished();
        });
        const auto exported = [&] { return QImage(project.path("out/Core/a.png")); };
        const auto shows = [&](const QColor &color) {
            return !exported().isNull() && exported().pixelColor(0, 0) == color;
        };
        QTRY_VERIFY_WITH_TIMEOUT(shows(Qt::red), 60'000);

        project.write("broken.png", "?");
        project.write("a.png", squarePng(Qt::blue));
        QTRY_VERIFY_WITH_TIMEOUT(shows(Qt::blue), 60'000);
        project.writeProjectFile("profiles/desktop.kiln", "{texture: {format: 'png', maxSize: 2}}");
        QTRY_COMPARE_WITH_TIMEOUT(exported().width(), 2, 60'000);
    }

    void loveDrawsAnExport()
    {
        KILN_REQUIRE_CORPUS();
        const TestProject project;
        exportGame(project, "love");
        project.writeProjectFile("game/game.lua", snippet("lua"));
        project.writeProjectFile("game/main.lua", contents(checkoutPath("tests/release/export/love_camera.lua")));

        checkFrame(project, runProgram("love", {"."}, project.path("game"),
                                       {"ALSOFT_DRIVERS=null", "XDG_DATA_HOME=" + project.path("data")}));
        QCOMPARE_LE(differenceFrom(art("skeleton"), QImage(project.path("game/frame.png")), {300, 10}), 1);
    }

    void sdlDrawsAnExport()
    {
        KILN_REQUIRE_CORPUS();
        const TestProject project;
        exportGame(project, "sdl");
        project.writeProjectFile("game/game.c", snippet("c"));
        const ProgramRun compiled =
            runProgram("cc",
                       {"game.c", checkoutPath("tests/release/export/sdl_camera.c"), "-Wall", "-Werror",
                        "-Wl,--wrap=SDL_RenderPresent,--wrap=SDL_LoadWAV", "-lSDL3", "-lSDL3_image", "-lyyjson"},
                       project.path("game"));
        QVERIFY2(compiled.exitCode == 0, compiled.transcript());

        checkFrame(project,
                   runProgram(project.path("game/a.out"), {}, project.path("game"), {"SDL_AUDIO_DRIVER=dummy"}));
    }
};

QTEST_GUILESS_MAIN(ExportTest)
#include "export_test.moc"
