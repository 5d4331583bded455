#pragma once

#include <QObject>

#include <cstdio>
#include <functional>

/// What the command line needs from the system that Qt leaves out.
namespace kiln::cli::terminal {

/// Whether a person watches this stream as it is written.
[[nodiscard]] bool shows(std::FILE *stream);
/// In columns.
[[nodiscard]] int width();

/// Makes a limit on the size of files fail a write, with a message, and not end the process.
void surviveFileSizeLimit();

/// Calls `stop` from the event loop on SIGINT or SIGTERM, while `owner` lives. A second signal ends the
/// process at once.
void onInterruption(QObject &owner, const std::function<void()> &stop);

} // namespace kiln::cli::terminal
