#include "core/build/engine/engine.h"
#include "core/build/link/linker.h"
#include "core/build/store/object_store.h"
#include "core/processors/copy/copy_processor.h"
#include "tests/support/test_project.h"

using namespace kiln;
using namespace kiln::test;

namespace {

/// A project of plain copies, surveyed and built in this process.
class Bench : public TestProject
{
public:
    Bench() : TestProject({"ps3", "web"}), m_engine(root(), {std::make_shared<CopyProcessor>()}, Folders(root())) {}

    Survey &survey()
    {
        m_survey = std::move(*m_engine.survey({}, Database::Access::Read, {}));
        return *m_survey;
    }

    BuildReport buildHere(const BuildRequest &request = {})
    {
        m_survey.reset();
        return m_engine.build(*m_engine.lock({}), request, {}, {}).report;
    }

    /// "a.txt:generic+web" for each job.
    QStringList jobs(const BuildRequest &request = {})
    {
        QStringList jobs;
        for (const Job &job : planJobs(survey().plans, request))
            jobs.append(QString::fromStdString(job.file->path) + ':'
                        + m_survey->project.platforms.namesOf(job.platforms).join('+'));
        jobs.sort();
        return jobs;
    }

    /// The file that a reference means from Core on a platform, or else the error.
    QString resolve(const QString &reference, const QString &platform = "generic", const QString &impliedType = {})
    {
        const SourceIndex &index = *survey().index;
        const auto from = std::ranges::find(index.targets, std::pair(u"Core"_s, platform), &TargetContents::name);
        const auto found = resolveReference(index, *from, reference, impliedType);
        return found ? found->target->package.name + ':' + QString::fromStdString(found->resource->file->path)
                     : found.error().message;
    }

private:
    Engine m_engine;
    std::unique_ptr<Survey> m_survey;
};

} // namespace

class PlannerTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void platformsShareAJobUnlessTheyHaveAVariant()
    {
        Bench bench;
        bench.write("a.txt", "a");
        bench.write("a.ps3.txt", "console");

        QCOMPARE(bench.jobs(), QStringList({"a.ps3.txt:ps3", "a.txt:generic+web"}));
        QCOMPARE(bench.jobs({.platforms = {"web"}}), QStringList{"a.txt:web"});
    }

    void onlyWhatChangedIsPlanned()
    {
        Bench bench;
        bench.write("a.txt", "a");
        bench.write("b.txt", "b");
        QCOMPARE(bench.buildHere().ran, 2);
        QCOMPARE(bench.jobs(), QStringList());

        bench.write("a.txt", "a");
        bench.write("b.web.txt", "browser");

        QCOMPARE(bench.jobs(), QStringList{"b.web.txt:web"});
        QCOMPARE(bench.jobs({.force = true}).size(), 3);
    }

    void damagedOutputIsPlannedForItsPlatformAlone()
    {
        Bench bench;
        bench.write("a.txt", "a");
        bench.buildHere();

        QVERIFY(writeFile(bench.outputFiles("a", "ps3").first(), "b"));

        QCOMPARE(bench.jobs(), QStringList{"a.txt:ps3"});
    }

    void linkerPrefersExactTagsAndItsOwnPackage()
    {
        Bench bench;
        for (const char *name : {"crate.hd.txt", "sign.txt", "sign.hd.txt", "sign.ps3.txt"})
            bench.write(name, "");
        for (const char *name : {"sign.txt", "far.txt"})
            bench.writeProjectFile(u"packages/More.source/"_s + name, "");

        QCOMPARE(bench.resolve("crate"), "Core:crate.hd.txt");
        QCOMPARE(bench.resolve("sign"), "Core:sign.txt");
        QCOMPARE(bench.resolve("sign", "ps3"), "Core:sign.ps3.txt");
        QCOMPARE(bench.resolve("sign.hd"), "Core:sign.hd.txt");
        QCOMPARE(bench.resolve("More:sign"), "More:sign.txt");
        QCOMPARE(bench.resolve("far"), "More:far.txt");
    }

    void linkerSaysWhyNothingFits()
    {
        Bench bench;
        bench.write("menu.txt", "");
        bench.write("menu.json", "");

        KILN_VERIFY_CONTAINS(bench.resolve("menu"), "could mean");
        QCOMPARE(bench.resolve("menu", "generic", "json"), "Core:menu.json");
        KILN_VERIFY_CONTAINS(bench.resolve("Menu.txt"), "Use the same letter case");
        KILN_VERIFY_CONTAINS(bench.resolve("mneu"), "Did you mean \"menu\"?");
    }

    void storeKeepsEachContentOnceAndNeverTheSource()
    {
        const QTemporaryDir folder;
        QVERIFY(makeFolder(folder.filePath("store")));
        const ObjectStore store(folder.filePath("store"));
        const auto add = [&](const QByteArray &bytes, const Digest &source = {}) {
            return writeFile(folder.filePath("output"), bytes)
                       ? *store.add(folder.filePath("output").toStdString(), source)
                       : Content();
        };

        QCOMPARE(add("one"), (Content{Digest::of("one"), 3}));
        add("one");
        add("two", Digest::of("two"));

        QCOMPARE(filesBelow(folder.filePath("store")).size(), 1);
        QCOMPARE(contents(QString::fromStdString(store.fileOf(Digest::of("one")))), "one");
    }
};

QTEST_GUILESS_MAIN(PlannerTest)
#include "planner_test.moc"
