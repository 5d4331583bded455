#include "core/formats/model/gltf_import/checks.h"
#include "core/formats/obj/obj_reader.h"

using namespace kiln;

/// Each reader passes over the other's lines, so the input is both the model and its library.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const QByteArray bytes(reinterpret_cast<const char *>(data), qsizetype(size));
    (void)obj::namedLibraries(bytes);
    const auto imported =
        obj::readObj(bytes, {}, obj::readMaterialLibrary(bytes).surfaces, [](const QString &) { return true; });
    if (imported && !model::checkModel(imported->model))
        abort();
    return 0;
}
