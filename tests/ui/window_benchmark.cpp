// Works the real window on a large project, and reports how long it ever kept the user waiting.
// Usage: window_benchmark [FILES [FILES_IN_A_FOLDER]]
//        window_benchmark PROJECT, which only opens that one
// KILN_BENCH_KEEP names a folder in which to leave the project, for profiling.

#include "core/base/files.h"
#include "ui/panels/resource_tree_view.h"
#include "ui/sizes/package_viewer.h"
#include "ui/sizes/sizes_window.h"
#include "ui/sizes/treemap_view.h"
#include "ui/window/appearance.h"
#include "ui/window/main_window.h"

#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QElapsedTimer>
#include <QKeyEvent>
#include <QLineEdit>
#include <QLoggingCategory>
#include <QScrollBar>
#include <QSettings>
#include <QTabWidget>
#include <QTemporaryDir>
#include <QTimer>

#include <cstdio>
#include <ctime>

using namespace kiln;

namespace {

constexpr double allowedStallMs = 33;
constexpr double allowedStartMs = 1000;

double cpuMs(clockid_t clock = CLOCK_THREAD_CPUTIME_ID)
{
    timespec now{};
    clock_gettime(clock, &now);
    return double(now.tv_sec) * 1e3 + double(now.tv_nsec) / 1e6;
}

/// When the program would have started.
struct Start
{
    Start() { clock.start(); }

    QElapsedTimer clock;
    double processCpuMs = cpuMs(CLOCK_PROCESS_CPUTIME_ID);
};

Result<void> generateProject(const QString &root, int files, int filesInAFolder)
{
    KILN_TRY(writeFile(root + "/platform.json", R"(["desktop", "android", "web"])"));
    for (int file = 0; file < files; ++file) {
        const QString path = u"/packages/Core.source/folder%1/file%2.txt"_s.arg(file / filesInAFolder).arg(file);
        KILN_TRY(writeFile(root + path, QByteArray::number(file).leftJustified(1024, '.')));
    }
    return {};
}

/// A user at the window. Each activity prints the longest time for which the event loop did not turn.
class User
{
public:
    explicit User(const QString &root)
    {
        m_window.resize(1366, 768);
        m_window.openProject(root);
        m_window.show();
    }

    [[nodiscard]] bool wasKeptWaiting() const { return m_wasKeptWaiting; }

    void open(const char *name, const Start &start)
    {
        double usableMs = 0;
        double usableCpuMs = 0;
        perform(name, [&](int) {
            if (usableMs == 0 && m_model->rowCount() > 0) {
                m_window.repaint();
                usableMs = double(start.clock.elapsed());
                usableCpuMs = cpuMs(CLOCK_PROCESS_CPUTIME_ID) - start.processCpuMs;
            }
            return !isSettled();
        });
        std::printf("    the tree was usable after %.0f ms, %.0f ms of CPU on all threads\n", usableMs, usableCpuMs);
        m_wasKeptWaiting |= usableMs > allowedStartMs;
    }

    void buildWhileBrowsing()
    {
        m_window.findChild<QAction *>("buildChanged")->trigger();
        perform("Building, while scrolling and selecting", [this](int step) {
            if (step % 10 == 0)
                scroll(step / 10);
            if (step % 50 == 0)
                press(m_tree, Qt::Key_Down);
            return !isSettled();
        });
    }

    void browse()
    {
        perform("Opening folders", [this](int step) {
            const ResourceTree &tree = m_model->tree();
            int node = ResourceTree::root;
            while (!tree.row(node))
                node = tree.children(node)[size_t(step) % tree.children(node).size()];
            m_tree->selectNodes({node});
            return step < 40;
        });
        perform("Scrolling", [this](int step) { return scroll(step), step < 100; });
        perform("Selecting", [this](int step) {
            step == 100 ? m_tree->selectAll()
                        : press(m_tree, Qt::Key_Down, step < 50 ? Qt::NoModifier : Qt::ShiftModifier);
            return step < 101;
        });
        m_window.findChild<QAction *>("refresh")->trigger();
        perform("Checking the disk, with all rows selected", [this](int) { return !isSettled(); });
        m_tree->selectNodes({});
    }

    void search(const char *name)
    {
        const QString text = "file12 type:txt";
        perform(name, [&](int step) {
            const int key = step / 8;
            if (step % 8 == 0 && key < text.size())
                press(m_search, Qt::Key_unknown, {}, text.sliced(key, 1));
            else if (step % 8 == 0 && key < 2 * text.size())
                press(m_search, Qt::Key_Backspace);
            return key < 2 * text.size() || !isSettled();
        });
    }

    void weigh()
    {
        m_window.findChild<QAction *>("sizes")->trigger();
        auto *sizes = m_window.findChild<sizes::SizesWindow *>();
        perform("Opening the sizes", [&](int) { return !sizes->isSettled(); });
        for (const char *name : {"Sizes by folder", "Sizes by package", "Sizes by type"}) {
            perform(name, [&](int step) {
                press(sizes->findChild<sizes::TreemapView *>(), step % 10 == 9 ? Qt::Key_Return : Qt::Key_Right);
                sizes->findChild<QTabWidget *>()->setCurrentIndex(step / 7 % 4);
                if (step == 40)
                    press(sizes->findChild<QComboBox *>("sizesArrangement"), Qt::Key_Down);
                return step <= 40 || !sizes->isSettled();
            });
        }
        sizes->close();
        auto *viewer = sizes::PackageViewer::open(m_window.context().root() + "/packages/Core.web.target", &m_window);
        perform("Opening a package", [&](int) { return !viewer->isSettled(); });
        viewer->close();
    }

