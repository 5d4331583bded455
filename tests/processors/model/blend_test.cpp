#include "core/formats/blend/outside_files.h"
#include "tests/processors/model/model_facts.h"
#include "tests/processors/model/model_fixtures.h"
#include "tests/processors/model/three_player.h"
#include "tests/support/gltf_validator.h"

using namespace kiln;
using namespace kiln::test;

namespace {

QStringList namesOf(const QJsonValue &table)
{
    QStringList names;
    for (const QJsonValue row : table.toArray())
        names << row["name"].toString();
    names.sort();
    return names;
}

void writeScript(const TestProject &project, const QString &name, const QByteArray &commands)
{
    project.writeProjectFile(name, "#!/bin/sh\n" + commands + '\n');
    QFile::setPermissions(project.path(name), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
}

} // namespace

class BlendTest : public QObject
{
    Q_OBJECT

    TestProject m_scenes;

    void importHero(const TestProject &project) const
    {
        project.import(m_scenes.sourceFile("art"), "art");
        project.write("art/library.blend.kiln", R"({"resource": {"ship": false}})");
    }

private Q_SLOTS:
    void initTestCase()
    {
        m_scenes.write("art/wood.png", picture(Qt::red));
        const ProgramRun run = runProgram("blender", {"--background", "--factory-startup", "--python-exit-code", "1",
                                                      "--python", checkoutPath("tests/processors/model/make_scenes.py"),
                                                      "--", m_scenes.sourceFile("art")});
        QVERIFY2(run.exitCode == 0, run.transcript());
    }

    void realFilesAgreeWithTheirExports()
    {
        KILN_REQUIRE_CORPUS();
        const TestProject project;
        const QDir corpus(corpusPath("editors/blend"));
        for (const QString &file : filesBelow(corpus.path(), {"*.blend", "*.png"}))
            project.import(file, corpus.relativeFilePath(file));
        project.write("defaults.kiln", R"({"texture": {"maxSize": 16}})");
        QCOMPARE(project.build().messages, QString());

        ThreePlayer player;
        QStringList files;
        for (const QString &source : filesBelow(corpus.path(), {"*.blend"})) {
            const QString name = corpus.relativeFilePath(source).chopped(6);
            const QString truth = corpus.filePath(name + ".glb");
            files << project.outputFiles(name).first();
            if (!QFile::exists(truth)) {
                player.expect(name, files.last(), {}, objPoints(corpus.filePath(name + ".obj")));
                continue;
            }
            for (const double seconds : {0.0, 0.3})
                player.expectAlike(name + QString::number(seconds), files.last(), seconds, truth,
                                   ThreePlayer::allClips);
            const Glb built{contents(files.last())};
            const Glb exported{contents(truth)};
            QCOMPARE(built.json["images"].toArray().size(), exported.json["images"].toArray().size());
            QCOMPARE(built.json["skins"].toArray().size(), exported.json["skins"].toArray().size());
            QCOMPARE(built.primitive()["targets"].toArray().size(), exported.primitive()["targets"].toArray().size());
            QCOMPARE(built.json["animations"].isArray(), exported.json["animations"].isArray());
        }
        QCOMPARE(files.size(), 9);
        QCOMPARE(player.faults(0.01), QString());
        QCOMPARE(gltfErrors(files), QString());
    }

    void whatIsShownIsKeptAndTracked()
    {
        const TestProject project;
        importHero(project);
        const QStringList sources = filesBelow(project.sourceFile({}), {"*"});
        QCOMPARE(project.build().messages, QString());
        QCOMPARE(filesBelow(project.sourceFile({}), {"*"}), sources);
        QVERIFY(!QFile::exists(m_scenes.sourceFile("art/script ran.txt")));

        const Glb hero{project.output("art/hero")};
        QCOMPARE(namesOf(hero.json["nodes"]), QStringList({"Face", "Jaw", "Linked", "Rig", "Teeth", "Tooth"}));
        QCOMPARE(namesOf(hero.json["animations"]), QStringList{"Grin"});
        QCOMPARE(hero.json["skins"].toArray().size(), 1);
        QCOMPARE(hero.image().pixelColor(0, 0), Qt::red);
        ThreePlayer player;
        player.expect("smiling", project.outputFiles("art/hero").first(), 1,
                      {{1, 0, 0},
                       {2, 0, 0},
                       {1, 3, 0},
                       {-1, 0, 0},
                       {-2, 0, 0},
                       {-1, 3, 0},
                       {10, 0, 0},
                       {11, 0, 0},
                       {10, 1, 0},
                       {4, 0, 0},
                       {5, 0, 0},
                       {4, 1, 0}});
        QCOMPARE(player.faults(0.001), QString());

        project.write("art/wood.png", picture(Qt::green));
        KILN_VERIFY_CONTAINS(project.reason("art/hero.model"), "wood.png");
        project.write("art/wood.png", picture(Qt::red));
        project.remove("art/library.blend");
        KILN_VERIFY_CONTAINS(project.build().messages, "It links to \"library.blend\", which is not in the project");
    }

