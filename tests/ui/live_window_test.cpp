#include "tests/support/test_project.h"
#include "tests/ui/test_window.h"
#include "ui/context/preferences.h"
#include "ui/window/appearance.h"

#include <QDesktopServices>
#include <QMessageBox>
#include <QRegularExpression>
#include <QSettings>
#include <QTcpServer>
#include <QTcpSocket>

using namespace kiln;
using namespace kiln::test;

class LiveWindowTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromDesktop(); }

public Q_SLOTS:
    void noteOpened(const QUrl &url) { m_opened = url; }

private Q_SLOTS:
    void initTestCase();
    void init() { QSettings().clear(); }

    void statesFollowTheDiskAndNothingIsBuilt();
    void buildOnSaveBuildsUntilSwitchedOff();
    void buildOnSaveIsRememberedForItsProject();
    void buildOnSaveRunsScriptsOnlyWhileTrusted();
    void serveShowsThePageAndTellsOfSaves();
    void serveRunsNoUntrustedScript();
    void portInUseIsSaidAndLeavesServeOff();
    void pollingIsAnnounced();

private:
    QUrl m_opened;
};

namespace {

constexpr auto freePorts = "{staticConfig: {staticPort: 0, contentPort: 0}, controlConfig: {controlPort: 0}}";

/// One request to the window's server, and all that has come back so far.
class Exchange
{
public:
    explicit Exchange(const QUrl &url, const QByteArray &method = "GET")
    {
        QObject::connect(&m_socket, &QIODevice::readyRead, [this] { m_answer += m_socket.readAll(); });
        QObject::connect(&m_socket, &QAbstractSocket::errorOccurred, [this] { m_hasEnded = true; });
        m_socket.connectToHost(url.host(), quint16(url.port()));
        m_socket.write(method + ' ' + url.path(QUrl::FullyEncoded).toLatin1()
                       + " HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n");
    }

    [[nodiscard]] bool brings(const QByteArray &piece) const
    {
        return eventually([&] { return m_answer.contains(piece); });
    }

    /// Waits for the end. Empty if nothing listens.
    [[nodiscard]] QString body() const
    {
        const auto rest = [this] { return QString(m_answer).section("\r\n\r\n", 1); };
        const auto isWhole = [&] { return m_answer.contains(u"content-length: %1\r"_s.arg(rest().size()).toUtf8()); };
        return eventually([&] { return m_hasEnded || isWhole(); }) ? rest() : u"(no end)"_s;
    }

private:
    QByteArray m_answer;
    bool m_hasEnded = false;
    QTcpSocket m_socket;
};

struct Addresses
{
    QUrl page;
    QUrl content;
    QUrl events;
};

/// As the Serve button's tip gives them.
Addresses addressesIn(const TestWindow &window)
{
    const auto match =
        QRegularExpression(R"((http\S+/).*(http\S+/).*(http\S+))").match(window.find<QAction>("serve")->toolTip());
    return {match.captured(1), match.captured(2), match.captured(3)};
}

bool turns(const TestWindow &window, const QString &row, const QString &state)
{
    return eventually([&] { return window.state("Core/generic/" + row) == state; });
}

bool logs(const TestWindow &window, const QString &text)
{
    return eventually([&] { return textOf(window.view("Log")).contains(text); });
}

bool isOn(const TestWindow &window, const QString &action)
{
    return window.find<QAction>(action)->isChecked();
}

void answer(const QString &button)
{
    QVERIFY(eventually([] { return QApplication::activeModalWidget(); }));
    clickButton(QApplication::activeModalWidget(), button);
}

/// Its one source is a script that leaves the file `ran` behind.
void addScript(const TestProject &project)
{
    project.writeProjectFile("pipeline.json", R"({"job": {"command": ["sh", "{input}", "{output}"]}})");
    project.write("a.job", "touch ran; echo one > \"$1\"");
}

} // namespace

void LiveWindowTest::initTestCase()
{
    setUpApplication();
    QDesktopServices::setUrlHandler("http", this, "noteOpened");
}

void LiveWindowTest::statesFollowTheDiskAndNothingIsBuilt()
{
    const TestProject project;
    project.write("a.txt", "one");
    KILN_BUILD(project);
    const TestWindow window(project.root());
    QCOMPARE(window.state("Core/generic/a.txt"), "Built");

    project.write("a.txt", "two");
    QVERIFY(turns(window, "a.txt", "Stale"));
    project.write("new/b.txt", "three");
    QVERIFY(turns(window, "new/b.txt", "New"));
    project.remove("new/b.txt");
    QVERIFY(turns(window, "new/b.txt", "(no such row)"));
    project.writeProjectFile("platform.json", "['pc']");
    QVERIFY(eventually([&] { return window.row("Core/pc/a.txt").isValid(); }));

    QCOMPARE(project.output("a"), "one");
}

void LiveWindowTest::buildOnSaveBuildsUntilSwitchedOff()
{
    const TestProject project;
    project.write("a.txt", "one");
    TestWindow window(project.root());

    window.press("buildOnSave");
    QVERIFY(turns(window, "a.txt", "Built"));
    project.write("a.txt", "longer");
    QVERIFY(eventually([&] { return window.cell("Core/generic/a.txt", ResourceColumn::Size) == "6 B"; }));
    window.settle();
    QCOMPARE(project.output("a"), "longer");
    KILN_VERIFY_CONTAINS(window.announcement(), ": 1 processed");

    project.write("b.png", "not a picture");
    QVERIFY(turns(window, "b.png", "Failed"));
    QVERIFY(eventually([&] { return window.view("Problems")->isVisible(); }));

    window.pressAndSettle("buildOnSave");
    project.write("a.txt", "unbuilt");
    QVERIFY(turns(window, "a.txt", "Stale"));
    window.settle();
    QCOMPARE(project.output("a"), "longer");
}

