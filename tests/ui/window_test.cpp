#include "tests/support/test_project.h"
#include "tests/ui/test_window.h"
#include "ui/context/preferences.h"
#include "ui/models/state_look.h"
#include "ui/window/appearance.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDesktopServices>
#include <QDockWidget>
#include <QHeaderView>
#include <QListWidget>
#include <QMessageBox>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QSettings>

using namespace kiln;
using namespace kiln::test;
using enum ResourceColumn;

class WindowTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromDesktop(); }

public Q_SLOTS:
    void noteOpened(const QUrl &url) { m_opened = url.toLocalFile(); }

private Q_SLOTS:
    void initTestCase();
    void init() { QSettings().clear(); }

    void welcomePageMakesOpensAndRemembersProjects();
    void droppedFolderOpens();
    void editShowsStaleWithItsReasonAndRebuildsAlone();
    void showsTheLastKnownStateBeforeTheDisk();
    void buildsRebuildsAndCleansTheSelection();
    void treeShowsEachAssetOnce();
    void problemsOfferTheirFixes();
    void detailsSayWhichFileEachPlatformGets();
    void scriptsRunOnlyOnceTrusted();
    void logIsLiveFilteredAndKeptAcrossRestarts();
    void cancelStopsARunningProcessor();
    void brokenConfigurationNamesItsPlace();
    void searchKeepsTheUsersPlace();
    void thumbnailsShareTheTreesSelection();
    void problemsAreGroupedOpenedAndCopied();
    void unhandledTypeGetsTheBuiltInThatFits();
    void namesAreNeverRichText();
    void docksRememberTheirPlaces();
    void everyControlHasAnAccessibleName();
    void tabReachesEveryButton();

private:
    QString m_opened;
};

namespace {

/// Builds .job files by running them as shell scripts.
void useShellJobs(const TestProject &project)
{
    project.writeProjectFile("pipeline.json", R"({"txt": {"processor": "copy"},
        "job": {"command": ["sh", "{input}", "{output}"], "extension": "txt"}})");
}

void choose(QComboBox *box, const QString &text)
{
    box->setFocus();
    QTest::keyClick(box, Qt::Key_Home);
    for (int step = 0; step < box->findText(text); ++step)
        QTest::keyClick(box, Qt::Key_Down);
    QCOMPARE(box->currentText(), text);
}

QByteArray pngOf(const QColor &color)
{
    QImage image(8, 8, QImage::Format_RGB32);
    image.fill(color);
    QTemporaryDir folder;
    image.save(folder.filePath("image.png"));
    return contents(folder.filePath("image.png"));
}

} // namespace

void WindowTest::initTestCase()
{
    setUpApplication();
    QDesktopServices::setUrlHandler("file", this, "noteOpened");
}

void WindowTest::welcomePageMakesOpensAndRemembersProjects()
{
    const QTemporaryDir folder;
    TestWindow window;
    QCOMPARE(window.windowTitle(), "Kiln");
    QVERIFY(!window.find<QAction>("buildChanged")->isEnabled());
    const auto create = [&](const QString &choice, const QString &name) {
        clickButton(&window, choice);
        const QWidget *dialog = QApplication::activeModalWidget();
        typeInto(dialog->findChild<QWidget *>("name"), name);
        typeInto(dialog->findChild<QWidget *>("folder"), folder.path());
        clickButton(dialog, "Create");
        window.settle();
    };

    create("New Project…", "Zoë's ゲーム");
    QCOMPARE(window.windowTitle(), "Zoë's ゲーム — Kiln");
    QVERIFY(QFileInfo::exists(folder.filePath("Zoë's ゲーム/packages/Core.source")));
    window.context().close();
    create("Try the Sample…", "sample");
    QCOMPARE(window.state("Core/android/textures/brick.android.png"), "New");
    window.context().close();

    auto *recent = window.find<QListWidget>("recentProjects");
    QCOMPARE(recent->count(), 2);
    clickRow(recent, recent->model()->index(1, 0));
    QCOMPARE(window.context().root(), folder.filePath("Zoë's ゲーム"));
}