    void aSettingPicksACollection()
    {
        const TestProject project;
        importHero(project);
        project.write("art/hero.blend.kiln", R"({"model": {"collection": "Heads"}})");
        project.import(m_scenes.sourceFile("art/library.blend"), "typo.blend");
        project.write("typo.blend.kiln", R"({"model": {"collection": "Haeds"}})");
        KILN_VERIFY_CONTAINS(project.build().messages, "typo.blend: error: It has no collection called \"Haeds\"");
        QCOMPARE(namesOf(Glb{project.output("art/hero")}.json["nodes"]),
                 QStringList({"Face", "Jaw", "Rig", "Teeth", "Tooth"}));
    }

    void blenderOpensAFileWhoseNamesWereRewritten()
    {
        const QByteArray before = contents(m_scenes.sourceFile("art/hero.blend"));
        const auto files = blend::outsideFiles(before);
        QCOMPARE(files->size(), 2);
        for (const auto &[path, isLibrary] : *files)
            QCOMPARE(path, isLibrary ? "library.blend" : "wood.png");

        const TestProject project;
        project.write("hero.blend", *blend::editText(before, [](QByteArray text) {
                          return text.replace("wood.png", "tex/oak é.png").replace("library", "kit/parts");
                      }));
        project.write("tex/oak é.png", picture(Qt::blue));
        project.import(m_scenes.sourceFile("art/library.blend"), "kit/parts.blend");
        project.write("kit/defaults.kiln", R"({"resource": {"ship": false}})");
        QCOMPARE(project.build().messages, QString());
        QCOMPARE(Glb{project.output("hero")}.image().pixelColor(0, 0), Qt::blue);
    }

    void withoutBlenderOnlyItsFilesFail()
    {
        const TestProject project;
        importHero(project);
        project.write("exported.blend", "BLENDER");
        project.write("exported.gltf", triangleGltf());
        const ProgramRun run = project.kiln({"build"}, {"KILN_BLENDER=" + project.path("absent")});
        QCOMPARE(run.transcript().count("It needs Blender, which was not found"), 1);
        QCOMPARE(project.state("art/wood"), "built");
        QCOMPARE(Glb{project.output("exported")}.json["meshes"].toArray().size(), 1);
    }

    void anotherBlenderMakesItStale()
    {
        const TestProject project;
        project.import(m_scenes.sourceFile("art/library.blend"), "prop.blend");
        project.write("broken.blend", "BLENDER-v403 and no more");
        writeScript(project, "blender.sh", "exec blender \"$@\"");
        project.writeProjectFile("config/Kiln/Kiln.conf", "[programs]\nblender=" + project.path("blender.sh").toUtf8());
        const QStringList environment{"XDG_CONFIG_HOME=" + project.path("config")};
        KILN_VERIFY_CONTAINS(project.kiln({"build"}, environment).transcript(),
                             "broken.blend: error: Blender could not export it");
        project.remove("broken.blend");
        QVERIFY(!project.kiln({"status"}, environment).transcript().contains("blender"));

        writeScript(project, "blender.sh", "exec blender \"$@\" # Upgraded.");
        KILN_VERIFY_CONTAINS(project.kiln({"status"}, environment).transcript(), "the program blender changed");
    }
};

QTEST_GUILESS_MAIN(BlendTest)
#include "blend_test.moc"
