#include "tests/previews/preview_window.h"
#include "ui/previews/picture/picture_view.h"
#include "ui/previews/scene/scene.h"
#include "ui/previews/variants_panel.h"

#include <QComboBox>
#include <QMessageBox>
#include <QRegularExpression>
#include <QSettings>
#include <QStandardPaths>

using namespace kiln;
using namespace kiln::test;
using previews::PictureView;

class VariantsTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolatePreviews(); }

private Q_SLOTS:
    void cardsShowEachPlatformsBuiltResult();
    void oneLargeViewLeadsAndEqualResultsMerge();
    void cardsSayWhyThereIsNothingToSee();
    void zoomPanAndProbeAreLinked();
    void channelsMipmapsCheckerboardAndTiling();
    void wipeAndDifference();
    void overrideIsMadeAndGoesToTheTrash();
    void overrideNeverOverwrites();
    void badgeFollowsContentAcrossRestarts();
    void badgeOfAnOverrideMadeByHand();
    void followsReferencesAsTheLinkerDoes();
    void worksOnASnapshotAlone();
};

namespace {

/// 32×32: red, green, and below them blue and a clear yellow.
QByteArray quartersPng()
{
    const std::array<QColor, 4> colors{Qt::red, Qt::green, Qt::blue, QColor(255, 255, 0, 0)};
    QImage image(32, 32, QImage::Format_RGBA8888);
    for (int y = 0; y < 32; ++y) {
        for (int x = 0; x < 32; ++x)
            image.setPixelColor(x, y, colors[y / 16 * 2 + x / 16]);
    }
    return pngOf(image);
}

void writeQuarters(const TestProject &project)
{
    project.write("tile.png", quartersPng());
    project.write("defaults.kiln",
                  R"({"texture": {"format": "rgba8", "bleed": false}, "texture.ps3": {"maxSize": 16}})");
}

PictureView *pictureOf(const PreviewWindow &window, const QString &title)
{
    return qobject_cast<PictureView *>(window.viewOf(title));
}

void setAge(const QString &path, int seconds)
{
    QFile file(path);
    QVERIFY(file.open(QIODevice::Append));
    QVERIFY(file.setFileTime(QDateTime::currentDateTime().addSecs(-seconds), QFile::FileModificationTime));
}

} // namespace

void VariantsTest::cardsShowEachPlatformsBuiltResult()
{
    const TestProject project({"ps3", "web"});
    project.write("brick.png", plainPng({200, 100, 50}, 16));
    project.write("brick.web.png", plainPng(Qt::blue));
    project.write("defaults.kiln",
                  R"({"texture.ps3": {"format": "bc4", "maxSize": 4}, "texture.web": {"format": "png"}})");
    KILN_BUILD(project);
    PreviewWindow window(project);
    window.select("brick.png");

    KILN_VERIFY_CONTAINS(window.captions("Source"), "brick.png");
    KILN_VERIFY_CONTAINS(window.captions("Source"), "PNG · 16 × 16");
    KILN_VERIFY_CONTAINS(window.captions("generic"), "RGBA8 · 16 × 16");
    KILN_VERIFY_CONTAINS(window.card("generic")->toolTip(), "A small image stays exact.");
    KILN_VERIFY_CONTAINS(window.captions("ps3"), "Own settings");
    KILN_VERIFY_CONTAINS(window.captions("ps3"), "BC4 · 4 × 4");
    KILN_VERIFY_CONTAINS(window.captions("ps3"), u"%1 B · "_s.arg(project.output("brick", {}, "ps3").size()));
    KILN_VERIFY_CONTAINS(window.captions("web"), "Overridden");
    KILN_VERIFY_CONTAINS(window.captions("web"), "lossless");
    QCOMPARE(colorAt(window.viewOf("Source")), QColor(200, 100, 50));
    QCOMPARE(colorAt(window.viewOf("ps3")), QColor(200, 200, 200));
    QCOMPARE(colorAt(window.viewOf("web")), QColor(Qt::blue));

    project.write("brick.web.png", plainPng(Qt::green));
    window.refresh();
    KILN_VERIFY_CONTAINS(window.captions("web"), "Stale");
    QCOMPARE(colorAt(window.viewOf("web")), QColor(Qt::blue));

    const QPointer untouched = window.viewOf("ps3");
    window.build();
    QVERIFY(!window.captions("web").contains("Stale"));
    QCOMPARE(colorAt(window.viewOf("web")), QColor(Qt::green));
    QCOMPARE(window.viewOf("ps3"), untouched);

    window.pressOnCard("web", "enlarge");
    QCOMPARE_GT(window.card("web")->height(), 3 * window.card("ps3")->height());
    window.pressOnCard("web", "enlarge");
    QCOMPARE(window.card("web")->size(), window.card("ps3")->size());
}

