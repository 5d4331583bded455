#include "core/base/installation.h"
#include "tests/sources/file_tree.h"

#include <QRandomGenerator>

using namespace kiln;
using namespace kiln::test;

namespace {

const QByteArray triangle = "mtllib pot.mtl\nusemtl clay\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n";

/// A little of every format that names other files.
void fill(const TestProject &project)
{
    for (const char *name : {"textures/brick.png", "textures/brick.web.bmp", "sprites/coin.png", "sprites/draft.png"})
        writePicture(project, name);
    project.write("textures/brick.png.kiln", R"({"texture": {"usage": "data"}})");
    project.write("models/pot.obj", triangle);
    project.write("models/pot.mtl", "newmtl clay\r\n# \xE9\r\nmap_Kd -s 1 1 1 ..\\textures\\brick.png\r\n");
    project.write("models/pot.obj.kiln", R"({"model": {"shaders": {"*": "shaders/lit"}}})");
    project.write("shaders/lit.frag", "#version 450\n#include \"lib/tint.glsli\"\nlayout(location = 0) out vec4 c;\n"
                                      "void main() { c = tint; }\n");
    project.write("shaders/lib/tint.glsli", "const vec4 tint = vec4(1);\n");
    project.write("ui.atlas", "{\"sprites\": [\"sprites/*\"], \"exclude\": [\"sprites/draft.png\"]}");
    project.writeProjectFile("packages/Levels.source/room.map", cubeMap("brick"));
    project.writeProjectFile("packages/Levels.source/shop.entities",
                             "<group>\n<entity name=\"pot\" type=\"prop\" render-object=\"models/pot\"/>\n</group>");
}

QByteArray level(const TestProject &project, const QString &name)
{
    return contents(project.path("packages/Levels.source/" + name));
}

void writeFont(const TestProject &project, const QByteArray &pattern)
{
    const QTemporaryDir sample;
    QCOMPARE(runProgram(companionProgram("kiln"), {"init", "--sample", "m"}, sample.path()).exitCode, 0);
    project.import(sample.filePath("m/packages/Core.source/fonts/ember.ttf"), "fonts/ember.ttf");
    project.write("fonts/ember.ttf.kiln", R"({"font": {"size": 8, "strings": ")" + pattern + "\"}}");
    project.write("text/game.csv", "key,en\nhello,Hello\n");
}

QStringList filesIn(const QJsonValue &entries)
{
    QStringList files;
    for (const auto &entry : entries.toArray())
        files.append((entry.isString() ? entry.toString() : entry.toObject()["file"].toString()).section('/', 2));
    return files;
}

} // namespace

#define MOVE(project, from, to)                                                                                        \
    do {                                                                                                               \
        const ProgramRun moved = (project).kiln({"move", "--json", from, to});                                         \
        QVERIFY2(moved.exitCode == 0 && moved.json()["notRewritten"].toArray().isEmpty(), moved.transcript());         \
    } while (false)

class MoveTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void refsListsBothDirectionsBuiltOrNot();
    void renameTakesVariantsSettingsAndReferences();
    void foldersAndPackagesCanChange();
    void dryRunSaysTheSameAndChangesNothing();
    void namesWhatItCannotRewrite();
    void refusals_data();
    void refusals();
    void readOnlyUserStopsTheWholeMove();
    void keepsEncodingsAndEscapesNames();
    void rewritesInsideRealModels();
    void mapTextureAvoidsItsNamesakes();
    void warnsWhenNoNameLeadsToTheTexture();
    void newcomerCapturesNobodysName();
    void warnsOfRenamedSprites();
    void spriteMayPassBetweenPatterns();
    void rewritesPlainAtlases();
    void leavesPackedAtlasesAlone();
    void fontFollowsItsStringTables();
    void warnsOfTableThatLeavesItsFont();
    void sharedSettingSuitsAFontThatMoves();
    void warnsOfNamesakeWhereItCannotRewrite();
    void knowsEverySpellingOfAMapsTextures();
    void followsDefinitionsAndTheirReferences();
    void rewritesImageThatWasFoundInAnotherFormat();
    void shaderStagesMoveWithoutWarning();
    void saysWhenNothingIsUnused();
    void randomMovesNeverBreakTheBuild();
};

