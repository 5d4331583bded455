#include "core/base/disk.h"
#include "tests/support/machine.h"

#include <QJsonDocument>

#include <filesystem>

using namespace kiln;
using namespace kiln::test;

namespace {

/// "name|tag,tag|type" for each resource, in the manifest's order.
QStringList shipped(const TestProject &project, const QString &platform = "generic", const QString &package = "Core")
{
    QStringList resources;
    for (const QJsonValue entry : project.manifest(platform, package))
        resources += entry["name"].toString() + '|' + entry["tags"].toVariant().toStringList().join(',') + '|'
                     + entry["type"].toString();
    return resources;
}

void writeAll(const TestProject &project, const QStringList &sources)
{
    for (const QString &source : sources)
        project.write(source, source.toUtf8());
}

} // namespace

class ResourcesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theClosestVariantServesEachPlatform()
    {
        TestProject project;
        project.writeProjectFile("platform.json", "['xbox360', 'ps3', 'pc']");
        writeAll(project, {"a.txt", "a.ps3.xbox360.txt", "a.PS3.TXT", "only.pc.txt"});
        KILN_BUILD(project);

        QCOMPARE(project.output("a", {}, "generic"), "a.txt");
        QCOMPARE(project.output("a", {}, "pc"), "a.txt");
        QCOMPARE(project.output("a", {}, "xbox360"), "a.ps3.xbox360.txt");
        QCOMPARE(project.output("a", {}, "ps3"), "a.PS3.TXT");
        QCOMPARE(shipped(project, "ps3"), QStringList{"a|PS3|txt"});
        QCOMPARE(shipped(project, "pc"), (QStringList{"a||txt", "only|pc|txt"}));
    }

    void manifestPutsThePlainestOfEachNameFirst()
    {
        TestProject project{{"ps3"}};
        writeAll(project, {"g.fr.txt", "g.en.txt", "g.en.short.txt", "g.txt", "g.json", "g.ps3.xml", "g/x.txt",
                           "g-2.txt", "v1.2/a.txt"});
        KILN_BUILD(project);

        QCOMPARE(shipped(project, "ps3"), (QStringList{"g|ps3|xml", "g||json", "g||txt", "g|en|txt", "g|fr|txt",
                                                       "g|en,short|txt", "g-2||txt", "g/x||txt", "v1.2/a||txt"}));
    }

    void aSharedTypeLetsAnotherFormatReplaceAFile()
    {
        TestProject project{{"ps3"}};
        project.writeProjectFile("pipeline.json",
                                 R"({a: {processor: 'copy', type: 'art'}, b: {processor: 'copy', type: 'art'},
                                                      psd: {processor: 'copy', type: 'art'}, c: {processor: 'copy'}})");
        writeAll(project, {"brick.a", "brick.ps3.b", "brick.ps3.c", "hero.psd", "hero.a"});
        KILN_BUILD(project);

        QCOMPARE(shipped(project, "ps3"), (QStringList{"brick|ps3|art", "brick|ps3|c", "hero||art"}));
        QCOMPARE(project.output("hero"), "hero.a");
        KILN_VERIFY_CONTAINS(project.kiln({"status"}).output,
                             "working   hero.psd: a working file, which gives way to its export hero.a");
    }

    void rivalsAreAnErrorThatNamesBoth_data()
    {
        QTest::addColumn<QStringList>("files");
        QTest::newRow("letter case") << QStringList{"Brick.txt", "brick.txt"};
        QTest::newRow("letter case of a variant") << QStringList{"Brick.ps3.txt", "brick.txt"};
        QTest::newRow("equal variants") << QStringList{"a.pc.ps3.txt", "a.ps3.xbox.txt"};
        QTest::newRow("order of tags") << QStringList{"a.old.red.txt", "a.red.old.txt"};
    }

    void rivalsAreAnErrorThatNamesBoth()
    {
        QFETCH(QStringList, files);
        TestProject project{{"ps3", "pc", "xbox"}};
        writeAll(project, files + QStringList{"other.txt"});

        const BuildRun run = project.build();

        QCOMPARE(run.exitCode, 1);
        QCOMPARE(run.diagnostics.size(), 1);
        for (const QString &file : files)
            KILN_VERIFY_CONTAINS(run.diagnostics[0].message, file);
        QCOMPARE(shipped(project, "ps3"), QStringList{"other||txt"});
    }

    void litterIsNoResourceAndSlipsAreWarnedOf()
    {
        TestProject project{{"android"}};
        writeAll(project, {".hidden.txt", ".git/a.txt", "a.txt~", "b.tmp", "c.blend1", "Thumbs.db", "__MACOSX/a.txt",
                           "autosave/a.txt", "kept.andriod.txt", "secret.txt"});
        project.write("secret.txt.kiln", "{resource: {ship: false}}");

        const BuildRun run = project.build();

        QVERIFY(run.succeeded());
        QCOMPARE(run.diagnostics.size(), 1);
        KILN_VERIFY_CONTAINS(run.messages, "kept.andriod.txt: warning: \"andriod\" is not a platform");
        QCOMPARE(shipped(project), QStringList{"kept|andriod|txt"});
        QCOMPARE(project.kiln({"status", "--json", "-t", "generic"}).json().value("resources").toArray().size(), 2);
    }

    void eachManifestHoldsOnlyItsOwnPackage()
    {
        TestProject project;
        writeAll(project, {"anim/walk_00/frame_010.txt", "anim/walk_02/frame_000.txt"});
        project.writeProjectFile("packages/Levels.source/map.txt", "map");
        KILN_BUILD(project);

        QCOMPARE(shipped(project), (QStringList{"anim/walk_00/frame_010||txt", "anim/walk_02/frame_000||txt"}));
        QCOMPARE(shipped(project, "generic", "Levels"), QStringList{"map||txt"});
    }

    void awkwardNamesShipAsTheyAre()
    {
        TestProject project{{}, "Zoë K/ゲーム"};
        project.writeProjectFile("pipeline.json",
                                 "{txt: {command: ['cp', '{input}', '{output}']}, json: {processor: 'copy'}}");
        const QStringList names{"A#",
                                "-x",
                                "$(id)",
                                "a b",
                                QString(245, 'n'),
                                "constructor",
                                "{output}",
                                disk::hasDrives ? "%1😀" : "%1\"\\\n😀",
                                "cafe\u0301/cafe\u0301"};
        for (const QString &name : names)
            writeAll(project, {name + ".txt", name + ".json"});

        const ProgramRun run = project.kiln({"build"}, {"LC_ALL=C"});

        QVERIFY2(run.exitCode == 0, run.transcript());
        for (const QString &name : names) {
            for (const QString type : {".txt", ".json"})
                QCOMPARE(project.output(name.normalized(QString::NormalizationForm_C) + type), (name + type).toUtf8());
        }
        const QByteArray manifest = contents(project.path("packages/Core.generic.target/package.manifest"));
        QVERIFY(std::ranges::all_of(manifest, [](char byte) { return byte >= ' ' && byte < 127; }));
        QCOMPARE(project.build().ran, 0);
    }

    void loopsAndDanglingLinksCostOneWarningEach()
    {
        TestProject project{{"ps3"}};
        project.write("a/b.txt", "b");
        QVERIFY(QFile::link("..", project.sourceFile("a/loop")));
        QVERIFY(QFile::link("nowhere.txt", project.sourceFile("gone.txt")));
        QVERIFY(QFile::link("a/b.txt", project.sourceFile("linked.txt")));
        const std::string notUtf8 = project.sourceFile({}).toStdString() + "latin\xE9.txt";
        std::filesystem::create_symlink("a/b.txt", notUtf8);

        const BuildRun run = project.build();

        QVERIFY(run.succeeded());
        QCOMPARE(run.diagnostics.size(), 3);
        QCOMPARE(shipped(project), (QStringList{"a/b||txt", "linked||txt"}));
        std::filesystem::remove(notUtf8);
    }

    void anUnreadableFolderIsNotTakenForDeleted()
    {
        TestProject project;
        writeAll(project, {"locked/a.txt", "open.txt"});
        KILN_BUILD(project);
        project.write("open.txt", "edited");
        QVERIFY(QFile::setPermissions(project.sourceFile("locked"), {}));

        const ProgramRun run = kilnWithoutPrivileges(project, {"build"});
        QFile::setPermissions(project.sourceFile("locked"), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);

        QCOMPARE(run.exitCode, 0);
        QCOMPARE(run.errors.count("warning: Cannot read this folder"), 1);
        QCOMPARE(shipped(project), (QStringList{"locked/a||txt", "open||txt"}));
        QCOMPARE(project.output("locked/a"), "locked/a.txt");
    }

    void aGitLfsPointerIsNeverShipped()
    {
        TestProject project;
        project.write("a.txt",
                      "version https://git-lfs.github.com/spec/v1\noid sha256:" + QByteArray(64, 'a') + "\nsize 12\n");

        KILN_VERIFY_CONTAINS(project.build().messages,
                             "a.txt: error: This is a Git LFS pointer, not the file itself. Run git lfs pull.");
    }
};

QTEST_GUILESS_MAIN(ResourcesTest)
#include "resources_test.moc"
