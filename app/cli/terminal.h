#pragma once

#include <cstdio>

/// What the command line needs from the system that Qt leaves out.
namespace kiln::cli::terminal {

/// What follows the version number in a build with KILN_PORTABLE; otherwise empty.
[[nodiscard]] const char *buildRemark();

/// Whether a person watches this stream as it is written.
[[nodiscard]] bool shows(std::FILE *stream);
/// In columns.
[[nodiscard]] int width();

/// Calls `handler` as a signal's when the terminal closes, unless nohup has said to go on.
void onHangUp(void (*handler)(int));

/// Makes a limit on the size of files fail a write, with a message, and not end the process.
void surviveFileSizeLimit();

/// Where the system allows it, has each thread ask for memory in large steps, since each request halts the others.
void growHeapInLargeSteps();

} // namespace kiln::cli::terminal
