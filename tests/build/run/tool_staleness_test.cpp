#include "core/base/files.h"
#include "tests/support/machine.h"

#include <QStandardPaths>

using namespace kiln;
using namespace kiln::test;

namespace {

using Files = QMap<QString, QByteArray>;

QByteArray nodeScript(const QByteArray &expression)
{
    return "process.on('message', async ({type, data}) => { if (type !== 2) return; const file = data.targetPath + "
           "'.out';"
           "require('fs').writeFileSync(file, "
           + expression + "); process.send({type: 3, data: {success: true, outputs: [file]}}); });";
}

void setUp(const TestProject &project, const QByteArray &entry, const Files &files = {})
{
    project.writeProjectFile("pipeline.json", "{dat: {" + entry + "}}");
    project.write("a.dat", "a");
    for (const auto &[path, bytes] : files.asKeyValueRange()) {
        project.writeProjectFile(path, bytes);
        if (bytes.startsWith("#!"))
            QVERIFY(QFile::setPermissions(project.path(path), QFile::ReadOwner | QFile::ExeOwner));
    }
}

QByteArray built(const TestProject &project, const QStringList &environment = {}, const QStringList &options = {})
{
    const ProgramRun run = project.kiln(QStringList{"build"} + options, environment);
    return run.exitCode == 0 ? project.output("a.dat").trimmed() : run.transcript();
}

} // namespace

class ToolStalenessTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aResultFollowsWhatItsToolReads_data()
    {
        QTest::addColumn<QByteArray>("entry");
        QTest::addColumn<Files>("files");
        QTest::addColumn<QString>("path");
        QTest::addColumn<QByteArray>("bytes");
        const auto row = [](const char *name, const QByteArray &entry, const Files &files, const QString &path,
                            const QByteArray &bytes) { QTest::newRow(name) << entry << files << path << bytes; };
        const QByteArray python = "import helper\nprint(helper.TEXT)", orOld = "cat \"$1\" 2>/dev/null || echo old";
        row("a helper module", "command: ['python3', 'processors/pack.py']",
            {{"processors/pack.py", python}, {"processors/helper.py", "TEXT = 'old'"}}, "processors/helper.py",
            "TEXT = 'new'");
        row("a module beside the project", "command: ['../tools/pack']",
            {{"../tools/pack", "#!/usr/bin/env python3\n" + python}, {"../tools/helper/__init__.py", "TEXT = 'old'"}},
            "../tools/helper/__init__.py", "TEXT = 'new'");
        row("a package below the project", "command: ['python3', '-m', 'pack']",
            {{"pack.py", "from lib.words import TEXT\nprint(TEXT)"}, {"lib/words.py", "TEXT = 'old'"}}, "lib/words.py",
            "TEXT = 'new'");
        row("a script inside sh -c", R"(command: ['sh', '-c', 'true; sh "my tools/a.sh" {input}>{output}'])",
            {{"my tools/a.sh", "echo old"}}, "my tools/a.sh", "echo new");
        row("a program inside sh -c", "command: ['sh', '-c', 'cat | packer']",
            {{"../bin/packer", "#!/bin/sh\necho old"}}, "../bin/packer", "#!/bin/sh\necho new");
        row("an argument's file appears", "command: ['sh', 'a.sh', '--config=local.ini']",
            {{"a.sh", "cat \"${1#*=}\" 2>/dev/null || echo old"}}, "local.ini", "new");
        row("a file beside the source appears", "command: ['sh', 'a.sh', '{input}.meta']", {{"a.sh", orOld}},
            "packages/Core.source/a.dat.meta", "new");
        row("a platform's file appears", "command: ['sh', 'a.sh', '{platform}.ini']", {{"a.sh", orOld}}, "generic.ini",
            "new");
        row("one of its inputs changes", "command: ['sh', 'a.sh'], inputs: ['tables']",
            {{"a.sh", "cat t*/x/a"}, {"tables/x/a", "old"}}, "tables/x/a", "new");
        row("one of its inputs appears", "command: ['sh', 'a.sh'], inputs: ['tables/**/*.csv']",
            {{"a.sh", "cat t*/x/*.csv 2>/dev/null || echo old"}}, "tables/x/b.csv", "new");
        for (const char *name : {"my  inc/c d.inc", "敵　名前.inc"}) {
            row(name, "command: ['sh', 'a.sh', '{depfile}']",
                {{"a.sh", "cat '" + QByteArray(name) + "'; echo 'out: a.sh " + name + "' >\"$1\""}, {name, "old"}},
                name, "new");
        }
        row("a Node script's argument", "path: 'p.js', arguments: ['words']",
            {{"processors/p.js", nodeScript("require('fs').readFileSync(process.argv[2])")}, {"words", "old"}}, "words",
            "new");
        row("a Node module's entry point", "path: 'p.js'",
            {{"processors/p.js", nodeScript("require('lib')")},
             {"node_modules/lib/package.json", R"({"main": "a.js"})"},
             {"node_modules/lib/a.js", "module.exports = 'old'"},
             {"node_modules/lib/b.js", "module.exports = 'new'"}},
            "node_modules/lib/package.json", R"({"main": "b.js"})");
        const QByteArray node =
            "#!/bin/sh\nWHICH=old exec " + QStandardPaths::findExecutable("node").toUtf8() + " \"$@\"";
        row("node itself", "path: 'p.js'",
            {{"processors/p.js", nodeScript("process.env.WHICH")}, {"../bin/node", node}}, "../bin/node",
            QByteArray(node).replace("=old", "=new"));
    }

    void aResultFollowsWhatItsToolReads()
    {
        QFETCH(QByteArray, entry);
        QFETCH(Files, files);
        QFETCH(QString, path);
        QFETCH(QByteArray, bytes);
        const TestProject project;
        const QStringList environment{"PATH=" + project.path("../bin:") + qEnvironmentVariable("PATH")};
        setUp(project, entry, files);
        QCOMPARE(built(project, environment), "old");
        QCOMPARE(project.kiln({"build", "--json"}, environment).json()["ran"].toInt(-1), 0);

        setUp(project, entry, {{path, bytes}});

        QCOMPARE(built(project, environment), "new");
    }

    void aRelinkedModuleIsAnotherModule_data()
    {
        QTest::addColumn<QByteArray>("expression");
        QTest::newRow("require") << QByteArray("require('@studio/lib')");
        QTest::newRow("import") << QByteArray("(await import('@studio/lib')).default");
    }

    void aRelinkedModuleIsAnotherModule()
    {
        QFETCH(QByteArray, expression);
        const TestProject project;
        setUp(project, "path: 'p.js'",
              {{"processors/p.js", nodeScript(expression)},
               {"../old/index.js", "module.exports = 'old'"},
               {"../new/index.js", "module.exports = 'new'"},
               {"node_modules/@studio/readme", ""}});
        const QString link = project.path("node_modules/@studio/lib");
        QVERIFY(QFile::link("../../../old", link));
        QCOMPARE(built(project), "old");

        QVERIFY(QFile::remove(link) && QFile::link("../../../new", link));

        QCOMPARE(built(project), "new");
    }

    void checkoutsShareOnlyWhatEqualToolsBesideThemMade()
    {
        const QTemporaryDir cache;
        const TestProject first, other, twin;
        for (const TestProject *project : {&first, &other, &twin}) {
            setUp(*project, "command: ['sh', '../pack.sh', '{depfile}']",
                  {{"../pack.sh", "cat ../word; echo \"out: $(realpath ../word)\" >\"$1\""},
                   {"../word", project == &other ? "other" : "first"}});
        }

        QCOMPARE(built(first, {}, {"--shared-cache", cache.path()}), "first");
        QCOMPARE(built(other, {}, {"--shared-cache", cache.path()}), "other");
        QCOMPARE(twin.build({"--shared-cache", cache.path()}).restored, 1);
    }

    void anIncludeDeletedInMidJobIsBuiltWithout()
    {
        const TestProject project;
        setUp(project, "command: ['sh', 'a.sh', '{depfile}']",
              {{"a.sh", "cat inc/debug - 2>/dev/null; echo 'out: inc/debug' >\"$1\"; sleep 0.05; rm -f inc/debug"},
               {"inc/debug", "cheats "}});
        QCOMPARE(built(project), "a");
        QCOMPARE(project.state("a"), "built");
    }

    void whatAToolOnlyWritesIsNoInput()
    {
        const TestProject project;
        setUp(project, "command: ['sh', '-c', 'date +%N | tee -a $0 times >>runs; touch stamp; cat', 'build.log']");
        QCOMPARE(project.build().ran, 1);
        QCOMPARE(project.state("a"), "built");
    }

    void anUnusableDepfileIsAnError()
    {
        const TestProject project;
        setUp(project, "command: ['sh', 'a.sh', '{depfile}']", {{"a.sh", "cat"}});
        KILN_VERIFY_CONTAINS(built(project), "sh did not write {depfile}");
        project.writeProjectFile("a.sh", "cat; echo 'out: a.sh common.inc' >\"$1\"");
        KILN_VERIFY_CONTAINS(built(project), "The depfile names \"common.inc\", which does not exist");
        project.writeProjectFile("a.sh", "cat; : >\"$1\"");
        QCOMPARE(built(project), "a");
    }

    void aCommandGetsOnlyTheVariablesThatItDeclares()
    {
        const TestProject project;
        setUp(project, "command: ['sh', '-c', 'echo $MODE,$OTHER,$KILN_TOKEN,$LANG,$LC_ALL'], passEnvironment: "
                       "['MODE', 'KILN_TOKEN']");

        QCOMPARE(built(project, {"MODE=a", "OTHER=1", "KILN_TOKEN=secret", "LC_ALL=C"}), "a,,,C.UTF-8,");
        QCOMPARE(project.kiln({"build", "--json"}, {"MODE=a", "OTHER=2"}).json()["ran"].toInt(-1), 0);
        QCOMPARE(project.reason("a"), "the environment variable MODE changed");
        QCOMPARE(built(project, {"MODE=b"}), "b,,,C.UTF-8,");
    }

    void aNodeScriptGetsAllButKilnsSecrets()
    {
        const TestProject project;
        setUp(project, "path: 'p.js'",
              {{"processors/p.js", nodeScript("[process.env.OTHER, process.env.KILN_TOKEN].join()")}});
        QCOMPARE(built(project, {"OTHER=1", "KILN_TOKEN=secret"}), "1,");
    }

    void outputHasTheSameTextInEveryBuild()
    {
        const TestProject one, four({}, "elsewhere");
        for (const TestProject *project : {&one, &four}) {
            setUp(*project, "command: ['sh', '-c', 'echo \"$0\" >\"$0\"', '{output}']");
            for (const char *name : {"b.dat", "c.dat", "d.dat"})
                project->write(name, name);
            QVERIFY(project->build({"-j", project == &one ? "1" : "4"}).succeeded());
        }

        for (const char *name : {"a", "b", "c", "d"})
            QCOMPARE(one.output(name), four.output(name));
        QCOMPARE(four.kiln({"verify"}).exitCode, 0);
    }
};

QTEST_GUILESS_MAIN(ToolStalenessTest)
#include "tool_staleness_test.moc"
