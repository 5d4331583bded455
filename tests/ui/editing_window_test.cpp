#include "tests/sources/file_tree.h"
#include "tests/ui/test_window.h"
#include "ui/editing/edit_dialog.h"
#include "ui/editing/file_list.h"
#include "ui/editing/setting_field.h"
#include "ui/panels/folder_field.h"

#include <QAbstractItemModelTester>
#include <QCheckBox>
#include <QComboBox>
#include <QDesktopServices>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QSettings>
#include <QSlider>
#include <QTabBar>

using namespace kiln;
using namespace kiln::test;

namespace {

void fill(const TestProject &project)
{
    for (const char *name : {"art/brick.png", "art/brick.web.png", "art/moss.png"})
        writePicture(project, name);
    project.write("art/defaults.kiln", R"({"texture": {"maxSize": 4}})");
    project.write("room.map", cubeMap("brick"));
    project.write("game.lua", "load('art/brick')");
}

/// Picks an item as the keyboard does.
void choose(QComboBox *box, const QString &text)
{
    QVERIFY(box->findText(text) >= 0);
    box->showPopup();
    box->view()->setCurrentIndex(box->model()->index(box->findText(text), 0));
    QTest::keyClick(box->view(), Qt::Key_Return);
}

void choose(QTabBar *tabs, const QString &text)
{
    for (int tab = 0; tab < tabs->count(); ++tab) {
        if (tabs->tabText(tab) == text)
            QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(tab).center());
    }
    QCOMPARE(tabs->tabText(tabs->currentIndex()), text);
}

QString currentTab(const QTabBar *tabs)
{
    return tabs->tabText(tabs->currentIndex());
}

void enter(QWidget *field, const QString &text)
{
    field->setFocus();
    typeInto(field, text);
    QTest::keyClick(field, Qt::Key_Return);
}

class EditingWindow : public TestWindow
{
public:
    using TestWindow::TestWindow;

    void finish()
    {
        for (int round = 0; round < 3; ++round) {
            QVERIFY(eventually([this] { return find<Editor>()->isIdle(); }));
            settle();
        }
    }

    void act(const QString &action)
    {
        press(action);
        finish();
    }

    void select(const QString &path, Qt::KeyboardModifiers modifiers = {})
    {
        click(path, modifiers);
        finish();
    }

    /// Opens a dialog, and puts its models under test.
    EditDialog *open(const QString &action)
    {
        act(action);
        auto *dialog = find<EditDialog>();
        for (auto *model : dialog->findChildren<FileListModel *>())
            new QAbstractItemModelTester(model, model);
        dialog->activateWindow();
        [&] {
            QVERIFY(QTest::qWaitForWindowActive(dialog));
            QCOMPARE(namelessControls(*dialog), "");
        }();
        return dialog;
    }

    void confirm(const QString &button)
    {
        clickButton(find<EditDialog>(), button);
        finish();
    }

    template <typename Control>
    [[nodiscard]] Control *control(const QString &name) const
    {
        return find<SettingField>(name)->findChild<Control *>();
    }

    [[nodiscard]] QString label(const QString &name) const { return find<QLabel>(name)->text(); }
};

} // namespace

class EditingWindowTest : public QObject
{
    Q_OBJECT

public:
    static void initMain()
    {
        isolateFromDesktop();
        useOwnTrash();
    }

public Q_SLOTS:
    void noteOpened(const QUrl &url) { m_opened.append(url.toLocalFile()); }

private Q_SLOTS:
    void init() { QSettings().clear(); }

    void inspectorChangesResetsAndUndoes();
    void inspectorEditsFoldersSelectionsAndOnePlatform();
    void inspectorExplainsWhatItRefuses();
    void inspectorSpeaksToPeople();
    void inspectorIsWorkedByKeyboardAlone();
    void referencesLeadToTheirFiles();
    void renameShowsItsPlanAndIsUndone();
    void deleteNamesWhatBreaksAndIsUndone();
    void droppedFilesGoIntoTheFolderUnderThePointer();
    void filesAreDraggedBetweenFolders();
    void foldersAndDuplicatesAreMade();
    void atlasIsMadeFromAFolder();
    void packagesAndPlatformsAreAddedByName();
    void platformIsRenamedAndRemovedWithAllThatIsItsOwn();
    void newProjectAsksForTheEngineAndTheDevices();
    void folderOfArtIsUsedWhereItLies();
    void pipelineIsEditedWithoutJson();
    void pipelineIsNotSavedOverARefusedValue();
    void folderOfArtBecomesAProject_data();
    void folderOfArtBecomesAProject();
    void filesOpenInOtherPrograms();

private:
    QStringList m_opened;
};

