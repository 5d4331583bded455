#include "core/base/files.h"
#include "tests/support/include_processor.h"
#include "tests/support/machine.h"

using namespace kiln;
using namespace kiln::test;

namespace {

void useProcessors(const TestProject &project, const QByteArray &argument = "one")
{
    project.writeProjectFile("processors/include.js", includeProcessor);
    project.writeProjectFile("processors/banner.js", "module.exports = 'banner';");
    project.writeProjectFile("pipeline.json", "{shader: {path: 'include.js', arguments: ['" + argument + R"(']},
        up: {command: ['tr', 'a-z', 'A-Z']}, txt: {processor: 'copy'}})");
}

/// Writes into the same inode, and sets the time of modification back.
void overwriteKeepingStamp(const QString &path, const QByteArray &bytes)
{
    const QString twin = path + ".tmp";
    QCOMPARE(runProgram("cp", {"-p", path, twin}).exitCode, 0);
    QFile file(path);
    QVERIFY(file.open(QIODevice::ReadWrite));
    QCOMPARE(file.size(), bytes.size());
    file.write(bytes);
    file.close();
    QCOMPARE(runProgram("touch", {"-r", twin, path}).exitCode, 0);
    QVERIFY(QFile::remove(twin));
}

qint64 storeSize(const TestProject &project)
{
    qint64 size = 0;
    for (const QString &file : filesBelow(project.path("database/store"), {"[0-9a-f]*"}))
        size += QFileInfo(file).size();
    return size;
}

} // namespace

class StalenessTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aBuildWithNothingToDoReadsStartsAndWritesNothing()
    {
        TestProject project{{"ps3", "pc"}};
        useProcessors(project);
        project.write("a.shader", "#include b.inc");
        project.write("b.inc", "b");
        project.write("c.up", "c");
        project.write("d.txt", "d");
        const BuildRun first = project.build();
        QCOMPARE(first.ran, 3);
        for (const QJsonValue count : first.json["work"].toObject())
            QVERIFY(count.toInt() > 0);

        const BuildRun second = project.build();

        QCOMPARE(second.ran + second.restored, 0);
        QCOMPARE(second.json["work"].toObject(),
                 (QJsonObject{{"filesHashed", 0}, {"workersStarted", 0}, {"rowsWritten", 0}}));
    }

    void editingOneFileRebuildsOnlyIt()
    {
        TestProject project{{"ps3"}};
        project.write("a.txt", "a");
        project.write("b.txt", "b");
        QCOMPARE(project.state("a"), "new");
        KILN_BUILD(project);

        overwriteKeepingStamp(project.sourceFile("a.txt"), "z");

        QCOMPARE(project.state("a", "ps3"), "stale");
        QCOMPARE(project.reason("a", "ps3"), "the source changed");
        QCOMPARE(project.state("b"), "built");
        QCOMPARE(project.build().ran, 1);
        QCOMPARE(project.output("a", {}, "ps3"), "z");
    }

    void theReasonNamesTheIncludeThatChangedOrAppeared()
    {
        TestProject project;
        useProcessors(project);
        project.write("a.shader", "#include inc/b.inc\n#maybe later.inc");
        project.write("inc/b.inc", "#include c.inc");
        project.write("inc/c.inc", "old");
        project.write("other.shader", "other");
        KILN_BUILD(project);

        project.write("inc/c.inc", "new");
        QCOMPARE(project.reason("a"), "packages/Core.source/inc/c.inc changed");
        QCOMPARE(project.build().ran, 1);

        project.write("later.inc", "!");
        QCOMPARE(project.reason("a"), "packages/Core.source/later.inc appeared");
        QCOMPARE(project.build().ran, 1);
        QCOMPARE(project.output("a"), "banner|one|new\n!");
    }

    void aProcessorIsItsScriptModulesAndArguments()
    {
        TestProject project;
        useProcessors(project);
        project.write("a.shader", "a");
        project.write("b.up", "b");
        KILN_BUILD(project);

        useProcessors(project, "two");
        QCOMPARE(project.reason("a"), R"(setting arguments changed from ["one"] to ["two"])");
        QCOMPARE(project.build().ran, 1);

        project.writeProjectFile("processors/banner.js", "module.exports = 'edited';");
        QCOMPARE(project.reason("a"), "processors/banner.js changed");
        QCOMPARE(project.build().ran, 1);
        QCOMPARE(project.output("a"), "edited|two|a");

        project.writeProjectFile("processors/include.js", includeProcessor + "// edited"_ba);
        QCOMPARE(project.reason("a"), "processors/include.js changed");
        QCOMPARE(project.state("b"), "built");
    }

    void touchingOrReturningToABranchRunsNothing()
    {
        TestProject project;
        useProcessors(project);
        const auto checkOut = [&](const QByteArray &branch) {
            project.write("a.shader", "#include b.inc");
            for (const char *name : {"b.inc", "c.up", "d.txt"})
                project.write(name, branch);
        };
        checkOut("main");
        KILN_BUILD(project);

        checkOut("main");
        QCOMPARE(project.state("c"), "built");
        QCOMPARE(project.build().ran, 0);

        checkOut("topic");
        QCOMPARE(project.build().ran, 3);
        checkOut("main");
        const BuildRun back = project.build();
        QCOMPARE(back.ran, 0);
        QCOMPARE(back.restored, 3);
        QCOMPARE(project.output("c"), "MAIN");
    }

    void aCopiedProjectIsStillBuilt()
    {
        TestProject project, copy;
        useProcessors(project);
        project.write("a.up", "hello");
        KILN_BUILD(project);
        QCOMPARE(runProgram("cp", {"-a", project.path("."), copy.root()}).exitCode, 0);

        QCOMPARE(copy.state("a"), "built");
        const BuildRun first = copy.build();
        QCOMPARE(first.ran + first.restored, 0);
        QCOMPARE(copy.build().json.value("work")["rowsWritten"], 0);
    }

    void theGenericFileGivesWayAndTakesOver()
    {
        TestProject project{{"ps3", "pc"}};
        project.write("brick.txt", "generic");
        KILN_BUILD(project);

        project.write("brick.ps3.txt", "console");
        QCOMPARE(project.reason("brick", "ps3"), "it now comes from brick.ps3.txt, not brick.txt");
        QCOMPARE(project.state("brick", "pc"), "built");
        KILN_BUILD(project);
        QCOMPARE(project.output("brick", {}, "ps3"), "console");

        project.remove("brick.ps3.txt");
        KILN_BUILD(project);
        QCOMPARE(project.output("brick", {}, "ps3"), "generic");

        project.remove("brick.txt");
        project.writeProjectFile("platform.json", "['ps3']");
        KILN_BUILD(project);
        QCOMPARE(QDir(project.path("packages/Core.ps3.target")).entryList(QDir::Files),
                 (QStringList{"package.index", "package.manifest"}));
        QVERIFY(!QFile::exists(project.path("packages/Core.pc.target")));
    }

    void lostOrDamagedOutputsComeBack()
    {
        TestProject project;
        useProcessors(project);
        project.write("a.up", "hello");
        KILN_BUILD(project);
        const QString folder = project.path("packages/Core.generic.target");
        const auto good = treeOf(folder);
        const QString output = project.outputFiles("a").first();

        QVERIFY(QFile::remove(output));
        QVERIFY(writeFile(folder + "/package.index", "{}"));
        QCOMPARE(project.reason("a"), "its output was deleted");
        QCOMPARE(project.build().restored, 1);
        QCOMPARE(treeOf(folder), good);

        overwriteKeepingStamp(output, "JELLO");
        QVERIFY(writeFile(filesBelow(project.path("database/store"), {"[0-9a-f]*"}).first(), "CELLO"));
        QCOMPARE(project.state("a"), "stale");
        QCOMPARE(project.build().ran, 1);
        QCOMPARE(treeOf(folder), good);
    }

    void aBrokenSourceFailsAloneAndKeepsItsLastGoodOutput()
    {
        TestProject project;
        QImage image(64, 64, QImage::Format_RGB32);
        image.fill(Qt::green);
        QVERIFY(image.save(project.sourceFile("a.png")));
        const QByteArray whole = contents(project.sourceFile("a.png"));
        KILN_BUILD(project);
        const QByteArray good = project.output("a");

        project.write("a.png", whole.first(whole.size() / 2));
        project.write("b.txt", "b");
        const BuildRun broken = project.build();

        QCOMPARE(broken.exitCode, 1);
        QCOMPARE(broken.failed, 1);
        QCOMPARE(broken.diagnostics.first().file, "packages/Core.source/a.png");
        QCOMPARE(project.state("a"), "failed");
        QCOMPARE(project.output("a"), good);
        QCOMPARE(project.output("b"), "b");
        QCOMPARE(project.build().ran, 1);

        project.write("a.png", whole);
        KILN_BUILD(project);
        QCOMPARE(project.state("a"), "built");
    }

    void whatChangesDuringItsJobIsBuiltFromItsFinalBytes_data()
    {
        QTest::addColumn<QString>("changed");
        QTest::newRow("the source") << "a.txt";
        QTest::newRow("an include") << "b.inc";
    }

    void whatChangesDuringItsJobIsBuiltFromItsFinalBytes()
    {
        QFETCH(QString, changed);
        TestProject project;
        project.write("a.txt", "first");
        project.write("b.inc", "first");
        const QByteArray path = "packages/Core.source/" + changed.toUtf8();
        project.writeProjectFile("tool.sh", "cat " + path + " >$2; echo out: " + path
                                                + " >$3; test -e once || { touch once; printf final >" + path + "; }");
        project.writeProjectFile("pipeline.json",
                                 "{txt: {command: ['sh', 'tool.sh', '{input}', '{output}', '{depfile}']}}");

        KILN_BUILD(project);

        QCOMPARE(project.output("a"), "final");
        QCOMPARE(project.state("a"), "built");
    }

    void theStoreEvictsWhatWasUsedLeastRecently()
    {
        TestProject project;
        useProcessors(project);
        const auto buildWith = [&](char letter) {
            project.write("a.up", QByteArray(1000, letter));
            return project.build({"--cache-size", "3500"}).ran;
        };
        QCOMPARE(buildWith('a') + buildWith('b') + buildWith('c'), 3);
        QCOMPARE(buildWith('a'), 0);

        QCOMPARE(buildWith('d'), 1);

        QCOMPARE(storeSize(project), 3000);
        QCOMPARE(buildWith('a') + buildWith('c'), 0);
        QCOMPARE(buildWith('b'), 1);
    }

    void verifyNamesWhatAHiddenInputChanged()
    {
        TestProject project;
        project.writeProjectFile("pipeline.json",
                                 "{txt: {command: ['sh', '-c', 'cat - hidden']}, json: {processor: 'copy'}}");
        project.writeProjectFile("hidden", "1");
        project.write("a.txt", "a");
        project.write("b.json", "b");
        KILN_BUILD(project);
        QCOMPARE(project.kiln({"verify"}).exitCode, 0);
        const auto before = treeOf(project.path("packages"));

        project.writeProjectFile("hidden", "2");
        const ProgramRun run = project.kiln({"verify"});

        QCOMPARE(run.exitCode, 1);
        KILN_VERIFY_CONTAINS(run.errors, "It comes from packages/Core.source/a.txt");
        QVERIFY(!run.errors.contains("b.json"));
        QCOMPARE(treeOf(project.path("packages")), before);
    }
};

QTEST_GUILESS_MAIN(StalenessTest)
#include "staleness_test.moc"
