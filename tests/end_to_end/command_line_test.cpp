#include "core/base/disk.h"
#include "core/base/installation.h"
#include "tests/support/machine.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QRegularExpression>

using namespace kiln;
using namespace kiln::test;

namespace {

/// A target's resources in the shape of the content.js project's expected.json.
QJsonArray digestsOf(const TestProject &project, const QString &target)
{
    QJsonArray resources;
    for (const QJsonValue entry : project.manifest(target.section('.', 1), target.section('.', 0, 0))) {
        QJsonObject resource = entry.toObject(), digests;
        for (const QString &name : entry["data"].toVariant().toStringList()) {
            const QByteArray bytes = contents(project.path("packages/" + target + ".target/" + name));
            digests[name.section('.', 1)] =
                QString(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex());
        }
        resource["data"] = digests;
        resources.append(resource);
    }
    return resources;
}

} // namespace

class CommandLineTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aContentJsProjectGivesItsResourcesAndContinuesItsHistory()
    {
        KILN_REQUIRE_CORPUS();
        const QString given = corpusPath("../contentjs-project");
        TestProject project{{}, "golden"};
        copyTree(given + "/golden", project.root());
        copyTree(given + "/published-by-contentjs", project.path("publish/golden/dev"));

        QVERIFY(project.publish().succeeded());

        const QJsonObject expected = QJsonDocument::fromJson(contents(given + "/expected.json")).object();
        QCOMPARE(expected.size(), 6);
        for (const QString &target : expected.keys())
            QCOMPARE(digestsOf(project, target), expected[target].toArray());
        const auto now = QJsonDocument::fromJson(contents(project.path("publish/golden/dev/golden.manifest")));
        QCOMPARE(now["latest"]["version"], 2);
        QCOMPARE(now["v1"],
                 QJsonDocument::fromJson(contents(given + "/published-by-contentjs/golden.manifest"))["latest"]);
        QCOMPARE(filesBelow(project.path("publish"), {"*.package"}).size(), 12);
        QCOMPARE(project.build().ran, 0);
    }

    void aRealGameBuildsAndPublishesWithItsSourcesUntouched()
    {
        KILN_REQUIRE_CORPUS();
        TestProject project;
        QCOMPARE(project.kiln({"init"}).exitCode, 0);
        project.import(corpusPath("game"));

        const BuildRun run = project.publish();

        QVERIFY2(run.succeeded(), qUtf8Printable(run.messages));
        const QStringList shippable = filesBelow(corpusPath("game"), {"*.png", "*.glb", "*.ogg", "*.ttf", "*.txt"});
        QCOMPARE(project.manifest().size(), shippable.size());
        const ProgramRun tar =
            runProgram("tar", {"-tf", project.path("publish/game/dev/" + latestPackages(project).at("Core.generic"))});
        QCOMPARE(tar.output.count('\n'), filesBelow(project.path("packages/Core.generic.target")).size());
        QCOMPARE(treeOf(project.path("packages/Core.source")), treeOf(corpusPath("game")));
        QCOMPARE(project.build().ran, 0);
    }

    void theSampleBuildsWithoutAWarning()
    {
        TestProject project;
        QCOMPARE(project.kiln({"init", "--sample"}).exitCode, 0);

        const BuildRun run = project.publish();

        QCOMPARE(run.messages, "");
        QVERIFY(run.succeeded());
        QCOMPARE(run.json["packages"].toArray().size(), 8);
    }

    void theManualsProcessorsWork()
    {
        TestProject project;
        // A block that starts with a comment that names a file is that file.
        const QRegularExpression example("```\\w+\n((?:#|//) (\\S+)\n[^`]*)```");
        for (const auto &match : example.globalMatch(contents(checkoutPath("docs/processors.md"))))
            project.writeProjectFile(match.captured(2), match.captured(1).toUtf8());
        project.write("cast.names", "Ada\n#include more names.inc\n");
        project.write("more names.inc", "Bo");
        project.write("greeting.line", "hello");

        KILN_BUILD(project);
        QCOMPARE(project.output("cast"), "[\"Ada\", \"Bo\"]");
        QCOMPARE(project.output("greeting"), "HELLO");
        QCOMPARE(project.kiln({"verify"}).exitCode, 0);

        project.write("more names.inc", "Cy");
        KILN_VERIFY_CONTAINS(project.reason("cast"), "more names.inc");
    }

    void initOverwritesNothing()
    {
        TestProject project;
        project.writeProjectFile("platform.json", "['mine']");

        const ProgramRun run = project.kiln({"init", "--json"});

        QStringList created = run.json().value("created").toVariant().toStringList();
        created.removeIf([](const QString &file) { return file.startsWith(".schemas/"); });
        QCOMPARE(created, (QStringList{".gitignore", ".vscode/settings.json", "pipeline.json", "publish.json"}));
        QCOMPARE(contents(project.path("platform.json")), "['mine']");
    }

    void naturalMistakesAreRefusedWithTheWayOut()
    {
        const TestProject project{{"ps3"}};
        project.write("art/a.txt", "a");
        const auto before = treeOf(project.root());

        KILN_VERIFY_CONTAINS(project.kiln({"init", "--sample"}).errors, "Name a new folder");
        KILN_VERIFY_CONTAINS(project.build({"-p", project.sourceFile("art")}).messages,
                             "Use " + QDir::toNativeSeparators(project.root()));
        for (const char *option : {"--work-dir", "--shared-cache"})
            KILN_VERIFY_CONTAINS(project.build({option, project.sourceFile("b")}).messages, "Choose another folder");
        QCOMPARE(treeOf(project.root()), before);

        if (disk::hasDrives)
            return;
        project.writeProjectFile("packages/core.source/b.txt", "b");
        KILN_VERIFY_CONTAINS(project.build().messages, "differ only by letter case");
    }

    void aFolderThatIsNoProjectStaysEmpty()
    {
        const QTemporaryDir folder;
        for (const char *command : {"build", "status", "publish", "clean", "verify"}) {
            const ProgramRun run = runProgram(companionProgram("kiln"), {command, "-p", folder.path(), "--json"});
            QCOMPARE(run.exitCode, 1);
            KILN_VERIFY_CONTAINS(run.json().value("diagnostics")[0]["message"].toString(), "is not a Kiln project");
        }
        QVERIFY(QDir(folder.path()).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot));
    }

    void aWrongCommandLineExitsWithTwo()
    {
        const TestProject project{{"ps3"}};
        for (const char *line :
             {"", "bild", "build --nope", "build -j 0", "build extra", "status -t ps4", "publish -T ../up"}) {
            const ProgramRun run = project.kiln(QString(line).split(' ', Qt::SkipEmptyParts) << "--json");
            QVERIFY2(run.exitCode == 2, line);
            QCOMPARE(run.json().value("diagnostics").toArray().size(), 1);
        }
        QCOMPARE(project.build({"--nope"}).json.value("ran"), 0);
        KILN_VERIFY_CONTAINS(project.kiln({"--help"}).output, "publish");
        KILN_VERIFY_CONTAINS(project.kiln({"publish", "--help"}).output, "--save-config");
    }

    void aTerminalGetsABarAndAPipePlainLines()
    {
        TestProject project;
        project.write("a.txt", "a");

        QCOMPARE(project.kiln({"build"}).transcript(), "Built packages/Core.source/a.txt (generic)\n1 processed.\n");
        QCOMPARE(project.kiln({"build", "--force", "-s"}).transcript(), "");
        if (project.kiln({"--version"}).output.contains("portable"))
            QSKIP("Plain Qt cannot tell a terminal from a pipe.");
        const QStringList inTerminal{"-c", "import pty, sys; pty.spawn(sys.argv[1:])", companionProgram("kiln"),
                                     "build", "--force"};
        KILN_VERIFY_CONTAINS(runProgram("python3", inTerminal, project.root(), {"TERM=xterm"}).output, "████ 1/1");
    }

    void cleanKeepsSourcesPublishesAndUnlessAskedTheCache()
    {
        TestProject project{{"ps3"}};
        project.write("a.txt", "a");
        QVERIFY(project.publish().succeeded());
        QCOMPARE(project.kiln({"clean", "--dry-run", "--json"}).json().value("deleted").toArray().size(), 2);
        QCOMPARE(project.state("a"), "built");

        QCOMPARE(project.kiln({"clean"}).exitCode, 0);
        QCOMPARE(QDir(project.path("packages")).entryList(QDir::Dirs | QDir::NoDotAndDotDot),
                 QStringList{"Core.source"});
        QCOMPARE(project.build({"-t", "ps3"}).restored, 1);
        QVERIFY(!QFile::exists(project.path("packages/Core.generic.target")));

        QCOMPARE(project.kiln({"clean", "--cache"}).exitCode, 0);
        QCOMPARE(project.build().ran, 1);
        QVERIFY(publishedFilesAreWhole(project));
    }

    void aSecondBuildWaitsAndSaysForWhom()
    {
        TestProject project;
        project.writeProjectFile(
            "pipeline.json",
            "{txt: {command: ['sh', '-c', 'echo started >&2; until test -e go; do sleep 0.02; done; cat']}}");
        project.write("a.txt", "a");
        QProcess first, second;
        startKiln(first, project, {"build"});
        QVERIFY(waitForOutput(first, "started"));

        startKiln(second, project, {"build"});
        QVERIFY(waitForOutput(second, "Waiting for kiln (process " + QByteArray::number(first.processId())));
        QCOMPARE(project.state("a"), "new");
        project.writeProjectFile("go", "");

        QVERIFY(waitForOutput(second, "Everything is up to date."));
        first.waitForFinished();
        second.waitForFinished();
        QCOMPARE(first.exitCode() + second.exitCode(), 0);
    }
};

QTEST_GUILESS_MAIN(CommandLineTest)
#include "command_line_test.moc"
