#include "core/base/files.h"
#include "tests/support/machine.h"

#include <filesystem>

using namespace kiln;
using namespace kiln::test;

namespace {

const QString target = u"packages/Core.generic.target"_s;
const QString hexName(64, u'a');

void useCommand(const TestProject &project)
{
    project.writeProjectFile("pipeline.json", "{up: {command: ['tr', 'a-z', 'A-Z']}, txt: {processor: 'copy'}}");
    project.write("a.up", "a");
}

void plant(const TestProject &project, const QStringList &files)
{
    for (const QString &file : files)
        project.writeProjectFile(file, "mine");
}

QStringList lost(const TestProject &project, QStringList files)
{
    files.removeIf([&](const QString &file) {
        const auto bytes = readFile(project.path(file));
        return bytes && *bytes == "mine";
    });
    return files;
}

void link(const TestProject &project, const QString &path, const QString &to)
{
    QVERIFY(makeFolder(QFileInfo(project.path(path)).path()));
    QFile::remove(project.path(path));
    QVERIFY(QFile::link(project.path(to), project.path(path)));
}

} // namespace

class OwnershipTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aTargetFolderLosesOnlyBuiltFiles_data()
    {
        QTest::addColumn<QString>("folder");
        QTest::newRow("plain") << target;
        QTest::newRow("linked") << "assets";
    }

    void aTargetFolderLosesOnlyBuiltFiles()
    {
        QFETCH(QString, folder);
        const TestProject project;
        QStringList mine{folder + "/readme.txt", folder + "/9e107d9d372bb682.bundle",
                         folder + "/2026123102000000_old/save"};
        plant(project, mine);
        if (folder != target)
            link(project, target, folder);
        project.write("kept.txt", "kept");
        project.write("gone.txt", "gone");
        KILN_BUILD(project);
        const QString gone = project.outputFiles("gone").first();
        mine += {folder + '/' + QFileInfo(gone).fileName() + ".copy",
                 folder + '/' + QFileInfo(project.outputFiles("kept").first()).fileName() + ".copy"};
        plant(project, mine);

        // The folder's own manifest is record enough.
        QVERIFY(removeTree(project.path("database")));
        project.remove("gone.txt");
        project.write("kept.txt", "changed");
        KILN_BUILD(project);
        QVERIFY(!QFile::exists(gone));
        QCOMPARE(project.state("kept"), "built");
        QCOMPARE(project.kiln({"verify"}).exitCode, 0);
        QCOMPARE(project.kiln({"clean", "--cache"}).exitCode, 0);

        QCOMPARE(lost(project, mine), QStringList());
        QCOMPARE(filesBelow(project.path(folder)).size(), mine.size());
        QVERIFY(QFile::exists(project.path(target)));
    }

    void aCopyOfATargetFolderIsNotAbandoned()
    {
        const TestProject project{{"ps3"}};
        project.write("a.txt", "a");
        KILN_BUILD(project);
        copyTree(project.path(target), project.path("packages/Core.backup.target"));
        const QStringList mine{"packages/notes.v2.target/a.txt", "packages/Core.ps3.target/a.txt"};
        plant(project, mine);

        project.writeProjectFile("platform.json", "[]");
        KILN_BUILD(project);

        QCOMPARE(treeOf(project.path("packages/Core.backup.target")), treeOf(project.path(target)));
        QCOMPARE(lost(project, mine), QStringList());
        QCOMPARE(filesBelow(project.path("packages/Core.ps3.target")).size(), 1);
    }

    void whatAKilledBuildWroteIsStillKilns()
    {
        const TestProject project;
        project.writeProjectFile("pipeline.json", "{txt: {command: ['sh', '-c', 'grep done || sleep 300']}}");
        project.write("a.txt", "done, and so the larger");
        project.write("b.txt", "hangs");
        QProcess kiln;
        startKiln(kiln, project, {"build", "-j", "1"});
        QVERIFY(waitForOutput(kiln, "Built "));
        kiln.kill();
        kiln.waitForFinished();
        QVERIFY(removeTree(project.path("database")));
        project.remove("a.txt");
        project.remove("b.txt");

        KILN_BUILD(project);

        QCOMPARE(filesBelow(project.path(target)).size(), 2);
    }

    void twoTargetsCannotShareAFolder()
    {
        const TestProject project{{"ps3"}};
        project.write("a.txt", "generic");
        plant(project, {"assets/readme"});
        link(project, target, "assets");
        KILN_BUILD(project);
        const auto before = treeOf(project.path("assets"));

        QVERIFY(removeTree(project.path("packages/Core.ps3.target")));
        link(project, "packages/Core.ps3.target", "assets");
        KILN_VERIFY_CONTAINS(project.build({"-t", "ps3"}).messages, "the same folder as " + target);
        project.writeProjectFile("platform.json", "[]");
        KILN_BUILD(project);

        const TestProject other({}, "other");
        other.write("b.txt", "b");
        QVERIFY(QFile::link(project.path("assets"), other.path(target)));
        KILN_VERIFY_CONTAINS(other.build().messages, "holds Core of the project \"game\"");
        QCOMPARE(other.kiln({"clean"}).exitCode, 0);
        QCOMPARE(treeOf(project.path("assets")), before);

        project.writeProjectFile("publish.json", "{name: 'renamed'}");
        KILN_BUILD(project);
    }

    void aGamesOwnManifestIsNotOverwritten()
    {
        const TestProject project;
        plant(project, {"assets/package.manifest"});
        link(project, target, "assets");

        KILN_VERIFY_CONTAINS(project.build().messages, "Kiln did not make this file");
        QCOMPARE(project.kiln({"clean"}).exitCode, 0);

        QCOMPARE(lost(project, {"assets/package.manifest"}), QStringList());
    }

    void aGamesOwnDatabaseFolderIsShared()
    {
        const TestProject project;
        const QStringList mine{"database/store/aa/" + hexName, "database/scratch/0/migration.sql",
                               "database/verify/a.sql"};
        plant(project, mine);
        QCOMPARE(project.kiln({"init"}).exitCode, 0);
        useCommand(project);

        for (const QStringList &command : {QStringList{"build"},
                                           {"build", "--force", "--cache-size", "1"},
                                           {"verify"},
                                           {"clean", "--cache"},
                                           {"publish"}}) {
            const ProgramRun run = project.kiln(command);
            QVERIFY2(run.exitCode == 0, run.transcript());
        }

        QCOMPARE(project.output("a"), "A");
        QCOMPARE(lost(project, mine), QStringList());
        QVERIFY(!contents(project.path(".gitignore")).contains("/database/\n"));
    }

    void noLinkLeadsADeletionOrAWriteOutside_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("to");
        QTest::addColumn<bool>("builds");
        QTest::newRow("lock") << "database/kiln.lock" << "outside/thesis" << false;
        QTest::newRow("dangling lock") << "database/kiln.lock" << "outside/new" << false;
        QTest::newRow("database") << "database/kiln.db" << "outside/empty" << false;
        QTest::newRow("ledger") << target + "/.kiln-unlisted" << "outside/thesis" << false;
        QTest::newRow("manifest") << target + "/package.manifest" << "outside/thesis" << true;
        QTest::newRow("scratch") << "database/scratch" << "outside" << true;
        QTest::newRow("in the store") << "database/store/aa" << "outside" << true;
    }

    void noLinkLeadsADeletionOrAWriteOutside()
    {
        QFETCH(QString, path);
        QFETCH(QString, to);
        QFETCH(bool, builds);
        const TestProject project;
        useCommand(project);
        KILN_BUILD(project);
        plant(project, {"outside/thesis", "outside/" + hexName, "outside/0/notes"});
        project.writeProjectFile("outside/empty", "");
        const auto before = treeOf(project.path("outside"));
        link(project, path, to);
        project.write("b.up", "b");
        project.write("a.up", "aa");

        QCOMPARE(project.kiln({"status"}).exitCode, 0);
        const BuildRun run = project.build({"--cache-size", "1"});
        project.kiln({"clean", "--cache"});

        QCOMPARE(treeOf(project.path("outside")), before);
        QVERIFY2(builds ? run.succeeded() : run.messages.contains("This is a link"), qUtf8Printable(run.messages));
    }

    void aHardLinkedLockIsNotWritten()
    {
        const TestProject project;
        plant(project, {"thesis", "database/other"});
        std::filesystem::create_hard_link(project.path("thesis").toStdString(),
                                          project.path("database/kiln.lock").toStdString());
        KILN_BUILD(project);
        QCOMPARE(lost(project, {"thesis"}), QStringList());
    }

    void pruningTakesOnlyThisProjectsPackages()
    {
        const TestProject project;
        const QString folder = u"publish/game/dev/"_s;
        const QStringList mine{folder + hexName + ".package", folder + hexName + ".patch"};
        plant(project, mine);
        const auto publish = [&](const QByteArray &text) {
            project.write("a.txt", text);
            return project.publish({"--compress", "zstd"}).succeeded();
        };
        QVERIFY(publish("one") && publish("two"));
        // A publish that ends between its packages and its manifest: notes that large pass the manifest's limit.
        QJsonObject versions = history(project);
        const QByteArray whole = contents(project.path(folder + "game.manifest"));
        QJsonObject latest = versions["latest"].toObject();
        latest["notes"] = QString((16 << 20) - whole.size() - 100, u'x');
        versions["latest"] = latest;
        project.writeProjectFile(folder + "game.manifest", QJsonDocument(versions).toJson());
        QVERIFY(!publish("three"));
        project.writeProjectFile(folder + "game.manifest", whole);
        QCOMPARE(filesBelow(project.path(folder), {"*.zst"}).size(), 3);

        QCOMPARE(project.kiln({"prune", "--keep", "1"}).exitCode, 0);

        QCOMPARE(lost(project, mine), QStringList());
        QCOMPARE(filesBelow(project.path(folder), {"*.package*", ".*"}).size(), 3);
        QVERIFY(publishedFilesAreWhole(project));
    }

    void foldersOfTheReleasedKilnAreRecognised()
    {
        KILN_REQUIRE_CORPUS();
        const TestProject project;
        QCOMPARE(
            runProgram("tar", {"-xf", corpusPath("../released/3484430.tar.gz"), "game"}, project.path("..")).exitCode,
            0);
        project.writeProjectFile("database/scratch/0/output0", "left by a killed build");
        const QString story = project.outputFiles("story", "pc").first();
        project.remove("story.txt");

        QVERIFY(project.build({"-t", "pc"}).succeeded());
        QVERIFY(!QFile::exists(story));
        QCOMPARE(project.kiln({"clean", "--cache"}).exitCode, 0);

        QCOMPARE(QDir(project.path("packages")).entryList({"*.target"}), QStringList());
        QCOMPARE(filesBelow(project.path("database")), QStringList{project.path("database/kiln.lock")});
    }
};

QTEST_GUILESS_MAIN(OwnershipTest)
#include "ownership_test.moc"
