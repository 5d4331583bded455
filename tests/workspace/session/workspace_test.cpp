#include "core/workspace/session/workspace.h"
#include "tests/support/test_project.h"

#include <QSignalSpy>

using namespace kiln;
using namespace kiln::test;

namespace {

template <typename T>
T await(Workspace &workspace, const QFuture<T> &future)
{
    if (!QTest::qWaitFor([&] { return !workspace.isBusy(); }, 120'000))
        qFatal("The workspace stayed busy");
    return future.result();
}

} // namespace

class WorkspaceTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void showsTheLastKnownStateThenChecksTheDisk()
    {
        TestProject project;
        project.writeProjectFile("pipeline.json", "{txt: {command: ['sh', '-c', 'echo remember this >&2; cat']}}");
        project.write("a.txt", "a");
        KILN_BUILD(project);
        project.write("a.txt", "edited");

        Workspace workspace(project.root());
        QSignalSpy snapshots(&workspace, &Workspace::snapshotChanged);
        QTRY_COMPARE(snapshots.size(), 2);

        const auto remembered = snapshots[0][0].value<SnapshotPtr>();
        QVERIFY(!remembered->isChecked);
        QCOMPARE(remembered->targets.at(0).rows.at(0).state, State::Built);
        QCOMPARE(remembered->targets.at(0).rows.at(0).built->unpack().log, "remember this");
        QCOMPARE(workspace.snapshot()->targets.at(0).rows.at(0).state, State::Stale);
    }

    void buildsOnlyTheSelectionAndSeesOtherKilnsWork()
    {
        TestProject project{{"ps3"}};
        project.write("a.txt", "a");
        project.write("b.txt", "b");
        Workspace workspace(project.root());
        QSignalSpy changes(&workspace, &Workspace::rowsChanged);

        QCOMPARE(
            await(workspace, workspace.build({.platforms = {"ps3"}, .sources = {"packages/Core.source/b.txt"}})).ran,
            1);

        const RowChange change = changes.at(0).at(0).value<QList<RowChange>>().at(0);
        QCOMPARE(workspace.snapshot()->targets.at(change.target).platform, "ps3");
        QCOMPARE(change.value.name, "b");
        QCOMPARE(project.state("b"), "new");
        KILN_BUILD(project);
        const BuildReport again = await(workspace, workspace.build({}));
        QCOMPARE(again.ran + again.restored, 0);
    }

    void runsNoScriptWithoutTrustAndCancelsOneThatHangs()
    {
        TestProject project;
        project.writeProjectFile("pipeline.json",
                                 "{txt: {command: ['sh', '-c', 'touch ran; echo started >&2; sleep 300']}}");
        project.write("a.txt", "a");
        Workspace workspace(project.root());

        QCOMPARE(await(workspace, workspace.build({.runScripts = false})).untrustedScripts.size(), 1);
        QVERIFY(!QFile::exists(project.path("ran")));

        connect(&workspace, &Workspace::logged, &workspace, &Workspace::cancel);
        QVERIFY(await(workspace, workspace.publish({})).build.cancelled);
        QVERIFY(QFile::exists(project.path("ran")) && !QFile::exists(project.path("publish")));
    }
};

QTEST_GUILESS_MAIN(WorkspaceTest)
#include "workspace_test.moc"
