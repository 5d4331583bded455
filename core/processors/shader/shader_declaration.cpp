#include "core/processors/shader/shader_processor.h"
#include "core/processors/shader/stages.h"
#include "core/processors/shader/translator.h"

namespace kiln {
namespace {

QMap<QString, SettingLook> looks()
{
    return {
        {"target", {.label = Tr::tr("Language")}},
        {"defines", {.label = Tr::tr("Macros")}},
        {"includePaths", {.label = Tr::tr("Include folders"), .isRare = true}},
        {"entryPoints", {.label = Tr::tr("Entry points"), .isRare = true}},
    };
}

} // namespace

using namespace shader;

ProcessorInfo ShaderProcessor::declaration()
{
    using Kind = SettingSpec::Kind;
    const QList<SettingSpec> settings{
        {.name = u"target"_s,
         .kind = Kind::Choice,
         .defaultValue = "spirv",
         .help = Tr::tr("The language that the platform takes."),
         .choices = targetNames()},
        {.name = u"defines"_s,
         .kind = Kind::TextMap,
         .defaultValue = QJsonObject(),
         .help = Tr::tr("Macros, such as {\"MAX_LIGHTS\": 4}.")},
        {.name = u"includePaths"_s,
         .kind = Kind::TextList,
         .defaultValue = QJsonArray(),
         .help = Tr::tr("More folders to search for #include, from the package's root.")},
        {.name = u"entryPoints"_s,
         .kind = Kind::TextMap,
         .defaultValue = QJsonObject(),
         .help = Tr::tr("For HLSL, each stage's function where it has no usual name, such as {\"vertex\": \"Skin\"}.")},
    };
    return {.name = u"shader"_s,
            .version = 2,
            .summary = Tr::tr("Compiles GLSL or HLSL to SPIR-V, GLSL ES, HLSL or Metal, with reflection."),
            .extensions = QStringList{"glsl", "hlsl"} + stageExtensions(),
            .settings = withLooks(settings, looks()),
            .maxSourceBytes = 4'000'000,
            .includedExtensions = {"glsli", "hlsli", "inc", "h"},
            .stageExtensions = stageExtensions(),
            .icon = u"shader"_s,
            .color = 0x3fb3b0};
}

} // namespace kiln