void MoveTest::refsListsBothDirectionsBuiltOrNot()
{
    const TestProject project({"web"});
    fill(project);
    const auto refs = [&](const QString &argument) { return project.kiln({"refs", "--json", argument}).json(); };
    QCOMPARE(filesIn(refs("textures/brick.png")["usedBy"]), QStringList({"models/pot.mtl", "room.map"}));
    QCOMPARE(filesIn(refs("Core:ui.atlas")["uses"]), QStringList{"sprites/coin.png"});

    KILN_BUILD(project);

    QCOMPARE(filesIn(refs("textures/brick")["usedBy"]), QStringList({"models/pot.mtl", "models/pot.obj", "room.map"}));
    QCOMPARE(filesIn(refs("--unused")["unused"]), QStringList({"sprites/draft.png", "ui.atlas"}));
    const ProgramRun plain =
        runProgram(companionProgram("kiln"), {"refs", "-p", "../../..", "pot.obj"}, project.sourceFile("models"));
    KILN_VERIFY_CONTAINS(plain.output, "  packages/Core.source/shaders/lit.frag (at run time)\n");
    KILN_VERIFY_CONTAINS(plain.output, "Used by:\n  packages/Levels.source/shop.entities:2 (at run time)\n");
    KILN_VERIFY_CONTAINS(project.kiln({"refs", "textures/brik.png"}).errors, "Did you mean \"brick.png\"?");
    QCOMPARE(project.kiln({"refs"}).exitCode, 2);
}

void MoveTest::renameTakesVariantsSettingsAndReferences()
{
    const TestProject project({"web"});
    fill(project);
    KILN_BUILD(project);

    MOVE(project, "packages/Core.source/textures/brick.png", "packages/Core.source/textures/walls/stone.png");

    QCOMPARE(QDir(project.sourceFile("textures/walls")).entryList(QDir::Files),
             QStringList({"stone.png", "stone.png.kiln", "stone.web.bmp"}));
    QCOMPARE(level(project, "room.map"), cubeMap("walls/stone"));
    QCOMPARE(contents(project.sourceFile("models/pot.mtl")),
             "newmtl clay\r\n# \xE9\r\nmap_Kd -s 1 1 1 ../textures/walls/stone.png\r\n");
    QCOMPARE(project.build().messages, "");
}

void MoveTest::foldersAndPackagesCanChange()
{
    const TestProject project({"web"});
    fill(project);
    project.writeProjectFile("packages/Levels.source/far.entities",
                             "<group><entity name='a' type='b' render-object='Core:models/pot.model'/></group>");

    MOVE(project, "sprites", "ui/icons");
    MOVE(project, "shaders/lit.frag", "shaders/world/glaze");
    MOVE(project, "models/pot.obj", "Levels:props/");

    QCOMPARE(contents(project.sourceFile("ui.atlas")),
             "{\"sprites\": [\"ui/icons/*\"], \"exclude\": [\"ui/icons/draft.png\"]}");
    KILN_VERIFY_CONTAINS(contents(project.sourceFile("shaders/world/glaze.frag")), "\"../lib/tint.glsli\"");
    KILN_VERIFY_CONTAINS(level(project, "props/pot.obj"), "mtllib ../../Core.source/models/pot.mtl\n");
    KILN_VERIFY_CONTAINS(level(project, "props/pot.obj.kiln"), "\"Core:shaders/world/glaze\"");
    KILN_VERIFY_CONTAINS(level(project, "shop.entities"), "name=\"pot\" type=\"prop\" render-object=\"props/pot\"");
    KILN_VERIFY_CONTAINS(level(project, "far.entities"), "'Levels:props/pot.model'");
    QCOMPARE(project.build().messages, "");
}

void MoveTest::dryRunSaysTheSameAndChangesNothing()
{
    const TestProject project({"web"});
    fill(project);
    const auto before = fileTree(project);

    QJsonObject planned = project.kiln({"move", "--json", "--dry-run", "textures/brick.png", "stone.png"}).json();

    QCOMPARE(fileTree(project), before);
    QCOMPARE(planned["moved"].toArray().size(), 3);
    QCOMPARE(planned.value("rewritten")[1]["count"], 6);
    planned["dryRun"] = false;
    QCOMPARE(project.kiln({"move", "--json", "textures/brick.png", "stone.png"}).json(), planned);
}

