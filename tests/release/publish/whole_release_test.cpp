#include "core/base/files.h"
#include "core/base/installation.h"
#include "core/release/checks/conflict_markers.h"
#include "tests/support/machine.h"

#include <QStringEncoder>

using namespace kiln;
using namespace kiln::test;

namespace {

constexpr auto conflict = "{\n<<<<<<< Updated upstream\n100\n=======\n80\n>>>>>>> Stashed changes\n}\n";

void publishText(const TestProject &project, const QByteArray &text, const QStringList &options = {})
{
    project.write("a.txt", text);
    const BuildRun run = project.publish(options);
    QVERIFY2(run.succeeded(), qUtf8Printable(run.messages));
}

void expectRefusal(const TestProject &project, const QString &message)
{
    const auto before = treeOf(project.path("publish"));
    const BuildRun run = project.publish();
    QCOMPARE(run.exitCode, 1);
    KILN_VERIFY_CONTAINS(run.messages, message);
    QVERIFY(treeOf(project.path("publish")) == before);
}

int publishIn(const QString &folder)
{
    return runProgram(companionProgram("kiln"), {"publish", "--json"}, folder).json().value("version").toInt();
}

} // namespace

class WholeReleaseTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aDriveThatIsGoneStopsIt_data()
    {
        QTest::addColumn<QString>("link");
        QTest::newRow("a package") << "packages/Art.source";
        QTest::newRow("a folder") << "packages/Core.source/art";
    }

    void aDriveThatIsGoneStopsIt()
    {
        QFETCH(QString, link);
        const TestProject project;
        const QTemporaryDir mounts;
        QVERIFY(writeFile(mounts.filePath("drive/b.txt"), "b"));
        QVERIFY(QFile::link(mounts.filePath("drive"), project.path(link)));
        project.writeProjectFile("packages/Levels.source/map.txt", "map");
        publishText(project, "one");
        QVERIFY(QDir(mounts.path()).rename("drive", "unmounted"));

        expectRefusal(project, link + ": error: A release would lack");

        QVERIFY(project.build().succeeded());
        QCOMPARE(project.publish({"--package", "Levels"}).json["version"], 1);
        QVERIFY(QFile::remove(project.path(link)));
        QCOMPARE(project.publish().json["version"], 2);
    }

    void anEmptyMountPointStopsIt()
    {
        const TestProject project;
        project.writeProjectFile("packages/Art.source/b.txt", "b");
        QVERIFY(makeFolder(project.path("packages/AlwaysEmpty.source")));
        publishText(project, "one");
        publishText(project, "two");
        QVERIFY(QFile::remove(project.path("packages/Art.source/b.txt")));

        expectRefusal(project, "packages/Art.source: error: This folder is empty");

        project.writeProjectFile("packages/Art.source/.keep", "");
        QCOMPARE(project.publish().json["version"], 3);
    }

    void anUnreadableFolderStopsIt_data()
    {
        QTest::addColumn<QString>("folder");
        QTest::newRow("a package") << "packages/Core.source";
        QTest::newRow("a folder") << "packages/Core.source/art";
    }

    void anUnreadableFolderStopsIt()
    {
        QFETCH(QString, folder);
        const TestProject project;
        project.write("art/b.txt", "b");
        const QFile::Permissions usual = QFile::permissions(project.path(folder));
        QVERIFY(QFile::setPermissions(project.path(folder), {}));

        const ProgramRun run = kilnWithoutPrivileges(project, {"publish"});

        QVERIFY(QFile::setPermissions(project.path(folder), usual));
        QCOMPARE(run.exitCode, 1);
        KILN_VERIFY_CONTAINS(run.errors, folder + ": error: This cannot be read");
        QVERIFY(history(project).isEmpty());
    }

    void aChangeDuringThePublishStopsIt_data()
    {
        QTest::addColumn<QByteArray>("change");
        QTest::addColumn<QString>("named");
        QTest::newRow("an edit") << QByteArray("echo new > packages/Core.source/a.job") << "a.job";
        QTest::newRow("a new file") << QByteArray("echo > packages/Core.source/c.txt") << "c.txt";
        QTest::newRow("a deletion") << QByteArray("rm packages/Core.source/a.job") << "a.job";
        QTest::newRow("a new package") << QByteArray("mkdir packages/New.source") << "New.source";
        QTest::newRow("a touch") << QByteArray("touch packages/Core.source/a.job") << "";
        QTest::newRow("a file that does not ship") << QByteArray("echo > packages/Core.source/a.log") << "";
    }

    void aChangeDuringThePublishStopsIt()
    {
        QFETCH(QByteArray, change);
        QFETCH(QString, named);
        const TestProject project;
        project.writeProjectFile("pipeline.json",
                                 R"({job: {command: ["sh", "tool.sh", "{input}"]}, txt: {processor: "copy"}})");
        project.writeProjectFile(
            "tool.sh", "cat \"$1\"; case $1 in *b.job) touch reached; until [ -f go-on ]; do sleep 0.05; done;; esac");
        // The larger is built first.
        project.write("a.job", "the old text");
        project.write("b.job", "b");
        QProcess publish;
        startKiln(publish, project, {"publish", "-j1"});
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(project.path("reached")), 120'000);

        QCOMPARE(runProgram("sh", {"-ec", change + "; touch go-on"}, project.root()).exitCode, 0);

        QVERIFY(publish.waitForFinished(120'000));
        QCOMPARE(history(project).isEmpty(), !named.isEmpty());
        if (!named.isEmpty())
            KILN_VERIFY_CONTAINS(publish.readAll(), named + ": error: This, or a file that it uses, changed");
        QCOMPARE(project.publish().json["version"], 1);
    }

    void findsConflicts_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<int>("line");
        const QByteArray git = conflict;
        QTest::newRow("Git") << git << 2;
        QTest::newRow("Windows") << QByteArray("\xEF\xBB\xBF" + git.mid(2).replace("\n", "\r\n")) << 1;
        QTest::newRow("UTF-16") << QByteArray(QStringEncoder("UTF-16LE", QStringEncoder::Flag::WriteBom)(QString(git)))
                                << 2;
        QTest::newRow("Subversion") << QByteArray("<<<<<<< .mine\na\n||||||| .r1\nb\n=======\nc\n>>>>>>> .r2") << 1;
        QTest::newRow("Perforce") << QByteArray("a\n>>>> ORIGINAL //d/a#1\nb\n==== THEIRS //d/a#2\nc\n<<<<\n") << 2;
        QTest::newRow("half resolved") << QByteArray("<<<<<<< HEAD\na\n>>>>>>> 1a2b3c (Turn a -> b)") << 1;
        for (const int before : {7995, 8000 + 65'530})
            QTest::addRow("after %d bytes", before) << QByteArray(QByteArray(before, 'x') + git) << 2;
        QTest::newRow("a heading") << QByteArray("Credits\n=======\n") << 0;
        QTest::newRow("conveyor belts") << QByteArray("<<<<<<<\n=======\n>>>>>>>\n") << 0;
        QTest::newRow("a banner") << QByteArray("<<<<<<< GAME OVER >>>>>>>\n=======\n") << 0;
        QTest::newRow("indented") << QByteArray(git).replace("\n<", "\n <") << 0;
        QTest::newRow("binary") << QByteArray('\0' + git) << 0;
        QTest::newRow("empty") << QByteArray() << 0;
    }

    void findsConflicts()
    {
        QFETCH(QByteArray, text);
        const QTemporaryDir folder;
        QVERIFY(writeFile(folder.filePath("a"), text));
        QTEST(findConflict(folder.filePath("a").toStdString()), "line");
    }

    void conflictMarkersStopItWhereverTheyWouldShip()
    {
        const TestProject project;
        project.writeProjectFile("pipeline.json",
                                 R"({job: {command: ["sh", "{input}", "{depfile}"]}, txt: {processor: "copy"}})");
        project.write("b.job", "cat packages/Core.source/part.inc; echo 'b: packages/Core.source/part.inc' > \"$1\"");
        project.write("part.inc", "sound");
        project.write("notes.md", conflict);
        publishText(project, "sound");

        project.write("a.txt", conflict);
        expectRefusal(project, "packages/Core.source/a.txt:2:1: error: A merge left conflict markers");
        expectRefusal(project, "a.txt:2:1: error: ");
        project.write("a.txt", "resolved");
        project.write("part.inc", conflict);
        expectRefusal(project, "packages/Core.source/part.inc:2:1: error: ");
    }

    void damagedCopiesAndPatchesAreMended()
    {
        const TestProject project;
        project.writeProjectFile("publish.json", "{patches: 1, compress: ['zstd', 'gzip']}");
        QByteArray numbers;
        for (int number = 0; number < 5000; ++number)
            numbers += QByteArray::number(number * 7919 % 10'007);
        project.write("bulk.txt", numbers);
        for (const char *text : {"one", "two", "two"})
            publishText(project, text);
        const auto sound = treeOf(project.path("publish"));
        const QJsonValue entry = history(project).value("latest")["packages"]["generic"][0];
        const QString package = entry["file"].toString();

        for (const QString &name : {package + ".zst", package + ".gz", entry["patches"][0]["file"].toString()}) {
            QFile file(project.path("publish/game/dev/" + name));
            QVERIFY(file.open(QIODevice::ReadWrite) && file.seek(file.size() / 2) && file.write("damage") == 6);
            file.close();
            QCOMPARE(project.publish().json["version"], 2);
            QVERIFY2(treeOf(project.path("publish")) == sound, qPrintable(name));
        }
    }

    void aRenamedProjectContinuesItsHistory()
    {
        const TestProject project;
        const QTemporaryDir outside;
        const QString renamed = project.root() + "-main";
        project.writeProjectFile("publish.json", "// Ours.\n{publish: '" + outside.path().toUtf8() + "'}");
        publishText(project, "one");
        KILN_VERIFY_CONTAINS(contents(project.path("publish.json")), "// Ours.");
        project.write("a.txt", "two");
        const auto isMoved = moveWithinDisk(project.root(), renamed);
        QVERIFY(isMoved && *isMoved);

        QCOMPARE(publishIn(renamed), 2);
        QCOMPARE(QDir(outside.path()).entryList(QDir::Dirs | QDir::NoDotAndDotDot), QStringList{"game"});
    }

    void aHistoryGivesItsNameToAProjectWithNone()
    {
        const TestProject project;
        const QString renamed = project.root() + "-main";
        publishText(project, "one");
        QVERIFY(QFile::remove(project.path("publish.json")));
        project.write("a.txt", "two");
        const auto isMoved = moveWithinDisk(project.root(), renamed);
        QVERIFY(isMoved && *isMoved);
        QCOMPARE(publishIn(renamed), 2);

        QVERIFY(QFile::remove(renamed + "/publish.json"));
        QVERIFY(writeFile(renamed + "/publish/other/dev/other.manifest",
                          contents(renamed + "/publish/game/dev/game.manifest")));
        KILN_VERIFY_CONTAINS(runProgram(companionProgram("kiln"), {"publish"}, renamed).errors,
                             "several names: game, other");

        // Another game that shares a publish folder does not take its name.
        const TestProject neighbour({}, "neighbour");
        neighbour.writeProjectFile("publish.json", "{publish: '" + renamed.toUtf8() + "/publish'}");
        QVERIFY(removeTree(renamed + "/publish/other"));
        QCOMPARE(publishIn(neighbour.root()), 1);
    }

    void pruningWorksOnAFullDisk()
    {
        const TestProject project;
        QVERIFY(makeFolder(project.path("disk")));
        if (runProgram("unshare", {"-m", "mount", "-t", "tmpfs", "tmpfs", "disk"}, project.root()).exitCode != 0)
            QSKIP("A small disk cannot be mounted here.");
        const QString script = R"(mount -t tmpfs -o size=1m tmpfs disk
            for n in 1 2 3; do seq $n 20000 > packages/Core.source/a.txt; "$0" publish -s -O disk; done
            ! cat /dev/zero > disk/other 2> /dev/null
            "$0" prune -s -O disk --keep 1
            mkdir publish; cp -r disk/game publish)";

        const ProgramRun run =
            runProgram("unshare", {"-m", "sh", "-ec", script, companionProgram("kiln")}, project.root());

        QVERIFY2(run.exitCode == 0, run.transcript());
        QCOMPARE(history(project).keys(), QStringList{"latest"});
        QCOMPARE(filesBelow(project.path("publish")).size(), 2);
        QVERIFY(publishedFilesAreWhole(project));
    }

    void aUrlIsNotTakenForAFolder()
    {
        const TestProject project;
        project.write("a.txt", "a");
        for (const QString place : {"s3://bucket/game", "https://me:s3cret@cdn.invalid/game", "cdn:game"}) {
            for (const QString option : {"-O", "-S"}) {
                const BuildRun run = project.publish({option, place});
                QCOMPARE(run.exitCode, 2);
                KILN_VERIFY_CONTAINS(run.messages, "\"destinations\"");
                QVERIFY(!run.messages.contains("s3cret"));
            }
        }
        project.writeProjectFile("publish.json", "{publish: 's3://bucket/game'}");
        expectRefusal(project, "is not a folder");
        QVERIFY(QDir(project.root()).entryList({"*:*"}).isEmpty());
    }
};

QTEST_GUILESS_MAIN(WholeReleaseTest)
#include "whole_release_test.moc"
