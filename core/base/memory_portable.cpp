#include "core/base/memory.h"

namespace kiln {

void releaseMemory(std::span<unsigned char>) {}

} // namespace kiln
