#include "core/release/inspect/extraction.h"
#include "tests/support/machine.h"

#include <random>

using namespace kiln;
using namespace kiln::test;

class InspectTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void listsByPathFolderOrName();
    void extractsWhatGnuTarDoes();
    void readsWhatContentJsPublished();
    void extractsChosenResourcesByName();
    void refusesNamesThatLeaveTheFolder_data();
    void refusesNamesThatLeaveTheFolder();
    void followsNoLinkAndReplacesNothing();
    void reportsDamageAndOtherFiles();
    void survivesDamageAnywhere();
};

namespace {

QString publishedFile(const TestProject &project, const QString &target = u"Core.generic"_s)
{
    return project.path("publish/game/dev/" + QFileInfo(latestPackages(project).at(target)).fileName());
}

void compareWithTar(const TestProject &project, const QString &package)
{
    const QTemporaryDir folder;
    QVERIFY(QDir(folder.path()).mkdir("tar"));
    QCOMPARE(runProgram("tar", {"-xf", package, "-C", folder.filePath("tar")}).exitCode, 0);
    const ProgramRun run = project.kiln({"inspect", package, "--extract", folder.filePath("kiln")});
    QVERIFY2(run.exitCode == 0, run.transcript());
    KILN_VERIFY_CONTAINS(run.output, "Intact");
    QVERIFY(treeOf(folder.filePath("tar")).size() > 2);
    QVERIFY(treeOf(folder.filePath("kiln")) == treeOf(folder.filePath("tar")));
}

QStringList filesIn(const QString &folder)
{
    QStringList names;
    for (const auto &[name, bytes] : treeOf(folder))
        names.append(name);
    return names;
}

/// Has Python write odd.package: a harmless resource, a link to the project's folder, and one more resource.
void writePackage(const TestProject &project, const QString &resource, const QString &file)
{
    const char *script = "import io, json, sys, tarfile\n"
                         "pairs = [('fine', 'fine.bin'), sys.argv[1:]]\n"
                         "manifest = {'resources': [{'name': n, 'type': 't', 'data': [f]} for n, f in pairs]}\n"
                         "with tarfile.open('odd.package', 'w', format=tarfile.USTAR_FORMAT) as tar:\n"
                         "    link = tarfile.TarInfo('up'); link.type = tarfile.SYMTYPE; link.linkname = '..'\n"
                         "    tar.addfile(link)\n"
                         "    for name in ['package.manifest'] + [f for n, f in pairs]:\n"
                         "        data = json.dumps(manifest).encode()\n"
                         "        info = tarfile.TarInfo(name); info.size = len(data)\n"
                         "        tar.addfile(info, io.BytesIO(data))\n";
    const ProgramRun run = runProgram("python3", {"-c", script, resource, file}, project.root());
    QVERIFY2(run.exitCode == 0, run.errors);
}

} // namespace

void InspectTest::listsByPathFolderOrName()
{
    TestProject project{{"ps3"}};
    project.write("text/a.en.txt", "one");
    QVERIFY(project.publish().succeeded());
    project.write("text/a.en.ps3.txt", "three");
    QVERIFY(project.publish().succeeded());
    const auto inspect = [&](const QStringList &arguments) {
        return project.kiln(QStringList{"inspect", "--json"} + arguments).json();
    };

    const QJsonObject byPath = inspect({publishedFile(project, "Core.ps3")});
    QCOMPARE(byPath["platform"], "ps3");
    QCOMPARE(byPath["integrity"], "intact");
    QCOMPARE(byPath["size"].toInteger(), QFileInfo(publishedFile(project, "Core.ps3")).size());
    QCOMPARE(byPath["resources"][0]["name"], "text/a");
    QCOMPARE(byPath["resources"][0]["tags"], QJsonValue(QJsonArray{"en", "ps3"}));
    QCOMPARE(byPath["resources"][0]["size"], QJsonValue(5));
    QCOMPARE(inspect({"Core", "--platform", "ps3"}), byPath);
    QCOMPARE(inspect({"packages/Core.ps3.target"})["resources"], byPath["resources"]);
    QCOMPARE(inspect({"Core", "--platform", "ps3", "--at", "1"}).value("resources")[0]["size"], QJsonValue(3));
    KILN_VERIFY_CONTAINS(project.kiln({"inspect", "Core"}).output, "3 B  txt       text/a.en");
    KILN_VERIFY_CONTAINS(project.kiln({"inspect", "Core", "-t", "wii"}).errors, "It has: Core (generic), Core (ps3).");
    KILN_VERIFY_CONTAINS(project.kiln({"inspect", "Croe"}).errors, "Did you mean \"Core\"?");
}

void InspectTest::extractsWhatGnuTarDoes()
{
    TestProject project;
    for (const int size : {0, 1, 511, 512, 513, (4 << 20) + 1})
        project.write(QString::number(size) + ".txt", QByteArray(size, char('a' + size % 26)));
    QVERIFY(project.publish().succeeded());

    compareWithTar(project, publishedFile(project));
}

void InspectTest::readsWhatContentJsPublished()
{
    KILN_REQUIRE_CORPUS();
    const QStringList packages = filesBelow(corpusPath("../contentjs-project/published-by-contentjs"), {"*.package"});
    QCOMPARE(packages.size(), 6);
    const TestProject project;
    for (const QString &package : packages)
        compareWithTar(project, package);
    KILN_VERIFY_CONTAINS(project.kiln({"inspect", packages[1]}).output, "78124a8.bin 78124a8.json");
}

