#include "core/base/installation.h"
#include "tests/support/machine.h"

#include <QJsonDocument>

using namespace kiln;
using namespace kiln::test;

namespace {

void fill(const TestProject &project)
{
    project.writeProjectFile("publish.json", "{name: 'game'}");
    project.write("héllo.txt", "generic");
    project.write("empty.txt", "");
    project.write("block.txt", QByteArray(512, 'b'));
    project.write("large.txt", QByteArray(300'000, 'l'));
    project.writeProjectFile("packages/Levels.source/map.txt", "map");
}

constexpr char checkWithTarfile[] = R"py(
import hashlib, json, sys, tarfile
raw = open(sys.argv[1], "rb").read()
assert raw.endswith(bytes(1024)) and raw[257:265] == b"ustar\x0000"
with tarfile.open(sys.argv[1], "r:") as archive:
    assert all(m.isreg() and m.mtime == 0 and m.name.isascii() and "/" not in m.name for m in archive)
    files = {m.name: archive.extractfile(m).read() for m in archive}
manifest, index = json.loads(files.pop("package.manifest").decode("ascii")), json.loads(files.pop("package.index"))
assert list(manifest) == ["projectName", "packageName", "buildDate", "platform", "resources"]
assert (index["format"], index["version"]) == ("kiln-index", 1)
assert index["files"] == {n: {"size": len(b), "sha256": hashlib.sha256(b).hexdigest()} for n, b in files.items()}
assert sorted(files) == sorted(n for r in manifest["resources"] for n in r["data"])
print(*(r["name"] for r in manifest["resources"]))
)py";

} // namespace

class PublishTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void gnuTarAndPythonReadAPackage()
    {
        TestProject project;
        fill(project);
        QVERIFY(project.publish().succeeded());
        const QString package = project.path("publish/game/dev/" + latestPackages(project).at("Core.generic"));

        const ProgramRun python = runProgram("python3", {"-X", "utf8", "-c", checkWithTarfile, package});
        QVERIFY2(python.output == "block empty héllo large\n", python.transcript());
        const QTemporaryDir extracted;
        const ProgramRun tar = runProgram("tar", {"-xf", package, "--warning=no-timestamp", "-C", extracted.path()});
        QCOMPARE(tar.transcript(), "");
        QCOMPARE(treeOf(extracted.path()), treeOf(project.path("packages/Core.generic.target")));
        QVERIFY(publishedFilesAreWhole(project));
        QVERIFY(filesBelow(project.path("staging")).isEmpty());
    }

    void twoCopiesGiveEqualPackages()
    {
        const TestProject first{{"ps3"}}, second{{"ps3"}, "else where/ünder"};
        QImage image(37, 21, QImage::Format_ARGB32);
        image.fill(0x80336699);
        for (const TestProject *project : {&first, &second}) {
            fill(*project);
            QVERIFY(image.save(project->sourceFile("picture.png")));
        }

        QVERIFY(first.publish({"-j", "1"}).succeeded());
        const QStringList otherwise{"-c", "umask 077; exec \"$0\" publish -j 5", companionProgram("kiln")};
        QCOMPARE(runProgram("sh", otherwise, second.root(), {"TZ=Asia/Tokyo", "LC_ALL=de_DE.UTF-8"}).exitCode, 0);

        QCOMPARE(latestPackages(first).size(), 4);
        QCOMPARE(latestPackages(second), latestPackages(first));
    }

    void aChangeToTheLastPlatformIsANewVersionOfOnlyItsPackage()
    {
        TestProject project{{"pc", "zx"}};
        fill(project);
        QVERIFY(project.publish().succeeded());
        auto expected = latestPackages(project);
        const QJsonValue first = history(project).value("latest");
        const QString untouched = project.path("publish/game/dev/" + expected["Core.pc"]);
        const QDateTime written = QFileInfo(untouched).metadataChangeTime();
        QCOMPARE(project.publish().json["newVersion"], false);

        project.write("héllo.zx.txt", "own");
        QCOMPARE(project.publish().json["version"], 2);

        QCOMPARE(history(project).keys(), (QStringList{"latest", "v1"}));
        QCOMPARE(history(project).value("v1"), first);
        QVERIFY(std::exchange(expected["Core.zx"], latestPackages(project)["Core.zx"])
                != latestPackages(project)["Core.zx"]);
        QCOMPARE(latestPackages(project), expected);
        QCOMPARE(QFileInfo(untouched).metadataChangeTime(), written);
    }

    void whatIsLeftOutKeepsItsEntries()
    {
        TestProject project{{"pc", "ps3"}};
        fill(project);
        QVERIFY(project.publish().succeeded());
        const auto before = latestPackages(project);
        project.write("héllo.txt", "edited");
        project.writeProjectFile("packages/Levels.source/map.txt", "edited");

        QVERIFY(project.publish({"--platform", "ps3", "--package", "Levels"}).succeeded());

        QCOMPARE(latestPackages(project).size(), before.size());
        for (const auto &[target, file] : latestPackages(project))
            QCOMPARE(file != before.at(target), target == "Levels.ps3");
    }

    void anyFaultLeavesThePublishedFolderUntouched_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("a source") << "packages/Core.source/bad.png" << QByteArray("not a picture");
        QTest::newRow("the history") << "publish/game/dev/game.manifest" << QByteArray("{\"latest\": {\"vers");
        QTest::newRow("a history of another shape") << "publish/game/dev/game.manifest" << QByteArray("{}");
    }

    void anyFaultLeavesThePublishedFolderUntouched()
    {
        QFETCH(QString, file);
        QFETCH(QByteArray, bytes);
        TestProject project;
        fill(project);
        QVERIFY(project.publish().succeeded());
        project.write("new.txt", "new");
        project.writeProjectFile(file, bytes);
        const auto before = treeOf(project.path("publish"));

        const BuildRun run = project.publish();

        QCOMPARE(run.exitCode, 1);
        QCOMPARE(run.diagnostics.first().file, file);
        QCOMPARE(treeOf(project.path("publish")), before);
    }

    void aDamagedPackageIsWrittenAgain()
    {
        TestProject project;
        fill(project);
        QVERIFY(project.publish().succeeded());
        project.writeProjectFile("publish/game/dev/" + latestPackages(project).at("Core.generic"), "damaged");

        QCOMPARE(project.publish().json["version"], 1);

        QVERIFY(publishedFilesAreWhole(project));
    }

    void takesContentJsFlagsAndSavesThemOnRequest()
    {
        TestProject project;
        project.writeProjectFile("publish.json", "{\n  // Ours.\n  name: 'game'\n}\n");
        project.write("a.txt", "a");
        QCOMPARE(project.publish({"--dry-run"}).json["version"], 1);
        QVERIFY(!QFile::exists(project.path("publish")) && !QFile::exists(project.path("pipeline.json")));

        QVERIFY(project.publish({"-T", "beta", "-S", "tmp", "-O", "out/www", "-C"}).succeeded());

        QVERIFY(QFile::exists(project.path("pipeline.json")));
        KILN_VERIFY_CONTAINS(contents(project.path("publish.json")), "// Ours.");
        QCOMPARE(project.publish().json["manifest"], "out/www/game/beta/game.manifest");
    }
};

QTEST_GUILESS_MAIN(PublishTest)
#include "publish_test.moc"
