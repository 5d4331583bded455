#include "core/base/files.h"
#include "tests/support/machine.h"
#include "tests/ui/test_window.h"
#include "ui/context/preferences.h"
#include "ui/models/problem_model.h"
#include "ui/panels/problem_list.h"
#include "ui/publish/export_dialog.h"
#include "ui/publish/picture_pair.h"
#include "ui/publish/publish_wizard.h"
#include "ui/publish/versions_dialog.h"
#include "ui/window/appearance.h"

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QInputDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QSpinBox>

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
    void reviewsAnUpdateAndRollsItBack();
    void overBudgetStopsAtTheReview();
    void publishesNothingThatWasNotReviewed();
    void savesAPresetWhoseCommandDoesTheSame();
    void annotatesPromotesAndPrunesVersions();
    void listsWarningsByCauseAndAdmitsThem();
    void asksBeforeTheFirstUploadAndEndsOnTheAddress();
    void aCancelledUploadGoesOnFromVersions();
    void exportsToAFolder();
};

namespace {

PublishWizard *openWizard(TestWindow &window)
{
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    window.pressAndSettle("publish");
    auto *wizard = window.find<PublishWizard>();
    for (const auto *view : wizard->findChildren<QTreeView *>())
        new QAbstractItemModelTester(view->model(), view->model());
    return wizard;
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

QString messages(const PublishWizard *wizard)
{
    const auto *list = wizard->currentPage()->findChild<ProblemList *>();
    if (!list->isVisible() || !eventually([&] { return list->model()->rowCount() > 0; }))
        return {};
    return textOf(list->view());
}

QString command(const PublishWizard *wizard)
{
    return wizard->currentPage()->findChild<QLineEdit *>("command")->text();
}

/// The rows below the first platform's first package.
QString firstChanges(const PublishWizard *wizard)
{
    const auto *view = wizard->currentPage()->findChild<QTreeView *>();
    return textOf(view, view->model()->index(0, 0, view->model()->index(0, 0)));
}

void paint(const TestProject &project, QColor colour)
{
    QImage image(16, 16, QImage::Format_RGB32);
    image.fill(colour);
    QVERIFY(image.save(project.sourceFile("brick.png")));
}

/// The colours of the textures that the review shows, before and after.
QString colours(const PublishWizard *wizard)
{
    const auto *pair = wizard->currentPage()->findChild<PicturePair *>();
    const auto &[before, after] = pair->pictures();
    if (!pair->isVisible() || !eventually([&] { return !pair->pictures()[1].caption.isEmpty(); }))
        return {};
    return before.image.pixelColor(8, 8).name() + ' ' + after.image.pixelColor(8, 8).name();
}

/// Waits for `count` versions, and clicks the one in `row`.
void selectVersion(TestWindow &window, int count, int row)
{
    auto *list = window.view("Versions");
    QVERIFY(eventually([&] { return list->model()->rowCount() == count; }));
    clickRow(list, list->model()->index(row, 0));
}

const QMessageBox *awaitQuestion(const QWidget *parent)
{
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    if (!eventually([&] { return parent->findChild<QMessageBox *>() != nullptr; }))
        qFatal("No question came.");
    return parent->findChild<QMessageBox *>();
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
    KILN_VERIFY_CONTAINS(verdict(wizard), "This starts a new history.");
    QVERIFY(filesBelow(project.path("publish")).isEmpty());
    advance(window, "Publish");
    KILN_VERIFY_CONTAINS(verdict(wizard), "Version 1 of “dev” is published.");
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
    KILN_VERIFY_CONTAINS(verdict(wizard), "Nothing has changed since version 1 of “dev”.");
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
    clickButton(wizard, "Remember the channel, the folder, patches and copies for this project");
    advance(window, "Next");
    advance(window, "Publish");

    const QString listed = textOf(wizard->currentPage()->findChild<QTreeView *>());
    QVERIFY2(listed.startsWith("pc ") && listed.count('\n') == 1, qPrintable(listed));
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
    KILN_VERIFY_CONTAINS(messages(wizard), " | broken.png");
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

void PublishWizardTest::reviewsAnUpdateAndRollsItBack()
{
    const TestProject project;
    project.writeProjectFile("pipeline.json",
                             R"({png: {processor: "texture", type: "texture", settings: {format: "bc1"}},
        txt: {processor: "copy"}})");
    project.write(holdable("<b>old.txt"), "old");
    paint(project, Qt::red);
    QVERIFY(project.publish().succeeded());
    const auto first = latestPackages(project);
    project.remove(holdable("<b>old.txt"));
    paint(project, Qt::blue);
    TestWindow window(project.root());
    const PublishWizard *wizard = openWizard(window);
    QCOMPARE(namelessControls(*wizard), "");

    QTest::keyClick(window.find<QSpinBox>("patches"), Qt::Key_Up);
    advance(window, "Next");
    KILN_VERIFY_CONTAINS(firstChanges(wizard),
                         holdable(" | brick.png changed\n<b>old.txt | removed |  | −3 B | its source is gone\n"));
    QCOMPARE(colours(wizard), "#ff0000 #0000ff");
    const QString foreseen = verdict(wizard);
    typeInto(window.find<QWidget>("notes"), "It's blue");
    advance(window, "Publish");

    const QJsonValue second = history(project).value("latest");
    QCOMPARE(second["notes"], "It's blue");
    const int patchSize = second["packages"]["generic"][0]["patches"][0]["size"].toInt();
    QCOMPARE(foreseen, u"This will be version 2 of “dev”. Updating to it downloads up to %1 B."_s.arg(patchSize));
    QCOMPARE(command(wizard), "kiln publish --channel dev --patches 1 --notes 'It'\\''s blue'");
    clickButton(wizard, "Done");

    wizard = openWizard(window);
    clickButton(wizard, "Versions…");
    selectVersion(window, 2, 1);
    const auto *dialog = window.find<VersionsDialog>();
    clickButton(dialog, "Roll Back…");
    const QMessageBox *question = awaitQuestion(dialog);
    KILN_VERIFY_CONTAINS(question->text(), "Roll “dev” back to version 1?\n\nIts packages become version 3.");
    QCOMPARE(history(project).size(), 2);
    clickButton(question, "Roll Back");
    selectVersion(window, 3, 0);
    QCOMPARE(latestPackages(project), first);
    QCOMPARE(history(project).value("latest")["packages"]["generic"][0]["patches"][0]["from"],
             second["packages"]["generic"][0]["file"]);
}

void PublishWizardTest::overBudgetStopsAtTheReview()
{
    const TestProject project;
    project.writeProjectFile("publish.json", "{budgets: {Core: '10 kB'}}");
    project.write("huge.txt", QByteArray(20'000, 'h'));
    TestWindow window(project.root());
    const PublishWizard *wizard = openWizard(window);

    advance(window, "Next");

    KILN_VERIFY_CONTAINS(messages(wizard), "over its budget of 10.0 kB");
    KILN_VERIFY_CONTAINS(firstChanges(wizard), "huge.txt | added | 20.0 kB");
    QVERIFY(!wizard->button(QWizard::CommitButton)->isEnabled());
    advance(window, "Cancel");
    QVERIFY(!QFile::exists(project.path("publish")));
}

void PublishWizardTest::publishesNothingThatWasNotReviewed()
{
    const TestProject project;
    project.write("a.txt", "reviewed");
    TestWindow window(project.root());
    const PublishWizard *wizard = openWizard(window);
    advance(window, "Next");

    project.write("a.txt", "slipped in");
    advance(window, "Publish");

    KILN_VERIFY_CONTAINS(messages(wizard), "has changed since the review");
    QVERIFY(filesBelow(project.path("publish")).isEmpty());
    for (const char *button : {"Start Again", "Next", "Publish"})
        advance(window, button);
    QCOMPARE(verdict(wizard), "Version 1 of “dev” is published.");
}

void PublishWizardTest::savesAPresetWhoseCommandDoesTheSame()
{
    const TestProject project({"pc"});
    project.write("a.txt", "a");
    TestWindow window(project.root());
    const PublishWizard *wizard = openWizard(window);
    toggle(window.find<QListWidget>("platforms"), "generic");
    typeInto(window.find<QWidget>("channel"), "beta");
    clickButton(wizard, "zstd");
    const QString spelledOut = "kiln publish --channel beta --platform pc --compress zstd";
    QCOMPARE(command(wizard), spelledOut);

    typeInto(window.find<QComboBox>("preset")->lineEdit(), "PC $beta");
    advance(window, "Save Preset");
    const QString saved = command(wizard);
    QCOMPARE(saved, "kiln publish --preset 'PC $beta'");
    advance(window, "Cancel");

    const QString path = "PATH=" + QCoreApplication::applicationDirPath();
    QCOMPARE(runProgram("/bin/sh", {"-c", saved}, project.root(), {path}).exitCode, 0);
    QCOMPARE(filesBelow(project.path("publish/game/beta"), {"*.zst"}).size(), 1);
    wizard = openWizard(window);
    QTest::keyClick(window.find<QComboBox>("preset"), Qt::Key_Down);
    QCOMPARE(command(wizard), saved);
    typeInto(window.find<QComboBox>("preset")->lineEdit(), "");
    QCOMPARE(command(wizard), spelledOut);
    advance(window, "Next");
    QCOMPARE(verdict(wizard), "Nothing has changed since version 1 of “beta”.");
}

void PublishWizardTest::annotatesPromotesAndPrunesVersions()
{
    const TestProject project;
    for (const char *text : {"one", "two", "three"}) {
        project.write("a.txt", text);
        QVERIFY(project.publish().succeeded());
    }
    TestWindow window(project.root());
    window.pressAndSettle("versions");
    const auto *dialog = window.find<VersionsDialog>();

    selectVersion(window, 3, 1);
    QCOMPARE(namelessControls(*dialog), "");
    clickButton(dialog, "Edit Notes…");
    typeInto(dialog->findChild<QPlainTextEdit *>(), "<i>Stable</i>");
    clickButton(dialog->findChild<QInputDialog *>(), "OK");
    QVERIFY(eventually([&] { return textOf(window.view("Versions")).contains("<i>Stable</i>"); }));

    selectVersion(window, 3, 1);
    clickButton(dialog, "Prune Older…");
    QVERIFY(eventually([&] { return dialog->findChild<QMessageBox *>() != nullptr; }));
    QCOMPARE(history(project).size(), 3);
    clickButton(dialog->findChild<QMessageBox *>(), "Delete");
    selectVersion(window, 2, 1);
    QCOMPARE(history(project).keys(), (QStringList{"latest", "v2"}));
    QCOMPARE(filesBelow(project.path("publish"), {"*.package"}).size(), 2);

    clickButton(dialog, "Promote…");
    const auto *wizard = window.find<PublishWizard>();
    QVERIFY(!wizard->button(QWizard::NextButton)->isEnabled());
    typeInto(window.find<QWidget>("channel"), "live");
    QCOMPARE(command(wizard), "kiln promote dev live 2");
    advance(window, "Next");
    advance(window, "Publish");
    const QJsonValue live = history(project, "live").value("latest");
    QCOMPARE(live["packages"], history(project).value("v2")["packages"]);
    QCOMPARE(live["notes"], "<i>Stable</i>");
}

void PublishWizardTest::listsWarningsByCauseAndAdmitsThem()
{
    const TestProject project({"android"});
    project.write("a.andriod.txt", "a");
    project.write("b.andriod.txt", "b");
    TestWindow window(project.root());
    const PublishWizard *wizard = openWizard(window);

    for (const char *button : {"Next", "Publish"}) {
        advance(window, button);
        QVERIFY2(verdict(wizard).endsWith(" There are 2 warnings."), qPrintable(verdict(wizard)));
        QCOMPARE(messages(wizard), textOf(window.view("Problems")));
        KILN_VERIFY_CONTAINS(messages(wizard), "Did you mean \"android\"? | a.andriod.txt and 1 more");
        KILN_VERIFY_CONTAINS(wizard->currentPage()->findChild<QLabel *>("explanation")->text(), "is not a platform");
    }
}

void PublishWizardTest::asksBeforeTheFirstUploadAndEndsOnTheAddress()
{
    const TestProject project;
    project.write("a.txt", "one");
    const QTemporaryDir server;
    const QString place = server.path();
    TestWindow window(project.root());
    const PublishWizard *wizard = openWizard(window);
    typeInto(window.find<QWidget>("destination"), "s3://bucket");
    QVERIFY(!wizard->button(QWizard::NextButton)->isEnabled());
    typeInto(window.find<QWidget>("destination"), place);
    QCOMPARE(command(wizard), "kiln publish --channel dev --destination " + place + " --deploy");
    advance(window, "Next");

    advance(window, "Publish");
    KILN_VERIFY_CONTAINS(awaitQuestion(wizard)->text(), "Upload to " + place);
    clickButton(awaitQuestion(wizard), "Cancel");
    QCOMPARE(wizard->currentId(), PublishWizard::Review);
    QVERIFY(QDir(server.path()).isEmpty());
    advance(window, "Publish");
    clickButton(awaitQuestion(wizard), "Upload");
    window.settle();

    KILN_VERIFY_CONTAINS(verdict(wizard), "Version 1 of “dev” is live. A player downloads up to ");
    QCOMPARE(window.find<QLabel>("address")->text(), "Players get it from " + place + "/game.manifest");
    clickButton(wizard, "Done");

    project.write("a.txt", "two");
    wizard = openWizard(window);
    QCOMPARE(command(wizard), "kiln publish --channel dev --deploy");
    typeInto(window.find<QWidget>("channel"), "beta");
    QCOMPARE(command(wizard), "kiln publish --channel beta");
    typeInto(window.find<QWidget>("channel"), "dev");
    advance(window, "Next");
    advance(window, "Publish");
    KILN_VERIFY_CONTAINS(verdict(wizard), "Version 2 of “dev” is live. Updating to it downloads up to ");
    QCOMPARE(contents(place + "/game.manifest"), contents(project.path("publish/game/dev/game.manifest")));
}

void PublishWizardTest::aCancelledUploadGoesOnFromVersions()
{
    const TestProject project;
    const QTemporaryDir server;
    qputenv("RCLONE_CONFIG", server.filePath("rclone.conf").toUtf8());
    QVERIFY(writeFile(server.filePath("rclone.conf"), "[cdn]\ntype = alias\nremote = " + server.path().toUtf8()));
    project.writeProjectFile("publish.json", "{destinations: {dev: 'cdn:dev'}}");
    project.write("a.txt", "one");
    QVERIFY(project.publish({"--deploy"}).succeeded());
    const QByteArray live = contents(server.filePath("dev/game.manifest"));
    project.write("a.txt", QByteArray(8'000'000, 'a'));
    TestWindow window(project.root());
    const PublishWizard *wizard = openWizard(window);
    advance(window, "Next");
    advance(window, "Publish");

    qputenv("RCLONE_BWLIMIT", "50k");
    clickButton(awaitQuestion(wizard), "Upload");
    const auto *bar = wizard->currentPage()->findChild<QProgressBar *>();
    const auto *words = bar->parent()->findChild<QLabel *>();
    QVERIFY(eventually([&] { return words->text().startsWith("Uploading to cdn:dev, ") && bar->value() > 0; }));
    advance(window, "Cancel");
    qunsetenv("RCLONE_BWLIMIT");

    QCOMPARE(verdict(wizard), "Cancelled. Version 2 of “dev” is on this computer, and players do not have it yet.");
    QCOMPARE(contents(server.filePath("dev/game.manifest")), live);
    clickButton(wizard, "Done");
    window.pressAndSettle("versions");
    const auto *dialog = window.find<VersionsDialog>();
    const auto shows = [&](const QString &versions) {
        static const QRegularExpression otherColumns(uR"( \|.*)"_s);
        return eventually(
            [&] { return textOf(window.view("Versions")).remove(otherColumns).simplified() == versions; });
    };
    QVERIFY(shows("2 (not uploaded) 1 (live)"));
    clickButton(dialog, "Upload");
    QVERIFY(shows("2 (live) 1"));
    QCOMPARE(window.find<QLabel>("standing")->text(), "Version 2 is live at cdn:dev.");

    selectVersion(window, 2, 1);
    clickButton(dialog, "Roll Back…");
    clickButton(awaitQuestion(dialog), "Roll Back and Upload");
    QVERIFY(shows("3 (live) 2 1"));
    QCOMPARE(contents(server.filePath("dev/game.manifest")), contents(project.path("publish/game/dev/game.manifest")));
}

void PublishWizardTest::exportsToAFolder()
{
    const TestProject project;
    project.writeProjectFile("platform.json", "['pc', {name: 'generic', publish: false}]");
    project.write("a.txt", "generic");
    project.write("a.pc.txt", "own");
    TestWindow window(project.root());
    PublishWizard *wizard = openWizard(window);
    QCOMPARE(window.find<QListWidget>("platforms")->item(0)->checkState(), Qt::Unchecked);
    clickButton(wizard, "Export to a Folder…");
    auto *dialog = window.find<ExportDialog>();
    QCOMPARE(namelessControls(*dialog), "");
    const auto outcomeHas = [&](const char *words) {
        clickButton(dialog, "Export");
        return eventually([&] { return window.find<QLabel>("exportOutcome")->text().contains(words); });
    };
    QVERIFY(outcomeHas("1 written"));
    QCOMPARE(contents(project.path("export/Core/a.txt")), "own");

    project.write("broken.png", "?");
    QVERIFY(outcomeHas("Nothing was exported. packages/Core.source/broken.png"));
}

QTEST_MAIN(PublishWizardTest)
#include "publish_wizard_test.moc"
