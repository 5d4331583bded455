#include "core/formats/fbx/fbx_reader.h"
#include "core/formats/fbx/image_names.h"
#include "core/formats/model/gltf_import/checks.h"

using namespace kiln;

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    constexpr size_t numberLimit = 1'000'000;
    const QByteArray bytes(reinterpret_cast<const char *>(data), qsizetype(size));
    const auto imported = fbx::readFbx(bytes, [](const QString &) { return true; }, numberLimit);
    if (imported && !model::checkModel(imported->model))
        abort();

    // Whatever can be read can still be read once its images have other names.
    const auto renamed = fbx::editText(bytes, [](QByteArray text) { return text.replace(".png", "_renamed.png"); });
    if (fbx::namedImages(bytes) && bytes.startsWith("Kaydara") && !(renamed && fbx::namedImages(*renamed)))
        abort();
    return 0;
}