void EditingWindowTest::inspectorChangesResetsAndUndoes()
{
    const TestProject project({"web"});
    fill(project);
    KILN_BUILD(project);
    EditingWindow window(project.root());
    window.act("show-inspector");
    window.select("Core/generic/art/brick.png");
    auto *maxSize = window.control<QLineEdit>("texture.maxSize");
    QCOMPARE(maxSize->text(), "4");
    QCOMPARE(window.label("origin:texture.maxSize"), "from the folder art");
    QCOMPARE(window.label("origin:texture.format"), "default");
    maxSize->setFocus();
    KILN_VERIFY_CONTAINS(window.label("reach"), "A change rebuilds 2 resource");

    enter(maxSize, "2");
    window.finish();
    KILN_VERIFY_CONTAINS(window.announcement(), "maxSize is saved. 2 resource");
    QCOMPARE(window.label("origin:texture.maxSize"), "set here");
    QCOMPARE(project.reason("art/brick", "web"), "setting maxSize changed from 4 to 2");
    QCOMPARE(window.state("Core/generic/art/brick.png"), "Stale");

    QTest::keySequence(maxSize, QKeySequence::Undo);
    window.finish();
    QCOMPARE(maxSize->text(), "4");
    QCOMPARE(window.state("Core/generic/art/brick.png"), "Built");
    window.act("redo");
    QCOMPARE(maxSize->text(), "2");

    QTest::mouseClick(window.find<QWidget>("reset:texture.maxSize"), Qt::LeftButton);
    window.finish();
    QCOMPARE(maxSize->text(), "4");
    QVERIFY(!QFile::exists(project.sourceFile("art/brick.png.kiln")));
}

void EditingWindowTest::inspectorEditsFoldersSelectionsAndOnePlatform()
{
    const TestProject project({"web"});
    fill(project);
    project.write("art/moss.png.kiln", R"({"texture": {"mipmaps": false}})");
    EditingWindow window(project.root());
    window.act("show-inspector");
    window.select("Core/generic/art/brick.png");
    window.select("Core/generic/art/moss.png", Qt::ControlModifier);
    QCOMPARE(window.control<QCheckBox>("texture.mipmaps")->text(), "mixed");
    QTest::keyClick(window.control<QCheckBox>("texture.mipmaps"), Qt::Key_Space);
    window.finish();
    QCOMPARE(contents(project.sourceFile("art/moss.png.kiln")), R"({"texture": {"mipmaps": true}})");

    window.select("Core/generic/art");
    choose(window.find<QTabBar>("settingsPlatform"), "web");
    window.finish();
    choose(window.control<QComboBox>("texture.format"), "png");
    window.finish();
    QCOMPARE(contents(project.sourceFile("art/defaults.kiln")),
             R"({"texture": {"maxSize": 4}, "texture.web": { "format": "png" }})");
    QCOMPARE(window.label("origin:texture.format"), "set here, for web");

    choose(window.find<QTabBar>("settingsPlatform"), "All platforms");
    window.finish();
    QCOMPARE(window.control<QComboBox>("texture.format")->currentText(), "auto");
    QCOMPARE(window.label("origin:texture.format"), "default · web: png");

    window.select("Core/web/art/moss.png");
    QCOMPARE(currentTab(window.find<QTabBar>("settingsPlatform")), "web");
    QCOMPARE(window.label("origin:texture.format"), "from the folder art, for web");
    window.select("Core/generic/art/moss.png");
    QCOMPARE(currentTab(window.find<QTabBar>("settingsPlatform")), "All platforms");
}

