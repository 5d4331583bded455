#include "app/cli/terminal.h"

#include <QSocketNotifier>

#include <fcntl.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <csignal>

namespace kiln::cli::terminal {

bool shows(std::FILE *stream)
{
    return isatty(fileno(stream));
}

int width()
{
    winsize size{};
    return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

void surviveFileSizeLimit()
{
    std::signal(SIGXFSZ, [](int) {});
}

void onInterruption(QObject &owner, const std::function<void()> &stop)
{
    // Through a pipe, so that waiting takes no timer.
    static std::array<int, 2> ends{-1, -1};
    if (pipe2(ends.data(), O_CLOEXEC) != 0)
        return;
    for (const int number : {SIGINT, SIGTERM}) {
        std::signal(number, [](int received) {
            std::signal(received, SIG_DFL);
            [[maybe_unused]] const auto written = write(ends[1], "", 1);
        });
    }
    QObject::connect(new QSocketNotifier(ends[0], QSocketNotifier::Read, &owner), &QSocketNotifier::activated, stop);
}

} // namespace kiln::cli::terminal
