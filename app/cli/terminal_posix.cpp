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
    // Each request to the system for memory halts the other threads, so buffers come from a heap that grows in large
    // steps and is seldom trimmed. Only what a large array leaves behind as it grows goes back at once.
    mallopt(M_TOP_PAD, 1 << 20);
    mallopt(M_MMAP_THRESHOLD, 1 << 20);
    mallopt(M_TRIM_THRESHOLD, 64 << 20);
#endif
}

} // namespace kiln::cli::terminal
