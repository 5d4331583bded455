#include "core/formats/strings/catalog.h"
#include "core/processors/strings/strings_processor.h"

namespace kiln {
namespace {

QMap<QString, SettingLook> looks()
{
    return {
        {"sourceLanguage", {.label = Tr::tr("Source language")}},
        {"encoding", {.label = Tr::tr("Code page"), .isRare = true}},
    };
}

} // namespace

using namespace strings;

ProcessorInfo StringsProcessor::declaration()
{
    const QList<SettingSpec> settings{
        {.name = u"sourceLanguage"_s,
         .kind = SettingSpec::Kind::Text,
         .help =
             Tr::tr("The language that the others translate; by default a sheet's first, and English for gettext.")},
        {.name = u"content"_s,
         .kind = SettingSpec::Kind::Choice,
         .defaultValue = "auto",
         .help = Tr::tr("Whether a sheet is a string table, or data that ships whole; by default its columns tell."),
         .choices = {"auto", "strings", "data"}},
        {.name = u"encoding"_s,
         .kind = SettingSpec::Kind::Text,
         .help = Tr::tr("The code page of a source that is not Unicode, such as \"windows-1252\".")}};
    return {.name = u"strings"_s,
            .version = 3,
            .summary = Tr::tr("Turns a sheet of translations or a gettext catalogue into a JSON table for each "
                              "language, and ships other sheets as CSV."),
            .extensions = catalogExtensions(),
            .settings = withLooks(settings, looks()),
            .maxSourceBytes = maxCatalogBytes,
            .icon = u"strings"_s,
            .color = 0xa3b545};
}

} // namespace kiln
