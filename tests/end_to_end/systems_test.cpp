#include "core/base/chosen_programs.h"
#include "core/base/file_lock.h"
#include "core/base/files.h"
#include "core/base/installation.h"
#include "tests/support/machine.h"

#include <QSettings>
#include <QStandardPaths>
#include <QThread>

#include <thread>

using namespace kiln;
using namespace kiln::test;

#define KILN_REQUIRE_WINDOWS()                                                                                         \
    if (!disk::hasDrives)                                                                                              \
    QSKIP("Only Windows has this.")

/// Where Windows and Linux part. It runs on both.
class SystemsTest : public QObject
{
    Q_OBJECT

private:
    static void copySample(const TestProject &project) { copyTree(checkoutPath("resources/sample"), project.root()); }

private Q_SLOTS:
    void everyProcessorWorksInALongPathWithAnyLetters()
    {
        const QString part = u"Größe 陶器 & 100% "_s + QString(70, u'x');
        const TestProject project({}, QStringList(4, part).join(u'/'));
        QVERIFY(project.root().size() > 260);
        copySample(project);
        project.import(project.sourceFile("sounds"), "音/ü");
        const auto kiln = [&](const QStringList &arguments) {
            return runProgram(companionProgram("kiln"), arguments + QStringList{"--json", "-p", project.root()});
        };

        const ProgramRun published = kiln({"publish", "-t", "web"});

        QVERIFY2(published.exitCode == 0, published.transcript());
        QCOMPARE(published.json()["diagnostics"].toArray(), QJsonArray());
        QVERIFY(!published.output.contains('\r'));
        QCOMPARE(kiln({"build", "-t", "web"}).json()["ran"], 0);
        const QString package = filesBelow(project.path("publish"), {"*.package"}).first();
        QCOMPARE(kiln({"inspect", package}).exitCode, 0);
        QCOMPARE(kiln({"clean", "--cache"}).exitCode, 0);
    }

    void checkoutWithCrLfBuildsTheSame()
    {
        const TestProject plain, converted;
        copySample(plain);
        copySample(converted);
        int count = 0;
        for (const QString &file : filesBelow(converted.root())) {
            // Git's own test for text. What is only copied is not parsed, and keeps its line ends.
            QByteArray bytes = contents(file);
            if (!bytes.contains('\0')
                && !(file.contains(".source/") && (file.endsWith(".json") || file.endsWith(".txt")))) {
                QVERIFY(writeFile(file, bytes.replace("\n", "\r\n")));
                ++count;
            }
        }
        QCOMPARE_GT(count, 20);

        for (const TestProject *project : {&plain, &converted})
            QVERIFY(project->build({"-t", "web"}).succeeded());

        for (const QString &index : filesBelow(plain.root(), {"package.index"}))
            QCOMPARE(contents(converted.root() + index.sliced(plain.root().size())), contents(index));
    }

    void namesThatWindowsCannotHoldGetAWarning()
    {
        if (disk::hasDrives)
            QSKIP("They cannot be made here.");
        const TestProject project;
        const QStringList refused{"aux.txt",    "Com1.web.txt", "a:b.txt",   "why?.txt",
                                  "end./a.txt", "nul/a.txt",    "gap /a.txt"};
        for (const QString &name : refused + QStringList{"auxiliary.txt", "com0.txt", "console/a.aux.txt"})
            project.write(name, "text");

        const BuildRun run = project.build();

        QVERIFY(run.succeeded());
        QCOMPARE(run.messages.count("Windows cannot hold this name"), refused.size());
    }

    void projectIsNamedInAnySpelling()
    {
        KILN_REQUIRE_WINDOWS();
        const TestProject project;
        project.write("a.txt", "text");
        KILN_BUILD(project);

        for (const QString &spelling :
             {QDir::toNativeSeparators(project.root()) + '\\', project.root().toUpper(), project.root().toLower()}) {
            const ProgramRun run = runProgram(companionProgram("kiln"), {"build", "--json", "-p", spelling});
            QVERIFY2(run.exitCode == 0, run.transcript());
            QCOMPARE(run.json()["ran"].toInt() + run.json()["restored"].toInt(), 0);
        }
    }

    void renamingWaitsForAFileThatIsHeld()
    {
        const QTemporaryDir folder;
        const QString file = folder.filePath("held");
        QVERIFY(writeFile(file, "old"));
        // On Windows, Qt does not let others delete what it has open.
        QFile holder(file);
        QVERIFY(holder.open(QIODevice::ReadOnly));
        const std::jthread scanner([&] {
            QThread::msleep(100);
            holder.close();
        });

        QVERIFY(writeFile(file, "new", AtomicFile::Durability::Synced));

        QCOMPARE(contents(file), "new");
    }

    void locksExcludeOthersUntilTheyEnd()
    {
        const QTemporaryDir folder;
        for (const QString &path : {folder.filePath("lock"), folder.path()}) {
            const auto giveUp = [](const QString &) { return false; };
            std::optional first(FileLock::acquire(path, giveUp));
            QVERIFY(*first);
            QVERIFY(!FileLock::acquire(path, giveUp));
            first.reset();
            QVERIFY(FileLock::acquire(path, giveUp));
        }
    }

