#include "core/build/run/depfile.h"
#include "tests/support/machine.h"

#include <csignal>

using namespace kiln;
using namespace kiln::test;

namespace {

/// A content.js processor whose `body` sees fs, path, data and done(result).
QByteArray script(const QByteArray &body)
{
    return "const fs = require('fs'), path = require('path');"
           "const done = (result) => process.send({type: 3, data: {success: true, ...result}});"
           "const emit = (data, text) => { fs.writeFileSync(data.targetPath + '.out', text); done({outputs: "
           "[data.targetPath + '.out']}); };"
           "process.on('message', ({type, data}) => { if (type === 2) {"
           + body + "} });";
}

} // namespace

class ExternalProcessorTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aCommandGetsItsPlaceholders()
    {
        TestProject project{{"ps3"}};
        project.writeProjectFile(
            "tool.sh", "{ cat \"$1\" 'side file'; printf %s \"$4\"; } >\"$2\"; echo 'x: side\\ file' >\"$3\"");
        project.writeProjectFile("side file", "+");
        project.writeProjectFile("pipeline.json", "{ink: {command: ['sh', 'tool.sh', '{input}', '{output}', "
                                                  "'{depfile}', '--for={platform}'], extension: 'json'}}");
        project.write("story.ink", "text");
        KILN_BUILD(project);

        QCOMPARE(project.output("story.ink", ".json", "ps3"), "text+--for=ps3");
        QCOMPARE(project.output("story.ink", ".json"), "text+--for=generic");
        project.writeProjectFile("side file", "-");
        QCOMPARE(project.reason("story"), "side file changed");
        project.writeProjectFile("tool.sh", "");
        QCOMPARE(project.reason("story"), "tool.sh changed");
    }

    void theCLocaleDrawsNoRemark()
    {
        TestProject project;
        project.writeProjectFile("pipeline.json",
                                 "{txt: {command: ['printenv', 'LC_ALL'], passEnvironment: ['LC_ALL']}}");
        project.write("a.txt", "a");

        QCOMPARE(project.kiln({"build"}, {"LC_ALL=C"}).transcript(),
                 "Built packages/Core.source/a.txt (generic)\n1 processed.\n");
        QCOMPARE(project.output("a"), "C\n");
    }

    void readsDepfilesAsToolsWriteThem()
    {
        QCOMPARE(parseDepfile("out.o: a.h \\\n  b\\ c.h $$d.h\n\na.h:\n# note"), (QStringList{"a.h", "b c.h", "$d.h"}));
        QCOMPARE(parseDepfile("C:\\out.o: C:\\art\\a.h"), QStringList{"C:\\art\\a.h"});
        QCOMPARE(parseDepfile("one file.txt\ntwo.txt\n"), (QStringList{"one file.txt", "two.txt"}));
    }

    void aFaultyProcessorFailsItsResourceAndLeavesNoProcess_data()
    {
        QTest::addColumn<QByteArray>("entry");
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QString>("cause");
        const auto command = [](const char *name, const QByteArray &entry, const QString &cause) {
            QTest::addRow("a command that %s", name) << entry << QByteArray() << cause;
        };
        const auto node = [](const char *name, const QByteArray &body, const QString &cause,
                             const QByteArray &more = {}) {
            QTest::addRow("a script that %s", name) << "path: 'p.js'" + more << body << cause;
        };
        command("hangs", "command: ['sh', '-c', 'sleep 300 & sleep 300'], timeout: 1", "timed out after 1 s");
        command("fails", "command: ['sh', '-c', 'echo bad header >&2; exit 3']",
                "sh exited with status 3. It said: bad header");
        command("dies", "command: ['sh', '-c', 'kill -SEGV $$']", "was killed by signal 11");
        command("takes its worker along", "command: ['sh', '-c', 'sleep 300 & kill -KILL $PPID']",
                "was killed by signal 9");
        command("is missing", "command: ['no-such-tool']", "\"no-such-tool\" was not found");
        command("floods", "command: ['yes', '{output}']", "printed more than 16 MiB");
        command("writes nothing", "command: ['true', '{output}']", "without writing its output");
        node("hangs", "", "timed out after 1 s", ", timeout: 1");
        node("throws", "throw new Error('no glyphs')", "Error: no glyphs");
        node("refuses", "done({success: false, errors: ['line 3 is odd']})", "line 3 is odd");
        node("lies", "done({outputs: [data.targetPath + '.bin']})", "but did not write it");
        command("is a missing script", "path: 'gone.js'", "processors/gone.js does not exist");
    }

    void aFaultyProcessorFailsItsResourceAndLeavesNoProcess()
    {
        QFETCH(QByteArray, entry);
        QFETCH(QByteArray, body);
        QFETCH(QString, cause);
        TestProject project;
        project.writeProjectFile("processors/p.js", script(body));
        project.writeProjectFile("pipeline.json", "{bad: {" + entry + "}, good: {command: ['cat']}}");
        project.write("a.bad", "the larger goes first");
        project.write("b.good", "b");

        QProcess kiln;
        startKiln(kiln, project, {"build", "-s", "-j", "1"});
        QVERIFY(kiln.waitForFinished(120'000));

        QCOMPARE(kiln.exitCode(), 1);
        KILN_VERIFY_CONTAINS(kiln.readAll(), cause);
        KILN_VERIFY_CONTAINS(project.reason("a"), cause);
        QCOMPARE(project.output("b"), "b");
        QTRY_COMPARE(markedProcessCount(project), 0);
    }

    void endingKilnEndsItsProcessors_data()
    {
        QTest::addColumn<int>("signal");
        QTest::newRow("Ctrl+C") << SIGINT;
        QTest::newRow("kill -9") << SIGKILL;
    }

    void endingKilnEndsItsProcessors()
    {
        QFETCH(int, signal);
        TestProject project;
        project.writeProjectFile("pipeline.json",
                                 "{txt: {command: ['sh', '-c', 'sleep 300 & echo started >&2; wait']}}");
        project.write("a.txt", "a");
        QProcess kiln;
        startKiln(kiln, project, {"build"});
        QVERIFY(waitForOutput(kiln, "a.txt: started"));
        QVERIFY(markedProcessCount(project) >= 4);

        kill(pid_t(kiln.processId()), signal);

        QVERIFY(kiln.waitForFinished());
        QTRY_COMPARE(markedProcessCount(project), 0);
        QCOMPARE(project.state("a"), "new");
    }

    void contentJsEntriesKeepAllTheirFields()
    {
        TestProject project;
        project.writeProjectFile(
            "processors/p.js",
            script("console.log('chatter'); const e = process.env;"
                   "emit(data, [path.basename(process.cwd()), e.ADDED, e.HIDDEN, process.argv[2]].join())"));
        project.writeProjectFile("pipeline.json",
                                 R"({txt: {path: 'p.js', arguments: ['a b'], workingDirectory: 'processors',
            extraEnvironment: {ADDED: 1}, hideEnvironment: ['HIDDEN'], maxRestartCount: 2, suppressStdio: true}})");
        project.write("a.txt", "a");

        const ProgramRun run = project.kiln({"build"}, {"HIDDEN=secret"});

        QCOMPARE(project.output("a"), "processors,1,,a b");
        QVERIFY(!run.transcript().contains("chatter"));
    }

    void instancesRunSideBySideAndServeManyFiles()
    {
        TestProject project;
        // No instance answers until a second one exists.
        project.writeProjectFile("processors/p.js", script("fs.mkdirSync('seen/' + process.pid, {recursive: true});"
                                                           "const wait = () => fs.readdirSync('seen').length > 1 ? "
                                                           "emit(data, 'x') : setTimeout(wait, 5); wait();"));
        project.writeProjectFile("pipeline.json", "{txt: {path: 'p.js', timeout: 60}}");
        for (int number = 0; number < 10; ++number)
            project.write(u"%1.txt"_s.arg(number), "x");

        QVERIFY(project.build({"-j", "2"}).succeeded());

        QCOMPARE(QDir(project.path("seen")).entryList(QDir::Dirs | QDir::NoDotAndDotDot).size(), 2);
    }

    void aScriptThatExitsAfterEachAnswerIsStartedAgain()
    {
        TestProject project;
        project.writeProjectFile("processors/p.js", script("process.removeAllListeners('message'); emit(data, 'x');"
                                                           "setTimeout(() => process.exit(0), 200);"));
        project.writeProjectFile("pipeline.json", "{txt: {path: 'p.js'}}");
        project.write("a.txt", "a");
        project.write("b.txt", "b");

        const BuildRun run = project.build({"-j", "1"});

        QVERIFY2(run.succeeded(), qUtf8Printable(run.messages));
        QCOMPARE(run.ran, 2);
    }

    void aScriptThatReadsTheTargetFolderRunsForEachPlatform()
    {
        TestProject project{{"ps3"}};
        project.writeProjectFile(
            "processors/p.js",
            script("emit(data, data.platform + ' ' + path.basename(path.dirname(data.targetPath)))"));
        project.writeProjectFile("pipeline.json", "{txt: {path: 'p.js', arguments: []}}");
        project.write("a.txt", "a");
        KILN_BUILD(project);

        QCOMPARE(project.output("a", {}, "ps3"), "generic Core.ps3.target");
    }

    void betweenScriptsAVariantReplacesTheOnlyGenericFile()
    {
        TestProject project{{"ps3"}};
        project.writeProjectFile("processors/p.js", script("emit(data, path.basename(data.sourcePath))"));
        project.writeProjectFile("pipeline.json", "{png: {path: 'p.js'}, txt: {path: 'p.js'}, dds: {path: 'p.js'}}");
        for (const char *name : {"brick.png", "brick.ps3.dds", "hero.png", "hero.txt", "hero.ps3.dds"})
            project.write(name, "x");
        KILN_BUILD(project);

        QCOMPARE(project.manifest("ps3").size(), 4);
        QVERIFY(project.outputFiles("brick.png", "ps3").isEmpty());
    }

    void importedModulesAreTracked()
    {
        TestProject project;
        project.writeProjectFile("processors/p.mjs",
                                 "import { word } from './word.mjs'; process.on('message', ({type}) => "
                                 "type === 2 && process.send({type: 3, data: {success: !!word}}));");
        project.writeProjectFile("processors/word.mjs", "export const word = 1;");
        project.writeProjectFile("pipeline.json", "{txt: {path: 'p.mjs'}}");
        project.write("a.txt", "a");
        KILN_BUILD(project);

        project.writeProjectFile("processors/word.mjs", "export const word = 2;");

        QCOMPARE(project.reason("a"), "processors/word.mjs changed");
    }
};

QTEST_GUILESS_MAIN(ExternalProcessorTest)
#include "external_processor_test.moc"
