#include "core/build/cache/cache_entry.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    using namespace kiln;
    const QByteArrayView bytes(data, qsizetype(size));
    (void)decodeEntry({}, {}, bytes);
    // Sealed as well, since the seal keeps the fuzzer from an entry's contents.
    const QByteArray frame = compress(bytes);
    const Digest seal = Digest::of(Digest().view().toByteArray() + frame);
    const auto results = decodeEntry({}, {}, "kiln-cache 1\n" + seal.view().toByteArray() + frame);
    if (results && !decodeEntry({}, {}, encodeEntry({}, *results)))
        std::abort();
    return 0;
}
