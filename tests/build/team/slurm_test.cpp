#include "tests/build/team/servers.h"

#include <csignal>

using namespace kiln;
using namespace kiln::test;

class SlurmTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase();

    void buildWithAKilledTaskEqualsALocalOne();
    void splitsByRecordedCostAndCollectsDiagnostics();
    void cancellingCancelsTheArray_data();
    void cancellingCancelsTheArray();
    void saysWhyItWaitsAndStopsIfItCanNeverStart();
    void tasksGetTheirMemoryAndLittleOfTheEnvironment();
    void refusalsSayWhy();

private:
    std::optional<Slurm> m_slurm;
};

namespace {

/// A job that has its task's number and process, which Kiln passes to no command, from the worker that started it.
QByteArray inTask(const QByteArray &script)
{
    return R"sh(eval "$(tr '\0' '\n' < /proc/$PPID/environ | grep -E '^SLURM_(TASK_PID|ARRAY_TASK_ID)=')"; )sh"
           + script;
}

} // namespace

void SlurmTest::initTestCase()
{
    if (const QString obstacle = Slurm::isolateNetwork(); !obstacle.isEmpty()) {
        QVERIFY2(qgetenv("CI") != "true", qPrintable(obstacle));
        QSKIP(qPrintable(obstacle));
    }
    m_slurm.emplace();
}

void SlurmTest::buildWithAKilledTaskEqualsALocalOne()
{
    const auto fill = [](const TestProject &project) {
        makeSample(project);
        QByteArray pipeline = contents(project.path("pipeline.json"));
        pipeline.insert(pipeline.indexOf('{') + 1, R"("job": {"command": ["sh", "{input}"]},)");
        project.writeProjectFile("pipeline.json", pipeline);
        project.write("fatal.job",
                      inTask("[ -z \"$SLURM_TASK_PID\" ] || { kill -9 $SLURM_TASK_PID; sleep 60; }; echo alive"));
    };
    const Nginx nginx;
    const TestProject local;
    const TestProject project({}, "Zoë's 100% $(id)/game");
    fill(local);
    fill(project);
    const BuildRun expected = local.build();

    const BuildRun run = project.build({"--slurm", "3", "--shared-cache", nginx.writerUrl()});

    QVERIFY2(run.succeeded(), qUtf8Printable(run.messages));
    QCOMPARE(run.json["slurm"]["tasks"], 3);
    QCOMPARE(run.json["slurm"]["lost"], 1);
    KILN_VERIFY_CONTAINS(run.messages, "was lost");
    QCOMPARE_GT(run.json["slurm"]["ran"].toInt(), 0);
    QCOMPARE_GE(run.json["fetched"].toInt(), run.json["slurm"]["ran"].toInt());
    QCOMPARE(run.ran + run.restored, expected.ran);
    QVERIFY(targetsOf(project) == targetsOf(local));

    // Everything is in the cache now, so there is nothing to submit.
    const TestProject copy;
    fill(copy);
    QCOMPARE(copy.build({"--slurm", "3", "--shared-cache", nginx.writerUrl()}).json.value("slurm")["tasks"], 0);
    QVERIFY(targetsOf(copy) == targetsOf(local));
}