void VariantsTest::oneLargeViewLeadsAndEqualResultsMerge()
{
    QSettings().clear();
    const TestProject project({"pc", "ps3", "switch"});
    project.write("brick.png", plainPng(Qt::red, 16));
    project.write("defaults.kiln", R"({"texture.ps3": {"maxSize": 4}})");
    KILN_BUILD(project);
    PreviewWindow window(project, TestWindow::Layout::AsSaved);
    window.select("brick.png");

    KILN_VERIFY_CONTAINS(window.captions("generic"), "generic, pc, switch");
    KILN_VERIFY_CONTAINS(window.captions("generic"), "1.4 kB on the GPU · ");
    QVERIFY(!window.card("pc")->isVisible());
    QCOMPARE_GT(window.viewOf("generic")->height(), 400);

    QTest::mouseClick(window.card("ps3"), Qt::LeftButton);
    QCOMPARE_GT(window.card("ps3")->height(), 400);
    QTest::mouseClick(window.card("generic"), Qt::LeftButton);
    const auto choices = window.card("generic")->findChild<QWidget *>("createForOne")->actions();
    QCOMPARE(choices.size(), 2);
    choices.last()->trigger();
    window.waitForPreviews();
    QVERIFY(QFile::exists(project.sourceFile("brick.switch.png")));
    QVERIFY(window.card("switch")->isVisible());

    window.viewOf("generic")->setFocus();
    for (int step = 0; step < 80 && !window.tree()->hasFocus(); ++step)
        QTest::keyClick(window.focusWidget(), Qt::Key_Tab);
    QVERIFY(window.tree()->hasFocus());
}

void VariantsTest::cardsSayWhyThereIsNothingToSee()
{
    const TestProject project({"ps3"});
    project.write("only.ps3.png", plainPng(Qt::red));
    project.write(holdable("<b>cut.png"), plainPng(Qt::red).left(40));
    project.write("save.fla", QByteArray(9, '\0'));
    PreviewWindow window(project);

    window.select("only.ps3.png", "ps3");
    KILN_VERIFY_CONTAINS(window.captions("generic"), "No file serves this platform.");
    KILN_VERIFY_CONTAINS(window.captions("ps3"), "Build to see the result.");
    QVERIFY(!window.card("ps3")->removeOverride->isVisible());
    window.select("save.fla");
    KILN_VERIFY_CONTAINS(window.captions("Source"), "no preview");
    KILN_VERIFY_CONTAINS(window.captions("ps3"), "Unhandled");

    window.build();
    window.select(holdable("<b>cut.png"));
    KILN_VERIFY_CONTAINS(window.captions("ps3"), "Failed");
    for (const auto *label : window.card("Source")->findChildren<QLabel *>())
        QCOMPARE(label->textFormat(), Qt::PlainText);

    QVERIFY(QFile::resize(project.outputFiles("only", "ps3").first(), 30));
    window.select("only.ps3.png", "ps3");
    KILN_VERIFY_CONTAINS(window.captions("ps3"), "The texture is damaged.");
}

void VariantsTest::zoomPanAndProbeAreLinked()
{
    const TestProject project({"ps3"});
    writeQuarters(project);
    KILN_BUILD(project);
    PreviewWindow window(project);
    window.select("tile.png");
    PictureView *source = pictureOf(window, "Source");
    PictureView *small = pictureOf(window, "ps3");
    const QRectF fitted = source->place();

    hover(source, {0.77, 0.27});
    QCOMPARE(source->accessibleDescription(), "24, 8 · 0 255 0 255");
    QCOMPARE(small->accessibleDescription(), "12, 4 · 0 255 0 255");
    hover(source, {0.77, 0.77});
    QCOMPARE(window.viewOf("generic")->accessibleDescription(), "24, 24 · 255 255 0 0");

    turnWheel(small, fitted.topLeft(), 3);
    QVERIFY(source->place().width() > 1.9 * fitted.width());
    QVERIFY((source->place().topLeft() - fitted.topLeft()).manhattanLength() <= 2);
    const QRectF zoomed = source->place();
    drag(source, {60, 60}, {40, 50});
    QCOMPARE(small->place(), zoomed.translated(-20, -10));
    QTest::keyClick(small, Qt::Key_Right);
    QCOMPARE(source->place(), zoomed.translated(-44, -10));

    window.pressTool("actualSize");
    QCOMPARE(small->place().size(), QSizeF(32, 32));
    window.pressTool("fit");
    QCOMPARE(small->place(), fitted);
}