void EditingWindowTest::inspectorExplainsWhatItRefuses()
{
    const TestProject project({"web"});
    fill(project);
    EditingWindow window(project.root());
    window.act("show-inspector");
    window.select("Core/generic/art/moss.png");
    const auto before = fileTree(project);

    enter(window.control<QLineEdit>("texture.maxSize"), "<b>big");
    window.finish();

    KILN_VERIFY_CONTAINS(window.announcement(), "must be a whole number, not \"<b>big\"");
    KILN_VERIFY_CONTAINS(window.label("note:texture.maxSize"), "must be a whole number, not \"<b>big\"");
    QVERIFY(window.find<QLabel>("note:texture.maxSize")->isVisible());
    QCOMPARE(window.control<QLineEdit>("texture.maxSize")->text(), "4");
    QCOMPARE(fileTree(project), before);
    QVERIFY(!window.find<QAction>("undo")->isEnabled());
    enter(window.control<QLineEdit>("texture.maxSize"), "8");
    window.finish();
    QVERIFY(!window.find<QLabel>("note:texture.maxSize")->isVisible());
}

void EditingWindowTest::inspectorSpeaksToPeople()
{
    const TestProject project({"web"});
    fill(project);
    project.write("art/moss.png.kiln", "{texture: {flipY: true}}");
    EditingWindow window(project.root());
    window.act("show-inspector");
    window.select("Core/web/art/moss.png");
    const auto *tabs = window.find<QTabBar>("settingsPlatform");
    QVERIFY(eventually([&] { return tabs->rect().contains(tabs->tabRect(2).center()); }));
    QCOMPARE(window.label("label:texture.maxSize"), "Longest side");
    KILN_VERIFY_CONTAINS(window.find<QLabel>("label:texture.maxSize")->toolTip(), "texture.maxSize");
    QCOMPARE(window.control<QLabel>("texture.maxSize")->text(), "px");
    QCOMPARE(window.label("origin:texture.formats"), "from the profile web, for web");

    choose(window.find<QTabBar>("settingsPlatform"), "All platforms");
    window.finish();
    QVERIFY(window.find<QWidget>("texture.flipY")->isVisible());
    QVERIFY(!window.find<QWidget>("texture.zstd")->isVisible());
    QTest::mouseClick(window.find<QWidget>("more:texture"), Qt::LeftButton);
    QVERIFY(window.find<QWidget>("texture.zstd")->isVisible());

    auto *slider = window.control<QSlider>("texture.minQuality");
    QTest::keyClick(slider, Qt::Key_Right);
    window.finish();
    QCOMPARE(window.control<QLineEdit>("texture.minQuality")->text(), "33");
    KILN_VERIFY_CONTAINS(contents(project.sourceFile("art/moss.png.kiln")), "\"minQuality\": 33");

    const auto before = fileTree(project);
    auto *format = window.control<QComboBox>("texture.format");
    format->setFocus();
    for (int step = 0; step < 4; ++step) {
        QTest::keyClick(format, Qt::Key_Down);
        window.finish();
    }
    QCOMPARE(format->itemText(format->currentIndex() - 1), "Uncompressed");
    KILN_VERIFY_CONTAINS(window.label("note:texture.format"), "pixel art");
    window.act("undo");
    QCOMPARE(fileTree(project), before);
    window.act("redo");
    QCOMPARE(format->currentText(), "rgba8");
}

void EditingWindowTest::inspectorIsWorkedByKeyboardAlone()
{
    const TestProject project({"web"});
    fill(project);
    EditingWindow window(project.root());
    window.act("show-inspector");
    window.select("Core/generic/art/moss.png");
    const auto type = [&](Qt::Key key) {
        QTest::keyClick(QApplication::focusWidget(), key);
        window.finish();
    };
    QCOMPARE(namelessControls(window), "");

    window.act("show-inspector");
    QCOMPARE(QApplication::focusWidget(), window.find<QWidget>("settingsPlatform"));
    type(Qt::Key_Tab);
    QCOMPARE(QApplication::focusWidget()->accessibleName(), "Format");
    type(Qt::Key_Down);
    KILN_VERIFY_CONTAINS(contents(project.sourceFile("art/moss.png.kiln")), "\"format\": \"png\"");
    type(Qt::Key_Tab);
    QCOMPARE(QApplication::focusWidget()->accessibleName(), "Reset Format");
    type(Qt::Key_Space);

    QVERIFY(!QFile::exists(project.sourceFile("art/moss.png.kiln")));
    QCOMPARE(QApplication::focusWidget()->accessibleName(), "Format");
}

