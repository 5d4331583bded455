#include "app/cli/terminal.h"

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <cstdlib>

namespace kiln::cli::terminal {

const char *buildRemark()
{
    return "";
}

bool shows(std::FILE *stream)
{
    // The progress bar needs a console that takes escape sequences.
    const HANDLE console = GetStdHandle(stream == stderr ? STD_ERROR_HANDLE : STD_OUTPUT_HANDLE);
    DWORD mode = 0;
    return GetConsoleMode(console, &mode) && SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

int width()
{
    CONSOLE_SCREEN_BUFFER_INFO screen;
    return GetConsoleScreenBufferInfo(GetStdHandle(STD_ERROR_HANDLE), &screen)
               ? screen.srWindow.Right - screen.srWindow.Left + 1
               : 80;
}

void onHangUp(void (*handler)(int))
{
    static void (*const hangUp)(int) = handler;
    const PHANDLER_ROUTINE onEvent = [](DWORD event) -> BOOL {
        if (event != CTRL_CLOSE_EVENT)
            return FALSE;
        hangUp(0);
        // Windows ends the process when this returns, or after a few seconds.
        Sleep(INFINITE);
        return TRUE;
    };
    SetConsoleCtrlHandler(onEvent, TRUE);
}

void prepare()
{
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    // The console outlives Kiln.
    static const UINT former = GetConsoleOutputCP();
    if (!SetConsoleOutputCP(CP_UTF8))
        return;
    std::atexit([] {
        std::fflush(nullptr);
        SetConsoleOutputCP(former);
    });
}

} // namespace kiln::cli::terminal