    void batchFilesAreFoundAndNamesStayNames()
    {
        KILN_REQUIRE_WINDOWS();
        const TestProject project;
        const QStringList names{"plain", "a&echo x&b", "100%PATH%", "two words (2)", "up^down!"};
        for (const QString &name : names)
            project.write(name + ".txt", name.toUtf8());
        project.writeProjectFile("tools/keep.cmd", "@copy /b %1 %2 >nul\r\n");
        project.writeProjectFile("pipeline.json", R"({"txt": {"command": ["tools\\keep", "{input}", "{output}"]}})");

        KILN_BUILD(project);

        for (const QString &name : names)
            QCOMPARE(project.output(name), name.toUtf8());

        project.writeProjectFile("pipeline.json",
                                 R"({"txt": {"command": ["cmd", "/c", "copy", "{input}", "{output}"]}})");
        const BuildRun direct = project.build();
        QCOMPARE(direct.failed, 3);
        QCOMPARE(direct.messages.count("cmd.exe would take"), 3);
    }

    void nodeProcessorIsTrackedAndEndsWithAllThatItStarted()
    {
        if (QStandardPaths::findExecutable("node").isEmpty() && disk::hasDrives)
            QSKIP("There is no Node for Windows here.");
        const TestProject project;
        project.write("ä.txt", "text");
        project.writeProjectFile("pipeline.json", R"({"txt": {"path": "wrap.js"}})");
        project.writeProjectFile("processors/mark.js", "exports.mark = '1';");
        project.writeProjectFile("processors/wrap.js", R"js(
            const fs = require('fs');
            const beat = "setInterval(() => require('fs').appendFileSync(process.argv[1], '.'), 20)";
            const heart = require('path').join(__dirname, '../heart');
            process.on('message', async ({ type, data }) => {
                if (type !== 2) return;
                require('child_process').spawn(process.execPath, ['-e', beat, heart], { stdio: 'ignore' });
                while (!fs.existsSync(heart)) await new Promise((resume) => setTimeout(resume, 20));
                fs.writeFileSync(data.targetPath + '.txt', require('./mark.js').mark + fs.readFileSync(data.sourcePath));
                process.send({ type: 3, data: { success: true, outputs: [data.targetPath + '.txt'] } });
            });)js");

        KILN_BUILD(project);

        QCOMPARE(project.output("ä"), "1text");
        QVERIFY(QTest::qWaitFor(
            [&] {
                const qint64 beats = QFileInfo(project.path("heart")).size();
                QThread::msleep(300);
                return QFileInfo(project.path("heart")).size() == beats;
            },
            60'000));
        QCOMPARE(project.state("ä"), "built");
        project.writeProjectFile("processors/mark.js", "exports.mark = '2';");
        KILN_VERIFY_CONTAINS(project.reason("ä"), "processors/mark.js");
    }

    void watchSeesSavesNewFoldersAndConfiguration()
    {
        const TestProject project;
        project.write("a.txt", "one");
        QProcess watch;
        startKiln(watch, project, {"watch"});
        const auto ending = qScopeGuard([&] {
            watch.kill();
            watch.waitForFinished();
        });
        const auto ships = [&](const QString &resource, const QByteArray &text, const QString &platform = "generic") {
            return QTest::qWaitFor(
                [&] {
                    const auto bytes = readFile(project.outputFiles(resource, platform).value(0));
                    return bytes && *bytes == text;
                },
                60'000);
        };
        QVERIFY(ships("a", "one"));

        project.write("a.txt", "two");
        QVERIFY(ships("a", "two"));
        project.writeProjectFile("packages/More.source/b.txt", "three");
        QVERIFY(ships("More:b", "three"));
        project.writeProjectFile("packages/More.source/b.txt", "four");
        QVERIFY(ships("More:b", "four"));
        project.writeProjectFile("platform.json", R"(["web"])");
        QVERIFY(ships("a", "two", "web"));
    }

    void buildWithNothingToDoLoadsNoProcessor()
    {
        if (QSysInfo::kernelType() != "linux")
            QSKIP("Only Linux's loader tells what it loads.");
        const TestProject project;
        copySample(project);
        const auto loads = [&] { return project.kiln({"build", "-t", "web"}, {"LD_DEBUG=files"}).errors; };

        QVERIFY(loads().contains("libQt6Gui"));
        const QByteArray idle = loads();

        for (const char *library : {"libQt6Gui", "libhwy", "libshaderc", "libassimp", "libsndfile", "libfreetype"})
            QVERIFY2(!idle.contains(library), library);
    }

    void blenderIsFoundWhereItsInstallerPutsIt()
    {
        const QTemporaryDir programs;
        for (const char *version : {"4.2", "4.10", "3.6"})
            QVERIFY(writeFile(programs.filePath(u"Blender Foundation/Blender %1/blender.exe"_s.arg(version)), ""));
        const QByteArray path = qgetenv("PATH");
        const auto restoring = qScopeGuard([&] { qputenv("PATH", path); });
        qputenv("PATH", programs.path().toUtf8());
        qputenv("ProgramFiles", programs.path().toUtf8());
        qunsetenv("KILN_BLENDER");
        QSettings::setDefaultFormat(QSettings::IniFormat);
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, programs.path());

        QCOMPARE(blenderCommand(), programs.filePath("Blender Foundation/Blender 4.10/blender.exe"));
    }
};

QTEST_GUILESS_MAIN(SystemsTest)
#include "systems_test.moc"