void EditingWindowTest::referencesLeadToTheirFiles()
{
    const TestProject project({"web"});
    fill(project);
    EditingWindow window(project.root());
    window.act("show-references");
    window.select("Core/web/art/brick.web.png");
    QAbstractItemView *users = window.view("Used by");
    QCOMPARE(textOf(users), "game.lua:1 | name in text\nroom.map:4 | at run time\n");

    QCOMPARE(namelessControls(window), "");

    clickRow(users, users->model()->index(1, 0));
    QTest::keyClick(users, Qt::Key_Return);
    window.finish();
    QCOMPARE(textOf(window.view("Uses")), "art/brick.png | at run time\nart/brick.web.png | at run time\n");

    clickButton(&window, "Unused Files");
    window.finish();
    KILN_VERIFY_CONTAINS(textOf(window.view("Unused files")), "art/moss.png | Core");
    QCOMPARE(window.view("Unused files")->model()->rowCount(), 2);

    QAbstractItemView *unused = window.view("Unused files");
    clickRow(unused, unused->model()->index(0, 0));
    window.finish();
    QVERIFY(unused->hasFocus());
    window.open("delete");
    QCOMPARE(textOf(window.view("What deleting changes")), "art/moss.png | goes to the trash\n");
}

void EditingWindowTest::renameShowsItsPlanAndIsUndone()
{
    const TestProject project({"web"});
    fill(project);
    const auto before = fileTree(project);
    EditingWindow window(project.root());
    window.select("Core/generic/art/brick.png");
    window.open("move");
    auto *name = window.find<QLineEdit>("destination");
    QCOMPARE(name->selectedText(), "brick");

    QTest::keyClicks(name, "moss");
    window.finish();
    KILN_VERIFY_CONTAINS(window.label("problem"), "exists already");
    typeInto(name, "art/walls/stone.png");
    window.finish();
    QCOMPARE(textOf(window.view("What the move changes")), "game.lua:1 | Kiln cannot tell whether \"art/brick\" is a "
                                                           "reference. If it is, change it to \"art/walls/stone\".\n"
                                                           "art/brick.png | moves to art/walls/stone.png\n"
                                                           "art/brick.web.png | moves to art/walls/stone.web.png\n"
                                                           "room.map:4 | \"brick\" becomes \"walls/stone\", 6 times\n");
    QCOMPARE(fileTree(project), before);

    window.confirm("Move");
    QCOMPARE(contents(project.sourceFile("room.map")), cubeMap("walls/stone"));
    QCOMPARE(window.context().selection().value(0).path, "packages/Core.source/art/walls/stone.png");
    QCOMPARE(window.find<QAction>("undo")->text(), "&Undo: Move brick.png");
    window.act("undo");
    QCOMPARE(fileTree(project), before);
}

void EditingWindowTest::deleteNamesWhatBreaksAndIsUndone()
{
    const TestProject project({"web"});
    fill(project);
    const auto before = fileTree(project);
    EditingWindow window(project.root());
    window.select("Core/generic");
    QVERIFY(!window.find<QAction>("delete")->isEnabled());
    window.select("Core/generic/art");

    window.open("delete");
    QCOMPARE(textOf(window.view("What deleting changes")),
             "game.lua:1 | loses art/brick.png\nroom.map:4 | loses art/brick.png\nart | goes to the trash\n");
    QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
    window.finish();

    QVERIFY(!window.row("Core/generic/art").isValid());
    QVERIFY(QFile::exists(useOwnTrash() + "/art/moss.png"));
    window.act("undo");
    QCOMPARE(fileTree(project), before);
}

void EditingWindowTest::droppedFilesGoIntoTheFolderUnderThePointer()
{
    const TestProject project;
    fill(project);
    project.writeProjectFile("desk/notes.txt", "dropped");
    EditingWindow window(project.root());
    window.select("Core/generic/room.map");
    const QRect folder = window.tree()->visualRect(window.row("Core/generic/art"));
    const QPoint point = window.tree()->viewport()->mapTo(&window, folder.center());
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(project.path("desk/notes.txt"))});
    QDragEnterEvent drag(point, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, Qt::ShiftModifier);
    QDropEvent drop(point, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, Qt::ShiftModifier);

    QApplication::sendEvent(window.windowHandle(), &drag);
    QApplication::sendEvent(window.windowHandle(), &drop);
    window.finish();

    QCOMPARE(drop.dropAction(), Qt::CopyAction);
    QCOMPARE(window.state("Core/generic/art/notes.txt"), "New");
    window.act("undo");
    QVERIFY(!QFile::exists(project.sourceFile("art/notes.txt")));
    QCOMPARE(contents(project.path("desk/notes.txt")), "dropped");
}

