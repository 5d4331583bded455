#include "core/base/console_application.h"
#include "core/build/run/worker_main.h"
#include "core/processors/builtins.h"

#include <clocale>

int main(int argc, char **argv)
{
    const auto application = kiln::makeConsoleApplication(argc, argv);
    // Qt adopts the user's locale, in which libraries would read and write "1,5".
    std::setlocale(LC_NUMERIC, "C");
    return kiln::runWorker(kiln::loadedBuiltins());
}
