#pragma once

#include <string>

namespace kiln {

/// The line at which a text file has a conflict that Git, Subversion, Mercurial or Perforce left, or zero.
/// It reads only the start of a binary file, and UTF-8 in constant memory. Safe on any thread.
[[nodiscard]] int findConflict(const std::string &file);

} // namespace kiln