    void hideThumbnails() { m_window.findChild<QAction *>("thumbnails")->trigger(); }

private:
    static void press(QWidget *widget, Qt::Key key, Qt::KeyboardModifiers modifiers = {}, const QString &text = {})
    {
        QKeyEvent event(QEvent::KeyPress, key, modifiers, text);
        QApplication::sendEvent(widget, &event);
    }

    void scroll(int step)
    {
        QScrollBar *bar = m_tree->verticalScrollBar();
        bar->setValue(step * 37 % (bar->maximum() + 1));
    }

    [[nodiscard]] bool isSettled() { return !m_window.context().isBusy() && m_model->isSettled(); }

    /// Calls `step` every 10 ms until it gives false, and 10 more turns pass for what it left to do.
    void perform(const char *name, const std::function<bool(int)> &step)
    {
        QElapsedTimer clock;
        clock.start();
        double longestMs = 0;
        double longestCpuMs = 0;
        QEventLoop loop;
        QTimer pace;
        QObject::connect(&pace, &QTimer::timeout, [&, number = 0, turnsLeft = 10]() mutable {
            if ((turnsLeft < 10 || !step(number++)) && --turnsLeft == 0)
                loop.quit();
        });
        QTimer heartbeat;
        heartbeat.setTimerType(Qt::PreciseTimer);
        QObject::connect(&heartbeat, &QTimer::timeout, [&, lastMs = 0.0, lastCpuMs = cpuMs()]() mutable {
            const double nowMs = double(clock.nsecsElapsed()) / 1e6;
            const double nowCpuMs = cpuMs();
            longestMs = std::max(longestMs, nowMs - std::exchange(lastMs, nowMs));
            longestCpuMs = std::max(longestCpuMs, nowCpuMs - std::exchange(lastCpuMs, nowCpuMs));
        });
        pace.start(10);
        heartbeat.start(2);
        loop.exec();
        std::printf("%-46s %6.1f s   longest stall %4.0f ms, %4.0f ms of CPU\n", name, double(clock.elapsed()) / 1e3,
                    longestMs, longestCpuMs);
        std::fflush(stdout);
        m_wasKeptWaiting |= longestMs > allowedStallMs;
    }

    MainWindow m_window;
    ResourceModel *m_model = m_window.findChild<ResourceModel *>();
    ResourceTreeView *m_tree = m_window.findChild<ResourceTreeView *>();
    QLineEdit *m_search = m_window.findChild<QLineEdit *>("search");
    bool m_wasKeptWaiting = false;
};

/// Off screen, and with settings of its own.
std::unique_ptr<QApplication> makeApplication(int &argc, char **argv, const QString &settingsFolder)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    auto application = std::make_unique<QApplication>(argc, argv);
    // That platform remarks on every window that is raised or resized.
    QLoggingCategory::setFilterRules("default.warning=false");
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, settingsFolder);
    setUpApplication();
    return application;
}

} // namespace

int main(int argc, char **argv)
{
    if (argc > 1 && Project::existsAt(argv[1])) {
        const Start start;
        const QTemporaryDir settings;
        const auto application = makeApplication(argc, argv, settings.path());
        User(argv[1]).open("Opening", start);
        return 0;
    }
    const int files = argc > 1 ? std::atoi(argv[1]) : 100'000;
    const int filesInAFolder = argc > 2 ? std::atoi(argv[2]) : 100;
    const QString keep = qEnvironmentVariable("KILN_BENCH_KEEP");
    QTemporaryDir folder((keep.isEmpty() ? QDir::tempPath() : keep) + "/window");
    folder.setAutoRemove(keep.isEmpty());
    const QString root = folder.filePath("game");
    if (files < 1 || filesInAFolder < 1 || !generateProject(root, files, filesInAFolder)) {
        std::fputs("Cannot generate the project. Usage: window_benchmark [FILES [FILES_IN_A_FOLDER]]\n", stderr);
        return 2;
    }
    std::printf("%d files, %d in a folder, on four platforms\n", files, filesInAFolder);

    Start start;
    const auto application = makeApplication(argc, argv, folder.path());

    auto user = std::make_unique<User>(root);
    user->open("Opening for the first time", start);
    user->buildWhileBrowsing();
    user->browse();
    user->search("Typing a search");
    user->weigh();
    user->hideThumbnails();
    user->search("Typing a search, without thumbnails");
    const bool wasKeptWaiting = user->wasKeptWaiting();

    user.reset();
    QThreadPool::globalInstance()->waitForDone();
    start = {};
    user = std::make_unique<User>(root);
    user->open("Opening again", start);
    const bool isMet = !wasKeptWaiting && !user->wasKeptWaiting();
    std::printf("Target (usable within %.0f ms, no stall over %.0f ms): %s\n", allowedStartMs, allowedStallMs,
                isMet ? "met" : "missed");
    return isMet ? 0 : 1;
}
