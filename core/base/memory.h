#pragma once

#include <span>

namespace kiln {

/// Where the system allows it, takes back the pages within bytes that will not be read again. They stay allocated.
void releaseMemory(std::span<unsigned char> bytes);

} // namespace kiln
