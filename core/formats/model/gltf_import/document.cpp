#include "core/formats/model/gltf_import/document.h"

#include "core/formats/model/accessors.h"
#include "core/formats/model/gltf_import/json_cursor.h"
#include "core/formats/model/json_text.h"

namespace kiln::model {
namespace {

using namespace tinygltf;

void read(JsonCursor &in, int &value)
{
    value = in.whole();
}
void read(JsonCursor &in, size_t &value)
{
    value = size_t(in.whole());
}
void read(JsonCursor &in, double &value)
{
    value = in.number();
}
void read(JsonCursor &in, bool &value)
{
    value = in.boolean();
}
void read(JsonCursor &in, std::string &value)
{
    value = in.string();
}

void read(JsonCursor &in, std::map<std::string, int> &attributes)
{
    in.members([&](std::string_view name) { attributes[std::string(name)] = in.whole(); });
}

/// Views of parts of tinygltf's types that it does not give a type to.
struct Target
{
    AnimationChannel &channel;
};
struct TypeName
{
    int &code;
};
struct SizedBuffer : Buffer
{
    size_t byteLength = 0;
};

void read(JsonCursor &in, Target target);
void read(JsonCursor &in, TypeName type);
void read(JsonCursor &in, Accessor::Sparse &sparse);
void read(JsonCursor &in, decltype(Accessor::Sparse::indices) &indices);
void read(JsonCursor &in, decltype(Accessor::Sparse::values) &values);
void read(JsonCursor &in, Accessor &accessor);
void read(JsonCursor &in, BufferView &view);
void read(JsonCursor &in, SizedBuffer &buffer);
void read(JsonCursor &in, Image &image);
void read(JsonCursor &in, Primitive &primitive);
void read(JsonCursor &in, Mesh &mesh);
void read(JsonCursor &in, AnimationChannel &channel);
void read(JsonCursor &in, AnimationSampler &sampler);
void read(JsonCursor &in, Animation &animation);

template <typename Item>
void read(JsonCursor &in, std::vector<Item> &items)
{
    // tinygltf's rows are large, and slow to move. The spare room is for those that Kiln adds.
    if constexpr (sizeof(Item) > sizeof(Value))
        items.reserve(in.countItems() * 5 / 4);
    in.items([&] { read(in, items.emplace_back()); });
}

/// Reads the value of `key` into the field of that name. The arguments are names and fields in turn.
bool readField(JsonCursor &in, std::string_view key, std::string_view name, auto &&field, auto &&...others)
{
    if (key == name) {
        read(in, field);
        return true;
    }
    if constexpr (sizeof...(others) > 0)
        return readField(in, key, others...);
    return false;
}

void readObject(JsonCursor &in, Value &extras, ExtensionMap &extensions, auto &&...namesAndFields)
{
    in.members([&](std::string_view key) {
        if (readField(in, key, namesAndFields...))
            return;
        if (key == "extras")
            extras = in.value(key);
        else if (key == "extensions")
            extensions = in.value(key).Get<Value::Object>();
        else
            in.skip();
    });
}

void readRow(JsonCursor &in, auto &row, auto &&...namesAndFields)
{
    readObject(in, row.extras, row.extensions, namesAndFields...);
}

void read(JsonCursor &in, TypeName type)
{
    const auto found = std::ranges::find(gltf::accessorTypes, in.string(), &gltf::AccessorType::name);
    type.code = found == gltf::accessorTypes.end() ? -1 : found->code;
}

void read(JsonCursor &in, decltype(Accessor::Sparse::indices) &indices)
{
    readRow(in, indices, "bufferView", indices.bufferView, "byteOffset", indices.byteOffset, "componentType",
            indices.componentType);
}

void read(JsonCursor &in, decltype(Accessor::Sparse::values) &values)
{
    readRow(in, values, "bufferView", values.bufferView, "byteOffset", values.byteOffset);
}

void read(JsonCursor &in, Accessor::Sparse &sparse)
{
    sparse = {.isSparse = true};
    readRow(in, sparse, "count", sparse.count, "indices", sparse.indices, "values", sparse.values);
}

void read(JsonCursor &in, Accessor &accessor)
{
    readRow(in, accessor, "bufferView", accessor.bufferView, "componentType", accessor.componentType, "count",
            accessor.count, "type", TypeName{accessor.type}, "min", accessor.minValues, "max", accessor.maxValues,
            "byteOffset", accessor.byteOffset, "normalized", accessor.normalized, "sparse", accessor.sparse, "name",
            accessor.name);
}

void read(JsonCursor &in, BufferView &view)
{
    readRow(in, view, "buffer", view.buffer, "byteLength", view.byteLength, "byteOffset", view.byteOffset, "byteStride",
            view.byteStride, "target", view.target, "name", view.name);
}

void read(JsonCursor &in, SizedBuffer &buffer)
{
    readRow(in, buffer, "byteLength", buffer.byteLength, "uri", buffer.uri);
}

void read(JsonCursor &in, Image &image)
{
    readRow(in, image, "uri", image.uri, "bufferView", image.bufferView, "mimeType", image.mimeType, "name",
            image.name);
}

void read(JsonCursor &in, Primitive &primitive)
{
    primitive.mode = TINYGLTF_MODE_TRIANGLES;
    readRow(in, primitive, "attributes", primitive.attributes, "indices", primitive.indices, "material",
            primitive.material, "mode", primitive.mode, "targets", primitive.targets);
}

void read(JsonCursor &in, Mesh &mesh)
{
    readRow(in, mesh, "primitives", mesh.primitives, "weights", mesh.weights, "name", mesh.name);
}

void read(JsonCursor &in, Target target)
{
    AnimationChannel &channel = target.channel;
    readObject(in, channel.target_extras, channel.target_extensions, "node", channel.target_node, "path",
               channel.target_path);
}

void read(JsonCursor &in, AnimationChannel &channel)
{
    readRow(in, channel, "sampler", channel.sampler, "target", Target{channel});
}

void read(JsonCursor &in, AnimationSampler &sampler)
{
    readRow(in, sampler, "input", sampler.input, "output", sampler.output, "interpolation", sampler.interpolation);
}

void read(JsonCursor &in, Animation &animation)
{
    readRow(in, animation, "channels", animation.channels, "samplers", animation.samplers, "name", animation.name);
}

Result<Model> parseScene(Value::Object members)
{
    std::string json;
    gltf::appendValue(json, Value(std::move(members)));

    TinyGLTF loader;
    loader.SetParseStrictness(Permissive);
    Model model;
    std::string error;
    std::string warning;
    if (!loader.LoadASCIIFromString(&model, &error, &warning, json.data(), unsigned(json.size()), {}))
        return makeError(
            Tr::tr("It is not valid glTF (%1). Export it again.").arg(QString::fromStdString(error).simplified()));
    return model;
}

} // namespace

Result<Document> parseDocument(std::string_view json)
{
    Model tables;
    std::vector<SizedBuffer> buffers;
    Value::Object others;
    JsonCursor in(json);
    in.members([&](std::string_view key) {
        if (!readField(in, key, "accessors", tables.accessors, "bufferViews", tables.bufferViews, "buffers", buffers,
                       "images", tables.images, "meshes", tables.meshes, "animations", tables.animations))
            others[std::string(key)] = in.value(key);
    });
    KILN_TRY(in.finish());
    auto scene = parseScene(std::move(others));
    KILN_TRY(scene);

    Document document{std::move(*scene)};
    document.model.accessors = std::move(tables.accessors);
    document.model.bufferViews = std::move(tables.bufferViews);
    document.model.images = std::move(tables.images);
    document.model.meshes = std::move(tables.meshes);
    document.model.animations = std::move(tables.animations);
    for (SizedBuffer &buffer : buffers) {
        document.bufferSizes.push_back(buffer.byteLength);
        document.model.buffers.push_back(std::move(buffer));
    }
    return document;
}

} // namespace kiln::model