void MoveTest::namesWhatItCannotRewrite()
{
    const TestProject project;
    project.writeProjectFile("pipeline.json", R"({"png": {"processor": "texture"}, "atlas": {"processor": "atlas"},
        "ink": {"command": ["sh", "-c", "cp $0 $1; echo $1: packages/Core.source/art/coin.png > $2",
                            "{input}", "{output}", "{depfile}"]}})");
    writePicture(project, "art/coin.png");
    writePicture(project, "art/gem.png");
    project.write("ui.atlas", "[\"art/*\"]");
    project.write("game.lua", "-- start\nload('art/coin')\n");
    project.write("story.ink", "once");
    KILN_VERIFY_CONTAINS(project.kiln({"refs", "art/coin.png"}).errors, "Build first");
    KILN_BUILD(project);

    const ProgramRun run = project.kiln({"move", "art/coin.png", "money/gold.png"});

    QCOMPARE(run.exitCode, 0);
    KILN_VERIFY_CONTAINS(run.errors, "game.lua:2:7: warning: Kiln cannot tell whether \"art/coin\" is a reference. If "
                                     "it is, change it to \"money/gold\".");
    KILN_VERIFY_CONTAINS(run.errors, "ui.atlas:1:3: warning: \"art/*\" does not match money/gold.png");
    KILN_VERIFY_CONTAINS(run.errors, "story.ink: warning: It uses art/coin.png in a way that Kiln cannot rewrite.");
    QCOMPARE(contents(project.sourceFile("game.lua")), "-- start\nload('art/coin')\n");
}

void MoveTest::refusals_data()
{
    QTest::addColumn<QString>("from");
    QTest::addColumn<QString>("to");
    QTest::addColumn<QString>("message");
    const QString brick = "textures/brick.png";
    QTest::newRow("absent") << "nothing.png" << "a.png" << "No package has such a file";
    QTest::newRow("taken") << brick << "sprites/coin.png" << "exists already";
    QTest::newRow("taken in other case") << brick << "sprites/Coin.png" << "would claim the same resource";
    QTest::newRow("outside") << brick << "../../brick.png" << "is not inside a package";
    QTest::newRow("other format") << brick << "brick.jpg" << "does not convert";
    QTest::newRow("hidden") << brick << ".old/brick.png" << "hidden or temporary";
    QTest::newRow("forbidden letter") << brick << "what?.png" << "not a name that every system allows";
    QTest::newRow("unchanged") << brick << brick << "its name already";
    QTest::newRow("into itself") << "textures" << "textures/old" << "into itself";
    QTest::newRow("settings") << brick + ".kiln" << "a.png.kiln" << "not a source";
    QTest::newRow("below a file") << brick << "ui.atlas/stone.png" << "Nothing was changed";
}

void MoveTest::refusals()
{
    QFETCH(QString, from);
    QFETCH(QString, to);
    QFETCH(QString, message);
    const TestProject project({"web"});
    fill(project);
    const auto before = fileTree(project);

    const ProgramRun run = project.kiln({"move", "--json", from, to});

    QCOMPARE(run.exitCode, 1);
    KILN_VERIFY_CONTAINS(run.json().value("diagnostics")[0]["message"].toString(), message);
    QCOMPARE(fileTree(project), before);
}

void MoveTest::readOnlyUserStopsTheWholeMove()
{
    const TestProject project({"web"});
    fill(project);
    QFile::setPermissions(project.path("packages/Levels.source/room.map"), QFile::ReadOwner);
    const auto before = fileTree(project);

    const ProgramRun run = project.kiln({"move", "textures/brick.png", "stone.png"});

    KILN_VERIFY_CONTAINS(run.errors, "room.map: error: This file is read-only.");
    QCOMPARE(fileTree(project), before);
}

void MoveTest::keepsEncodingsAndEscapesNames()
{
    const TestProject project;
    const auto group = [](const QString &model) -> QByteArray {
        return QStringEncoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom)(
            "<group>\r\n<!-- render-object=\"e\" -->\r\n<entity name='é' type='t' render-object='" + model
            + "'/></group>");
    };
    project.write(u"e\u0301.obj"_s, "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    project.write("a.entities", group("é"));
    writePicture(project, "brick.png");
    project.write("b.map", cubeMap("BRICK"));

    MOVE(project, "é.obj", "Zoë's & ゲーム.obj");
    MOVE(project, "brick.png", "old brick.png");

    QCOMPARE(contents(project.sourceFile("a.entities")), group("Zoë&apos;s &amp; ゲーム"));
    QCOMPARE(contents(project.sourceFile("b.map")), cubeMap("\"old brick\""));
    QCOMPARE(project.build().messages, "");
}

