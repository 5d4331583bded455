#include "core/processors/model/model_processor.h"
#include "core/processors/texture/texture_settings.h"

namespace kiln {
namespace {

/// Those of a texture's settings that suit every slot of a material at once.
QList<SettingSpec> imageSettingSpecs()
{
    return someTextureSettingSpecs({"mipmaps", "maxSize", "powerOfTwo", "zstd"});
}

QMap<QString, SettingLook> looks()
{
    return {
        {"scale", {.label = Tr::tr("Scale")}},
        {"optimize", {.label = Tr::tr("Optimise meshes"), .isRare = true}},
        {"lods", {.label = Tr::tr("Levels of detail")}},
        {"tangents", {.label = Tr::tr("Add tangents"), .isRare = true}},
        {"compress",
         {.label = Tr::tr("Compression"),
          .choices = {{"none", Tr::tr("Every glTF loader reads it.")},
                      {"meshopt", Tr::tr("Much smaller, for a loader that has the meshopt decoder.")}}}},
        {"animations", {.label = Tr::tr("Clips to keep")}},
        {"textures",
         {.label = Tr::tr("Textures"),
          .choices = {{"embed", Tr::tr("It holds its own images, and loads as one file.")},
                      {"reference", Tr::tr("It names textures that ship once, and that others share.")}}}},
        {"shaders", {.label = Tr::tr("Shaders"), .isRare = true}},
    };
}

} // namespace

ProcessorInfo ModelProcessor::declaration()
{
    using Kind = SettingSpec::Kind;
    const QList<SettingSpec> settings{
        {.name = u"scale"_s,
         .kind = Kind::Number,
         .defaultValue = 1,
         .help = Tr::tr("Multiplies every length."),
         .minimum = 1e-6,
         .maximum = 1e6},
        {.name = u"optimize"_s,
         .kind = Kind::Boolean,
         .defaultValue = true,
         .help = Tr::tr("Joins equal vertices, and orders triangles for the vertex cache and against overdraw.")},
        {.name = u"lods"_s,
         .kind = Kind::Integer,
         .defaultValue = 0,
         .help = Tr::tr("How many levels of detail to add, each with about half the triangles of the one before."),
         .minimum = 0,
         .maximum = 8},
        {.name = u"tangents"_s,
         .kind = Kind::Boolean,
         .defaultValue = false,
         .help = Tr::tr("Adds tangents, for normal maps, to meshes that have none.")},
        {.name = u"compress"_s,
         .kind = Kind::Choice,
         .defaultValue = "none",
         .help = Tr::tr("With meshopt, meshes and animations are quantised and compressed. The game's loader needs a "
                        "decoder for EXT_meshopt_compression."),
         .choices = {"none", "meshopt"}},
        {.name = u"animations"_s,
         .kind = Kind::TextList,
         .defaultValue = QJsonArray{"*"},
         .help = Tr::tr("The names of the clips to keep, with * and ?. One that begins with ! leaves clips out.")},
        {.name = u"collection"_s,
         .kind = Kind::Text,
         .help = Tr::tr("The one collection to take from a .blend file, and not all that its scene shows.")},
        {.name = u"textures"_s,
         .kind = Kind::Choice,
         .defaultValue = "embed",
         .help = Tr::tr("Whether the model holds its images, or names texture resources that models share."),
         .choices = {"embed", "reference"}},
        {.name = u"shaders"_s,
         .kind = Kind::TextMap,
         .defaultValue = QJsonObject(),
         .help = Tr::tr("Each material's shader, such as {\"*\": \"shaders/lit\", \"Glass*\": \"shaders/glass\"}.")},
    };
    return {.name = u"model"_s,
            .version = 4,
            .summary = Tr::tr(
                "Turns a glTF, FBX, OBJ, DAE or Blender model into an optimised GLB, with its textures and shaders."),
            .extensions = {"gltf", "glb", "fbx", "obj", "dae", "blend"},
            .settings = withLooks(settings + imageSettingSpecs(), looks()),
            .findClash = findTextureClash,
            .pieceExtensions = {{"gltf", "bin"}},
            .maxSourceBytes = 4'000'000'000,
            .includedExtensions = {"mtl"},
            .icon = u"model"_s,
            .color = 0x4f8fd1,
            .isScene = true,
            .draftSettings = {{"textures", "embed"},
                              {"optimize", false},
                              {"lods", 0},
                              {"compress", "none"},
                              {"maxSize", QJsonValue()},
                              {"animations", QJsonArray{"*"}}}};
}

} // namespace kiln
