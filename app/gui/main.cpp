#include "core/base/tr.h"
#include "ui/context/cache_preferences.h"
#include "ui/window/appearance.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char **argv)
{
    using namespace kiln;
    const QApplication application(argc, argv);
    setUpApplication();

    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("Builds and publishes a game's content for every platform."));
    parser.addPositionalArgument("PROJECT", Tr::tr("The folder of the project to open."), "[PROJECT]");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.process(application);

    preferences::unlockSharedCache();
    MainWindow window;
    // A project is read while the window comes up. Anything else gets its message once there is a window.
    const QString folder = parser.positionalArguments().value(0);
    if (!Project::existsAt(folder))
        window.show();
    if (!folder.isEmpty())
        window.openProject(folder);
    window.show();
    return QApplication::exec();
}
