#include "core/build/store/records.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    // Set directly as well, since a row's checksum keeps the fuzzer from its contents.
    kiln::StoredTrace trace;
    trace.packed.assign(data, data + size);
    (void)trace.unpack();
    quint64 toolset = 0;
    (void)kiln::StoredTrace::fromRow(trace.packed, toolset);
    const auto again = kiln::StoredTrace::fromRow(trace.toRow(size), toolset);
    if (!again || again->packed != trace.packed || toolset != size)
        std::abort();
    return 0;
}