void EditingWindowTest::filesAreDraggedBetweenFolders()
{
    const TestProject project({"web"});
    fill(project);
    project.write("walls/old/moss.txt", "kept");
    const auto before = fileTree(project);
    EditingWindow window(project.root(), TestWindow::Layout::AsSaved);
    const auto dragTo = [&](QAbstractItemView *from, const QString &row) {
        const std::unique_ptr<QMimeData> data(from->model()->mimeData(from->selectionModel()->selectedIndexes()));
        window.tree()->scrollTo(window.row(row));
        const QPoint point =
            window.tree()->viewport()->mapTo(&window, window.tree()->visualRect(window.row(row)).center());
        QDragEnterEvent enter(point, Qt::MoveAction, data.get(), Qt::LeftButton, {});
        QDragMoveEvent move(point, Qt::MoveAction, data.get(), Qt::LeftButton, {});
        QDropEvent drop(point, Qt::MoveAction, data.get(), Qt::LeftButton, {});
        for (QEvent *event : std::array<QEvent *, 3>{&enter, &move, &drop})
            QApplication::sendEvent(window.windowHandle(), event);
        window.finish();
        return window.findChild<EditDialog *>() != nullptr;
    };

    window.select("Core/walls");
    QVERIFY(!dragTo(window.tree(), "Core/walls/old"));
    window.select("Core/art/brick.png");
    window.select("Core/art/moss.png", Qt::ControlModifier);
    QVERIFY(window.row("Core/art/moss.png").flags() & Qt::ItemIsDragEnabled);
    QVERIFY(!dragTo(window.tree(), "Core/art"));
    QVERIFY(dragTo(window.tree(), "Core/walls"));
    KILN_VERIFY_CONTAINS(window.find<EditDialog>()->findChild<QLabel *>("summary")->text(), "3 item");
    window.confirm("Move");

    for (const char *file : {"walls/brick.png", "walls/brick.web.png", "walls/moss.png"})
        QVERIFY2(QFile::exists(project.sourceFile(file)), file);
    QVERIFY(window.row("Core/art").isValid());
    QCOMPARE(window.context().selection().first().path, "packages/Core.source/walls/brick.png");

    // From the thumbnails, onto a file, which stands for its folder.
    QVERIFY(dragTo(window.view("Thumbnails"), "Core/room.map"));
    window.confirm("Move");
    QVERIFY(QFile::exists(project.sourceFile("brick.web.png")));
    window.act("undo");
    window.act("undo");
    QCOMPARE(fileTree(project), before);
}

void EditingWindowTest::foldersAndDuplicatesAreMade()
{
    const TestProject project({"web"});
    fill(project);
    project.write("art/brick.png.kiln", R"({"texture": {"mipmaps": false}})");
    project.write("art/brick_2.txt", "takes the name");
    const auto before = fileTree(project);
    EditingWindow window(project.root(), TestWindow::Layout::AsSaved);
    window.select("Core/art/moss.png");

    auto *name = window.open("newFolder")->findChild<QLineEdit *>("name");
    for (const char *refused : {"", "aux", "../..", "a:b", ".hidden", "moss.png"}) {
        typeInto(name, refused);
        window.confirm("Create");
        QVERIFY2(!window.label("problem").isEmpty(), refused);
    }
    typeInto(name, " <b>Trees ");
    window.confirm("Create");
    QVERIFY(!window.label("problem").isEmpty());
    typeInto(name, " Trees & rocks ");
    window.confirm("Create");
    QCOMPARE(window.context().selection().first().path, "packages/Core.source/art/Trees & rocks");
    QCOMPARE(window.cell("Core/art/Trees & rocks", ResourceColumn::State), "Empty");

    window.select("Core/art/brick.png");
    window.act("duplicate");
    QCOMPARE(window.context().selection().first().path, "packages/Core.source/art/brick_3.png");
    for (const QString ending : {".png", ".web.png", ".png.kiln"})
        QCOMPARE(contents(project.sourceFile("art/brick_3" + ending)),
                 contents(project.sourceFile("art/brick" + ending)));
    window.select("Core/art");
    window.act("duplicate");
    QCOMPARE(filesBelow(project.sourceFile("art_2")).size(), filesBelow(project.sourceFile("art")).size());

    for (int step = 0; step < 3; ++step)
        window.act("undo");
    QCOMPARE(fileTree(project), before);
    QCOMPARE(QDir(project.sourceFile({})).entryList(QDir::Dirs | QDir::NoDotAndDotDot), QStringList{"art"});
}