void VariantsTest::channelsMipmapsCheckerboardAndTiling()
{
    const TestProject project({"ps3"});
    writeQuarters(project);
    KILN_BUILD(project);
    PreviewWindow window(project);
    window.select("tile.png");
    const auto quarters = [&] {
        QStringList names;
        for (const QPointF place : {QPointF(0.25, 0.25), {0.75, 0.25}, {0.25, 0.75}, {0.75, 0.75}})
            names.append(colorAt(window.viewOf("generic"), place).name());
        return names.join(' ');
    };

    const double square = 8 / pictureOf(window, "generic")->place().width();
    const auto isChequered = [&] {
        return colorAt(window.viewOf("generic"), {0.7, 0.7}) != colorAt(window.viewOf("generic"), {0.7 + square, 0.7});
    };
    QVERIFY(isChequered());
    window.pressTool("checkerboard");
    QVERIFY(!isChequered());

    window.choose("channels", "Red");
    QCOMPARE(quarters(), "#ffffff #000000 #000000 #ffffff");
    window.choose("channels", "Alpha");
    QCOMPARE(quarters(), "#ffffff #ffffff #ffffff #000000");
    window.choose("channels", "RGB");
    QCOMPARE(quarters(), "#ff0000 #00ff00 #0000ff #ffff00");

    window.pressTool("tiles");
    QCOMPARE(colorAt(window.viewOf("ps3"), {-0.25, 1.25}), QColor(Qt::green));

    window.choose("mipmap", "Mip 2");
    KILN_VERIFY_CONTAINS(window.captions("generic"), "8 × 8");
    KILN_VERIFY_CONTAINS(window.captions("ps3"), "4 × 4");
    window.choose("mipmap", "Mip 5");
    hover(window.viewOf("ps3"), {0.5, 0.5});
    // A third of each light, and three quarters of the area.
    const QString values = window.viewOf("ps3")->accessibleDescription();
    QVERIFY2(values.contains(QRegularExpression("^0, 0 · (15[5-7] ){3}19[0-2]$")), qPrintable(values));
}

void VariantsTest::wipeAndDifference()
{
    const TestProject project({"ps3"});
    project.write("wall.png", plainPng({100, 100, 100}, 16));
    project.write("wall.ps3.png", plainPng({110, 100, 97}));
    project.write("defaults.kiln", R"({"texture": {"format": "rgba8"}})");
    KILN_BUILD(project);
    PreviewWindow window(project);
    window.select("wall.png");
    const QWidget *comparison = window.find<QWidget>("comparison");
    auto *view = comparison->findChild<PictureView *>();
    const QLabel *verdict = window.find<QLabel>("verdict");
    for (const char *large : {"ps3", "generic"}) {
        window.pressOnCard(large, "enlarge");
        QCOMPARE(window.find<QComboBox>("secondPicture")->currentText(), large);
    }

    window.pressTool("difference");
    QVERIFY(view->isVisible() && !window.card("ps3")->isVisible());
    QTRY_COMPARE(verdict->text(), "No difference at 16 × 16");
    window.find<QComboBox>("secondPicture")->setFocus();
    QTest::keyClick(window.focusWidget(), Qt::Key_Down);
    QTRY_COMPARE(verdict->text(), "Off by up to 10 of 255, at 8 × 8");
    QCOMPARE(colorAt(view), QColor(40, 0, 12));

    window.pressTool("wipe");
    QCOMPARE(colorAt(view, {0.3, 0.2}), QColor(100, 100, 100));
    QCOMPARE(colorAt(view, {0.7, 0.2}), QColor(110, 100, 97));
    drag(view, view->rect().center(), {5, 5});
    QCOMPARE(colorAt(view, {0.3, 0.2}), QColor(110, 100, 97));

    window.pressTool("side-by-side");
    QVERIFY(!view->isVisible() && window.card("ps3")->isVisible());
}

void VariantsTest::overrideIsMadeAndGoesToTheTrash()
{
    const TestProject project({"ps3", "web"});
    project.write("é/armor.worn.png", plainPng(Qt::red));
    QVERIFY(QFile::setPermissions(project.sourceFile("é/armor.worn.png"), QFile::ReadOwner));
    const QString made = project.sourceFile("é/armor.worn.ps3.png");
    PreviewWindow window(project);
    window.select("é/armor.worn.png");
    QVERIFY(!window.card("generic")->createOverride->isVisible());

    window.pressOnCard("ps3", "createOverride");
    QCOMPARE(contents(made), plainPng(Qt::red));
    QVERIFY(QFile::permissions(made) & QFile::WriteOwner);
    KILN_VERIFY_CONTAINS(window.announcement(), "armor.worn.ps3.png");
    KILN_VERIFY_CONTAINS(window.captions("ps3"), "Overridden");
    KILN_VERIFY_CONTAINS(window.captions("web"), "Own settings");

    project.write("é/armor.worn.ps3.png", plainPng(Qt::blue));
    window.build();
    QVERIFY(window.context().snapshot()->diagnostics.isEmpty());
    QCOMPARE(colorAt(window.viewOf("ps3")), QColor(Qt::blue));

    window.pressOnCard("ps3", "removeOverride");
    QVERIFY(QFile::exists(made));
    clickButton(QApplication::activeModalWidget(), "Move to Trash");
    window.waitForPreviews();
    const QString trash = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/Trash/files/";
    QCOMPARE(contents(trash + "armor.worn.ps3.png"), plainPng(Qt::blue));
    QCOMPARE(filesBelow(project.sourceFile("é")).size(), 1);
    KILN_VERIFY_CONTAINS(window.captions("ps3"), "Inherited");
    window.build();
    QCOMPARE(colorAt(window.viewOf("ps3")), QColor(Qt::red));

    window.find<QAction>("undo")->trigger();
    window.waitForPreviews();
    QCOMPARE(contents(made), plainPng(Qt::blue));
    QCOMPARE(filesBelow(project.sourceFile("é")).size(), 3);
}

