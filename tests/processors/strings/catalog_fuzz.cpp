#include "core/formats/strings/translation_checks.h"

using namespace kiln::strings;

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const QByteArray bytes(reinterpret_cast<const char *>(data), qsizetype(size));
    for (const char *name : {"menu.csv", "fr.po"}) {
        if (const auto catalog = readCatalog(bytes, name, {}))
            (void)checkTranslations(catalog->tables.last());
    }
    return 0;
}