void LiveWindowTest::buildOnSaveIsRememberedForItsProject()
{
    const TestProject project;
    const TestProject other;
    other.write("a.txt", "one");
    TestWindow(project.root()).pressAndSettle("buildOnSave");
    project.write("a.txt", "one");

    TestWindow window(project.root());
    QVERIFY(isOn(window, "buildOnSave"));
    QVERIFY(turns(window, "a.txt", "Built"));

    window.openProject(other.root());
    window.settle();
    QVERIFY(!isOn(window, "buildOnSave"));
    QCOMPARE(window.state("Core/generic/a.txt"), "New");
}

void LiveWindowTest::buildOnSaveRunsScriptsOnlyWhileTrusted()
{
    const TestProject project;
    addScript(project);
    TestWindow window(project.root());

    window.press("buildOnSave");
    answer("Do Not Build");
    window.settle();
    QVERIFY(!isOn(window, "buildOnSave"));
    QVERIFY(!QFile::exists(project.path("ran")));

    window.press("buildOnSave");
    answer("Trust and Build");
    QVERIFY(turns(window, "a.job", "Built"));
    QVERIFY(QFile::remove(project.path("ran")));

    preferences::setTrusted(project.root(), false);
    project.write("a.job", "touch ran; echo two > \"$1\"");
    answer("Do Not Build");
    window.settle();
    QVERIFY(!QFile::exists(project.path("ran")));
}

void LiveWindowTest::serveShowsThePageAndTellsOfSaves()
{
    const TestProject project;
    project.write("a.txt", "one");
    project.writeProjectFile("serve.json", freePorts);
    project.writeProjectFile("web/index.html", "the game");
    TestWindow window(project.root());
    QVERIFY(!window.find<QAction>("openPage")->isVisible());

    window.press("serve");
    QVERIFY(isOn(window, "buildOnSave"));
    const auto [page, content, events] = addressesIn(window);
    window.press("openPage");
    QCOMPARE(m_opened.host(), "127.0.0.1");
    QCOMPARE(Exchange(m_opened).body(), "the game");
    KILN_VERIFY_CONTAINS(Exchange(content.resolved({"game.manifest"})).body(), ".package");
    QVERIFY(logs(window, "Published version 1."));

    const Exchange stream(events);
    QVERIFY(stream.brings("id: "));
    project.write("a.txt", "two");
    const QByteArray data = "/targets/Core.generic/" + QFileInfo(project.outputFiles("a").value(0)).fileName().toUtf8();
    QVERIFY(stream.brings(data));
    QCOMPARE(Exchange(content.resolved({data})).body(), "two");

    // What is built by hand reaches the game too.
    window.pressAndSettle("buildOnSave");
    project.write("b.txt", "three");
    window.press("buildChanged");
    QVERIFY(stream.brings(R"("name":"b")"));

    window.press("serve");
    QCOMPARE(Exchange(page).body(), "");
    window.press("serve");
    const QUrl again = addressesIn(window).page;
    QCOMPARE(Exchange(again).body(), "the game");
    window.context().close();
    QVERIFY(!isOn(window, "serve"));
    QCOMPARE(Exchange(again).body(), "");
}

void LiveWindowTest::serveRunsNoUntrustedScript()
{
    const TestProject project;
    addScript(project);
    project.writeProjectFile("serve.json", freePorts);
    project.writeProjectFile("web/index.html", "the game");
    TestWindow window(project.root());

    window.press("serve");
    answer("Do Not Build");
    window.settle();
    const QUrl control = addressesIn(window).events;
    const QString address = Exchange(control.resolved({"/rebuild"}), "POST").body();
    KILN_VERIFY_CONTAINS(Exchange(control.resolved(address)).body(), "may not run its programs");
    QVERIFY(!QFile::exists(project.path("ran")));

    window.press("buildOnSave");
    answer("Trust and Build");
    QVERIFY(logs(window, "Published version 1."));
}

void LiveWindowTest::portInUseIsSaidAndLeavesServeOff()
{
    QTcpServer holder;
    QVERIFY(holder.listen(QHostAddress::LocalHost));
    const QByteArray port = QByteArray::number(holder.serverPort());
    const TestProject project;
    project.writeProjectFile("serve.json", QByteArray(freePorts).replace("controlPort: 0", "controlPort: " + port));
    TestWindow window(project.root());

    window.press("serve");

    KILN_VERIFY_CONTAINS(window.find<QMessageBox>()->text(), "Port " + port + " is already in use");
    QVERIFY(!isOn(window, "serve") && !isOn(window, "buildOnSave"));
}

void LiveWindowTest::pollingIsAnnounced()
{
    const TestProject project;
    if (project.kiln({"--version"}).output.contains("portable"))
        QSKIP("A portable build always polls.");
    qputenv("KILN_MAX_WATCHES", "1");
    const TestWindow window(project.root());
    qunsetenv("KILN_MAX_WATCHES");

    QVERIFY(logs(window, "no more watches"));
    project.write("a.txt", "one");
    QVERIFY(turns(window, "a.txt", "New"));
}

QTEST_MAIN(LiveWindowTest)
#include "live_window_test.moc"