void VariantsTest::overrideNeverOverwrites()
{
    const TestProject project({"ps3", "web"});
    project.write("note.txt", "generic");
    PreviewWindow window(project);
    window.select("note.txt");

    // The window has not seen these yet.
    project.write("note.ps3.txt", "a day's work");
    QVERIFY(QFile::link(project.path("elsewhere.txt"), project.sourceFile("note.web.txt")));
    for (const QString platform : {"ps3", "web"}) {
        window.pressOnCard(platform, "createOverride");
        KILN_VERIFY_CONTAINS(window.findChildren<QMessageBox *>().last()->text(),
                             "note." + platform + ".txt exists already");
    }
    QCOMPARE(contents(project.sourceFile("note.ps3.txt")), "a day's work");
    QVERIFY(!QFile::exists(project.path("elsewhere.txt")));
}

void VariantsTest::badgeFollowsContentAcrossRestarts()
{
    const TestProject project({"ps3"});
    const auto warnsAfterRestart = [&] {
        PreviewWindow window(project);
        window.select("note.txt");
        return window.captions("ps3").contains("Source ");
    };
    project.write("note.txt", "one\n");
    {
        PreviewWindow window(project);
        window.select("note.txt");
        window.pressOnCard("ps3", "createOverride");
    }
    project.write("note.ps3.txt", "mine\n");
    setAge(project.sourceFile("note.ps3.txt"), 3600);
    project.write("note.txt", "one\r\n");
    QVERIFY(!warnsAfterRestart());

    project.write("note.txt", "two\n");
    setAge(project.sourceFile("note.txt"), 7200);
    {
        PreviewWindow window(project);
        window.select("note.txt");
        KILN_VERIFY_CONTAINS(window.captions("ps3"), "Source changed");
        window.card("ps3")->markCurrent->trigger();
        window.waitForPreviews();
        QVERIFY(!window.captions("ps3").contains("Source changed"));
    }
    QVERIFY(!warnsAfterRestart());
    QCOMPARE(contents(project.sourceFile("note.ps3.txt")), "mine\n");
}

void VariantsTest::badgeOfAnOverrideMadeByHand()
{
    const TestProject project({"ps3", "web"});
    project.write("note.ps3.web.txt", "mine");
    project.write("note.txt", "one");
    KILN_BUILD(project);
    PreviewWindow window(project);
    window.select("note.txt");
    QVERIFY(!window.captions("ps3").contains("Source "));
    QCOMPARE(window.card("ps3")->removeOverride->text(), "Remove Override for ps3 and web");

    project.write("note.txt", "two");
    window.refresh();
    KILN_VERIFY_CONTAINS(window.captions("ps3"), "Source is newer");
}

void VariantsTest::followsReferencesAsTheLinkerDoes()
{
    const TestProject project;
    project.write("crate.hd.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    project.write("yard.entities", "<group><entity name='a' type='prop' render-object='crate'/></group>");
    KILN_BUILD(project);
    PreviewWindow window(project);
    window.select("yard.entities");

    const auto *scene = dynamic_cast<const previews::Scene *>(window.card("generic")->content().get());
    QVERIFY(scene);
    QCOMPARE(scene->nodes.front().instances.size(), 1);
}

void VariantsTest::worksOnASnapshotAlone()
{
    const TestProject project;
    project.write("dot.png", plainPng(Qt::red));
    KILN_BUILD(project);
    const SnapshotPtr snapshot = Session(project.root()).status();
    VariantsPanel panel;
    panel.showResource(snapshot, "Core", snapshot->targets.front().rows.front().id);
    QVERIFY(panel.isSettled());

    panel.show();
    QTRY_VERIFY(panel.isSettled());
    QVERIFY(countPixels(&panel, Qt::red) > 1000);
    panel.showResource(snapshot, "Core", 1);
    QCOMPARE(countPixels(&panel, Qt::red), 0);
}

QTEST_MAIN(VariantsTest)
#include "variants_test.moc"