void EditingWindowTest::atlasIsMadeFromAFolder()
{
    const TestProject project;
    fill(project);
    for (const char *name : {"icons [new]/coin.png", "icons [new]/small/key.png"})
        writePicture(project, name);
    project.write("notes/a.txt", "no image");
    EditingWindow window(project.root(), TestWindow::Layout::AsSaved);
    window.select("Core/notes");
    window.open("makeAtlas");
    KILN_VERIFY_CONTAINS(window.label("problem"), "There is no image");
    window.confirm("Cancel");

    window.select("Core/icons [new]");
    window.open("makeAtlas");
    KILN_VERIFY_CONTAINS(window.find<EditDialog>()->findChild<QLabel *>("summary")->text(), "will pack 2 image");
    QTest::keyClick(window.find<EditDialog>()->focusWidget(), Qt::Key_Return);
    window.finish();
    // The level needs the brick, so only the moss is held back.
    window.select("Core/art");
    window.open("makeAtlas");
    KILN_VERIFY_CONTAINS(window.find<EditDialog>()->findChild<QLabel *>("summary")->text(), "such as brick.png");
    window.confirm("Create");
    window.act("buildChanged");

    QCOMPARE(window.state("Core/icons [new]/coin.png"), "In an atlas");
    QCOMPARE(window.state("Core/art/moss.png"), "In an atlas");
    QCOMPARE(window.state("Core/art/brick.png"), "Built");
    KILN_VERIFY_CONTAINS(project.output("icons [new].atlas", ".json"), "small/key\"");
}

void EditingWindowTest::packagesAndPlatformsAreAddedByName()
{
    const TestProject project;
    project.write("a.txt", "a");
    project.writeProjectFile("platform.json", "['web'] // ours\n");
    EditingWindow window(project.root());

    auto *name = window.open("addPlatform")->findChild<QLineEdit *>();
    enter(name, "WEB");
    window.finish();
    QCOMPARE(window.label("problem"), "The project has \"WEB\" already.");
    enter(name, "switch");
    window.finish();
    QCOMPARE(contents(project.path("platform.json")), "['web', \"switch\"] // ours\n");
    QVERIFY(window.row("Core/switch/a.txt").isValid());

    enter(window.open("addPackage")->findChild<QLineEdit *>(), "Winter DLC");
    window.finish();
    QVERIFY(window.row("Winter DLC").isValid());
    window.act("undo");
    QVERIFY(!QFile::exists(project.path("packages/Winter DLC.source")));
}

void EditingWindowTest::pipelineIsEditedWithoutJson()
{
    const TestProject project({"web"});
    writePicture(project, "brick.png");
    project.write("story.ink", "b\na\n");
    EditingWindow window(project.root());
    window.open("editPipeline");

    choose(window.find<QComboBox>("newPlatform"), "web");
    enter(window.find<QLineEdit>("newExtension"), "png");
    choose(window.control<QComboBox>("texture.format"), "png");
    choose(window.find<QComboBox>("newPlatform"), "All platforms");
    enter(window.find<QLineEdit>("newExtension"), "lua");
    KILN_VERIFY_CONTAINS(window.label("problem"), "already");
    enter(window.find<QLineEdit>("newExtension"), ".ink");
    choose(window.find<QComboBox>("builder"), "A program of your own");
    enter(window.control<QLineEdit>("program"), "sort");
    enter(window.control<QLineEdit>("arguments"), "-o, {output}, {imput}");
    KILN_VERIFY_CONTAINS(window.label("problem"), "Did you mean \"input\"?");
    enter(window.control<QLineEdit>("arguments"), "\"-t,\", -o, {output}, {input}");
    enter(window.control<QLineEdit>("inputs"), "words/*.txt");
    enter(window.control<QLineEdit>("passEnvironment"), "LC_COLLATE");
    QVERIFY(!QFile::exists(project.path("pipeline.json")));
    window.confirm("Save");
    KILN_VERIFY_CONTAINS(contents(project.path("pipeline.json")), "\"passEnvironment\": [\"LC_COLLATE\"]");

    KILN_BUILD(project);
    QCOMPARE(project.output("story"), "a\nb\n");
    QVERIFY(project.outputFiles("brick", "web").value(0).endsWith(".png"));
    QVERIFY(project.outputFiles("brick").value(0).endsWith(".ktx2"));
    project.writeProjectFile("words/new.txt", "c");
    QCOMPARE(project.state("story"), "stale");

    window.select("Core/generic/story.ink");
    clickButton(window.open("editPipeline"), "Remove Entry");
    KILN_VERIFY_CONTAINS(textOf(window.view("File types")), "png | texture\npng.web | texture\n");
    window.confirm("Save");
    QCOMPARE(project.state("story"), "unhandled");
    window.act("undo");
    window.act("undo");
    QVERIFY(!QFile::exists(project.path("pipeline.json")));
}

