#include "core/base/file_lock.h"
#include "tests/support/machine.h"

#include <QCryptographicHash>
#include <QJsonDocument>

using namespace kiln;
using namespace kiln::test;

namespace {

QByteArray noise(qsizetype size, unsigned seed)
{
    std::mt19937 random(seed);
    QByteArray bytes(size, Qt::Uninitialized);
    std::ranges::generate(bytes, [&] { return char(random()); });
    return bytes;
}

QString published(const TestProject &project, const QString &file, const QString &channel = u"dev"_s)
{
    return project.path("publish/game/" + channel + '/' + file);
}

QJsonObject coreEntry(const TestProject &project, const QString &channel = u"dev"_s)
{
    return history(project, channel).value("latest")["packages"]["generic"][0].toObject();
}

/// A line for each resource in a dry run's review.
QStringList changesIn(const QJsonObject &document, const QString &platform = u"generic"_s)
{
    QStringList lines;
    for (const QJsonValue package : document["review"]["packages"].toArray()) {
        for (const QJsonValue resource :
             package["platform"] == platform ? package["resources"].toArray() : QJsonArray())
            lines.append(u"%1 %2: %3"_s.arg(resource["change"].toString(), resource["name"].toString(),
                                            resource["cause"].toString()));
    }
    return lines;
}

/// Every file that the manifest mentions, with the compressed copies that it lists.
QSet<QString> namedFiles(const TestProject &project, const QString &channel = u"dev"_s)
{
    QSet<QString> files;
    for (const QJsonValue version : history(project, channel)) {
        for (const QJsonValue entries : version["packages"].toObject()) {
            for (const QJsonValue entry : entries.toArray()) {
                files << entry["file"].toString();
                for (const QString &encoding : entry["encodings"].toObject().keys())
                    files << entry["file"].toString() + (encoding == "zstd" ? ".zst" : ".gz");
                for (const QJsonValue patch : entry["patches"].toArray())
                    files << patch["file"].toString() << patch["from"].toString();
            }
        }
    }
    return files;
}

/// The names of the files that the channel lacks, or whose bytes are not what their names promise.
QStringList brokenFiles(const TestProject &project, const QString &channel = u"dev"_s)
{
    QStringList broken;
    for (const QString &name : namedFiles(project, channel)) {
        QFile file(published(project, name, channel));
        const bool isCopy = name.count(u'.') > 1;
        if (!file.open(QIODevice::ReadOnly)
            || (!isCopy
                && QCryptographicHash::hash(file.readAll(), QCryptographicHash::Sha256).toHex() != name.left(64)))
            broken.append(name);
    }
    return broken;
}

void publishText(const TestProject &project, const QByteArray &text, const QStringList &options = {})
{
    project.write("a.txt", text);
    const BuildRun run = project.publish(options);
    QVERIFY2(run.succeeded(), qUtf8Printable(run.messages));
}

} // namespace

class ReleaseTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aDryRunGivesEachChangeItsCause()
    {
        const TestProject project{{"ps3"}};
        QImage image(32, 32, QImage::Format_RGB32);
        image.fill(Qt::red);
        project.write("a.txt", "one");
        QVERIFY(image.save(project.sourceFile("brick.png")));
        for (const char *name : {"gone", "held", "old", "same", "variant"})
            project.write(name + u".txt"_s, name);
        QVERIFY(project.publish().succeeded());
        const auto before = treeOf(project.path("publish"));

        project.write("a.txt", "longer");
        project.write("brick.png.kiln", "{texture: {maxSize: 16}}");
        project.write("held.txt.kiln", "{resource: {ship: false}}");
        project.write("fresh.txt", "fresh");
        project.write("variant.ps3.txt", "own");
        project.remove("gone.txt");
        QVERIFY(QFile::rename(project.sourceFile("old.txt"), project.sourceFile("new.txt")));
        // The causes must outlast the build that they explain.
        KILN_BUILD(project);
        const BuildRun run = project.publish({"--dry-run"});

        QStringList changes = changesIn(run.json);
        QVERIFY2(changes.value(3).startsWith("changed brick: setting maxSize changed from "),
                 qPrintable(changes.join('\n')));
        changes.removeAt(3);
        QCOMPARE(changes, (QStringList{"added fresh: fresh.txt is new", "added new: renamed from old",
                                       "changed a: a.txt changed", "removed gone: its source is gone",
                                       "removed held: its settings keep it out of the packages",
                                       "removed old: renamed to new"}));
        QVERIFY(
            changesIn(run.json, "ps3").contains("changed variant: it now comes from variant.ps3.txt, not variant.txt"));
        const QJsonValue edited = run.json["review"]["packages"][0]["resources"][2];
        QCOMPARE(std::pair(edited["sizeBefore"].toInt(), edited["size"].toInt()), std::pair(3, 6));
        KILN_VERIFY_CONTAINS(project.kiln({"publish", "--dry-run"}).output, "+3 B  a.txt changed");
        QCOMPARE(treeOf(project.path("publish")), before);

        QVERIFY(project.kiln({"clean", "--cache"}).exitCode == 0 && QDir(project.path("database")).removeRecursively());
        KILN_VERIFY_CONTAINS(changesIn(project.publish({"--dry-run"}).json).value(2),
                             "changed a: the published data was not");
    }

    void aCauseIsNotAnotherPlatformsSetting()
    {
        const TestProject project{{"ps3", "psp"}};
        QImage image(32, 32, QImage::Format_RGB32);
        project.write("brick.png.kiln", R"({"texture.ps3": {"maxSize": 64}, "texture.psp": {"maxSize": 128}})");
        image.fill(Qt::red);
        QVERIFY(image.save(project.sourceFile("brick.png")));
        QVERIFY(project.publish().succeeded());
        image.fill(Qt::blue);
        QVERIFY(image.save(project.sourceFile("brick.png")));

        const BuildRun run = project.publish({"--dry-run"});

        for (const char *platform : {"ps3", "psp"})
            QCOMPARE(changesIn(run.json, platform), {"changed brick: brick.png changed"});
    }

    void reviewsAndContinuesWhatContentJsPublished()
    {
        KILN_REQUIRE_CORPUS();
        const TestProject project{{}, "golden"};
        copyTree(corpusPath("../contentjs-project/golden"), project.root());
        copyTree(corpusPath("../contentjs-project/published-by-contentjs"), project.path("publish/golden/dev"));

        const BuildRun run = project.publish({"--dry-run"});
        QCOMPARE(changesIn(run.json), QStringList{"added strings/greeting: greeting.en.txt is new"});

        QCOMPARE(project.publish({"--patches", "1"}).json["version"], 2);
        QCOMPARE(project.kiln({"rollback", "1", "--json"}).json()["version"], 3);
    }

    void aPackageOverItsBudgetStopsThePublish()
    {
        const TestProject project{{"android"}};
        project.write("small.txt", "small");
        project.write("huge.txt", QByteArray(30'000, 'h'));
        project.writeProjectFile("publish.json", "{budgets: {Core: '50 kB',\n 'Core.Android': '20 kB'}}");

        const BuildRun run = project.publish();

        QCOMPARE(run.exitCode, 1);
        QCOMPARE(run.diagnostics.size(), 1);
        KILN_VERIFY_CONTAINS(run.messages, "publish.json:2:2: error: Core (android) is ");
        KILN_VERIFY_CONTAINS(run.messages, "largest resources: huge.txt (30.0 kB), small.txt (5 B).");
        QVERIFY(!QFile::exists(project.path("publish")));
        QCOMPARE(project.publish({"--dry-run"}).exitCode, 1);
        QVERIFY(project.publish({"--platform", "generic"}).succeeded());

        const int size = coreEntry(project)["size"].toInt();
        for (const int budget : {size, size - 1}) {
            project.writeProjectFile("publish.json", "{budgets: {'Core.generic': " + QByteArray::number(budget) + "}}");
            QCOMPARE(project.publish().succeeded(), budget == size);
        }
        project.writeProjectFile("publish.json", "{budgets: {'Core.andriod': '1 MB'}}");
        KILN_VERIFY_CONTAINS(project.publish().messages, "Did you mean \"Core.android\"?");
    }

    void warnsOfAManifestTooLongForContentJs()
    {
        const TestProject project;
        const QString folder = QString(200, u'f') + '/' + QString(200, u'g') + '/' + QString(200, u'h') + '/';
        for (int number = 0; number < 190; ++number) {
            project.write(folder + QString::number(number) + ".txt", "x");
            if (number == 175)
                QCOMPARE(project.publish().messages, "");
        }
        const BuildRun run = project.publish();
        QVERIFY(run.succeeded());
        KILN_VERIFY_CONTAINS(run.messages, "Core.generic.target/package.manifest: warning: ");
    }

    void compressedCopiesAreReproducibleAndOthersReadThem()
    {
        const TestProject first, second;
        const QByteArray text = noise(400'000, 1).toHex();
        publishText(first, text);
        QCOMPARE(filesBelow(first.path("publish")).size(), 2);

        // They can come later than their version.
        QCOMPARE(first.publish({"--compress", "zstd,gzip"}).json["newVersion"], false);
        publishText(second, text, {"--compress", "gzip", "--compress", "zstd"});

        const QJsonObject entry = coreEntry(first);
        const QString package = entry["file"].toString();
        for (const auto &[tool, suffix] : {std::pair("zstd", ".zst"), std::pair("gzip", ".gz")}) {
            const QString copy = published(first, package + suffix);
            const ProgramRun unpacked = runProgram(tool, {"-dc", copy});
            QCOMPARE(unpacked.exitCode, 0);
            QVERIFY(unpacked.output == contents(published(first, package)));
            KILN_VERIFY_CONTAINS(runProgram("tar", {"-tf", copy}).output, "package.manifest\npackage.index\n");
            QCOMPARE(entry["encodings"][tool].toInteger(), QFileInfo(copy).size());
            QVERIFY(QFileInfo(copy).size() < text.size() * 2 / 3);
            QVERIFY(contents(copy) == contents(published(second, package + suffix)));
        }
        QCOMPARE(contents(published(first, package + ".gz")).mid(4, 4), QByteArray(4, '\0'));
    }

    void theReviewForeseesThePatches()
    {
        const TestProject project;
        project.writeProjectFile("publish.json", "{patches: 2}");
        project.write("bulk.txt", noise(1'000'000, 1));
        QStringList packages;
        for (const char *text : {"one", "two", "three"}) {
            publishText(project, text);
            packages.prepend(coreEntry(project)["file"].toString());
        }
        project.write("a.txt", "four");
        const QJsonValue foreseen = project.publish({"--dry-run"}).json.value("review")["downloads"][0];
        QVERIFY(filesBelow(project.path("database/rehearsal")).isEmpty());

        QVERIFY(project.publish().succeeded());

        const QJsonObject entry = coreEntry(project);
        const QJsonArray patches = entry["patches"].toArray();
        QCOMPARE(patches.size(), 2);
        QCOMPARE((QStringList{patches[0]["from"].toString(), patches[1]["from"].toString()}), packages.first(2));
        QCOMPARE(foreseen["update"].toInteger(), QFileInfo(published(project, patches[0]["file"].toString())).size());
        QVERIFY(foreseen["update"].toInteger() < 2000);
        QCOMPARE(foreseen["install"].toInteger(), QFileInfo(published(project, entry["file"].toString())).size());
        QCOMPARE(brokenFiles(project), QStringList());

        project.writeProjectFile("publish/game/dev/" + entry["file"].toString(), "damaged");
        project.write("a.txt", "five");
        KILN_VERIFY_CONTAINS(project.publish().messages, "warning: It is missing or damaged");
        QCOMPARE(coreEntry(project)["patches"].toArray().size(), 1);
    }

    void rollsBackAndPromotesWithNoBuild()
    {
        const TestProject project{{"ps3"}};
        publishText(project, "good", {"--notes", "Zoë's <first>", "--compress", "zstd"});
        const auto good = latestPackages(project);
        publishText(project, "bad");
        const auto bad = latestPackages(project);
        project.write("broken.png", "would not build");

        QCOMPARE(changesIn(project.kiln({"rollback", "1", "--dry-run", "--json"}).json()),
                 QStringList{"changed a: as in version 1 of dev"});
        QCOMPARE(latestPackages(project), bad);
        QCOMPARE(project.kiln({"rollback", "v1", "--platform", "ps3"}).exitCode, 0);
        QCOMPARE(latestPackages(project).at("Core.generic"), bad.at("Core.generic"));
        QCOMPARE(project.kiln({"rollback", "1", "--json"}).json()["version"], 4);
        QCOMPARE(latestPackages(project), good);

        QCOMPARE(project.kiln({"promote", "dev", "live", "1"}).exitCode, 0);
        QCOMPARE(latestPackages(project, "live"), good);
        QCOMPARE(namedFiles(project, "live").size(), 4);
        QCOMPARE(brokenFiles(project, "live"), QStringList());
        KILN_VERIFY_CONTAINS(project.kiln({"history", "-T", "live"}).output,
                             "promoted from version 1 of dev\n    Zoë's <first>");

        QCOMPARE(project.kiln({"history", "2", "--notes", "Crashes"}).exitCode, 0);
        QCOMPARE(history(project).value("v2")["notes"], "Crashes");
        QCOMPARE(project.kiln({"history", "--json"}).json()["versions"].toArray().size(), 4);
    }

    void warnsWhenAKeptPackageUsesWhatIsGone()
    {
        const TestProject project;
        const auto useModel = [&](const QByteArray &name) {
            project.write(name + ".obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
            project.writeProjectFile("packages/Levels.source/room.entities",
                                     "<group><entity name='a' type='prop' render-object='" + name + "'/></group>");
        };
        useModel("pot");
        QCOMPARE(project.publish().messages, "");
        QCOMPARE(project.publish({"--package", "Core"}).messages, "");
        project.remove("pot.obj");
        useModel("vase");

        const QString warning = "Levels (generic) uses resources that are missing: ";
        KILN_VERIFY_CONTAINS(project.publish({"--package", "Core", "--dry-run"}).messages, warning + "Core:pot.model");
        QCOMPARE(project.publish().messages, "");
        KILN_VERIFY_CONTAINS(project.kiln({"rollback", "1", "--package", "Core"}).errors, warning + "Core:vase.model");
    }

    void refusesWithoutTouchingTheChannel_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("message");
        const auto row = [](const char *command, int status, const char *message) {
            QTest::newRow(command) << command << status << message;
        };
        row("rollback 9", 1, "There is no version 9. The oldest is 1, and the newest 2.");
        row("rollback 1", 1, "is missing or damaged");
        row("rollback one", 2, "is not a version's number");
        row("rollback 2 --platform generc", 1, "Did you mean \"generic\"?");
        row("promote nowhere dev", 1, "Nothing has been published to the channel \"nowhere\"");
        row("promote dev ../up", 2, "two different channels");
        row("prune", 2, "how many versions to keep");
        row("prune --keep 1 -T nowhere", 1, "Nothing has been published");
        row("publish --patches 99", 2, "from 0 to 20");
        row("publish --compress zstf", 2, "Did you mean \"zstd\"?");
        row("publish --preset Beta", 2, "has no preset \"Beta\"");
    }

    void refusesWithoutTouchingTheChannel()
    {
        QFETCH(QString, command);
        QFETCH(int, status);
        QFETCH(QString, message);
        const TestProject project;
        publishText(project, "one");
        project.writeProjectFile("publish/game/dev/" + coreEntry(project)["file"].toString(), "damaged");
        publishText(project, "two");
        const auto before = treeOf(project.path("publish"));

        const ProgramRun run = project.kiln(command.split(u' '));

        QCOMPARE(run.exitCode, status);
        KILN_VERIFY_CONTAINS(run.errors, message);
        QCOMPARE(treeOf(project.path("publish")), before);
    }

    void anyMixOfCommandsLeavesEveryNamedFileWhole()
    {
        const TestProject project;
        project.write("bulk.txt", noise(20'000, 1));
        publishText(project, "first");
        project.writeProjectFile("publish/game/dev/readme.txt", "the user's");
        std::mt19937 random(9);
        for (int step = 0; step < 30; ++step) {
            const QString patches = QString::number(random() % 3);
            const QJsonObject versions = history(project);
            if (const auto choice = random() % 5; choice < 3) {
                publishText(project, QByteArray::number(uint(random() % 6)),
                            {"--patches", patches, "--compress", choice == 0 ? "zstd" : "none"});
            } else if (choice == 3) {
                const int number = versions[versions.keys()[qsizetype(random()) % versions.size()]]["version"].toInt();
                QCOMPARE(project.kiln({"rollback", QString::number(number), "--patches", patches}).exitCode, 0);
            } else {
                const QJsonObject foreseen = project.kiln({"prune", "--keep", "2", "--dry-run", "--json"}).json();
                QCOMPARE(history(project), versions);
                QCOMPARE(project.kiln({"prune", "--keep", "2", "--json"}).json()["files"], foreseen["files"]);
                QCOMPARE(history(project).size(), std::min<qsizetype>(versions.size(), 2));
                QCOMPARE(history(project)["latest"], versions["latest"]);
                const QStringList left = filesBelow(project.path("publish"), {"*.package", "*.patch"});
                for (const QString &file : left)
                    QVERIFY(namedFiles(project).contains(QFileInfo(file).fileName()));
            }
            QCOMPARE(brokenFiles(project), QStringList());
        }
        QVERIFY(!history(project).contains("v1") && QFile::exists(published(project, "readme.txt")));
    }

    void twoPublishersToOneFolderLoseNoVersion()
    {
        const TestProject first, second;
        publishText(first, "start");
        first.write("a.txt", "first");
        second.write("a.txt", "second");
        std::array<QProcess, 2> publishers;
        {
            const auto lock = FileLock::acquire(first.path("publish/game/dev"), [](const QString &) { return false; });
            QVERIFY(lock);
            startKiln(publishers[0], first, {"publish", "-m", "first"});
            startKiln(publishers[1], second, {"publish", "-m", "second", "-O", first.path("publish")});
            for (QProcess &publisher : publishers)
                QVERIFY(waitForOutput(publisher, "Waiting for"));
        }
        for (QProcess &publisher : publishers)
            QVERIFY((publisher.waitForFinished(120'000) || publisher.state() == QProcess::NotRunning)
                    && publisher.exitCode() == 0);

        const QJsonObject versions = history(first);
        QCOMPARE((QSet{versions["latest"]["notes"].toString(), versions["v2"]["notes"].toString()}),
                 (QSet{u"first"_s, u"second"_s}));
        QCOMPARE(brokenFiles(first), QStringList());
    }

    void aPresetRepeatsItsChoices()
    {
        const TestProject project{{"pc", "ps3"}};
        project.writeProjectFile("publish.json", "{\n  // Ours.\n  name: 'game', compress: 'gzip'\n}\n");
        publishText(project, "one",
                    {"-T", "beta", "--platform", "pc", "--compress", "zstd", "--save-preset", "PC beta"});
        KILN_VERIFY_CONTAINS(contents(project.path("publish.json")), "// Ours.");

        publishText(project, "two", {"--preset", "PC beta"});
        publishText(project, "two", {"--preset", "PC beta", "-T", "live"});

        const QJsonValue latest = history(project, "beta").value("latest");
        QCOMPARE(latest["version"], 2);
        QCOMPARE(latest["packages"].toObject().keys(), QStringList{"pc"});
        QCOMPARE(latest["packages"]["pc"][0]["encodings"].toObject().keys(), QStringList{"zstd"});
        QCOMPARE(latestPackages(project, "live"), latestPackages(project, "beta"));
    }
};

QTEST_GUILESS_MAIN(ReleaseTest)
#include "release_test.moc"
