#include "tests/processors/level/glb_data.h"
#include "tests/processors/level/map_text.h"
#include "tests/support/test_project.h"

#include <QBuffer>
#include <QJsonDocument>
#include <QtEndian>

using namespace kiln;
using namespace kiln::test;

namespace {

QByteArray png(QSize size, Qt::GlobalColor colour = Qt::red)
{
    QImage image(size, QImage::Format_RGB32);
    image.fill(colour);
    QBuffer buffer;
    image.save(&buffer, "png");
    return buffer.data();
}

QByteArray word(qsizetype number)
{
    const quint32_le value{quint32(number)};
    return {reinterpret_cast<const char *>(&value), sizeof value};
}

/// A WAD of one 16 by 8 texture, whose first pixel is 255 and the rest 1. With a palette, it is a WAD3.
QByteArray wad(const QByteArray &name, const QByteArray &palette = {})
{
    const QByteArray paddedName = name.leftJustified(16, '\0');
    const QByteArray lump = paddedName + word(16) + word(8) + word(40) + word(168) + word(200) + word(208) + '\xFF'
                            + QByteArray(169, 1) + word(256).first(2) + palette;
    return (palette.isEmpty() ? "WAD2" : "WAD3") + word(1) + word(12 + lump.size()) + lump + word(12)
           + word(lump.size()) + word(lump.size()) + word(palette.isEmpty() ? 0x44 : 0x43) + paddedName;
}

QByteArray wall(const QByteArray &texture, const QByteArray &wads = {})
{
    return mapEntity("worldspawn", "'wad' '" + wads + "'", boxBrush({0, 0, 0}, {64, 64, 64}, texture + " 0 0 0 1 1"));
}

QString textureOf(const TestProject &project, const QString &platform = u"generic"_s, const char *list = "textures")
{
    const QJsonValue material = glbJson(project.output("wall.level", ".glb", platform))["materials"][0];
    return material["extras"]["kiln"][list]["baseColor"].toString();
}

/// How many times the texture repeats across the wall.
double repeatsOf(const TestProject &project, const QString &platform = u"generic"_s)
{
    const GlbData glb(project.output("wall.level", ".glb", platform));
    return std::ranges::max(glb.numbers(glb.json["meshes"][0]["primitives"][0]["attributes"]["TEXCOORD_0"]));
}

} // namespace

class LevelProcessorTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void levelDependsOnlyOnATexturesSize()
    {
        const TestProject project;
        project.write("wall.map", wall("BRICK"));
        const BuildRun run = project.build();
        QVERIFY(run.succeeded());
        KILN_VERIFY_CONTAINS(run.messages, R"(wall.map:3:31: warning: The texture "BRICK" is missing)");
        KILN_VERIFY_CONTAINS(run.messages, "64 × 64");
        QCOMPARE(repeatsOf(project), 1);

        project.write("textures/brick.png", png({16, 16}));
        QCOMPARE(project.build().messages, "");
        QCOMPARE(textureOf(project), "textures/brick.texture");
        QCOMPARE(repeatsOf(project), 4);

        project.write("textures/brick.png", png({16, 16}, Qt::blue));
        QCOMPARE(project.state("wall"), "built");
        project.write("textures/brick.png", png({32, 32}));
        KILN_VERIFY_CONTAINS(project.reason("wall"), "brick.png");
    }

    void smallerVariantKeepsTheMapping()
    {
        const TestProject project({"phone"});
        project.write("wall.map", wall("brick"));
        project.write("brick.png", png({16, 16}));
        project.write("brick.phone.png", png({8, 8}));
        project.write("brick.cracked.png", png({4, 4}));
        KILN_BUILD(project);
        QCOMPARE(textureOf(project, "phone"), "brick.texture");
        QCOMPARE(repeatsOf(project, "phone"), 4);
    }

    void textureIsFoundAsEditorsNameIt()
    {
        const TestProject project;
        project.write("textures/e1/floor.png", png({4, 4}));
        project.write("textures/e2/floor.png", png({4, 4}));
        project.write("star_lava.png", png({4, 4}));
        project.write("rock.001.png", png({4, 4}));
        project.write("rock.002.png", png({4, 4}));
        project.writeProjectFile("packages/Art.source/moss.png", png({4, 4}));
        const QMap<QByteArray, QString> references{{"E2\\floor", "textures/e2/floor.texture"},
                                                   {"e3/floor", ""},
                                                   {"*lava", "star_lava.texture"},
                                                   {"rock.002", "rock.002.texture"},
                                                   {"moss", "Art:moss.texture"}};
        for (const auto &[name, reference] : references.asKeyValueRange()) {
            project.write("wall.map", wall(name));
            KILN_BUILD(project);
            QCOMPARE(textureOf(project), reference);
        }
    }

    void wadTexturesBecomeParts()
    {
        const QByteArray palette = QByteArray("\0\0\0\x10\x20\x30", 6).leftJustified(768, '\x7F');
        const auto part = [](const TestProject &project) { return QImage::fromData(project.output("wall", ".png")); };
        const TestProject project;
        project.write("defaults.kiln", R"({ "level": { "format": "png" } })");
        project.write("wall.map", wall("{BARS", "gone.wad; C:\\Quake\\id1\\Base.WAD"));
        project.write("wads/base.wad", wad("{bars", palette));
        QCOMPARE(project.build().messages, "");
        QCOMPARE(textureOf(project, "generic", "parts"), QFileInfo(project.outputFiles("wall").last()).fileName());
        QCOMPARE(part(project).size(), QSize(16, 8));
        QCOMPARE(part(project).pixelColor(0, 0).alpha(), 0);
        QCOMPARE(part(project).pixel(1, 0), 0xFF102030);
        QCOMPARE(repeatsOf(project), 4);

        project.write("wads/base.wad", wad("{bars"));
        KILN_VERIFY_CONTAINS(project.build().messages, "palette.lmp");
        project.write("gfx/palette.lmp", QByteArray(palette).replace('\x10', '\x11'));
        QCOMPARE(project.build().messages, "");
        QCOMPARE(part(project).pixel(1, 0), 0xFF112030);

        project.write("wads/base.wad", wad("{bars").chopped(1));
        KILN_VERIFY_CONTAINS(project.build().messages, "wads/base.wad: error:");
    }

    void texturesCanBeEmbedded()
    {
        const TestProject project;
        project.write("defaults.kiln", R"({ "level": { "textures": "embed" }, "resource": { "ship": false } })");
        project.write("maps/defaults.kiln", R"({ "resource": { "ship": true } })");
        project.write("maps/loose.map", wall("brick"));
        project.write("textures/brick.png", png({16, 16}));
        project.write("maps/packed.map", wall("bars", "base.wad"));
        project.write("base.wad", wad("bars", QByteArray(768, '\x7F')));
        QCOMPARE(project.build().messages, "");

        for (const auto &[name, colour] : {std::pair("maps/loose", 0xFFFF0000), std::pair("maps/packed", 0xFF7F7F7F)}) {
            const GlbData glb(project.output(name, ".glb"));
            const QJsonValue view = glb.json["bufferViews"][glb.json["images"][0]["bufferView"].toInt()];
            QCOMPARE(
                QImage::fromData(glb.binary.mid(view["byteOffset"].toInt(), view["byteLength"].toInt())).pixel(1, 0),
                colour);
            QCOMPARE(glb.json["materials"][0]["pbrMetallicRoughness"]["baseColorTexture"]["index"], 0);
            QCOMPARE(project.outputFiles(name).size(), 2);
            QCOMPARE(gltfErrors(project.outputFiles(name).filter(".glb")), "");
        }
        project.write("textures/brick.png", png({16, 16}, Qt::blue));
        QCOMPARE(project.state("maps/loose"), "stale");
    }

    void definitionsTypeAMapsKeys()
    {
        const TestProject project;
        project.write("game.fgd", "@PointClass = light [ range(float) : \"Range\" : 3  on(boolean) ]");
        project.write("defaults.kiln", R"({ "level": { "definitions": "game.fgd" } })");
        project.write("maps/a.map", world() + mapEntity("light", "'on' '1' 'rnage' '2'") + mapEntity("lihgt"));
        const BuildRun run = project.build();
        QVERIFY(run.succeeded());
        QCOMPARE(run.diagnostics.size(), 2);
        KILN_VERIFY_CONTAINS(run.messages, R"(Did you mean "range"?)");
        KILN_VERIFY_CONTAINS(run.messages, R"(Did you mean "light"?)");
        QCOMPARE(QJsonDocument::fromJson(project.output("maps/a", ".json"))["entities"][1]["properties"].toObject(),
                 QJsonObject({{"on", true}, {"range", 3}, {"rnage", "2"}}));
    }
};

QTEST_GUILESS_MAIN(LevelProcessorTest)
#include "level_processor_test.moc"
