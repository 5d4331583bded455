#include "tests/sources/file_tree.h"
#include "tests/support/machine.h"
#include "tests/ui/test_window.h"
#include "ui/editing/edit_dialog.h"
#include "ui/previews/picture/picture_view.h"
#include "ui/sizes/package_viewer.h"
#include "ui/sizes/sizes_window.h"
#include "ui/sizes/treemap_view.h"
#include "ui/window/appearance.h"

#include <QAbstractItemModelTester>
#include <QBuffer>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QTabWidget>

using namespace kiln;
using namespace kiln::sizes;
using namespace kiln::test;

class SizesWindowTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromDesktop(); }

private Q_SLOTS:
    void initTestCase() { setUpApplication(); }

    void treemapLeadsToTheResource();
    void listsGrowthDuplicatesAndBudgets();
    void stopsCopiesAndSetsBudgets();
    void followsBuildsAndExports();
    void viewerShowsAndExtractsAnyPackage();
    void viewerSaysWhatIsWrong();
};

namespace {

template <typename Window>
void settle(Window *window)
{
    QVERIFY(eventually([window] { return window->isSettled(); }));
    QCoreApplication::processEvents();
}

template <typename Window>
Window *underTest(Window *window)
{
    for (const auto *view : window->template findChildren<QTreeView *>()) {
        if (QByteArray(view->model()->metaObject()->className()).startsWith("kiln::"))
            new QAbstractItemModelTester(view->model(), view->model());
    }
    settle(window);
    return window;
}

SizesWindow *openSizes(TestWindow &window)
{
    window.press("sizes");
    return underTest(window.find<SizesWindow>());
}

void choose(TestWindow &window, const QString &name, const QString &start)
{
    auto *choice = window.find<QComboBox>(name);
    const int wanted = choice->findText(start, Qt::MatchStartsWith);
    QVERIFY2(wanted >= 0, qPrintable(start));
    for (int step = 0; step < choice->count() && choice->currentIndex() != wanted; ++step)
        QTest::keyClick(choice, wanted > choice->currentIndex() ? Qt::Key_Down : Qt::Key_Up);
    settle(window.find<SizesWindow>());
}

/// A point on the tile of that many bytes: on its heading, if it is a group.
QPoint tileOf(const TreemapView *treemap, qint64 size)
{
    for (const Tile &tile : treemap->tiles()) {
        if (tile.weight.size == size)
            return {int(tile.rect.center().x()), int(tile.rect.top()) + 8};
    }
    return {-1, -1};
}

void answerDialog(const QWidget *window, const QString &path)
{
    auto *dialog = window->findChild<QFileDialog *>();
    QVERIFY(dialog && dialog->isVisible());
    auto *field = dialog->findChild<QLineEdit *>("fileNameEdit");
    field->setText(path);
    static_cast<QDialog *>(dialog)->accept();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

PackageViewer *openPackage(TestWindow &window, const QString &file)
{
    window.press("openPackage");
    answerDialog(&window, file);
    return underTest(window.find<PackageViewer>());
}

void writeGame(const TestProject &project)
{
    project.write(holdable("story/<b>long&.txt"), QByteArray(6000, 'a'));
    project.write("story/short.txt", QByteArray(2000, 'b'));
    project.write("story/short.ps3.txt", QByteArray(900, 'c'));
    project.write("copy.json", QByteArray(2000, 'b'));
    project.writeProjectFile("packages/Levels.source/one.txt", QByteArray(3000, 'd'));
}

} // namespace

void SizesWindowTest::treemapLeadsToTheResource()
{
    TestProject project{{"ps3"}};
    writeGame(project);
    KILN_BUILD(project);
    TestWindow window(project.root());
    SizesWindow *sizes = openSizes(window);
    auto *treemap = window.find<TreemapView>();
    const auto *title = window.find<QLabel>("sizesTitle");
    QCOMPARE(textOf(window.view("Contents")), "Core | 10.0 kB | \nLevels | 3.0 kB | \n");

    QTest::mouseClick(treemap, Qt::LeftButton, {}, tileOf(treemap, 6000));
    QCOMPARE(title->text(), holdable("Core › story/<b>long&"));
    QCOMPARE(title->textFormat(), Qt::PlainText);
    QCOMPARE(window.view("Contents")->currentIndex().data().toString(), holdable("<b>long&"));
    clickButton(sizes, "Show in Project");
    window.settle();
    QVERIFY(window.context().currentResource());
    QCOMPARE(window.context().currentResource()->path, holdable("packages/Core.source/story/<b>long&.txt"));

    QTest::mouseDClick(treemap, Qt::LeftButton, {}, tileOf(treemap, 8000));
    QCOMPARE(treemap->tiles().size(), 2);
    choose(window, "sizesPlatform", "ps3");
    QCOMPARE(treemap->tiles().size(), 2);
    QTest::mouseDClick(treemap, Qt::LeftButton, {}, tileOf(treemap, 900));
    window.settle();
    QCOMPARE(window.context().currentResource()->path, "packages/Core.source/story/short.ps3.txt");
    QCOMPARE(window.context().currentResource()->platform, "ps3");

    QTest::keyClick(treemap, Qt::Key_Left);
    QTest::keyClick(treemap, Qt::Key_Return);
    window.settle();
    QVERIFY(window.context().currentResource()->path.endsWith("long&.txt"));
    QTest::keyClick(treemap, Qt::Key_Backspace);
    QCOMPARE(treemap->tiles().size(), 4);
    clickButton(window.find<QWidget>("trail"), "game");
    QCOMPARE(treemap->top(), SizeTree::root);
    clickRow(window.view("Packages"), window.view("Packages")->model()->index(1, 0));
    QCOMPARE(treemap->tiles().size(), 1);

    choose(window, "sizesArrangement", "By type");
    QCOMPARE(textOf(window.view("Contents")), "txt | 9.9 kB | \njson | 2.0 kB | \n");
}

void SizesWindowTest::listsGrowthDuplicatesAndBudgets()
{
    TestProject project;
    writeGame(project);
    project.remove("story/short.ps3.txt");
    project.write("gone.txt", QByteArray(500, 'g'));
    QVERIFY(project.publish().succeeded());
    project.remove("gone.txt");
    QVERIFY(project.publish({"--channel", "live"}).succeeded());
    project.writeProjectFile("packages/Levels.source/one.txt", "\"story/short.txt\"" + QByteArray(3983, ' '));
    project.writeProjectFile("publish.json", R"({"name": "game", "budgets": {"Core": "10 kB", "Levels": "1 MB"}})");
    KILN_BUILD(project);
    TestWindow window(project.root());
    SizesWindow *sizes = openSizes(window);
    auto *treemap = window.find<TreemapView>();
    auto *tabs = sizes->findChild<QTabWidget *>();
    const auto colorOf = [&](qint64 size) {
        return treemap->grab().toImage().pixelColor(tileOf(treemap, size) + QPoint(0, 50));
    };

    KILN_VERIFY_CONTAINS(textOf(window.view("Packages")), "over its budget of 10.0 kB\nLevels, ");
    KILN_VERIFY_CONTAINS(textOf(window.view("Packages")), "0% of 1.0 MB");
    QCOMPARE(textOf(window.view("Growth")), "Levels:one | 4.0 kB | +1.0 kB\nCore:gone | 0 B | −500 B\n");
    QCOMPARE(colorOf(4000), colorOf(6000));
    tabs->setCurrentIndex(1);
    QCOMPARE_GT(colorOf(4000).red() - colorOf(4000).green(), 30);
    QCOMPARE_LT(colorOf(6000).red() - colorOf(6000).green(), 10);
    clickRow(window.view("Growth"), window.view("Growth")->model()->index(1, 0));
    KILN_VERIFY_CONTAINS(window.find<QLabel>("sizesFacts")->text(), "removed");
    choose(window, "sizesSince", "Version 1 of live");
    QCOMPARE(textOf(window.view("Growth")), "Levels:one | 4.0 kB | +1.0 kB\n");
    choose(window, "sizesSince", "No version");
    QCOMPARE(textOf(window.view("Growth")), "");

    tabs->setCurrentIndex(2);
    QAbstractItemView *duplicates = window.view("Duplicates");
    const QModelIndex set = duplicates->model()->index(0, 0);
    QCOMPARE(set.data().toString(), "2 copies, 2.0 kB to save");
    clickRow(duplicates, duplicates->model()->index(1, 0, set));
    QTest::keyClick(duplicates, Qt::Key_Return);
    window.settle();
    QVERIFY(window.context().currentResource());
    QCOMPARE(window.context().currentResource()->path, "packages/Core.source/story/short.txt");
    QCOMPARE(tabs->tabText(3), "Unused (3)");
    QVERIFY(!textOf(window.view("Unused")).contains("short"));
}

void SizesWindowTest::stopsCopiesAndSetsBudgets()
{
    const TestProject project({"ps3"});
    writePicture(project, "ui/a.png");
    writePicture(project, "alone.png", Qt::blue);
    project.write("ui.atlas", "ui/*.png");
    KILN_BUILD(project);
    TestWindow window(project.root());
    SizesWindow *sizes = openSizes(window);
    auto *tabs = sizes->findChild<QTabWidget *>();
    QTest::mouseClick(tabs->tabBar(), Qt::LeftButton, {}, tabs->tabBar()->tabRect(4).center());
    KILN_VERIFY_CONTAINS(textOf(window.view("Copies")), "ui/a, also in ui.atlas");

    QTest::mouseClick(window.find<QWidget>("stopCopies"), Qt::LeftButton);
    QVERIFY(eventually([&] { return tabs->tabText(4) == "Copies"; }));
    QCOMPARE(project.status("ui/a", "ps3")["role"], "packed");
    QCOMPARE(project.state("alone"), "built");

    const auto setBudget = [&](const QString &size, bool onlyHere) {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        window.press("setBudget");
        auto *dialog = window.find<EditDialog>();
        typeInto(window.find<QLineEdit>("budget"), size);
        if (onlyHere)
            clickButton(dialog, "Only on generic");
        clickButton(dialog, "Save");
    };
    setBudget("much", false);
    QVERIFY(eventually([&] { return !window.find<QLabel>("problem")->text().isEmpty(); }));
    clickButton(window.find<EditDialog>(), "Cancel");
    setBudget("1 kB", true);
    QVERIFY(eventually([&] { return textOf(window.view("Packages")).contains("over its budget of 1.0 kB"); }));
    KILN_VERIFY_CONTAINS(contents(project.path("publish.json")), R"("Core.generic": "1 kB")");
    setBudget("", false);
    QVERIFY(eventually([&] { return textOf(window.view("Packages")).contains("No budget"); }));
}

void SizesWindowTest::followsBuildsAndExports()
{
    TestProject project;
    writeGame(project);
    TestWindow window(project.root());
    SizesWindow *sizes = openSizes(window);
    auto *treemap = window.find<TreemapView>();
    QVERIFY(!treemap->isVisible());

    window.pressAndSettle("buildChanged");
    settle(sizes);
    QVERIFY(treemap->isVisible());
    QTest::mouseClick(treemap, Qt::LeftButton, {}, tileOf(treemap, 3000) + QPoint(0, 40));
    project.writeProjectFile("packages/Levels.source/one.txt", QByteArray(90'000, 'd'));
    window.context().workspace()->refresh();
    window.settle();
    settle(sizes);
    KILN_VERIFY_CONTAINS(window.find<QLabel>("sizesNotice")->text(), "stale or failed: 1.");
    window.pressAndSettle("buildChanged");
    settle(sizes);
    QCOMPARE(window.find<QLabel>("sizesTitle")->text(), "Levels › one");
    QVERIFY(window.find<QLabel>("sizesFacts")->text().startsWith("90.0 kB"));
    QVERIFY(!window.find<QLabel>("sizesNotice")->isVisible());

    for (const QString format : {"html", "csv", "json"}) {
        window.press("exportSizes");
        answerDialog(sizes, project.path("report." + format));
        settle(sizes);
        QCOMPARE(contents(project.path("report." + format)),
                 (format == "csv" ? "\xEF\xBB\xBF" : "") + project.kiln({"sizes", "--format", format}).output);
    }

    QAbstractItemView *cards = window.view("Packages");
    cards->setCurrentIndex(cards->model()->index(1, 0));
    QTest::keyClick(cards, Qt::Key_Return);
    settle(window.find<PackageViewer>());
    QCOMPARE(textOf(window.view("Resources in the package")), "one | txt | 90.0 kB\n");
    window.context().close();
    QVERIFY(!window.findChild<SizesWindow *>());
}

void SizesWindowTest::viewerShowsAndExtractsAnyPackage()
{
    TestProject project;
    QImage red(64, 32, QImage::Format_RGB32);
    red.fill(Qt::red);
    QBuffer png;
    red.save(&png, "PNG");
    project.write("art/flag.png", png.data());
    project.write(holdable("story/<i>one.txt"), "once <b>upon</b> a time");
    QVERIFY(project.publish().succeeded());
    TestWindow window;

    PackageViewer *viewer = openPackage(window, filesBelow(project.path("publish"), {"*.package"}).first());
    QAbstractItemView *list = window.view("Resources in the package");
    QCOMPARE(window.find<QLabel>("packageName")->text(), "Core (generic)");
    QCOMPARE(window.find<QLabel>("integrity")->text(), "Intact, by SHA-256.");
    QVERIFY(textOf(list).startsWith("art/flag | texture"));
    KILN_VERIFY_CONTAINS(window.find<QLabel>("packedFacts")->text(), "64 × 32");
    auto views = viewer->findChildren<previews::PictureView *>();
    views.removeIf([](const QWidget *view) { return !view->isVisible(); });
    QCOMPARE(views.size(), 1);
    const QImage picture = views.first()->grab().toImage();
    const QColor shown = picture.pixelColor(picture.rect().center());
    QVERIFY2(shown.red() > 250 && shown.green() < 5, qPrintable(shown.name()));

    typeInto(window.find<QLineEdit>("packageFilter"), "TXT one");
    settle(viewer);
    QCOMPARE(textOf(list), holdable("story/<i>one | txt | 23 B\n"));
    QCOMPARE(viewer->findChild<QPlainTextEdit *>()->toPlainText().trimmed(), "once <b>upon</b> a time");

    const QTemporaryDir some, all;
    const auto extract = [&](const QString &button, const QTemporaryDir &folder) {
        clickButton(viewer, button);
        answerDialog(viewer, folder.path());
        settle(viewer);
    };
    extract("Extract Selected…", some);
    QVERIFY((treeOf(some.path())
             == std::map<QString, QByteArray>{{holdable("story/<i>one.txt"), "once <b>upon</b> a time"}}));
    extract("Extract All…", all);
    QCOMPARE(contents(all.filePath("art/flag.ktx2")), project.output("art/flag"));
    extract("Extract All…", some);
    KILN_VERIFY_CONTAINS(window.find<QMessageBox>()->text(), "exists already");
    QCOMPARE(treeOf(some.path()).size(), 1);
}

void SizesWindowTest::viewerSaysWhatIsWrong()
{
    TestProject project;
    project.write("story.txt", "once upon a time");
    QVERIFY(project.publish().succeeded());
    QByteArray bytes = contents(filesBelow(project.path("publish"), {"*.package"}).first());
    project.writeProjectFile("damaged.package", bytes.replace("once", "0nce"));
    project.writeProjectFile("short.package", bytes.first(700));
    TestWindow window;

    PackageViewer *viewer = openPackage(window, project.path("damaged.package"));
    KILN_VERIFY_CONTAINS(window.find<QLabel>("integrity")->text(), "damaged: story");
    delete viewer;

    viewer = openPackage(window, project.path("short.package"));
    QVERIFY(!window.view("Resources in the package")->isVisible());
    QVERIFY(std::ranges::any_of(viewer->findChildren<QLabel *>(), [](const QLabel *label) {
        return label->isVisible() && label->text().contains("cut short");
    }));
}

QTEST_MAIN(SizesWindowTest)
#include "sizes_window_test.moc"