void SlurmTest::splitsByRecordedCostAndCollectsDiagnostics()
{
    const TestProject project;
    runJobsAsScripts(project);
    // By its size, the slow one would seem the cheapest.
    project.write("slow.job", "sleep 2; echo");
    project.write("quick.job", "echo");
    project.write("broken.job", "echo");
    project.write("fussy.job", "echo");
    project.write("unchanged.job", "echo");
    KILN_BUILD(project);
    const QByteArray padding = '#' + QByteArray(100'000, '-') + '\n';
    project.write("slow.job", inTask("echo task $SLURM_ARRAY_TASK_ID"));
    project.write("quick.job", padding + inTask("echo task $SLURM_ARRAY_TASK_ID"));
    project.write("broken.job", padding + "echo bad everywhere >&2; exit 1");
    project.write("fussy.job",
                  padding + inTask("[ -z \"$SLURM_TASK_PID\" ] || { echo no licence >&2; exit 1; }; echo here"));

    const BuildRun run = project.build({"--slurm", "2", "-j", "2", "--slurm-option=--partition=art"});

    QCOMPARE(run.exitCode, 1);
    QCOMPARE(run.json["slurm"]["ran"], 4);
    QCOMPARE(project.output("slow"), "task 1\n");
    QCOMPARE(project.output("quick"), "task 2\n");
    QCOMPARE(project.output("fussy"), "here\n");
    QCOMPARE(project.state("broken"), "failed");
    QCOMPARE(run.messages.count("bad everywhere"), 1);
    KILN_VERIFY_CONTAINS(run.messages, "fussy.job: warning: In Slurm task 2: ");
    KILN_VERIFY_CONTAINS(run.messages, "no licence");
    QVERIFY(!QFile::exists(project.path("database/slurm")));
}

void SlurmTest::cancellingCancelsTheArray_data()
{
    QTest::addColumn<int>("signal");
    QTest::newRow("ended") << SIGTERM;
    QTest::newRow("hung up") << SIGHUP;
}

void SlurmTest::cancellingCancelsTheArray()
{
    QFETCH(int, signal);
    const TestProject project;
    runJobsAsScripts(project);
    for (const QString name : {"a.job", "b.job"})
        project.write(name, "touch started; sleep 500");
    QProcess build;
    // Each task takes the whole node, so the second one waits.
    startKiln(build, project, {"build", "--slurm", "2", "-j", "4"});
    QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(project.path("started")), 120'000);
    KILN_VERIFY_CONTAINS(Slurm::queue(), "PENDING");

    QCOMPARE(kill(pid_t(build.processId()), signal), 0);

    QVERIFY(build.waitForFinished(120'000));
    KILN_VERIFY_CONTAINS(build.readAll(), "Cancelled");
    QTRY_COMPARE_WITH_TIMEOUT(Slurm::queue(), "", 120'000);
    QTRY_COMPARE_WITH_TIMEOUT(markedProcessCount(project), 0, 120'000);
}

void SlurmTest::saysWhyItWaitsAndStopsIfItCanNeverStart()
{
    const TestProject project;
    runJobsAsScripts(project);
    project.write("a.job", "echo");

    const BuildRun run = project.build({"--slurm", "1", "--slurm-option=--partition=short", "--slurm-option=--time=5"});

    QCOMPARE(run.exitCode, 1);
    KILN_VERIFY_CONTAINS(run.messages, "can never start (PartitionTimeLimit)");
    QCOMPARE(Slurm::queue(), "");
    QCOMPARE(project.state("a"), "new");

    QProcess build;
    startKiln(build, project, {"build", "--slurm", "1", "--slurm-option=--hold"});
    QVERIFY(waitForOutput(build, "is pending. Slurm's reason: JobHeld"));
    const QString job = runProgram("squeue", {"--noheader", "--format=%F"}).output.trimmed();
    QCOMPARE(runProgram("scontrol", {"release", job}).transcript(), "");
    QVERIFY(build.waitForFinished(120'000));
    QCOMPARE(project.state("a"), "built");
}

void SlurmTest::tasksGetTheirMemoryAndLittleOfTheEnvironment()
{
    const Nginx nginx;
    const TestProject project;
    project.writeProjectFile("pipeline.json",
                             R"({"job": {"command": ["sh", "{input}"], "passEnvironment": ["LICENCE"]}})");
    const auto taskEnvironment = [&](const QStringList &variables) {
        project.write("a.job", "echo " + variables.join(u' ').toUtf8());
        const ProgramRun run = project.kiln({"build", "--json", "--slurm", "1", "--memory", "1GiB"},
                                            variables
                                                + QStringList{"AWS_KEY=private", "LICENCE=seat", "KILN_TOKEN=s3cret",
                                                              "KILN_SHARED_CACHE=" + nginx.writerUrl()});
        const bool cameBack = run.exitCode == 0 && run.json().value("fetched") == 1;
        return cameBack ? m_slurm->lastTaskEnvironment() : QByteArray("failed: " + run.transcript());
    };

    const QByteArray usual = taskEnvironment({});
    KILN_VERIFY_CONTAINS(usual, "LICENCE=seat\n");
    KILN_VERIFY_CONTAINS(usual, "SLURM_MEM_PER_NODE=1536\n");
    QVERIFY2(!usual.contains("private") && !usual.contains("s3cret"), usual);

    const QByteArray all = taskEnvironment({"SBATCH_EXPORT=ALL", "SBATCH_MEM_PER_NODE=2000"});
    KILN_VERIFY_CONTAINS(all, "AWS_KEY=private\n");
    KILN_VERIFY_CONTAINS(all, "SLURM_MEM_PER_NODE=2000\n");
    QVERIFY2(!all.contains("s3cret"), all);
}

void SlurmTest::refusalsSayWhy()
{
    const TestProject project;
    runJobsAsScripts(project);
    project.write("a.job", "echo");

    const BuildRun refused = project.build({"--slurm", "2", "--slurm-option=--partition=none"});
    QCOMPARE(refused.exitCode, 1);
    KILN_VERIFY_CONTAINS(refused.messages, "invalid partition");
    KILN_VERIFY_CONTAINS(project.kiln({"build", "--slurm", "2"}, {"PATH=" + project.root()}).errors,
                         "\"sbatch\" was not found");
    KILN_VERIFY_CONTAINS(project.build({"--slurm", "2", "--shared-cache", project.path("no/cache")}).messages,
                         "Nothing was submitted");
    QCOMPARE(project.build({"--slurm", "0"}).exitCode, 2);
    QCOMPARE(project.build({"--slurm", "2", "--shared-cache", "cache", "--shared-cache-read-only"}).exitCode, 2);
    QCOMPARE(project.state("a"), "new");
}

QTEST_GUILESS_MAIN(SlurmTest)
#include "slurm_test.moc"
