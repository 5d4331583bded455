#include "core/build/engine/engine.h"
#include "tests/support/test_project.h"

#include <QThread>

using namespace kiln;
using namespace kiln::test;

namespace {

using Step = std::function<Result<QString>(ProcessContext &)>;

/// Builds .probe files in this process, with a step of the test's own. The step's text is the output.
class Probe : public Processor
{
public:
    explicit Probe(Step step) : m_step(std::move(step)) {}

    ProcessorInfo info() const override { return {.name = "probe", .extensions = {"probe", "art", "pic"}}; }
    bool runsInProcess() const override { return true; }
    qint64 estimateMemory(const QString &, qint64) const override { return qint64(1) << 30; }
    QString summarize(const QString &file) const override { return QString::number(QFileInfo(file).size()); }

    Result<void> process(ProcessContext &context) const override
    {
        if (context.source()->startsWith("broken"))
            return makeError("It is broken.");
        const auto text = context.sourcePath().endsWith(".probe") ? m_step(context) : QString();
        KILN_TRY(text);
        return context.write("out", text->toUtf8());
    }

private:
    Step m_step;
};

BuildReport build(const TestProject &project, const Step &step, const BuildRequest &request = {.jobs = 1})
{
    Engine engine(project.root(), {std::make_shared<Probe>(step)}, Folders(project.root()));
    return engine.build(*engine.lock({}), request, {}, {}).report;
}

QString messagesOf(const BuildReport &report)
{
    QStringList lines;
    for (const Diagnostic &diagnostic : report.diagnostics)
        lines += diagnostic.toString();
    return lines.join('\n');
}

const Step referToContents = [](ProcessContext &context) -> Result<QString> {
    context.refer({.text = *context.source(), .impliedType = "probe", .position = {3, 4}});
    return QString();
};

} // namespace

class ContextTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void platformsShareARunUntilTheirVariantsDiffer()
    {
        TestProject project{{"ps3", "pc"}};
        project.write("a.probe", "");
        project.write("brick.art", "generic");
        const Step step = [](ProcessContext &context) -> Result<QString> {
            return QString(*context.read(*context.variant("brick.art")));
        };
        QCOMPARE(build(project, step).ran, 2);

        project.write("brick.ps3.pic", "console");

        QCOMPARE(build(project, step).ran, 2);
        QCOMPARE(project.output("a", {}, "ps3"), "console");
        QCOMPARE(project.output("a", {}, "pc"), "generic");
    }

    void listingsFollowVariantsAndNewFiles()
    {
        TestProject project{{"ps3", "pc"}};
        for (const char *name : {"a.probe", "s/x.inc", "s/x.ps3.inc", "s/y.pc.inc", "s/deep/Z.INC", "t/z.inc"})
            project.write(name, "");
        project.writeProjectFile("packages/More.source/z.inc", "");
        const Step step = [](ProcessContext &context) -> Result<QString> {
            return context.glob("s/**/*.inc").join(' ') + " | " + context.findByName("z").join(' ');
        };
        QVERIFY(build(project, step).succeeded());
        QCOMPARE(project.output("a", {}, "ps3"),
                 "s/deep/Z.INC s/x.ps3.inc | s/deep/Z.INC t/z.inc ../More.source/z.inc");

        project.write("s/x.inc", "edited");
        QCOMPARE(build(project, step).ran, 0);
        project.write("s/new.pc.inc", "");
        QCOMPARE(build(project, step).ran, 1);
        KILN_VERIFY_CONTAINS(project.output("a", {}, "pc"), "s/new.pc.inc s/x.inc s/y.pc.inc");
    }

    void aSummaryIgnoresTheRestOfAFile()
    {
        TestProject project;
        project.write("a.probe", "");
        project.write("wall.inc", "1234");
        const Step step = [](ProcessContext &context) -> Result<QString> { return *context.summary("wall.inc"); };
        QCOMPARE(build(project, step).ran, 1);

        project.write("wall.inc", "abcd");
        QCOMPARE(build(project, step).ran, 0);
        project.write("wall.inc", "12345");
        QCOMPARE(build(project, step).ran, 1);
        QCOMPARE(project.output("a"), "5");
    }

    void oneBrokenInputIsOneErrorThatItsUsersPointAt()
    {
        TestProject project{{"ps3"}};
        project.write("skin.art", "broken");
        for (int number = 0; number < 50; ++number)
            project.write(u"model%1.probe"_s.arg(number), "");

        const BuildReport report = build(project, [](ProcessContext &context) -> Result<QString> {
            (void)context.use("skin.art");
            return makeError("Cannot decode it.", "skin.art");
        });

        QCOMPARE(report.failed, 51);
        QCOMPARE(std::ranges::count_if(report.diagnostics, &Diagnostic::isError), 1);
        QCOMPARE(messagesOf(report).count("Not built, because of the error in packages/Core.source/skin.art"), 50);
    }

    void referencesAreCheckedForEachPlatform_data()
    {
        QTest::addColumn<QString>("reference");
        QTest::addColumn<QString>("message");
        QTest::newRow("own package") << "art/Brick" << "";
        QTest::newRow("by extension") << "art/Brick.art" << "";
        QTest::newRow("other package") << "far" << "";
        QTest::newRow("named package") << "More:far.probe" << "";
        QTest::newRow("by tag") << "hello.fr" << "";
        QTest::newRow("itself") << "a" << "";
        QTest::newRow("wrong package") << "Core:far" << "no such probe";
        QTest::newRow("letter case") << "art/brick" << "is spelled \"art/Brick\"";
        QTest::newRow("slip") << "art/Brock" << "Did you mean \"art/Brick\"?";
        QTest::newRow("several") << "hello"
                                 << "could mean packages/Core.source/hello.en.art or packages/Core.source/hello.fr.art";
        QTest::newRow("one platform's") << "only" << "(On generic.)";
    }

    void referencesAreCheckedForEachPlatform()
    {
        QFETCH(QString, reference);
        QFETCH(QString, message);
        TestProject project{{"ps3"}};
        project.write("a.probe", reference.toUtf8());
        for (const char *name : {"art/Brick.art", "hello.en.art", "hello.fr.art", "only.ps3.art"})
            project.write(name, "");
        project.writeProjectFile("packages/More.source/far.art", "");

        const BuildReport report = build(project, referToContents);

        QVERIFY2(report.succeeded() == message.isEmpty(), qUtf8Printable(messagesOf(report)));
        if (message.isEmpty()) {
            KILN_VERIFY_CONTAINS(contents(project.path("packages/Core.ps3.target/package.index")),
                                 "\"uses\":[{\"package\":");
        } else {
            KILN_VERIFY_CONTAINS(messagesOf(report), "packages/Core.source/a.probe:3:4: error: ");
            KILN_VERIFY_CONTAINS(messagesOf(report), message);
        }
    }

    void aReferenceIsNoDependency()
    {
        TestProject project;
        project.write("a.probe", "b");
        QCOMPARE(build(project, referToContents).failed, 1);

        project.write("b.art", "");
        const BuildReport mended = build(project, referToContents);

        QVERIFY(mended.succeeded());
        QCOMPARE(mended.ran, 1);
    }

    void warningsReplayWithoutARun()
    {
        TestProject project;
        project.write("a.probe", "");
        const Step step = [](ProcessContext &context) -> Result<QString> {
            context.report(makeWarning("Mind this.", {}, {7, 1}));
            return QString();
        };
        QCOMPARE(build(project, step).ran, 1);

        const BuildReport again = build(project, step);

        QCOMPARE(again.ran, 0);
        QCOMPARE(messagesOf(again), "packages/Core.source/a.probe:7:1: warning: Mind this.");
    }

    void jobsAreAdmittedByMemory()
    {
        TestProject project;
        for (int number = 0; number < 8; ++number)
            project.write(u"huge%1.probe"_s.arg(number), "");
        std::atomic<int> running = 0, finished = 0;
        std::atomic<bool> sawTwo = false, sawMore = false;
        const Step step = [&](ProcessContext &) -> Result<QString> {
            if (++running > 2)
                sawMore = true;
            for (int waited = 0; waited < 5000 && !sawTwo; ++waited, QThread::msleep(1))
                if (running == 2)
                    sawTwo = true;
            QThread::msleep(20);
            --running;
            ++finished;
            return QString();
        };

        QVERIFY(build(project, step, {.jobs = 8, .memoryLimit = qint64(5) << 29}).succeeded());

        QCOMPARE(finished, 8);
        QVERIFY(sawTwo);
        QVERIFY(!sawMore);
    }
};

QTEST_GUILESS_MAIN(ContextTest)
#include "context_test.moc"