void MoveTest::rewritesInsideRealModels()
{
    KILN_REQUIRE_CORPUS();
    const TestProject project;
    project.import(corpusPath("game/models/coin.glb"), "coin.glb");
    project.import(corpusPath("game/models/Textures"), "Textures");
    project.write("Textures/defaults.kiln", R"({"texture": {"format": "png", "maxSize": 16}})");
    KILN_BUILD(project);

    MOVE(project, "Textures/colormap.png", "Textures/all colours.png");

    KILN_VERIFY_CONTAINS(QString::fromLatin1(contents(project.sourceFile("coin.glb"))),
                         "\"Textures/all%20colours.png\"");
    QCOMPARE(project.build().messages, "");
    QCOMPARE(filesIn(project.kiln({"refs", "--json", "coin.glb"}).json()["uses"]),
             QStringList{"Textures/all colours.png"});
}

void MoveTest::mapTextureAvoidsItsNamesakes()
{
    const TestProject project({"web"});
    fill(project);
    writePicture(project, "textures/moss.png");

    MOVE(project, "textures/brick.png", "models/moss.png");

    QCOMPARE(level(project, "room.map"), cubeMap("models/moss"));
    KILN_BUILD(project);
    QVERIFY(filesIn(project.kiln({"refs", "--json", "textures/moss.png"}).json()["usedBy"]).isEmpty());
}

void MoveTest::warnsWhenNoNameLeadsToTheTexture()
{
    const TestProject project({"web"});
    fill(project);
    writePicture(project, "textures/moss.png");

    const ProgramRun run = project.kiln({"move", "textures/brick.png", "moss.png"});

    KILN_VERIFY_CONTAINS(run.errors, "\"brick\" no longer leads to Core:moss.png");
    QCOMPARE(level(project, "room.map"), cubeMap("brick"));
}

