#include "decompress.h"

#ifdef KILN_RUNTIME_PATCHES

#include <kiln/sha256.h>

#include <zstd.h>

#include <memory>
#include <vector>

namespace kiln::runtime {

Expected<std::string> decompress(Bytes compressed, uint64_t size, const Sink &sink)
{
    const Error damaged{"the compressed copy is damaged or cut short"};
    const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(), ZSTD_freeDCtx);
    if (!context)
        return Error{"out of memory"};
    std::vector<std::byte> buffer(ZSTD_DStreamOutSize());
    ZSTD_inBuffer input{compressed.data(), compressed.size(), 0};
    Sha256 hash;
    while (size > 0) {
        ZSTD_outBuffer output{buffer.data(), buffer.size(), 0};
        if (ZSTD_isError(ZSTD_decompressStream(context.get(), &output, &input)) || output.pos > size
            || (output.pos == 0 && input.pos == input.size))
            return damaged;
        const Bytes piece = Bytes(buffer).first(output.pos);
        size -= piece.size();
        hash.add(piece);
        KILN_RUNTIME_TRY(sink(piece));
    }
    return hash.hex();
}

} // namespace kiln::runtime

#else

kiln::runtime::Expected<std::string> kiln::runtime::decompress(Bytes, uint64_t, const Sink &)
{
    return Error{"this runtime was built with KILN_RUNTIME_PATCHES off"};
}

#endif
