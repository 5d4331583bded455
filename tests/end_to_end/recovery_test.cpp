#include "core/base/files.h"
#include "core/base/installation.h"
#include "tests/support/machine.h"

#include <QElapsedTimer>
#include <QStorageInfo>
#include <QThread>

#include <sys/mount.h>

#include <csignal>
#include <random>

using namespace kiln;
using namespace kiln::test;

namespace {

constexpr int copiedCount = 20;
constexpr int processedCount = 3;

/// Gives every source new bytes, so that the next publish has all its work to do.
void revise(const TestProject &project, int revision, qsizetype size = 100)
{
    project.writeProjectFile("pipeline.json", "{up: {command: ['tr', 'a-z', 'A-Z']}, txt: {processor: 'copy'}}");
    for (int number = 0; number < copiedCount + processedCount; ++number) {
        const QByteArray text = u"file %1 revision %2"_s.arg(number).arg(revision).toUtf8();
        project.write(QString::number(number) + (number < copiedCount ? ".txt" : ".up"), text.leftJustified(size, 'x'));
    }
}

/// Publishes, and holds the result against the sources themselves.
void verifyNextRunEndsRight(const TestProject &project)
{
    const BuildRun run = project.publish();
    QVERIFY2(run.succeeded(), qUtf8Printable(run.messages));
    const QString folder = project.path("packages/Core.generic.target/");
    const QByteArray archive = contents(project.path("publish/game/dev/" + latestPackages(project)["Core.generic"]));
    const QJsonArray resources = project.manifest();
    QCOMPARE(resources.size(), copiedCount + processedCount);
    QCOMPARE(filesBelow(folder).size(), resources.size() + 2);
    for (const QJsonValue resource : resources) {
        const QByteArray source =
            contents(project.sourceFile(resource["name"].toString() + '.' + resource["type"].toString()));
        const QByteArray expected = resource["type"] == "up" ? source.toUpper() : source;
        QCOMPARE(contents(folder + resource["data"][0].toString()), expected);
        QVERIFY(archive.contains(expected));
    }
    QCOMPARE(filesBelow(project.root(), {".kiln-tmp*"}), QStringList());
    QVERIFY(!QFile::exists(project.path("database/scratch")));
}

void damage(const QString &path, std::mt19937 &random, int places, int length)
{
    QByteArray bytes = contents(path);
    // The header holds the schema version, and a higher one is rightly refused.
    constexpr int header = 100;
    for (; places > 0; --places) {
        const qsizetype at = header + qsizetype(random() % (bytes.size() - header - length));
        std::generate_n(bytes.begin() + at, length, [&] { return char(random()); });
    }
    QVERIFY(writeFile(path, bytes));
}

} // namespace

class RecoveryTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void survivesBeingKilledAtTwoHundredPoints()
    {
        const TestProject project{{"ps3"}};
        std::mt19937 random(1);
        revise(project, 0);
        QElapsedTimer timer;
        timer.start();
        verifyNextRunEndsRight(project);
        qint64 lifeUs = timer.nsecsElapsed() / 1000;

        for (int kills = 0, revision = 1; kills < 200; ++revision) {
            revise(project, revision);
            const int before = history(project).value("latest")["version"].toInt();
            QProcess kiln;
            kiln.setUnixProcessParameters(QProcess::UnixProcessFlag::CreateNewSession);
            startKiln(kiln, project, {"publish", "-s"});
            const auto group = pid_t(kiln.processId());
            QVERIFY(group > 0);
            // Start-up changes nothing, so the first third is left out.
            QThread::usleep(lifeUs / 3 + qint64(random() % (lifeUs * 2 / 3 + 1)));
            // Workers have groups of their own, and must notice. But under a sanitizer Qt forks a child
            // that waits for its parent before it becomes a worker.
            kill(-group, SIGKILL);
            kiln.waitForFinished();
            // The range follows the machine's speed: about one run in ten ends before its kill.
            const bool wasKilled = kiln.exitStatus() == QProcess::CrashExit;
            lifeUs = wasKilled ? lifeUs * 101 / 100 : lifeUs * 91 / 100;
            kills += wasKilled;

            const int after = history(project).value("latest")["version"].toInt();
            QVERIFY(after == before || after == before + 1);
            for (const auto &[target, file] : latestPackages(project))
                QCOMPARE(Digest::of(contents(project.path("publish/game/dev/" + file))).toString() + ".package", file);
            QTRY_COMPARE(markedProcessCount(project), 0);
            verifyNextRunEndsRight(project);
            if (QTest::currentTestFailed())
                return;
        }
        QVERIFY(publishedFilesAreWhole(project));
    }

    void aWorkerThatIsStillLoadingDiesWithKiln()
    {
        const TestProject project;
        if (project.kiln({"--version"}).output.contains("portable"))
            QSKIP("Plain Qt cannot ask the system for this.");
        revise(project, 0);
        // It stands for a worker that a busy machine gives no time to.
        project.writeProjectFile("bin/kiln-worker", "#!/bin/sh\n: >started\nexec sleep 60\n");
        QVERIFY(QFile::setPermissions(project.path("bin/kiln-worker"), QFile::ReadOwner | QFile::ExeOwner));
        QVERIFY(QFile::copy(companionProgram("kiln"), project.path("bin/kiln")));
        QVERIFY(QFile::link(companionProgram("../lib"), project.path("lib")));
        QProcess kiln;
        kiln.setWorkingDirectory(project.root());
        kiln.start(project.path("bin/kiln"), {"build"});
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(project.path("started")), 120'000);

        kiln.kill();
        kiln.waitForFinished();

        QTRY_COMPARE(markedProcessCount(project), 0);
    }

    void aKilledBuildKeepsWhatItFinished()
    {
        const TestProject project;
        project.writeProjectFile("pipeline.json", "{txt: {command: ['sh', '-c', 'sleep 0.03; cat']}}");
        for (int number = 0; number < 40; ++number)
            project.write(u"%1.txt"_s.arg(number), "x");
        QProcess kiln;
        startKiln(kiln, project, {"build", "-j", "1"});
        QVERIFY(waitForOutput(kiln, "Built ", 25));

        kiln.kill();
        kiln.waitForFinished();

        QCOMPARE_LE(project.build().ran, 15);
        QCOMPARE(project.manifest().size(), 40);
    }

    void survivesADamagedDatabaseAndStore()
    {
        const TestProject project;
        const QString database = project.path("database/kiln.db");
        std::mt19937 random(2);
        revise(project, 0, 300);
        verifyNextRunEndsRight(project);

        project.writeProjectFile("database/kiln.db", QByteArray(5000, 'x'));
        QCOMPARE(project.state("0"), "new");
        KILN_VERIFY_CONTAINS(project.build().messages, "database/kiln.db: warning: The build database was damaged");

        for (int round = 0; round < 30 && !QTest::currentTestFailed(); ++round) {
            if (round % 10 == 0)
                QVERIFY(QFile::resize(database, QFileInfo(database).size() / 2));
            else
                damage(database, random, round % 2 ? 40 : 2, round % 2 ? 1 : 600);
            for (const QString &object : filesBelow(project.path("database/store"), {"[0-9a-f]*"}))
                damage(object, random, int(random() % 2), 4);
            revise(project, round / 2 % 3, 300);
            verifyNextRunEndsRight(project);
        }
    }

    void aNewerDatabaseIsRefusedAndLeftAlone()
    {
        const TestProject project;
        revise(project, 0);
        KILN_BUILD(project);
        const QString database = project.path("database/kiln.db");
        QCOMPARE(
            runProgram("python3",
                       {"-c", "import sqlite3, sys; sqlite3.connect(sys.argv[1]).execute('PRAGMA user_version = 99')",
                        database})
                .exitCode,
            0);
        const QByteArray before = contents(database);

        const BuildRun run = project.build();

        QCOMPARE(run.exitCode, 1);
        KILN_VERIFY_CONTAINS(run.messages, "A newer Kiln made this database (schema version 99");
        QCOMPARE(contents(database), before);
        QCOMPARE(project.kiln({"clean", "--cache"}).exitCode, 0);
        verifyNextRunEndsRight(project);
    }

    void survivesAReadOnlyFolder_data()
    {
        QTest::addColumn<QString>("folder");
        for (const char *folder :
             {"packages/Core.generic.target", "database", "database/store", "staging/game/dev", "publish/game/dev"})
            QTest::newRow(folder) << folder;
    }

    void survivesAReadOnlyFolder()
    {
        QFETCH(QString, folder);
        const TestProject project;
        revise(project, 0);
        verifyNextRunEndsRight(project);
        const auto published = treeOf(project.path("publish"));
        revise(project, 1);

        QVERIFY(QFile::setPermissions(project.path(folder), QFile::ReadOwner | QFile::ExeOwner));
        const ProgramRun run = kilnWithoutPrivileges(project, {"publish"});
        QVERIFY(QFile::setPermissions(project.path(folder), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner));

        QCOMPARE(run.exitCode, 1);
        QVERIFY2(run.errors.startsWith(folder.toUtf8()) && run.errors.count("error:") == 1, run.errors);
        QCOMPARE(treeOf(project.path("publish")), published);
        verifyNextRunEndsRight(project);
    }

    void survivesAFullDisk()
    {
        // A real file system that fills up needs a mount, and so a namespace of the test's own.
        if (!qEnvironmentVariableIsSet("KILN_TEST_MAY_MOUNT")) {
            if (runProgram("unshare", {"-rm", "true"}).exitCode != 0 && qgetenv("CI") != "true")
                QSKIP("This system lets no user make a mount namespace.");
            const ProgramRun run =
                runProgram("unshare", {"-rm", QCoreApplication::applicationFilePath(), "survivesAFullDisk"}, {},
                           {"KILN_TEST_MAY_MOUNT=1"});
            QVERIFY2(run.exitCode == 0, run.transcript());
            return;
        }
        const TestProject project;
        QCOMPARE(mount("tmpfs", qPrintable(project.root()), "tmpfs", 0, "size=32m"), 0);
        const auto unmounting = qScopeGuard([&] { umount2(qPrintable(project.root()), MNT_DETACH); });
        revise(project, 0, 10'000);
        verifyNextRunEndsRight(project);

        int failures = 0;
        for (int round = 1; round <= 30 && !QTest::currentTestFailed(); ++round) {
            revise(project, round, 10'000);
            const QJsonObject before = history(project);
            const qint64 room = (round - 1) * 20'480;
            project.writeProjectFile("filler", QByteArray(QStorageInfo(project.root()).bytesAvailable() - room, 'f'));

            const BuildRun run = project.publish();

            QVERIFY(QFile::remove(project.path("filler")));
            QVERIFY(publishedFilesAreWhole(project));
            if (!run.succeeded()) {
                ++failures;
                QCOMPARE(run.exitCode, 1);
                KILN_VERIFY_CONTAINS(run.messages, "space");
                QCOMPARE(history(project), before);
            }
            verifyNextRunEndsRight(project);
        }
        QCOMPARE_GT(failures, 10);
    }
};

QTEST_GUILESS_MAIN(RecoveryTest)
#include "recovery_test.moc"
