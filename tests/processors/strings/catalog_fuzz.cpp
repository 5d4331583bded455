#include "core/formats/strings/plurals.h"
#include "core/formats/strings/translation_checks.h"
#include "core/formats/workbook/number_format.h"

using namespace kiln::strings;

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const QByteArray bytes(reinterpret_cast<const char *>(data), qsizetype(size));
    for (const char *name : {"menu.csv", "menu.tsv", "fr.po", "book.xlsx"}) {
        if (const auto catalog = readCatalog(bytes, name, {}); catalog && !catalog->tables.isEmpty()) {
            (void)checkTranslations(catalog->tables.last());
            (void)withSourceForMissing(catalog->tables.last());
        }
    }
    (void)kiln::workbook::NumberFormat(QString::fromUtf8(bytes)).show(-1234.5 + double(size) * 100, {});
    return 0;
}