void WindowTest::droppedFolderOpens()
{
    const TestProject project;
    TestWindow window;
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(project.root() + '/')});
    QDragEnterEvent enter({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent drop({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});

    QApplication::sendEvent(window.windowHandle(), &enter);
    QApplication::sendEvent(window.windowHandle(), &drop);

    QCOMPARE(window.context().root(), project.root());
}

void WindowTest::editShowsStaleWithItsReasonAndRebuildsAlone()
{
    const TestProject project({"pc"});
    project.write("notes/a.txt", "one");
    project.write("notes/b.txt", "three");
    TestWindow window(project.root());
    QCOMPARE(window.state("Core/pc/notes/a.txt"), "New");

    QTest::keyClick(&window, Qt::Key_B, Qt::ControlModifier);
    window.settle();
    QCOMPARE(window.state("Core"), "Built");
    QCOMPARE(window.cell("Core/pc/notes", Type), "2 items");
    QCOMPARE(window.cell("Core/pc/notes", Size), "8 B");
    QCOMPARE(window.cell("Core", Size), "16 B");
    window.pressAndSettle("buildChanged");
    QCOMPARE(window.announcement(), "Everything is up to date.");

    window.click("Core/pc/notes/a.txt");
    project.write("notes/a.txt", "two");
    window.pressAndSettle("refresh");
    QCOMPARE(window.state("Core/pc/notes/a.txt"), "Stale");
    QCOMPARE(window.cell("Core/pc/notes/a.txt", Reason), "the source changed");
    QCOMPARE(window.cell("Core/pc", Reason), "1 stale");
    QCOMPARE(window.find<QLabel>("reason")->text(), "Stale on pc: the source changed");

    window.pressAndSettle("buildChanged");
    KILN_VERIFY_CONTAINS(window.announcement(), ": 1 processed");
    QCOMPARE(project.output("notes/a", {}, "pc"), "two");
    QCOMPARE(window.tree()->currentIndex(), window.row("Core/pc/notes/a.txt"));
    QVERIFY(window.tree()->isExpanded(window.row("Core/pc/notes")));
}

void WindowTest::showsTheLastKnownStateBeforeTheDisk()
{
    const TestProject project;
    project.write("a.txt", "one");
    KILN_BUILD(project);
    project.write("a.txt", "two");
    TestWindow window;
    QStringList shown;
    const QObject listener;
    connect(window.tree()->model(), &QAbstractItemModel::modelReset, &listener, [&] {
        if (window.row("Core/generic/a.txt").isValid())
            shown.append(window.state("Core/generic/a.txt"));
    });

    window.openProject(project.root());
    window.settle();

    QCOMPARE(shown, QStringList({"Built", "Stale"}));
}

void WindowTest::buildsRebuildsAndCleansTheSelection()
{
    const TestProject project({"pc"});
    for (const char *name : {"ui/a.txt", "ui/deep/b.txt", "ui2/c.txt", "d.txt"})
        project.write(name, name);
    TestWindow window(project.root());
    QVERIFY(!window.find<QAction>("buildSelected")->isEnabled());

    window.click("Core/pc/ui");
    window.click("Core/pc/d.txt", Qt::ControlModifier);
    window.pressAndSettle("buildSelected");
    QCOMPARE(window.cell("Core/pc", Reason), "1 new");
    QCOMPARE(window.state("Core/pc/ui2"), "New");
    QCOMPARE(window.state("Core/generic/d.txt"), "New");

    window.pressAndSettle("rebuildSelected");
    KILN_VERIFY_CONTAINS(window.announcement(), ": 3 processed");
    window.pressAndSettle("rebuild");
    KILN_VERIFY_CONTAINS(window.announcement(), ": 4 processed");
    window.pressAndSettle("clean");
    QVERIFY(!QFileInfo::exists(project.path("packages/Core.pc.target")));
    QVERIFY(window.state("Core/pc/d.txt") != "Built");
}

void WindowTest::treeShowsEachAssetOnce()
{
    const TestProject project({"pc", "web"});
    project.write("notes/a.txt", "one");
    project.write("notes/a.web.txt", "three");
    project.write("bad.png", "not a picture");
    project.write("sprites/coin.png", pngOf(Qt::red));
    project.write("sprites/defaults.kiln", R"({"resource": {"ship": false}})");
    project.write("ui.atlas", "sprites");
    TestWindow window(project.root(), TestWindow::Layout::AsSaved);
    const QAbstractItemView *grid = window.view("Thumbnails");
    QVERIFY(grid->isVisible());

    window.click("Core/notes/a.txt");
    window.pressAndSettle("buildSelected");
    QCOMPARE(window.state("Core/notes/a.txt/web"), "Built");
    window.pressAndSettle("buildChanged");
    QCOMPARE(window.find<QLabel>("summary")->text(), "1 failed · 2 built");
    QCOMPARE(window.state("Core/sprites/coin.png"), "In an atlas");
    QCOMPARE(standingLabel({.holderType = "entities", .state = State::Unhandled, .role = Role::Used}), "In use");

    project.write("notes/a.web.txt", "four");
    window.pressAndSettle("refresh");
    QCOMPARE(window.cell("Core/notes/a.txt", Reason), "the source changed");
    QCOMPARE(
        window.row("Core/notes/a.txt").siblingAtColumn(int(ResourceColumn::Platforms)).data(Qt::AccessibleTextRole),
        "generic: Built\npc: Built\nweb: Stale");
    QCOMPARE(grid->model()->index(0, 0).data(Qt::AccessibleDescriptionRole), "Stale");
    QVERIFY(!window.tree()->isColumnHidden(int(Reason)));

    choose(window.find<QComboBox>("platformChoice"), "pc");
    window.settle();
    QCOMPARE(window.state("Core/notes/a.txt"), "Built");
    QCOMPARE(window.tree()->currentIndex(), window.row("Core/notes/a.txt"));
}

void WindowTest::problemsOfferTheirFixes()
{
    const TestProject project;
    project.write("wall.png", pngOf(Qt::red));
    project.write("wall.jpg", "older");
    project.write("hero.fla", "drawing");
    TestWindow window(project.root());
    QAbstractItemView *problems = window.view("Problems");
    const QAbstractItemModel &model = *problems->model();
    window.press("show-problems");
    QVERIFY(eventually([&] { return model.rowCount() == 2; }));

    window.press("ignoreFiles");
    QVERIFY(eventually([&] { return model.rowCount() == 1; }));
    clickRow(problems, model.index(1, 0, model.index(0, 0)));
    QCOMPARE(window.find<QAction>("keepThisOne")->text(), "Keep This One: wall.png");
    window.press("keepThisOne");

    QVERIFY(eventually([&] { return model.rowCount() == 0; }));
    QCOMPARE(project.build({"--strict"}).messages, "");
    QCOMPARE(project.manifest().size(), 1);
}

void WindowTest::detailsSayWhichFileEachPlatformGets()
{
    const TestProject project({"pc", "ps3"});
    project.write("brick.txt", "generic");
    project.write("brick.ps3.txt", "console");
    project.write("trophy.ps3.txt", "gold");
    TestWindow window(project.root());
    const QAbstractItemView *details = window.view("The file that each platform gets");

    window.click("Core/generic/brick.txt");
    window.pressAndSettle("buildChanged");
    QCOMPARE(textOf(details), "generic | brick.txt | Original | 7 B | Built\n"
                              "pc | brick.txt | Inherited | 7 B | Built\n"
                              "ps3 | brick.ps3.txt | Override | 7 B | Built\n");
    window.click("Core/ps3/trophy.ps3.txt");
    KILN_VERIFY_CONTAINS(textOf(details), "pc | Nothing");
}

void WindowTest::scriptsRunOnlyOnceTrusted()
{
    const TestProject project;
    useShellJobs(project);
    project.write("a.job", "touch ran; echo done > \"$1\"");
    TestWindow window(project.root());

    window.pressAndSettle("buildChanged");
    const QWidget *question = QApplication::activeModalWidget();
    QVERIFY(question);
    KILN_VERIFY_CONTAINS(question->findChild<QPlainTextEdit *>()->toPlainText(), "sh");
    clickButton(question, "Do Not Build");
    window.settle();
    QVERIFY(!QFileInfo::exists(project.path("ran")));

    window.pressAndSettle("buildChanged");
    clickButton(QApplication::activeModalWidget(), "Trust and Build");
    window.settle();
    QCOMPARE(project.output("a"), "done\n");
    window.pressAndSettle("rebuild");
    QVERIFY(!QApplication::activeModalWidget());

    // Trust does not travel with the project's files.
    const QTemporaryDir elsewhere;
    copyTree(project.root(), elsewhere.filePath("copy"));
    window.openProject(elsewhere.filePath("copy"));
    window.pressAndSettle("rebuild");
    QVERIFY(QApplication::activeModalWidget());
}

void WindowTest::logIsLiveFilteredAndKeptAcrossRestarts()
{
    const TestProject project;
    useShellJobs(project);
    project.write("slow.job", "echo first; until test -e go; do sleep 0.05; done; echo warning: last; : > \"$1\"");
    project.write("quick.job", "echo other; : > \"$1\"");
    preferences::setTrusted(project.root(), true);
    {
        TestWindow window(project.root());
        const QAbstractItemView *log = window.view("Log");
        window.press("buildChanged");
        QVERIFY(eventually([&] { return textOf(log).contains("slow.job | generic | first"); }));
        QVERIFY(window.context().isBusy());
        project.writeProjectFile("go", "");
        window.settle();
        KILN_VERIFY_CONTAINS(textOf(log), "other");

        window.click("Core/generic/slow.job");
        choose(window.find<QComboBox>("logScope"), "Selected resources");
        QVERIFY(textOf(log).contains("first") && !textOf(log).contains("other"));
        choose(window.find<QComboBox>("logSeverity"), "Warnings and errors");
        QCOMPARE(textOf(log), "slow.job | generic | warning: last\n");
    }

    TestWindow window(project.root());
    choose(window.find<QComboBox>("logScope"), "Selected resources");
    window.click("Core/generic/slow.job");

    QCOMPARE(textOf(window.view("Log")), "slow.job | generic | first\nslow.job | generic | warning: last\n");
    choose(window.find<QComboBox>("logSeverity"), "Warnings and errors");
    window.press("copyLog");
    QCOMPARE(QApplication::clipboard()->text(), "packages/Core.source/slow.job: warning: last\n");
}

void WindowTest::cancelStopsARunningProcessor()
{
    const TestProject project;
    useShellJobs(project);
    project.write("endless.job", "echo started; sleep 500");
    preferences::setTrusted(project.root(), true);
    TestWindow window(project.root());
    QVERIFY(!window.find<QAction>("cancel")->isEnabled());

    window.press("buildChanged");
    QVERIFY(eventually([&] { return textOf(window.view("Log")).contains("started"); }));
    window.pressAndSettle("cancel");

    KILN_VERIFY_CONTAINS(window.announcement(), "Cancelled");
    QCOMPARE(window.state("Core/generic/endless.job"), "New");
}

void WindowTest::brokenConfigurationNamesItsPlace()
{
    const TestProject project;
    project.write("a.txt", "one");
    project.writeProjectFile("platform.json", "[\n  'pc' 'ps3']");
    TestWindow window(project.root());
    QVERIFY(eventually([&] { return textOf(window.view("Problems")).contains("platform.json:2:8"); }));
    QVERIFY(!window.find<QAction>("publish")->isEnabled());

    project.writeProjectFile("platform.json", "['pc', 'ps3']");
    window.pressAndSettle("refresh");
    QCOMPARE(window.state("Core/ps3/a.txt"), "New");
}

void WindowTest::searchKeepsTheUsersPlace()
{
    const TestProject project({"pc"});
    for (const char *name : {"walls/Brick.txt", "walls/brick.old.txt", "walls/stone.json", "floors/tile.txt"})
        project.write(name, "{}");
    TestWindow window(project.root());
    window.click("Core/generic/floors/tile.txt");

    window.search("BRICK tag:old");
    QCOMPARE(window.cell("Core", Type), "2 items");
    QVERIFY(!window.tree()->visualRect(window.row("Core/pc/walls/brick.old.txt")).isEmpty());
    QVERIFY(window.context().selection().isEmpty());
    window.search("nothing like it");
    QVERIFY(!window.tree()->isVisible());
    clickButton(&window, "Show Everything");
    window.settle();
    QVERIFY(window.tree()->isExpanded(window.row("Core/generic/floors")));

    window.search("type:json platform:pc");
    QTest::keyClick(window.find<QWidget>("search"), Qt::Key_Return);
    window.search({});
    QCOMPARE(window.tree()->currentIndex(), window.row("Core/pc/walls/stone.json"));
    QVERIFY(!window.tree()->visualRect(window.tree()->currentIndex()).isEmpty());

    window.pressAndSettle("buildSelected");
    choose(window.find<QComboBox>("stateChoice"), "Built");
    window.settle();
    QCOMPARE(window.find<QLabel>("summary")->text(), "Found: 1 built");
}

void WindowTest::thumbnailsShareTheTreesSelection()
{
    const TestProject project;
    project.write("a/red.png", pngOf(Qt::red));
    project.write("b/blue.png", pngOf(Qt::blue));
    TestWindow window(project.root());
    QAbstractItemView *grid = window.view("Thumbnails");
    const auto colorOf = [grid](int row) {
        const QImage picture = grid->model()->index(row, 0).data(Qt::DecorationRole).value<QPixmap>().toImage();
        return picture.isNull() ? QColor() : picture.pixelColor(picture.rect().center());
    };

    QTest::keyClick(&window, Qt::Key_G, Qt::ControlModifier);
    QVERIFY(eventually([&] { return colorOf(0) == Qt::red && colorOf(1) == Qt::blue; }));
    clickRow(grid, grid->model()->index(1, 0));
    QCOMPARE(window.tree()->currentIndex(), window.row("Core/generic/b/blue.png"));
    QCOMPARE(grid->model()->rowCount(), 2);

    window.click("Core/generic/a");
    QCOMPARE(textOf(grid), "red.png\n");
    project.write("a/red.png", pngOf(Qt::green));
    window.pressAndSettle("buildChanged");
    QVERIFY(eventually([&] { return colorOf(0) == Qt::green; }));
}

void WindowTest::problemsAreGroupedOpenedAndCopied()
{
    const TestProject project({"pc"});
    project.write("a.png", "not a picture");
    project.write("b.png", "not a picture");
    project.write("c.txt", "one");
    project.write("d.txt", "one");
    project.write("hero.fla", "drawing");
    project.write("hero.mtl", "newmtl skin");
    project.write("hero.obj", "mtllib hero.mtl\nusemtl skin\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    TestWindow window(project.root());
    QAbstractItemView *problems = window.view("Problems");
    const QAbstractItemModel &model = *problems->model();

    window.pressAndSettle("buildChanged");
    QVERIFY(eventually([&] { return model.rowCount() == 2; }));
    QCOMPARE(window.find<QDockWidget>("problems")->windowTitle(), "Problems (1)");
    KILN_VERIFY_CONTAINS(textOf(problems), "a.png and 1 more\nNothing builds .fla files");

    const QModelIndex second = model.index(1, 0, model.index(0, 0));
    clickRow(problems, second);
    QCOMPARE(window.tree()->currentIndex(), window.row("Core/generic/b.png"));
    QCOMPARE(window.find<QLabel>("explanation")->text(), model.index(0, 0).data().toString());
    QTest::mouseDClick(problems->viewport(), Qt::LeftButton, {}, problems->visualRect(second).center());
    QCOMPARE(m_opened, project.sourceFile("b.png"));
    window.press("copyProblems");
    KILN_VERIFY_CONTAINS(QApplication::clipboard()->text(), "packages/Core.source/b.png: error: ");

    project.write("c.txt", "two");
    project.write("d.txt", "two");
    window.pressAndSettle("refresh");
    clickButton(&window, "Stale, by reason");
    QVERIFY(eventually([&] { return textOf(problems).contains("the source changed | c.txt and 1 more"); }));
}

void WindowTest::unhandledTypeGetsTheBuiltInThatFits()
{
    const TestProject project;
    project.writeProjectFile("pipeline.json", "// Ours.\n{}");
    project.write("a.png", pngOf(Qt::red));
    project.write("b.sav", "bytes");
    TestWindow window(project.root());
    window.press("show-problems");

    for (const auto &[file, offer] :
         {std::pair("a.png", "Build .png Files with “texture”"), std::pair("b.sav", "Ship .sav Files Unchanged")}) {
        QVERIFY(eventually([&] { return window.find<QAction>("useBuiltIn")->text() == offer; }));
        window.press("useBuiltIn");
        QVERIFY(eventually([&] { return window.state(u"Core/generic/"_s + file) == "New"; }));
    }
    window.pressAndSettle("buildChanged");
    QCOMPARE(window.cell("Core/generic/a.png", Type), "texture");
    QCOMPARE(window.state("Core"), "Built");
    QVERIFY(contents(project.path("pipeline.json")).startsWith("// Ours."));
}

void WindowTest::namesAreNeverRichText()
{
    const TestProject project({}, "<b>game");
    project.write("<h1>&amp;.txt", "one");
    TestWindow window(project.root());
    window.click("Core/generic/<h1>&amp;.txt");
    window.pressAndSettle("buildChanged");

    for (const auto *label : window.findChildren<QLabel *>())
        QVERIFY2(!label->text().contains('<') || label->textFormat() == Qt::PlainText, qPrintable(label->text()));
    for (const QModelIndex &index : {window.tree()->currentIndex(), window.view("Log")->model()->index(0, 0)}) {
        QTextDocument tip;
        tip.setHtml(index.data(Qt::ToolTipRole).toString());
        KILN_VERIFY_CONTAINS(tip.toPlainText(), "<h1>&amp;.txt");
    }
}

void WindowTest::docksRememberTheirPlaces()
{
    const TestProject project;
    {
        TestWindow window(project.root());
        window.find<QMainWindow>()->addDockWidget(Qt::LeftDockWidgetArea, window.find<QDockWidget>("log"));
        window.find<QDockWidget>("details")->close();
        window.close();
    }
    // A run that never leaves the welcome page changes nothing.
    TestWindow().close();

    TestWindow window(project.root());
    const auto *workbench = window.find<QMainWindow>();
    QCOMPARE(workbench->dockWidgetArea(window.find<QDockWidget>("log")), Qt::LeftDockWidgetArea);
    QVERIFY(window.find<QDockWidget>("details")->isHidden());
    window.press("resetLayout");
    QCOMPARE(workbench->dockWidgetArea(window.find<QDockWidget>("log")), Qt::BottomDockWidgetArea);
    QVERIFY(window.find<QDockWidget>("details")->isVisible());

    // The large view grows with the window.
    window.resize(2000, 1000);
    QTRY_VERIFY(std::abs(window.find<QDockWidget>("variants")->width() - 960) < 20);
}

void WindowTest::everyControlHasAnAccessibleName()
{
    const TestProject project;
    project.write("a.png", pngOf(Qt::red));
    TestWindow window(project.root());
    window.click("Core/generic/a.png");
    window.pressAndSettle("publish");

    QCOMPARE(namelessControls(window), "");
}

void WindowTest::tabReachesEveryButton()
{
    const TestProject project({"pc"});
    project.write("a.png", pngOf(Qt::red));
    TestWindow window(project.root());
    window.click("Core/generic/a.png");
    window.pressAndSettle("buildChanged");
    QVERIFY(eventually([&] { return window.find<QAction>("wipe")->isEnabled(); }));
    const auto buttons = window.findChildren<QAbstractButton *>();
    const QList<QPointer<QAbstractButton>> shown(buttons.begin(), buttons.end());

    const auto isInSight = [&](const QWidget *widget) {
        return widget->isVisible() && widget->mapTo(&window, QPoint()).x() >= 0;
    };
    QSet<QWidget *> reached;
    for (int step = 0; step < 200; ++step) {
        QTest::keyClick(window.focusWidget(), Qt::Key_Tab);
        QVERIFY2(isInSight(window.focusWidget()), window.focusWidget()->metaObject()->className());
        reached.insert(window.focusWidget());
    }
    QStringList missed;
    for (const auto &button : shown) {
        if (button && isInSight(button) && button->isEnabled() && !button->text().isEmpty()
            && !reached.contains(button))
            missed.append(button->text());
    }
    QCOMPARE(missed.join(", "), "");
}

QTEST_MAIN(WindowTest)
#include "window_test.moc"