void MoveTest::newcomerCapturesNobodysName()
{
    const TestProject project({"web"});
    fill(project);
    project.write("models/pot.mtl", "newmtl clay\nmap_Kd C:\\art\\brick.png\n");
    project.write("jug.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    writePicture(project, "new.png");

    MOVE(project, "new.png", "models/brick.png");
    MOVE(project, "jug.obj", "Levels:models/pot.obj");

    QCOMPARE(contents(project.sourceFile("models/pot.mtl")), "newmtl clay\nmap_Kd ../textures/brick.png\n");
    KILN_VERIFY_CONTAINS(level(project, "shop.entities"), "render-object=\"Core:models/pot\"");

    writePicture(project, "walls/slate.png");
    writePicture(project, "new.png");
    project.write("cave.map", cubeMap("slate"));

    MOVE(project, "new.png", "textures/slate.png");

    QCOMPARE(contents(project.sourceFile("cave.map")), cubeMap("walls/slate"));
}

void MoveTest::warnsOfRenamedSprites()
{
    const TestProject project;
    writePicture(project, "sp/hero/a.png");
    writePicture(project, "sp/c.png");
    project.write("ui.atlas", R"({"version": 1, "sprites": ["sp/hero", "sp/c.png"]})");
    const auto warnings = [&](const QString &from, const QString &to) {
        return project.kiln({"move", "--dry-run", from, to}).errors;
    };

    KILN_VERIFY_CONTAINS(warnings("sp/c.png", "other/c.png"), "\"c\" → \"other/c\", \"hero/a\" → \"sp/hero/a\".");
    KILN_VERIFY_CONTAINS(warnings("sp/hero/a.png", "sp/hero/b.png"), ": \"hero/a\" → \"hero/b\".");
    QCOMPARE(warnings("sp", "art/small"), "");
    QCOMPARE(warnings("ui.atlas", "sp/ui.atlas"), "");
}

void MoveTest::spriteMayPassBetweenPatterns()
{
    const TestProject project;
    writePicture(project, "sp/a/coin.png");
    project.write("ui.atlas", R"(["sp/a/*", "sp/b/*"])");

    const ProgramRun run = project.kiln({"move", "sp/a/coin.png", "sp/b/"});

    KILN_VERIFY_CONTAINS(run.errors, "\"a/coin\" → \"b/coin\"");
    QVERIFY(!run.errors.contains("leaves the atlas"));
}

void MoveTest::rewritesPlainAtlases()
{
    const TestProject project;
    for (const char *name : {"sp/hero/a.png", "sp/hero/old.png", "sp/c.png"})
        writePicture(project, name);
    project.write("plain.atlas", "\xEF\xBB\xBFsp/hero\r\n# sp/hero\r\n  sp/c.png \r\n! sp/hero/old.png");

    MOVE(project, "sp", "art");

    QCOMPARE(contents(project.sourceFile("plain.atlas")),
             "\xEF\xBB\xBF"
             "art/hero\r\n# sp/hero\r\n  art/c.png \r\n! art/hero/old.png");

    MOVE(project, "art", "#1");

    KILN_VERIFY_CONTAINS(contents(project.sourceFile("plain.atlas")), "  ./#1/c.png");
    QCOMPARE(project.build().messages, "");
}

void MoveTest::leavesPackedAtlasesAlone()
{
    const TestProject project;
    const QByteArray packed = "page.png\nsize: 8,8\nhero\n  xy: 0, 0\n";
    writePicture(project, "hero/a.png");
    project.write("spine.atlas", packed);

    MOVE(project, "hero", "knight");

    QCOMPARE(contents(project.sourceFile("spine.atlas")), packed);
}

void MoveTest::fontFollowsItsStringTables()
{
    const TestProject project;
    writeFont(project, "text/*.csv");
    project.writeProjectFile("packages/Levels.source/readme.txt", "");
    const QString settings = project.sourceFile("fonts/ember.ttf.kiln");
    KILN_BUILD(project);

    MOVE(project, "text/game.csv", "text/g.csv");
    KILN_VERIFY_CONTAINS(contents(settings), "\"text/*.csv\"");
    KILN_BUILD(project);
    MOVE(project, "text", "lang");
    KILN_VERIFY_CONTAINS(contents(settings), "\"lang/*.csv\"");
    MOVE(project, "lang/g.csv", "words/");
    KILN_VERIFY_CONTAINS(contents(settings), "\"words/*.csv\"");
    MOVE(project, "fonts/ember.ttf", "Levels:fonts/");
    KILN_VERIFY_CONTAINS(level(project, "fonts/ember.ttf.kiln"), "\"Core:words/*.csv\"");
    KILN_BUILD(project);
    MOVE(project, "words/g.csv", "Levels:all.csv");
    KILN_VERIFY_CONTAINS(level(project, "fonts/ember.ttf.kiln"), "\"Levels:*.csv\"");
    QCOMPARE(project.build().messages, "");
}

void MoveTest::warnsOfTableThatLeavesItsFont()
{
    const TestProject project;
    writeFont(project, "text");
    project.write("text/menu.csv", "key,en\nquit,Quit\n");
    KILN_BUILD(project);

    const ProgramRun run = project.kiln({"move", "text/menu.csv", "ui/"});

    KILN_VERIFY_CONTAINS(run.errors, "ember.ttf.kiln:1:34: warning: \"text\" does not match ui/menu.csv");
    QCOMPARE(run.errors.count("warning"), 1);
}

void MoveTest::sharedSettingSuitsAFontThatMoves()
{
    const TestProject project;
    writeFont(project, "text");
    project.write("fonts/ember.ttf.kiln", "{}");
    project.writeProjectFile("pipeline.json", R"({"ttf": {"processor": "font", "settings": {"strings": "text/*"}}})");
    project.writeProjectFile("packages/Levels.source/readme.txt", "");
    KILN_BUILD(project);

    QCOMPARE(project.kiln({"move", "--dry-run", "fonts", "ui/fonts"}).errors, "");
    MOVE(project, "fonts/ember.ttf", "Levels:");
    KILN_VERIFY_CONTAINS(contents(project.path("pipeline.json")), "\"Core:text/*\"");
    KILN_BUILD(project);
}

void MoveTest::warnsOfNamesakeWhereItCannotRewrite()
{
    const TestProject project;
    writePicture(project, "old/star_water.png");
    writePicture(project, "new.png");
    project.write("pool.map", cubeMap("*water"));
    KILN_BUILD(project);

    KILN_VERIFY_CONTAINS(project.kiln({"move", "new.png", "a/star_water.png"}).errors,
                         "\"*water\" no longer leads to Core:old/star_water.png");
    QCOMPARE(contents(project.sourceFile("pool.map")), cubeMap("*water"));
}

void MoveTest::knowsEverySpellingOfAMapsTextures()
{
    const TestProject project;
    for (const char *name : {"star_lava.png", "plus_0button_fbr.png", "spare.png"})
        writePicture(project, name);
    project.write("pit.map", cubeMap("*lava"));
    project.write("door.map", cubeMap("+0button"));

    QCOMPARE(filesIn(project.kiln({"refs", "--json", "--unused"}).json()["unused"]), QStringList{"spare.png"});
    MOVE(project, "star_lava.png", "star_magma.png");
    MOVE(project, "plus_0button_fbr.png", "plus_0switch_fbr.png");

    QCOMPARE(contents(project.sourceFile("pit.map")), cubeMap("*magma"));
    QCOMPARE(contents(project.sourceFile("door.map")), cubeMap("+0switch"));
    QCOMPARE(project.build().messages, "");
}

void MoveTest::followsDefinitionsAndTheirReferences()
{
    const TestProject project;
    const auto group = [](const QByteArray &sign) {
        return "<group><entity name='a' type='shop'>\n<property name='sign'> " + sign
               + " </property>\n"
                 "<property name='label' value='sun'/></entity></group>";
    };
    writePicture(project, "sun.png");
    project.write(
        "kinds.json",
        R"({"format": "kiln-definitions", "version": 1, "types": {"shop": {"properties": {"sign": "resource", "label": "string"}}}})");
    project.write("shop.entities", group("sun"));
    project.write("defaults.kiln",
                  R"({"entities": {"definitions": "kinds.json"}, "level": {"definitions": "game.fgd"}})");
    project.write("game.fgd", "@include \"base.fgd\"\n");
    project.write("base.fgd", "@SolidClass = worldspawn []\n");
    project.write("room.map", cubeMap("sun"));

    MOVE(project, "kinds.json", "rules/kinds.json");
    MOVE(project, "game.fgd", "rules/game.fgd");
    const ProgramRun run = project.kiln({"move", "sun.png", "moon.png"});

    QCOMPARE(contents(project.sourceFile("rules/game.fgd")), "@include \"../base.fgd\"\n");
    QCOMPARE(contents(project.sourceFile("shop.entities")), group("moon"));
    KILN_VERIFY_CONTAINS(run.errors, "shop.entities:3:31: warning: Kiln cannot tell whether");
    QCOMPARE(project.build().messages, "");
}

void MoveTest::rewritesImageThatWasFoundInAnotherFormat()
{
    for (const QByteArray typed : {"t/wood.tga", "t/Wood.JPG"}) {
        for (const bool hasVariant : {false, true}) {
            const TestProject project({"web"});
            writePicture(project, "t/wood.png");
            if (hasVariant)
                writePicture(project, "t/wood.web.png");
            project.write("pot.obj", triangle);
            project.write("pot.mtl", "newmtl clay\nmap_Kd " + typed + '\n');
            KILN_BUILD(project);

            MOVE(project, "t/wood.png", "t/oak.png");

            QCOMPARE(contents(project.sourceFile("pot.mtl")), "newmtl clay\nmap_Kd t/oak.png\n");
            QCOMPARE(project.build().messages, "");
        }
    }
}

void MoveTest::shaderStagesMoveWithoutWarning()
{
    const TestProject project;
    project.write("sh/l.vert", "#version 450\nvoid main() { gl_Position = vec4(0); }\n");
    project.write("sh/l.frag", "#version 450\nlayout(location = 0) out vec4 c;\nvoid main() { c = vec4(1); }\n");
    KILN_BUILD(project);

    MOVE(project, "sh/l.frag", "sh/m.frag");

    QCOMPARE(QDir(project.sourceFile("sh")).entryList(QDir::Files), QStringList({"m.frag", "m.vert"}));
}

void MoveTest::saysWhenNothingIsUnused()
{
    const TestProject project;

    QCOMPARE(project.kiln({"refs", "--unused"}).output, "There are no unused files.\n");
}

void MoveTest::randomMovesNeverBreakTheBuild()
{
    const TestProject project({"web"});
    fill(project);
    QStringList files{"Core:textures/brick.png",    "Core:models/pot.obj", "Core:models/pot.mtl",
                      "Core:shaders/lit.frag",      "Levels:room.map",     "Levels:shop.entities",
                      "Core:shaders/lib/tint.glsli"};
    const QStringList folders{"Core:", "Core:a/", "Core:a/b c/", "Levels:", "Levels:textures/d/"};
    QRandomGenerator random(3);

    for (int round = 1; round <= 24; ++round) {
        QString &file = files[random.bounded(files.size())];
        const QString to = folders[random.bounded(folders.size())] + u"n%1."_s.arg(round) + file.section('.', -1);
        MOVE(project, std::exchange(file, to), to);
        // Most moves come after others that were never built.
        if (round % 6 == 0)
            QCOMPARE(project.build().messages, "");
    }
}

QTEST_GUILESS_MAIN(MoveTest)
#include "move_test.moc"
