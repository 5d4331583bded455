#include "app/cli/terminal.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include <csignal>
#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace kiln::cli::terminal {

const char *buildRemark()
{
    return "";
}

bool shows(std::FILE *stream)
{
    return isatty(fileno(stream));
}

int width()
{
    winsize size{};
    return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

void onHangUp(void (*handler)(int))
{
    if (std::signal(SIGHUP, handler) == SIG_IGN)
        std::signal(SIGHUP, SIG_IGN);
}

void prepare()
{
    std::signal(SIGXFSZ, [](int) {});
#ifdef __GLIBC__
    // Each request for memory halts the other threads, so they ask in large steps. Larger ones would keep
    // what a growing array leaves behind.
    mallopt(M_TOP_PAD, 1 << 20);
#endif
}

} // namespace kiln::cli::terminal
