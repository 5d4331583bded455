#include "tests/support/test_project.h"
#include "tests/ui/test_window.h"
#include "ui/context/preferences.h"
#include "ui/publish/publish_wizard.h"
#include "ui/window/appearance.h"

#include <QAbstractButton>
#include <QListWidget>
#include <QPlainTextEdit>

using namespace kiln;
using namespace kiln::test;

class PublishWizardTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromDesktop(); }

private Q_SLOTS:
    void initTestCase() { setUpApplication(); }

    void buildsAndPublishesARealGame();
    void publishesTheChosenPartsToTheChosenPlace();
    void brokenSourceStopsAtTheReview();
    void asksForTrustAndCancelsWithoutPublishing();
};

namespace {

PublishWizard *openWizard(TestWindow &window)
{
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    window.pressAndSettle("publish");
    return window.find<PublishWizard>();
}

QString verdict(const PublishWizard *wizard)
{
    return wizard->currentPage()->findChild<QLabel *>("verdict")->text();
}

void advance(TestWindow &window, const QString &button)
{
    clickButton(window.find<PublishWizard>(), button);
    window.settle();
}

void toggle(QListWidget *list, const QString &name)
{
    list->setCurrentItem(list->findItems(name, Qt::MatchExactly).value(0));
    QTest::keyClick(list, Qt::Key_Space);
}

} // namespace

void PublishWizardTest::buildsAndPublishesARealGame()
{
    KILN_REQUIRE_CORPUS();
    const TestProject project({"desktop", "android"});
    project.import(corpusPath("game"));
    project.writeProjectFile("pipeline.json", R"({"png": {"processor": "texture", "settings": {"format": "rgba8"}},
        "glb": {"processor": "copy"}, "ogg": {"processor": "copy"}, "ttf": {"processor": "copy"}})");
    const qsizetype shipped = filesBelow(corpusPath("game"), {"*.png", "*.glb", "*.ogg", "*.ttf"}).size();
    TestWindow window(project.root());

    window.pressAndSettle("buildChanged");
    QCOMPARE(window.find<QLabel>("summary")->text(), u"%1 built · 9 unhandled"_s.arg(3 * shipped));

    const PublishWizard *wizard = openWizard(window);
    advance(window, "Next");
    KILN_VERIFY_CONTAINS(verdict(wizard), "This will be version 1 of “dev”");
    QVERIFY(filesBelow(project.path("publish")).isEmpty());
    advance(window, "Publish");
    QCOMPARE(verdict(wizard), "Version 1 of “dev” is published.");
    clickButton(wizard, "Done");

    const QStringList packages = filesBelow(project.path("publish"), {"*.package"});
    QVERIFY(!packages.isEmpty());
    for (const QString &package : packages) {
        const ProgramRun listing = runProgram("tar", {"-tf", package});
        QCOMPARE(listing.errors, "");
        QCOMPARE(listing.output.count('\n'), shipped + 2);
        const ProgramRun python = runProgram("python3", {"-c", R"(
import json, sys, tarfile
tar = tarfile.open(sys.argv[1])
manifest = json.load(tar.extractfile("package.manifest"))
coin, = [r for r in manifest["resources"] if r["name"] == "models/coin"]
sys.stdout.buffer.write(tar.extractfile(coin["data"][0]).read()))",
                                                         package});
        QCOMPARE(python.errors, "");
        QCOMPARE(python.output, contents(corpusPath("game/models/coin.glb")));
    }

    wizard = openWizard(window);
    advance(window, "Next");
    QCOMPARE(verdict(wizard), "Nothing has changed since version 1 of “dev”.");
}

void PublishWizardTest::publishesTheChosenPartsToTheChosenPlace()
{
    const TestProject project({"pc"});
    project.write("a.txt", "core");
    project.writeProjectFile("packages/Extra.source/b.txt", "extra");
    const QTemporaryDir outside;
    TestWindow window(project.root());
    const PublishWizard *wizard = openWizard(window);

    toggle(window.find<QListWidget>("platforms"), "generic");
    toggle(window.find<QListWidget>("packages"), "Core");
    toggle(window.find<QListWidget>("packages"), "Extra");
    QVERIFY(!wizard->button(QWizard::NextButton)->isEnabled());
    toggle(window.find<QListWidget>("packages"), "Extra");
    typeInto(window.find<QWidget>("channel"), "../up");
    QVERIFY(!wizard->button(QWizard::NextButton)->isEnabled());
    typeInto(window.find<QWidget>("channel"), "beta");
    typeInto(wizard->findChild<QWidget *>("folder"), outside.path());
    clickButton(wizard, "Remember the channel and the folder for this project");
    advance(window, "Next");
    advance(window, "Publish");

    const QString listed = textOf(wizard->currentPage()->findChild<QTreeView *>());
    QVERIFY2(listed.startsWith("Extra | pc | ") && listed.count('\n') == 1, qPrintable(listed));
    QCOMPARE(filesBelow(outside.filePath("game/beta"), {"*.package"}).size(), 1);
    KILN_VERIFY_CONTAINS(contents(project.path("publish.json")), "beta");
}

void PublishWizardTest::brokenSourceStopsAtTheReview()
{
    const TestProject project;
    project.write("broken.png", "not a picture");
    TestWindow window(project.root());
    const PublishWizard *wizard = openWizard(window);

    advance(window, "Next");
    KILN_VERIFY_CONTAINS(wizard->currentPage()->findChild<QPlainTextEdit *>()->toPlainText(), "broken.png: error: ");
    QVERIFY(!wizard->button(QWizard::CommitButton)->isEnabled());

    project.remove("broken.png");
    advance(window, "Back");
    advance(window, "Next");
    QVERIFY(wizard->button(QWizard::CommitButton)->isEnabled());
}

void PublishWizardTest::asksForTrustAndCancelsWithoutPublishing()
{
    const TestProject project;
    project.writeProjectFile("pipeline.json", R"({"job": {"command": ["sh", "{input}", "{output}"]}})");
    project.write("a.job", "echo done > \"$1\"");
    TestWindow window(project.root());
    const PublishWizard *wizard = openWizard(window);
    advance(window, "Next");
    clickButton(window.find<QDialog>("trustDialog"), "Trust and Build");
    window.settle();

    project.write("a.job", "touch started; sleep 500");
    clickButton(wizard, "Publish");
    QVERIFY(eventually([&] { return QFileInfo::exists(project.path("started")); }));
    QCOMPARE(wizard->currentId(), PublishWizard::Publishing);
    advance(window, "Cancel");

    KILN_VERIFY_CONTAINS(verdict(wizard), "Cancelled");
    QVERIFY(filesBelow(project.path("publish")).isEmpty());
}

QTEST_MAIN(PublishWizardTest)
#include "publish_wizard_test.moc"