void InspectTest::extractsChosenResourcesByName()
{
    TestProject project;
    project.write("text/deep/a.fr.txt", "un");
    project.write("text/b.json", "{}");
    project.write("other.txt", "no");
    QVERIFY(project.publish().succeeded());
    const QStringList command{"inspect", "Core", "--extract", "out", "--by-name", "--only", "text/*"};

    KILN_VERIFY_CONTAINS(project.kiln(command + QStringList{"--dry-run"}).output, "text/deep/a.fr.txt");
    QVERIFY(!QFileInfo::exists(project.path("out")));
    QCOMPARE(project.kiln(command).exitCode, 0);
    QCOMPARE(filesIn(project.path("out")), QStringList({"text/b.json", "text/deep/a.fr.txt"}));
    QCOMPARE(contents(project.path("out/text/deep/a.fr.txt")), "un");
    QCOMPARE(project.kiln({"inspect", "Core", "--only", "absent*"}).exitCode, 1);

    writePackage(project, "Fine", "other.bin");
    QCOMPARE(project.kiln({"inspect", "odd.package", "--extract", "twins", "--by-name"}).exitCode, 0);
    QCOMPARE(filesIn(project.path("twins")), QStringList({"Fine.t.2.bin", "fine.t.bin"}));
}

void InspectTest::refusesNamesThatLeaveTheFolder_data()
{
    QTest::addColumn<QString>("name");
    for (const char *name : {"../escaped", "a/../../escaped", "ROOT/escaped", "..\\escaped", "C:escaped"})
        QTest::newRow(name) << name;
}

void InspectTest::refusesNamesThatLeaveTheFolder()
{
    QFETCH(QString, name);
    const TestProject project;
    name.replace("ROOT", project.root());
    for (const bool byName : {false, true}) {
        writePackage(project, byName ? name : "odd", byName ? "odd.bin" : name);
        const auto before = treeOf(project.root());

        const ProgramRun run = project.kiln(QStringList{"inspect", "odd.package", "--extract", "out", "--force"}
                                            + (byName ? QStringList{"--by-name"} : QStringList()));

        QCOMPARE(run.exitCode, 1);
        KILN_VERIFY_CONTAINS(run.errors, "leads out of the folder. Nothing was extracted.");
        QVERIFY(treeOf(project.root()) == before);
    }
}

void InspectTest::followsNoLinkAndReplacesNothing()
{
    const TestProject project;
    writePackage(project, "odd", "up/escaped");
    const auto extractInto = [&](const QString &folder, const QStringList &more = {}) {
        return project.kiln(QStringList{"inspect", "odd.package", "--extract", folder} + more);
    };

    // The archive's own link is not made.
    QCOMPARE(extractInto("first").exitCode, 0);
    QCOMPARE(filesIn(project.path("first")), QStringList({"fine.bin", "package.manifest", "up/escaped"}));
    KILN_VERIFY_CONTAINS(extractInto("first").errors, "exists already");

    QVERIFY(QDir(project.root()).mkdir("second") && QFile::link(project.root(), project.path("second/up")));
    KILN_VERIFY_CONTAINS(extractInto("second", {"--force"}).errors, "This is a link");
    QVERIFY(!QFileInfo::exists(project.path("escaped")));

    project.writeProjectFile("precious", "mine");
    QVERIFY(QDir(project.root()).mkdir("third")
            && QFile::link(project.path("precious"), project.path("third/fine.bin")));
    QCOMPARE(extractInto("third", {"--force"}).exitCode, 0);
    QCOMPARE(contents(project.path("precious")), "mine");
    QCOMPARE(contents(project.path("third/fine.bin")), contents(project.path("first/fine.bin")));
}

void InspectTest::reportsDamageAndOtherFiles()
{
    TestProject project;
    project.write("story.txt", "once upon a time");
    QVERIFY(project.publish().succeeded());
    const QByteArray whole = contents(publishedFile(project));
    const auto failureFor = [&](const QString &name, const QByteArray &bytes) {
        project.writeProjectFile(name, bytes);
        const ProgramRun run = project.kiln({"inspect", name});
        return run.exitCode == 1 ? run.errors : "no failure";
    };

    KILN_VERIFY_CONTAINS(failureFor("a.package", QByteArray(whole).replace("once", "0nce")), "damaged: story does not");
    KILN_VERIFY_CONTAINS(failureFor(QString(64, 'a') + ".package", whole), "not the one in its name");
    KILN_VERIFY_CONTAINS(failureFor("b.package", whole.first(1500)), "cut short");
    KILN_VERIFY_CONTAINS(failureFor("c.package", ""), "empty");
    KILN_VERIFY_CONTAINS(failureFor("d.package", QByteArray(2048, 'x')), "not a whole package");
    KILN_VERIFY_CONTAINS(failureFor("e.package.gz", "\x1F\x8B..."), "compressed");
    KILN_VERIFY_CONTAINS(project.kiln({"inspect", "packages"}).errors, "no package.manifest");
    QCOMPARE(project.kiln({"inspect", "Core", "--by-name"}).exitCode, 2);
}

void InspectTest::survivesDamageAnywhere()
{
    TestProject project;
    project.write("a/b.txt", "text");
    QVERIFY(project.publish().succeeded());
    const QString file = publishedFile(project);
    const QByteArray whole = contents(file);
    std::mt19937 random(4);
    int opened = 0;
    for (int round = 0; round < 300; ++round) {
        QByteArray damaged = whole;
        damaged[qsizetype(random() % size_t(whole.size()))] ^= char(1 + random() % 255);
        QVERIFY(writeFile(file, damaged));
        if (const auto package = PackageContents::open(file)) {
            ++opened;
            QVERIFY(!(*package)->verify());
        }
    }
    QCOMPARE_GT(opened, 50);
}

QTEST_GUILESS_MAIN(InspectTest)
#include "inspect_test.moc"
