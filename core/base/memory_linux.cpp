#include "core/base/memory.h"

#include <sys/mman.h>
#include <unistd.h>

namespace kiln {

void releaseMemory(std::span<unsigned char> bytes)
{
    const auto page = size_t(sysconf(_SC_PAGE_SIZE));
    void *start = bytes.data();
    if (size_t size = bytes.size(); std::align(page, page, start, size))
        madvise(start, size / page * page, MADV_DONTNEED);
}

} // namespace kiln
