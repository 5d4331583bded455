#include "core/base/files.h"
#include "core/release/deploy/manifest_swap.h"
#include "tests/release/deploy/test_store.h"

#include <QElapsedTimer>
#include <QThread>

using namespace kiln;
using namespace kiln::test;

namespace {

void addKinds(const QStringList &kinds = {"folder", "webdav", "s3"})
{
    QTest::addColumn<QString>("kind");
    for (const QString &kind : kinds)
        QTest::newRow(qPrintable(kind)) << kind;
}

QJsonValue core(const QJsonValue &version)
{
    return version["packages"]["generic"][0];
}

QStringList namesOf(const std::map<QString, QByteArray> &files)
{
    QStringList names;
    for (const auto &[name, bytes] : files)
        names.append(name);
    return names;
}

QStringList sorted(QStringList names)
{
    names.sort();
    return names;
}

QStringList localPackages(const Clone &clone)
{
    return QDir(clone.path("publish/game/dev")).entryList({"*.package*"});
}

/// Each version's notes, oldest first.
QStringList notesIn(const QJsonObject &manifest)
{
    QMap<int, QString> notes;
    for (const QJsonValue version : manifest)
        notes.insert(version["version"].toInt(), version["notes"].toString());
    return notes.values();
}

} // namespace

class DeployTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aFreshClonePublishesVersionThreeAndMovesOnlyWhatItMust_data() { addKinds(); }
    void aFreshClonePublishesVersionThreeAndMovesOnlyWhatItMust()
    {
        QFETCH(QString, kind);
        const TestStore store(kind);
        const Clone first(store);
        QCOMPARE(first.release("one").value("newHistory"), true);
        QCOMPARE(first.release("two").value("newHistory"), false);
        const auto before = store.files();
        const QString second = core(store.manifest().value("latest"))["file"].toString();
        const Clone fresh(store);

        const QJsonValue review = fresh.release("three", {"--dry-run"}).value("review");
        QCOMPARE(review["packages"][0]["resources"][0]["name"], "a");
        QCOMPARE(localPackages(fresh), QStringList{second});
        const QJsonObject result = fresh.release("three");

        QCOMPARE(result["version"], 3);
        const QJsonValue entry = core(store.manifest().value("latest"));
        QCOMPARE(entry["patches"][0]["from"], second);
        const QString package = entry["file"].toString();
        const QStringList added = sorted({package, package + ".zst", entry["patches"][0]["file"].toString()});
        QCOMPARE(result["deploy"]["uploaded"].toVariant().toStringList(), added);
        QCOMPARE(namesOf(store.files()), sorted(namesOf(before) + added));
        QCOMPARE(store.faults(), QStringList());
        // Core's two and its new copy, and the Levels that it built itself.
        QCOMPARE(localPackages(fresh).size(), 4);
        KILN_VERIFY_CONTAINS(fresh.kiln({"deploy"}).output,
                             "Version 3 is live already at " + store.place() + "/game.manifest");

        if (kind == u"s3") {
            const auto headersOf = [&](const QString &name) {
                return runProgram("curl", {"-sfI", "--noproxy", "*", store.url() + name}).output;
            };
            for (const QString &name : added)
                KILN_VERIFY_CONTAINS(headersOf(name).toLower(), "cache-control: public, max-age=31536000, immutable");
            KILN_VERIFY_CONTAINS(headersOf("game.manifest").toLower(), "cache-control: no-cache");
        }
    }

    void filesThatAreThereAreNotWrittenAgain_data() { addKinds({"folder", "webdav"}); }
    void filesThatAreThereAreNotWrittenAgain()
    {
        QFETCH(QString, kind);
        const TestStore store(kind);
        Clone(store).release("one");
        std::map<QString, disk::Stamp> stamps;
        for (const QString &file : filesBelow(store.folder(), {"*.package*"}))
            stamps[file] = disk::status(file.toStdString()).stamp;
        const Clone fresh(store);
        fresh.release("two", {});

        KILN_VERIFY_CONTAINS(fresh.kiln({"deploy", "--dry-run"}).output, "and make version 2 live");
        QCOMPARE(filesBelow(store.folder()).size(), 5);
        QCOMPARE(fresh.kiln({"deploy"}).errors, "");

        for (const auto &[file, stamp] : stamps)
            QVERIFY2(disk::status(file.toStdString()).stamp == stamp, qPrintable(file));
    }

    void racingDeploysLoseNoVersion_data() { addKinds(); }
    void racingDeploysLoseNoVersion()
    {
        QFETCH(QString, kind);
        const TestStore store(kind);
        const std::array<Clone, 2> clones{Clone(store), Clone(store)};
        QStringList expected;
        for (int round = 0; round < (kind == u"folder" ? 10 : 2); ++round) {
            const auto notesOf = [&](size_t who) { return u"round %1 of clone %2"_s.arg(round).arg(who); };
            std::array<QProcess, 2> deploys;
            for (size_t who = 0; who < 2; ++who)
                clones[who].release(notesOf(who).toUtf8(), {"--notes", notesOf(who)});
            for (size_t who = 0; who < 2; ++who)
                startKiln(deploys[who], clones[who], {"deploy"});
            QVERIFY(deploys[0].waitForFinished(300'000));
            QVERIFY(deploys[1].state() == QProcess::NotRunning || deploys[1].waitForFinished(300'000));

            const size_t loser = deploys[0].exitCode() == 0 ? 1 : 0;
            QVERIFY2(deploys[1 - loser].exitCode() == 0, deploys[1 - loser].readAll());
            KILN_VERIFY_CONTAINS(deploys[loser].readAll(),
                                 "that this copy lacks, so nothing was deployed. Update your sources");
            clones[loser].release(notesOf(loser).toUtf8(), {"--notes", notesOf(loser), "--deploy"});
            expected << notesOf(1 - loser) << notesOf(loser);
            QCOMPARE(notesIn(store.manifest()), expected);
        }
        QCOMPARE(store.faults(), QStringList());
    }

    /// The moment that real races seldom hit: one has compared the manifest, and has yet to replace it.
    void aDeployThatIsOvertakenAtTheLastStepReplacesNothing_data() { addKinds(); }
    void aDeployThatIsOvertakenAtTheLastStepReplacesNothing()
    {
        QFETCH(QString, kind);
        const TestStore store(kind);
        const Clone clone(store);
        clone.release("one");
        const Monitor monitor;
        const auto slow = Destination::at(store.place(), monitor);
        const QString draft = workName("draft", 1);
        QVERIFY(slow->write(draft, "the slow deploy's manifest"));

        clone.release("two");
        (void)slow->replace(draft, "game.manifest");

        QCOMPARE(store.manifest().value("latest")["version"], 2);
    }

    void fiftyKillsLeaveAPlayableChannel_data() { addKinds({"folder", "webdav"}); }
    void fiftyKillsLeaveAPlayableChannel()
    {
        QFETCH(QString, kind);
        const TestStore store(kind);
        const Clone clone(store);
        clone.release("one");
        // Each deploy uploads a version and deletes a pruned one.
        const auto prepare = [&](int number) {
            clone.release(QByteArray::number(number), {});
            QCOMPARE(clone.kiln({"prune", "--keep", "1"}).errors, "");
        };
        prepare(0);
        QElapsedTimer clock;
        clock.start();
        QCOMPARE(clone.kiln({"deploy"}).errors, "");
        qint64 longestUs = clock.nsecsElapsed() / 1000;

        std::mt19937 random(20);
        int published = 2, live = 2;
        for (int kills = 0; kills < 50;) {
            if (live == published)
                prepare(++published);
            QProcess deploy;
            startKiln(deploy, clone, {"deploy"});
            QThread::usleep(random() % longestUs);
            deploy.kill();
            QVERIFY(deploy.waitForFinished(120'000));
            if (deploy.exitStatus() == QProcess::CrashExit) {
                ++kills;
            } else {
                QVERIFY2(deploy.exitCode() == 0, deploy.readAll());
                longestUs = longestUs * 9 / 10 + 1;
            }
            QTRY_COMPARE_WITH_TIMEOUT(markedProcessCount(clone), 0, 120'000);
            QCOMPARE(store.faults(), QStringList());
            live = store.manifest().value("latest")["version"].toInt();
            QVERIFY(live == published || live == published - 1);
        }

        prepare(++published);
        QCOMPARE(clone.kiln({"deploy"}).errors, "");
        QCOMPARE(store.manifest().value("latest")["version"], published);
        const QSet<QString> named = History::load(store.folder() + "/game.manifest")->mentions();
        for (const QString &name :
             QDir(store.folder()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot))
            QVERIFY2(name == u"game.manifest" || isNamed(named, name), qPrintable(name));
    }

    void anUnreachableDestinationStopsEverything_data() { addKinds({"folder", "webdav"}); }
    void anUnreachableDestinationStopsEverything()
    {
        QFETCH(QString, kind);
        TestStore store(kind);
        Clone(store).release("one");
        store.disconnect();
        const Clone fresh(store);

        for (const QString command :
             {"publish", "history", "rollback 1", "promote dev live", "prune --keep 1", "deploy"}) {
            const ProgramRun run = fresh.kiln(command.split(u' '));
            QCOMPARE(run.exitCode, 1);
            KILN_VERIFY_CONTAINS(run.errors, "The destination cannot be reached.");
        }
        QCOMPARE(filesBelow(fresh.path("publish")), QStringList());
    }

    void aDestinationThatIsNotAsItShouldBeIsLeftAlone()
    {
        const TestStore store("folder");
        const Clone clone(store);
        clone.release("one");
        const QString manifest = store.folder() + "/game.manifest";
        const QByteArray sound = contents(manifest);
        const auto expectRefusal = [&](const Clone &who, const QString &message) {
            const auto before = store.files();
            KILN_VERIFY_CONTAINS(who.publish({"--deploy"}).messages, message);
            QVERIFY(store.files() == before);
        };

        for (const QByteArray &damaged : {sound.first(40), QByteArray()}) {
            QVERIFY(writeFile(manifest, damaged));
            expectRefusal(Clone(store), "The list of versions ");
        }
        QVERIFY(QFile::rename(manifest, store.folder() + "/other.manifest"));
        expectRefusal(Clone(store), "holds the game \"other\"");
        QVERIFY(removeTree(store.folder()));
        expectRefusal(clone, "had version 1, and now has no manifest");

        QVERIFY(QFile::remove(clone.path("publish/game/dev/.kiln-deployed")));
        QCOMPARE(clone.kiln({"deploy"}).errors, "");
        QCOMPARE(contents(manifest), sound);
    }

    void aDamagedFileIsNotUploaded()
    {
        const TestStore store("folder");
        const Clone clone(store);
        clone.release("one");
        clone.release("two", {});
        const auto before = store.files();
        clone.writeProjectFile("publish/game/dev/" + latestPackages(clone).at("Core.generic"), "damaged");

        KILN_VERIFY_CONTAINS(clone.kiln({"deploy"}).errors, "Publish again to mend it");

        QVERIFY(store.files() == before);
        clone.release("two");
        QCOMPARE(store.faults(), QStringList());
    }

    void aVersionThatOthersGotAheadOfIsKeptInAChannelOfItsOwn()
    {
        const TestStore store("folder");
        const Clone slow(store);
        slow.release("one");
        slow.release("mine", {"--notes", "mine"});
        const auto mine = latestPackages(slow);
        Clone(store).release("theirs", {"--notes", "theirs", "--deploy"});

        KILN_VERIFY_CONTAINS(slow.kiln({"history"}).errors,
                             "lacks this copy's version 2. That is now in the channel \"dev-unsent\"");

        QCOMPARE(history(slow), store.manifest());
        QCOMPARE(slow.kiln({"promote", "dev-unsent", "dev", "--deploy"}).errors, "");
        QCOMPARE(notesIn(store.manifest()), (QStringList{"", "theirs", "mine"}));
        QCOMPARE(latestPackages(slow), mine);
    }

    void freshClonesRollBackPromoteAndPrune_data() { addKinds({"folder", "webdav"}); }
    void freshClonesRollBackPromoteAndPrune()
    {
        QFETCH(QString, kind);
        const TestStore store(kind);
        const Clone first(store, "");
        first.release("one", {});
        first.release("two", {});
        first.release("three", {"--patches", "1", "--deploy"});
        const QJsonObject before = store.manifest();
        const QString usersOwn = QString(64, u'a') + ".package";
        QVERIFY(writeFile(store.folder() + '/' + usersOwn, "not ours"));

        QCOMPARE(Clone(store, "").kiln({"rollback", "2", "--deploy"}).errors, "");
        const QJsonValue back = core(store.manifest().value("latest"));
        QCOMPARE(back["file"], core(before["v2"])["file"]);
        QCOMPARE(back["patches"][0]["from"], core(before["latest"])["file"]);

        const Clone promoting(store);
        QCOMPARE(promoting.kiln({"promote", "dev", "live", "1"}).errors, "");
        QCOMPARE(core(history(promoting, "live").value("latest"))["file"], core(before["v1"])["file"]);

        const Clone pruning(store);
        const auto whole = store.files();
        QCOMPARE(pruning.kiln({"prune", "--keep", "2"}).errors, "");
        QVERIFY(store.files() == whole);
        QCOMPARE(first.kiln({"history", "3", "--notes", "Crashes"}).errors, "");
        QCOMPARE(first.kiln({"deploy"}).errors, "");
        QCOMPARE(pruning.kiln({"deploy", "--json"}).json().value("deleted"), QJsonArray{core(before["v1"])["file"]});

        QCOMPARE(notesIn(store.manifest()), (QStringList{"Crashes", ""}));
        QCOMPARE(store.faults(), QStringList());
        QCOMPARE(contents(store.folder() + '/' + usersOwn), "not ours");
        KILN_VERIFY_CONTAINS(first.kiln({"history"}).output, "live at " + store.place());
        QCOMPARE(history(first), store.manifest());
    }

    void aDamagedPackageAtTheDestinationGivesNoPatch()
    {
        const TestStore store("folder");
        Clone(store).release("one");
        const QString package = store.folder() + '/' + core(store.manifest().value("latest"))["file"].toString();
        QVERIFY(writeFile(package, contents(package).replace("one", "eno")));
        const Clone fresh(store);
        fresh.write("a.txt", "two");

        const BuildRun strict = fresh.publish({"--strict", "--deploy"});

        QCOMPARE(strict.exitCode, 1);
        KILN_VERIFY_CONTAINS(strict.messages, "players who have it get no patch");
        QCOMPARE(history(fresh).size(), 1);
        QCOMPARE(fresh.release("two").value("version"), 2);
    }

    void playersGetAPatchFromWhatIsLive()
    {
        const TestStore store("folder");
        const Clone clone(store);
        clone.release("one");
        clone.release("never deployed alone", {});
        clone.release("three");

        const QJsonObject manifest = store.manifest();
        QCOMPARE(core(manifest["latest"])["patches"][1]["from"], core(manifest["v1"])["file"]);
    }

    void aProjectNamesNoOptionsOrCredentials()
    {
        const TestProject project;
        project.write("a.txt", "a");
        for (const QByteArray place :
             {":s3,secret_access_key=s3cret:bucket", "cdn,user=s3cret:game", "s3://bucket/s3cret",
              "https://me:s3cret@cdn.invalid", "--config=s3cret:game", ""}) {
            project.writeProjectFile("publish.json", "{destinations:\n{dev: '" + place + "'}}");
            const BuildRun run = project.publish();
            KILN_VERIFY_CONTAINS(run.messages, "publish.json:2:7: error: A destination is a folder, or");
            QVERIFY(!run.messages.contains("s3cret"));
        }
        project.writeProjectFile("publish.json", "{destinations: {dev: 'cdn:game', live: 'cdn:game/'}}");
        KILN_VERIFY_CONTAINS(project.publish().messages, "has this destination too");
        project.writeProjectFile("publish.json", "{destinations: {dev: 'packages/Core.source'}}");
        KILN_VERIFY_CONTAINS(project.publish().messages, "cannot publish into its own packages");
        project.writeProjectFile("publish.json", "{destinations: {dev: 'cdn:game'}}");
        KILN_VERIFY_CONTAINS(project.kiln({"history"}, {"PATH=" + project.root()}).errors, "\"rclone\" was not found");
    }

    void withNoDestinationANewHistorySaysSo()
    {
        const TestProject project;
        project.write("a.txt", "one");
        KILN_VERIFY_CONTAINS(project.publish({"--deploy"}).messages, "has no destination");
        KILN_VERIFY_CONTAINS(project.kiln({"publish"}).output, "This starts a new history.");
        project.write("a.txt", "two");
        QVERIFY(!project.kiln({"publish"}).output.contains("new history"));

        QVERIFY(project.publish({"--destination", "../www", "-C", "--deploy"}).succeeded());

        QCOMPARE(contents(project.path("../www/game.manifest")),
                 contents(project.path("publish/game/dev/game.manifest")));
        QCOMPARE(project.kiln({"history", "--json"}).json().value("live"), 2);
    }

    /// Three copies publish, prune, catch up and deploy in any order.
    void mergingNeverLosesOrRenumbersADeployedVersion()
    {
        struct Copy
        {
            History base, local;
        };
        for (unsigned seed = 0; seed < 100; ++seed) {
            std::mt19937 random(seed);
            std::array<Copy, 3> copies;
            History live;
            QMap<int, QDateTime> deployed;
            int oldestKept = 1;
            for (int step = 1; step <= 60; ++step) {
                auto &[base, local] = copies[random() % copies.size()];
                const History::Merge merged = History::merge(base, local, live);
                const auto action = random() % 5;
                if (action == 0) {
                    if (merged.gained.isEmpty())
                        live = base = local = merged.history;
                } else {
                    for (const int number : local.numbers())
                        QVERIFY(merged.displaced.contains(number) || number < oldestKept
                                || (merged.history.version(number)
                                    && merged.history.version(number)->time == local.version(number)->time));
                    local = merged.history;
                    base = live;
                }
                if (action == 1 || action == 2)
                    local.addVersion({.time = QDateTime::fromSecsSinceEpoch(step)});
                if (const QList<int> numbers = local.numbers(); action == 3 && numbers.size() > 2) {
                    local.removeVersion(numbers.last());
                    oldestKept = std::max(oldestKept, numbers.last() + 1);
                }
                for (const int number : live.numbers())
                    QCOMPARE(live.version(number)->time,
                             *deployed.insert(number, deployed.value(number, live.version(number)->time)));
                for (const int number : deployed.keys())
                    QVERIFY2(number < oldestKept || live.version(number), QByteArray::number(seed));
                QCOMPARE(live.latestVersion(), deployed.isEmpty() ? 0 : deployed.lastKey());
            }
        }
    }
};

QTEST_GUILESS_MAIN(DeployTest)
#include "deploy_test.moc"
