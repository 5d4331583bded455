#include "app/cli/terminal.h"

#include <csignal>

namespace kiln::cli::terminal {

const char *buildRemark()
{
    return " (portable)";
}

bool shows(std::FILE *)
{
    // Qt cannot tell, and plain lines are right everywhere.
    return false;
}

int width()
{
    return 80;
}

void onHangUp([[maybe_unused]] void (*handler)(int))
{
#ifdef SIGHUP
    if (std::signal(SIGHUP, handler) == SIG_IGN)
        std::signal(SIGHUP, SIG_IGN);
#endif
}

void prepare()
{
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, [](int) {});
#endif
}

} // namespace kiln::cli::terminal
