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

/// Call it first. Output is then UTF-8 and left as it is written, and a limit on the size of files fails a write, with
/// a message, where it would end the process.
void prepare();

} // namespace kiln::cli::terminal
