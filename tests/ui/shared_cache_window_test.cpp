#include "tests/support/test_project.h"
#include "tests/ui/test_window.h"
#include "ui/context/cache_preferences.h"
#include "ui/window/appearance.h"
#include "ui/window/shared_cache_dialog.h"

#include <QLineEdit>
#include <QSettings>

using namespace kiln;
using namespace kiln::test;

class SharedCacheWindowTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromDesktop(); }

private Q_SLOTS:
    void initTestCase() { setUpApplication(); }

    void buildsThroughTheChosenCache();
    void keepsAPasswordOutOfSight();
};

namespace {

void addPicture(const TestProject &project, const QString &name, QColor color)
{
    QImage picture(16, 16, QImage::Format_RGB32);
    picture.fill(color);
    QVERIFY(picture.save(project.sourceFile(name)));
}

SharedCacheDialog *typeLocation(TestWindow &window, const QString &location)
{
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    window.press("sharedCache");
    auto *dialog = window.find<SharedCacheDialog>();
    typeInto(dialog->findChild<QLineEdit *>("folder"), location);
    return dialog;
}

QString outcomeOf(const SharedCacheDialog *dialog)
{
    return dialog->findChild<QLabel *>("outcome")->text();
}

} // namespace

void SharedCacheWindowTest::buildsThroughTheChosenCache()
{
    const QTemporaryDir cache;
    const TestProject colleague;
    addPicture(colleague, "theirs.png", Qt::red);
    QCOMPARE(colleague.build({"--shared-cache", cache.path()}).ran, 1);
    const TestProject project;
    addPicture(project, "theirs.png", Qt::red);
    addPicture(project, "mine.png", Qt::blue);
    {
        TestWindow window(project.root());
        SharedCacheDialog *dialog = typeLocation(window, cache.filePath("not/mounted"));
        clickButton(dialog, "Test");
        QVERIFY(eventually([&] { return outcomeOf(dialog).contains("no such folder"); }));
        typeInto(dialog->findChild<QLineEdit *>("folder"), cache.path());
        clickButton(dialog, "Test");
        QVERIFY(eventually([&] { return outcomeOf(dialog) == "The cache can be read and written."; }));
        clickButton(dialog, "Save");

        window.pressAndSettle("buildChanged");

        QCOMPARE(window.cell("Core/generic/theirs.png", ResourceColumn::Reason), "From the shared cache");
        QCOMPARE(window.cell("Core/generic/mine.png", ResourceColumn::Reason), "");
        KILN_VERIFY_CONTAINS(window.announcement(), "1 processed · 1 from the shared cache");
    }
    addPicture(colleague, "mine.png", Qt::blue);
    QCOMPARE(colleague.build({"--shared-cache", cache.path()}).json["fetched"], 1);
}

void SharedCacheWindowTest::keepsAPasswordOutOfSight()
{
    TestWindow window;
    SharedCacheDialog *dialog = typeLocation(window, "https://artist:s3cret@cache.invalid/kiln");
    QVERIFY(!outcomeOf(dialog).contains("s3cret"));
    clickButton(dialog, "Save");

    QCOMPARE(preferences::sharedCache().location, "https://cache.invalid/kiln/");
    QCOMPARE(preferences::sharedCache().password, "s3cret");
    QCOMPARE(QFile::permissions(QSettings().fileName()) & (QFile::ReadGroup | QFile::ReadOther), QFile::Permissions());
}

QTEST_MAIN(SharedCacheWindowTest)
#include "shared_cache_window_test.moc"
