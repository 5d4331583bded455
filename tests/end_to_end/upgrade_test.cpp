#include "core/base/files.h"
#include "core/base/installation.h"
#include "tests/support/machine.h"

#include <QJsonDocument>

using namespace kiln;
using namespace kiln::test;

namespace {

/// A project that a released Kiln built and published, with its shared cache and its commands' options beside it.
struct ReleasedProject : TestProject
{
    ReleasedProject()
    {
        QFETCH_GLOBAL(QString, archive);
        QCOMPARE(runProgram("tar", {"-xzf", archive, "--no-same-owner"}, path("..")).transcript(), "");
    }
};

} // namespace

class UpgradeTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("archive");
        QTest::newRow("0.1.0") << corpusPath("../released/3484430.tar.gz");
    }

    void init() { KILN_REQUIRE_CORPUS(); }

    void theDatabaseIsReadAndTheTargetFoldersAreOurs()
    {
        const ReleasedProject project;

        const QJsonArray resources = project.kiln({"status", "--json"}).json().value("resources").toArray();
        QCOMPARE(resources.size(), 15);
        for (const QJsonValue resource : resources) {
            const QString reason = resource["reason"].toString();
            QVERIFY2(resource["state"] == "built" || (resource["state"] == "stale" && !reason.contains("source")),
                     qPrintable(reason));
        }
        const BuildRun run = project.build();

        QVERIFY2(run.succeeded(), qUtf8Printable(run.messages));
        QCOMPARE(run.messages, "");
        const TestProject fresh;
        for (const QString name : {"packages/Core.source", "pipeline.json", "platform.json", "publish.json"})
            copyTree(project.path(name), fresh.path(name));
        KILN_BUILD(fresh);
        QVERIFY(treeOf(project.path("packages")) == treeOf(fresh.path("packages")));
        QCOMPARE(project.kiln({"clean", "--cache"}).exitCode, 0);
        QCOMPARE(QDir(project.path("packages")).entryList({"*.target"}), QStringList());
        QCOMPARE(filesBelow(project.path("database/store"), {"[0-9a-f]*"}), QStringList());
    }

    void theSharedCacheIsNotTakenForDamaged()
    {
        const ReleasedProject project;
        QCOMPARE(project.kiln({"clean", "--cache"}).exitCode, 0);

        const BuildRun run = project.build({"--shared-cache", project.path("../cache")});

        QCOMPARE(run.messages, "");
        QCOMPARE(project.kiln({"verify"}).exitCode, 0);
    }

    void theHistoryGoesOn()
    {
        const ReleasedProject project;
        const QJsonObject before = history(project), liveBefore = history(project, "live");
        const auto filesBefore = treeOf(project.path("publish"));
        KILN_VERIFY_CONTAINS(project.kiln({"history"}).output, "    First\n");
        KILN_VERIFY_CONTAINS(project.kiln({"inspect", "Core", "--at", "1", "-t", "pc"}).output, "story");
        project.write("story.txt", contents(project.sourceFile("story.txt")) + "The end.");

        const BuildRun run = project.publish();

        QCOMPARE(run.messages, "");
        QCOMPARE(run.json["version"], 3);
        const QJsonObject after = history(project);
        QCOMPARE(after["v1"], before["v1"]);
        QCOMPARE(after["v2"], before["latest"]);
        const QJsonValue patches = after["latest"]["packages"]["pc"][0]["patches"];
        QCOMPARE(patches[0]["from"], after["v2"]["packages"]["pc"][0]["file"]);
        QCOMPARE(patches[1]["from"], after["v1"]["packages"]["pc"][0]["file"]);
        for (const auto &[name, bytes] : filesBefore)
            QVERIFY2(name.endsWith(".manifest") || contents(project.path("publish/" + name)) == bytes,
                     qPrintable(name));

        QCOMPARE(project.kiln({"promote", "dev", "live"}).errors, "");
        QCOMPARE(history(project, "live").value("v1"), liveBefore["latest"]);
        QCOMPARE(project.kiln({"rollback", "1"}).errors, "");
        QCOMPARE(latestPackages(project).at("Core.pc"), before["v1"]["packages"]["pc"][0]["file"].toString());
        QCOMPARE(project.kiln({"prune", "--keep", "2"}).errors, "");
        QCOMPARE(history(project).keys(), (QStringList{"latest", "v3"}));
        QVERIFY(publishedFilesAreWhole(project));
        QCOMPARE(project.publish({"--preset", "Phones"}).json["manifest"], "publish/game/beta/game.manifest");
    }

    void everyOptionIsStillThere()
    {
        const ReleasedProject project;
        const QJsonObject commands = QJsonDocument::fromJson(contents(project.path("../options.json"))).object();
        QVERIFY(!commands.isEmpty());
        for (const QString &command : commands.keys()) {
            const QStringList words =
                QString(project.kiln({command, "--help"}).output).remove(u',').simplified().split(u' ');
            for (const QJsonValue option : commands[command].toArray())
                QVERIFY2(words.contains(option.toString()), qPrintable(command + u' ' + option.toString()));
        }
    }
};

QTEST_GUILESS_MAIN(UpgradeTest)
#include "upgrade_test.moc"
