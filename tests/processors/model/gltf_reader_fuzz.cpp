#include "core/formats/model/compactor.h"
#include "core/formats/model/geometry/refine.h"
#include "core/formats/model/glb_writer.h"
#include "core/formats/model/gltf_import/gltf_reader.h"

using namespace kiln;

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const auto zeros = [](const QString &) { return Result<QByteArray>(QByteArray(4096, '\0')); };
    auto model = model::readGltf(QByteArrayView(data, qsizetype(size)), zeros);
    // An accessor with no view may be large, and valid, in a tiny file.
    if (!model || std::ranges::any_of(model->accessors, [](const auto &accessor) { return accessor.count > 100'000; }))
        return 0;
    model::Compactor compactor(*model);
    if (model::refineMeshes(*model, {.tangents = true, .lods = 1})) {
        compactor.compact();
        (void)gltf::writeGlb(std::move(*model));
    }
    return 0;
}
