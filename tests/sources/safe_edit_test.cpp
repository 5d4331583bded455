#include "core/base/file_lock.h"
#include "core/base/installation.h"
#include "core/sources/edits/edit_session.h"
#include "tests/sources/file_tree.h"

using namespace kiln;
using namespace kiln::editing;
using namespace kiln::test;

namespace {

void fill(const TestProject &project)
{
    writePicture(project, "art/brick.png");
    writePicture(project, "art/brick.web.png", Qt::blue);
    project.write("art/brick.png.kiln", R"({"texture": {"usage": "data"}})");
    project.write("room.map", cubeMap("art/brick"));
    QVERIFY(QFile::link("art/brick.png", project.sourceFile("alias.png")));
}

/// Runs `kiln`, and kills it as it makes one of these system calls for the n-th time. False if it ended first.
bool isKilledAt(const TestProject &project, const QString &calls, int count, const QStringList &arguments)
{
    const QStringList tracing{"-f", "-o", "/dev/null", "-e", u"inject=%1:signal=KILL:when=%2"_s.arg(calls).arg(count)};
    return runProgram("strace", tracing + QStringList{companionProgram("kiln")} + arguments, project.root()).exitCode
           != 0;
}

} // namespace

class SafeEditTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void nextCommandFinishesAKilledMove_data()
    {
        QTest::addColumn<bool>("isAcrossDisks");
        QTest::addColumn<QString>("calls");
        QTest::newRow("one disk") << false << "rename,renameat,renameat2";
        QTest::newRow("two disks, copying") << true << "rename,renameat,renameat2";
        QTest::newRow("two disks, deleting") << true << "unlink,unlinkat";
    }

    void nextCommandFinishesAKilledMove()
    {
        QFETCH(bool, isAcrossDisks);
        QFETCH(QString, calls);
        const QStringList move{"move", "art", "Art:stone"};
        QList<QMap<QString, QByteArray>> outcomes;
        QMap<QString, QByteArray> before;
        for (bool wasKilled = true; wasKilled;) {
            QCOMPARE_LT(outcomes.size(), 20);
            const TestProject project({"web"});
            const QTemporaryDir disk((isAcrossDisks ? u"/dev/shm"_s : QDir::tempPath()) + "/kiln-XXXXXX");
            fill(project);
            QVERIFY(QFile::link(disk.path(), project.path("packages/Art.source")));
            before = fileTree(project);

            wasKilled = isKilledAt(project, calls, int(outcomes.size()) + 1, move);
            QCOMPARE(project.kiln({"status"}).exitCode, 0);

            outcomes.append(fileTree(project));
            QVERIFY(!QFile::exists(project.path("database/kiln-edit.journal")));
        }

        const auto after = outcomes.takeLast();
        QCOMPARE(after["packages/Core.source/room.map"], cubeMap("stone/brick"));
        QCOMPARE(after["packages/Core.source/alias.png"], before["packages/Core.source/art/brick.png"]);
        QVERIFY(after.contains("packages/Art.source/stone/brick.png.kiln"));
        QCOMPARE_GE(outcomes.count(after), 2);
        QCOMPARE(outcomes.count(after) + outcomes.count(before), outcomes.size());
    }

    void journalFromElsewhereIsNotObeyed()
    {
        const TestProject killed({"web"});
        const TestProject copy({"web"});
        fill(killed);
        fill(copy);
        KILN_BUILD(killed);
        KILN_BUILD(copy);
        const auto before = fileTree(copy);
        for (int count = 1; !QFile::exists(killed.path("database/kiln-edit.journal")); ++count)
            QVERIFY(count < 9 && isKilledAt(killed, "rename,renameat,renameat2", count, {"move", "art", "stone"}));
        QVERIFY(QFile::copy(killed.path("database/kiln-edit.journal"), copy.path("database/kiln-edit.journal")));

        KILN_BUILD(copy);

        QCOMPARE(fileTree(copy), before);
    }

    void moveToAnotherDiskKeepsTimesAndCanBeUndone()
    {
        const TestProject project({"web"});
        const QTemporaryDir disk("/dev/shm/kiln-XXXXXX");
        fill(project);
        QVERIFY(QFile::link(disk.path(), project.path("packages/Art.source")));
        QVERIFY(QFile::setPermissions(project.sourceFile("art/brick.png"), QFile::ReadOwner));
        const QDateTime saved = QFileInfo(project.sourceFile("art/brick.png")).lastModified();
        const auto before = fileTree(project);

        const auto undo = applySteps(project.root(),
                                     {{FileStep::Kind::Rename, "packages/Core.source/art", "packages/Art.source/art"}});

        const QFileInfo arrived(disk.filePath("art/brick.png"));
        QCOMPARE(arrived.lastModified(), saved);
        QVERIFY(!(arrived.permissions() & QFile::WriteOwner));
        QVERIFY(!QFile::exists(project.sourceFile("art")));
        QVERIFY(applySteps(project.root(), *undo));
        QCOMPARE(fileTree(project), before);
    }

    void linksKeepLeadingToTheirFiles()
    {
        const TestProject project;
        project.write("notes/a.txt", "a");
        project.writeProjectFile("common/b.txt", "b");
        QVERIFY(QFile::link("notes/a.txt", project.sourceFile("near.txt")));
        QVERIFY(QFile::link(project.sourceFile("notes"), project.sourceFile("whole")));
        QVERIFY(QFile::link("../../../common/b.txt", project.sourceFile("notes/far.txt")));

        QCOMPARE(project.kiln({"move", "notes", "deep/er/notes"}).exitCode, 0);
        QCOMPARE(project.kiln({"move", "near.txt", "deep/"}).exitCode, 0);

        QCOMPARE(contents(project.sourceFile("deep/near.txt")), "a");
        QCOMPARE(contents(project.sourceFile("whole/a.txt")), "a");
        QCOMPARE(contents(project.sourceFile("deep/er/notes/far.txt")), "b");
        QVERIFY(QFileInfo(project.sourceFile("deep/near.txt")).isSymLink());
    }

    void editWaitsForTheLock()
    {
        const TestProject project;
        std::optional held(Session(project.root()).lock({}));
        bool wasWrittenEarly = true;
        Monitor monitor;
        monitor.progress = [&](const Progress &) {
            wasWrittenEarly = QFile::exists(project.sourceFile("a.txt"));
            held.reset();
        };

        QVERIFY(EditSession(project.root(), builtinProcessors(), monitor).perform([](EditSession &) {
            return Edit{.steps = {{FileStep::Kind::Write, "packages/Core.source/a.txt", {}, {}, "a"}}};
        }));

        QVERIFY(!wasWrittenEarly);
        QCOMPARE(contents(project.sourceFile("a.txt")), "a");
    }

    void overridesHaveACommand()
    {
        const QTemporaryDir home;
        const QStringList newAccount{"XDG_DATA_HOME=" + home.filePath(".local/share")};
        const TestProject project({"web"});
        project.write("note.txt", "generic");
        const auto before = fileTree(project);

        QCOMPARE(project.kiln({"override", "note.txt", "-t", "web"}).output,
                 "Made note.web.txt. Edit it to change only web.\n");
        QCOMPARE(contents(project.sourceFile("note.web.txt")), "generic");
        KILN_VERIFY_CONTAINS(project.kiln({"override", "note.txt", "-t", "web"}).errors, "exists already");
        KILN_VERIFY_CONTAINS(project.kiln({"override", "note.txt", "--remove"}).errors, "not an override");
        QCOMPARE(project.kiln({"override", "note.txt", "-t", "wbe"}).exitCode, 2);
        QCOMPARE(project.kiln({"override", "note.txt"}).exitCode, 2);

        const QByteArray record = contents(project.sourceFile("note.web.txt.kiln"));
        project.write("note.txt", "newer");
        QCOMPARE(project.kiln({"override", "note.web.txt", "--up-to-date"}).exitCode, 0);
        QCOMPARE_NE(contents(project.sourceFile("note.web.txt.kiln")), record);

        QCOMPARE(project.kiln({"override", "note.web.txt", "--remove"}, newAccount).exitCode, 0);
        QCOMPARE(fileTree(project).keys(), before.keys());
        QCOMPARE(contents(home.filePath(".local/share/Trash/files/note.web.txt")), "generic");
    }
};

QTEST_GUILESS_MAIN(SafeEditTest)
#include "safe_edit_test.moc"
