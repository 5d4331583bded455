#include "app/cli/console.h"
#include "app/cli/terminal.h"

#include <QTimer>

#include <csignal>

namespace kiln::cli::terminal {

bool shows(std::FILE *)
{
    // Qt cannot tell, and plain lines are right everywhere.
    return false;
}

int width()
{
    return 80;
}

void surviveFileSizeLimit()
{
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, [](int) {});
#endif
}

void onInterruption(QObject &owner, const std::function<void()> &stop)
{
    auto *timer = new QTimer(&owner);
    QObject::connect(timer, &QTimer::timeout, [&isInterrupted = interruption(), stop] {
        if (isInterrupted)
            stop();
    });
    timer->start(100);
}

} // namespace kiln::cli::terminal