void EditingWindowTest::pipelineIsNotSavedOverARefusedValue()
{
    const TestProject project;
    EditingWindow window(project.root());
    const QPointer dialog = window.open("editPipeline");
    auto *maxSize = window.control<QLineEdit>("texture.maxSize");

    maxSize->setFocus();
    typeInto(maxSize, "big");
    window.confirm("Save");
    QVERIFY(dialog && dialog->isVisible());
    KILN_VERIFY_CONTAINS(window.label("problem"), "must be a whole number");

    maxSize->setFocus();
    typeInto(maxSize, "256");
    window.confirm("Save");
    KILN_VERIFY_CONTAINS(contents(project.path("pipeline.json")), "\"maxSize\": 256");
}

void EditingWindowTest::platformIsRenamedAndRemovedWithAllThatIsItsOwn()
{
    const TestProject project;
    project.writeProjectFile("platform.json", "[\"pc\", \"android\"] // ours\n");
    project.writeProjectFile("pipeline.json", "{txt: {processor: 'copy'}, 'txt.android': {timeout: 5}}");
    project.writeProjectFile("publish.json",
                             "{budgets: {Core: '9 MB', 'Core.android': '1 MB'},\n"
                             " presets: {both: {platforms: ['pc', 'android']}, one: {platforms: 'android'}}}");
    project.write("defaults.kiln", "{'texture.Android': {maxSize: 4}, texture: {mipmaps: false}}");
    for (const char *name : {"a.txt", "a.android.txt", "b.android.pc.txt", "c.hd.txt"})
        project.write(name, name);
    project.write("a.android.txt.kiln", "{'resource.android': {ship: true}}");
    const auto before = fileTree(project);
    EditingWindow window(project.root());

    window.open("renamePlatform");
    choose(window.find<QComboBox>("platform"), "android");
    typeInto(window.find<QLineEdit>("name"), "hd");
    window.finish();
    KILN_VERIFY_CONTAINS(window.label("problem"), "has the tag \"hd\" already");
    typeInto(window.find<QLineEdit>("name"), "pocket");
    window.finish();
    KILN_VERIFY_CONTAINS(window.label("outcome"), "3 file");
    window.confirm("Rename");
    QCOMPARE(contents(project.path("platform.json")),
             "[\"pc\", { \"name\": \"pocket\", \"profile\": \"mobile\" }] // ours\n");
    for (const auto tree = fileTree(project); const auto &[path, bytes] : tree.asKeyValueRange())
        QVERIFY2(path.endsWith(".txt") || !bytes.toLower().contains("android"), qPrintable(path));
    QCOMPARE(project.publish({"--strict", "--dry-run", "--preset", "one"}).messages, "");
    QCOMPARE(project.output("a", {}, "pocket"), "a.android.txt");

    window.open("removePlatform");
    choose(window.find<QComboBox>("platform"), "pocket");
    window.finish();
    KILN_VERIFY_CONTAINS(window.label("outcome"), "go to the trash");
    window.confirm("Remove");
    QCOMPARE(contents(project.path("platform.json")), "[\"pc\"] // ours\n");
    QCOMPARE(QDir(project.sourceFile({})).entryList(QDir::Files),
             QStringList({"a.txt", "b.pc.txt", "c.hd.txt", "defaults.kiln"}));
    QVERIFY(!contents(project.path("publish.json")).contains("one"));
    QCOMPARE(project.publish({"--strict", "--dry-run", "--preset", "both"}).messages, "");

    window.act("undo");
    window.act("undo");
    const auto after = fileTree(project);
    for (const auto &[path, bytes] : before.asKeyValueRange())
        QCOMPARE(after.value(path), bytes);
}

