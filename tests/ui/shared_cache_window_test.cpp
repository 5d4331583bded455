#include "core/base/files.h"
#include "tests/support/daemon.h"
#include "tests/support/test_project.h"
#include "tests/ui/test_window.h"
#include "ui/context/cache_preferences.h"
#include "ui/context/cache_secret.h"
#include "ui/window/appearance.h"
#include "ui/window/shared_cache_dialog.h"

#include <QLineEdit>
#include <QMessageBox>
#include <QSettings>

using namespace kiln;
using namespace kiln::test;

class SharedCacheWindowTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromDesktop(); }

private Q_SLOTS:
    void initTestCase();

    void buildsThroughTheChosenCache();
    void keepsAPasswordInTheKeychain();
    void movesAnOldPasswordToTheKeychain();
    void withoutAKeychainAPasswordLastsOneSession();

private:
    QTemporaryDir m_home;
    std::optional<Daemon> m_bus;
    std::optional<Daemon> m_keychain;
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

bool keychainAnswers()
{
    return eventually([] { return CacheSecret::ofApplication().isSettled(); });
}

/// As a Kiln that has just started has them.
CacheSettings settingsAfterRestart()
{
    delete &CacheSecret::ofApplication();
    preferences::unlockSharedCache();
    return keychainAnswers() ? preferences::sharedCache() : CacheSettings();
}

QByteArray settingsFile()
{
    QSettings().sync();
    return contents(QSettings().fileName());
}

QByteArray keychainContents()
{
    return runProgram("secret-tool", {"search", "--all", "server", "Kiln"}).transcript();
}

} // namespace

void SharedCacheWindowTest::initTestCase()
{
    // A bus of our own, which can start no service, with GNOME's keychain on it.
    const QByteArray address = qgetenv("DBUS_SESSION_BUS_ADDRESS");
    QVERIFY(writeFile(m_home.filePath("bus.conf"),
                      QByteArray("<busconfig><listen>" + address + R"(</listen><policy context="default">
        <allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy></busconfig>)")));
    for (const char *variable : {"XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, m_home.path().toUtf8());
    qputenv("XDG_CURRENT_DESKTOP", "GNOME");
    m_bus.emplace("dbus-daemon",
                  QStringList{"--nofork", "--print-address", "--config-file", m_home.filePath("bus.conf")});
    QVERIFY(!m_bus->awaitOutput("(unix:path)").isEmpty());
    m_keychain.emplace("gnome-keyring-daemon", QStringList{"--foreground", "--components=secrets", "--unlock"},
                       "login");
    QVERIFY2(eventually([this] { return m_keychain->hasEnded() || keychainContents().isEmpty(); })
                 && !m_keychain->hasEnded(),
             QByteArray(m_keychain->output() + keychainContents()));
    setUpApplication();
}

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

void SharedCacheWindowTest::keepsAPasswordInTheKeychain()
{
    TestWindow window;
    SharedCacheDialog *dialog = typeLocation(window, "https://artist:s3cret@cache.invalid/kiln");
    QVERIFY(!outcomeOf(dialog).contains("s3cret"));
    clickButton(dialog, "Save");
    QVERIFY(keychainAnswers());

    QCOMPARE(CacheSecret::ofApplication().problem(), "");
    QVERIFY(!settingsFile().contains("s3cret"));
    KILN_VERIFY_CONTAINS(keychainContents(), "secret = s3cret");
    QCOMPARE(settingsAfterRestart(), (CacheSettings{"https://cache.invalid/kiln/", false, "artist", "s3cret"}));

    dialog = typeLocation(window, "https://cache.invalid/kiln");
    typeInto(dialog->findChild<QLineEdit *>("secret"), "");
    clickButton(dialog, "Save");
    QVERIFY(eventually([] { return keychainContents().isEmpty(); }));
}

void SharedCacheWindowTest::movesAnOldPasswordToTheKeychain()
{
    for (const auto &[user, key] : {std::pair("artist", "password"), std::pair("", "token")}) {
        const QString secret = u"s3cret-"_s + key;
        QSettings().setValue("sharedCache/user", user);
        QSettings().setValue(u"sharedCache/"_s + key, secret);

        const CacheSettings first = settingsAfterRestart();

        QCOMPARE(*user ? first.password : first.token, secret);
        QVERIFY(!settingsFile().contains("s3cret"));
        KILN_VERIFY_CONTAINS(keychainContents(), secret);
        QCOMPARE(settingsAfterRestart(), first);
    }
}

void SharedCacheWindowTest::withoutAKeychainAPasswordLastsOneSession()
{
    m_keychain.reset();
    TestWindow window;

    clickButton(typeLocation(window, "https://artist:s3cret@cache.invalid/kiln"), "Save");

    QVERIFY(keychainAnswers());
    KILN_VERIFY_CONTAINS(window.find<QMessageBox>()->text(), "forgets it when it closes");
    QCOMPARE(preferences::sharedCache().password, "s3cret");
    QVERIFY(!settingsFile().contains("s3cret"));
    QCOMPARE(settingsAfterRestart().password, "");
}

QTEST_MAIN(SharedCacheWindowTest)
#include "shared_cache_window_test.moc"
