#include "core/formats/model/gltf_import/document.h"

#include "core/formats/model/accessors.h"
#include "core/formats/model/json_text.h"

#include <yyjson.h>

namespace kiln::model {
namespace {

using namespace tinygltf;

constexpr int maxDepth = 128;

/// A value being read. After a fault reading goes on with defaults, so the caller checks once.
struct Json
{
    yyjson_val *node;
    std::string_view key; ///< Of the member that it is, or is in.
    std::optional<std::string_view> &faultyKey;

    bool require(bool condition) const
    {
        faultyKey = condition || faultyKey ? faultyKey : key;
        return condition;
    }

    void members(auto read) const
    {
        require(yyjson_is_obj(node));
        for (auto all = yyjson_obj_iter_with(node); yyjson_val *name = yyjson_obj_iter_next(&all);)
            read(Json{yyjson_obj_iter_get_val(name), {yyjson_get_str(name), yyjson_get_len(name)}, faultyKey});
    }

    void items(auto read) const
    {
        require(yyjson_is_arr(node));
        for (auto all = yyjson_arr_iter_with(node); yyjson_val *item = yyjson_arr_iter_next(&all);)
            read(Json{item, key, faultyKey});
    }
};

/// How much of a value is free-form: none, each member's members, its members, or all of it.
enum class Freedom : quint8 { None, Extensions, Extension, All };

Freedom freedomWithin(Freedom parent, std::string_view key)
{
    // tinygltf reads these itself, and must see `"spot": {}` as it is.
    if (parent == Freedom::Extensions)
        return key == "KHR_lights_punctual" || key == "KHR_audio" ? Freedom::None : Freedom::Extension;
    if (parent != Freedom::None)
        return Freedom::All;
    return key == "extras" ? Freedom::All : key == "extensions" ? Freedom::Extensions : Freedom::None;
}

/// What tinygltf would lose from extras and extensions is held by gltf::verbatim().
Value valueOf(Json in, Freedom parent = Freedom::None, int depth = 0)
{
    const Freedom freedom = freedomWithin(parent, in.key);
    const auto lost = [&](std::string_view json, Value otherwise) {
        return freedom == Freedom::All ? gltf::verbatim(json) : std::move(otherwise);
    };
    if (!in.require(depth < maxDepth) || yyjson_is_null(in.node))
        return lost("null", {});
    if (yyjson_is_obj(in.node)) {
        Value::Object object;
        in.members([&](Json member) { object[std::string(member.key)] = valueOf(member, freedom, depth + 1); });
        return object.empty() ? lost("{}", Value(object)) : Value(std::move(object));
    }
    if (yyjson_is_arr(in.node)) {
        Value::Array array;
        in.items([&](Json item) { array.push_back(valueOf(item, freedom, depth + 1)); });
        return array.empty() ? lost("[]", Value(array)) : Value(std::move(array));
    }
    if (yyjson_is_str(in.node))
        return Value(std::string(yyjson_get_str(in.node), yyjson_get_len(in.node)));
    if (yyjson_is_bool(in.node))
        return Value(yyjson_get_bool(in.node));
    const double number = yyjson_get_num(in.node);
    if (yyjson_is_real(in.node))
        return Value(number);
    if (std::abs(number) <= std::numeric_limits<int>::max())
        return Value(int(number));
    return lost(number < 0 ? std::to_string(yyjson_get_sint(in.node)) : std::to_string(yyjson_get_uint(in.node)),
                Value(number));
}

void read(Json in, double &value)
{
    value = in.require(yyjson_is_num(in.node)) ? yyjson_get_num(in.node) : 0;
}

template <typename Whole>
    requires std::same_as<Whole, int> || std::same_as<Whole, size_t>
void read(Json in, Whole &value)
{
    double number = 0;
    read(in, number);
    if (in.require(number >= 0 && number <= std::numeric_limits<int>::max() && number == int(number)))
        value = Whole(number);
}

void read(Json in, bool &value)
{
    value = in.require(yyjson_is_bool(in.node)) && yyjson_get_bool(in.node);
}

void read(Json in, std::string &value)
{
    if (in.require(yyjson_is_str(in.node)))
        value.assign(yyjson_get_str(in.node), yyjson_get_len(in.node));
}

void read(Json in, std::map<std::string, int> &attributes)
{
    in.members([&](Json member) { read(member, attributes[std::string(member.key)]); });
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

void read(Json in, Target target);
void read(Json in, TypeName type);
void read(Json in, Accessor::Sparse &sparse);
void read(Json in, decltype(Accessor::Sparse::indices) &indices);
void read(Json in, decltype(Accessor::Sparse::values) &values);
void read(Json in, Accessor &accessor);
void read(Json in, BufferView &view);
void read(Json in, SizedBuffer &buffer);
void read(Json in, Image &image);
void read(Json in, Primitive &primitive);
void read(Json in, Mesh &mesh);
void read(Json in, AnimationChannel &channel);
void read(Json in, AnimationSampler &sampler);
void read(Json in, Animation &animation);

template <typename Item>
void read(Json in, std::vector<Item> &items)
{
    // tinygltf's rows are large, and slow to move. The spare room is for those that Kiln adds.
    items.reserve(yyjson_arr_size(in.node) * 5 / 4);
    in.items([&](Json item) { read(item, items.emplace_back()); });
}

/// Reads a member into the field of its name. The arguments are names and fields in turn.
bool readField(Json in, std::string_view name, auto &&field, auto &&...others)
{
    if (in.key == name) {
        read(in, field);
        return true;
    }
    if constexpr (sizeof...(others) > 0)
        return readField(in, others...);
    return false;
}

void readObject(Json in, Value &extras, ExtensionMap &extensions, auto &&...namesAndFields)
{
    in.members([&](Json member) {
        if (readField(member, namesAndFields...))
            return;
        if (member.key == "extras")
            extras = valueOf(member);
        else if (member.key == "extensions")
            extensions = valueOf(member).Get<Value::Object>();
    });
}

void readRow(Json in, auto &row, auto &&...namesAndFields)
{
    readObject(in, row.extras, row.extensions, namesAndFields...);
}

void read(Json in, TypeName type)
{
    std::string name;
    read(in, name);
    const auto found = std::ranges::find(gltf::accessorTypes, name, &gltf::AccessorType::name);
    type.code = found == gltf::accessorTypes.end() ? -1 : found->code;
}

void read(Json in, decltype(Accessor::Sparse::indices) &indices)
{
    readRow(in, indices, "bufferView", indices.bufferView, "byteOffset", indices.byteOffset, "componentType",
            indices.componentType);
}

void read(Json in, decltype(Accessor::Sparse::values) &values)
{
    readRow(in, values, "bufferView", values.bufferView, "byteOffset", values.byteOffset);
}

void read(Json in, Accessor::Sparse &sparse)
{
    sparse = {.isSparse = true};
    readRow(in, sparse, "count", sparse.count, "indices", sparse.indices, "values", sparse.values);
}

void read(Json in, Accessor &accessor)
{
    readRow(in, accessor, "bufferView", accessor.bufferView, "componentType", accessor.componentType, "count",
            accessor.count, "type", TypeName{accessor.type}, "min", accessor.minValues, "max", accessor.maxValues,
            "byteOffset", accessor.byteOffset, "normalized", accessor.normalized, "sparse", accessor.sparse, "name",
            accessor.name);
}

void read(Json in, BufferView &view)
{
    readRow(in, view, "buffer", view.buffer, "byteLength", view.byteLength, "byteOffset", view.byteOffset, "byteStride",
            view.byteStride, "target", view.target, "name", view.name);
}

void read(Json in, SizedBuffer &buffer)
{
    readRow(in, buffer, "byteLength", buffer.byteLength, "uri", buffer.uri);
}

void read(Json in, Image &image)
{
    readRow(in, image, "uri", image.uri, "bufferView", image.bufferView, "mimeType", image.mimeType, "name",
            image.name);
}

void read(Json in, Primitive &primitive)
{
    primitive.mode = TINYGLTF_MODE_TRIANGLES;
    readRow(in, primitive, "attributes", primitive.attributes, "indices", primitive.indices, "material",
            primitive.material, "mode", primitive.mode, "targets", primitive.targets);
}

void read(Json in, Mesh &mesh)
{
    readRow(in, mesh, "primitives", mesh.primitives, "weights", mesh.weights, "name", mesh.name);
}

void read(Json in, Target target)
{
    AnimationChannel &channel = target.channel;
    readObject(in, channel.target_extras, channel.target_extensions, "node", channel.target_node, "path",
               channel.target_path);
}

void read(Json in, AnimationChannel &channel)
{
    readRow(in, channel, "sampler", channel.sampler, "target", Target{channel});
}

void read(Json in, AnimationSampler &sampler)
{
    readRow(in, sampler, "input", sampler.input, "output", sampler.output, "interpolation", sampler.interpolation);
}

void read(Json in, Animation &animation)
{
    readRow(in, animation, "channels", animation.channels, "samplers", animation.samplers, "name", animation.name);
}

Result<Model> parseScene(Value::Object members)
{
    const QByteArray json = gltf::toJson(Value(std::move(members)));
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

Diagnostic syntaxError(std::string_view json, const yyjson_read_err &error)
{
    const std::string_view before = json.substr(0, error.pos);
    return makeError(error.code == YYJSON_READ_ERROR_UNEXPECTED_END
                         ? Tr::tr("The file ends before its glTF does. Copy or export it again.")
                         : Tr::tr("This is not what glTF allows here. Export the model again."),
                     {}, {int(std::ranges::count(before, '\n')) + 1, int(before.size() - before.rfind('\n'))});
}

} // namespace

Result<Document> parseDocument(std::string_view json)
{
    yyjson_read_err error;
    // It writes to the text only if it is asked to.
    const std::unique_ptr<yyjson_doc, decltype(&yyjson_doc_free)> parsed(
        yyjson_read_opts(const_cast<char *>(json.data()), json.size(), 0, nullptr, &error), yyjson_doc_free);
    if (!parsed)
        return syntaxError(json, error);

    Model tables;
    std::vector<SizedBuffer> buffers;
    Value::Object others;
    std::optional<std::string_view> faultyKey;
    Json{yyjson_doc_get_root(parsed.get()), "glTF", faultyKey}.members([&](Json in) {
        if (!readField(in, "accessors", tables.accessors, "bufferViews", tables.bufferViews, "buffers", buffers,
                       "images", tables.images, "meshes", tables.meshes, "animations", tables.animations))
            others[std::string(in.key)] = valueOf(in);
    });
    if (faultyKey) {
        return makeError(Tr::tr("Its \"%1\" is not what glTF allows, or is nested too deeply. Export the model again.")
                             .arg(QString::fromUtf8(*faultyKey).left(100)));
    }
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