void EditingWindowTest::newProjectAsksForTheEngineAndTheDevices()
{
    const TestProject place;
    EditingWindow window;
    window.press("new");
    auto *dialog = window.find<QDialog>();
    QCOMPARE(namelessControls(*dialog), "");
    typeInto(dialog->findChild<FolderField *>()->findChild<QLineEdit *>(), place.root());
    choose(window.find<QComboBox>("engine"), "LÖVE");
    clickButton(dialog, "Android");
    clickButton(dialog, "Create");
    window.finish();
    window.open("addPlatform");
    typeInto(window.find<EditDialog>()->findChild<QLineEdit *>(), "deck");
    window.confirm("Add");

    place.writeProjectFile("My Game/packages/Core.source/a.svg",
                           "<svg xmlns='http://www.w3.org/2000/svg' width='4' height='4'/>");
    QCOMPARE(place.kiln({"build", "-p", "My Game"}).exitCode, 0);
    QCOMPARE(filesBelow(place.path("My Game/packages"), {"*.png"}).size(), 3);
    QCOMPARE(window.context().snapshot()->project->platforms.published(), QStringList({"android", "deck"}));
}

void EditingWindowTest::folderOfArtIsUsedWhereItLies()
{
    const TestProject holder;
    writePicture(holder, "Art/walls/brick.png");
    const QString art = holder.sourceFile("Art");
    EditingWindow window;
    window.openProject(art);
    auto *place = window.find<EditDialog>()->findChild<QLineEdit *>();
    const QString beside = place->text();
    typeInto(place, art + "/inside");
    clickButton(window.find<EditDialog>(), "Make a Project");
    QVERIFY(eventually([&] { return window.label("problem").contains("among its own sources"); }));

    typeInto(place, beside);
    clickButton(window.find<EditDialog>(), "Browsers");
    clickButton(window.find<EditDialog>(), "Make a Project");
    QVERIFY(eventually([&] { return window.context().workspace(); }));
    window.finish();
    window.pressAndSettle("buildChanged");
    QCOMPARE(window.state("Core/web/walls/brick.png"), "Built");
    QCOMPARE(filesBelow(art), QStringList{art + "/walls/brick.png"});

    writePicture(holder, "Art/walls/brick.png", Qt::blue);
    QVERIFY(eventually([&] { return window.state("Core/web/walls/brick.png") == "Stale"; }));
    window.context().close();
    window.openProject(art);
    QCOMPARE(window.context().root(), art + " Project");
}

void EditingWindowTest::folderOfArtBecomesAProject_data()
{
    QTest::addColumn<bool>("keepsOriginals");
    QTest::newRow("move") << false;
    QTest::newRow("copy") << true;
}

void EditingWindowTest::folderOfArtBecomesAProject()
{
    QFETCH(bool, keepsOriginals);
    const TestProject holder;
    writePicture(holder, "walls/brick.png");
    holder.write(".git/config", "ours");
    EditingWindow window;

    window.openProject(holder.sourceFile({}));
    QVERIFY(!QFile::exists(holder.sourceFile("packages")));
    QCOMPARE(namelessControls(*window.find<EditDialog>()), "");
    clickButton(window.find<EditDialog>(), keepsOriginals
                                               ? "Copy them there, and work on the copies from now on"
                                               : "Move the files into packages/Core.source, inside this folder");
    clickButton(window.find<EditDialog>(), "Make a Project");
    QVERIFY(eventually([&] { return window.context().workspace(); }));
    window.finish();

    QCOMPARE(window.state("Core/generic/walls/brick.png"), "New");
    QCOMPARE(QFile::exists(holder.sourceFile("walls/brick.png")), keepsOriginals);
    QVERIFY(QFile::exists(holder.sourceFile(".git/config")));
}

void EditingWindowTest::filesOpenInOtherPrograms()
{
    const TestProject project;
    fill(project);
    EditingWindow window(project.root());
    QDesktopServices::setUrlHandler("file", this, "noteOpened");
    window.select("Core/generic/art/moss.png");

    window.press("openInEditor");
    window.press("showInFileManager");

    QDesktopServices::unsetUrlHandler("file");
    QCOMPARE(m_opened, QStringList({project.sourceFile("art/moss.png"), project.sourceFile("art")}));
}

QTEST_MAIN(EditingWindowTest)
#include "editing_window_test.moc"
