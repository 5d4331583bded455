#include "core/formats/model/json_text.h"

#include "core/formats/model/accessors.h"

#include <yyjson.h>

namespace kiln::gltf {
namespace {

using tinygltf::Value;

yyjson_mut_val *nodeOf(yyjson_mut_doc *document, const Value &value)
{
    const auto text = [&](const std::string &letters) {
        return yyjson_mut_strncpy(document, letters.data(), letters.size());
    };
    if (value.IsObject() || value.IsArray()) {
        yyjson_mut_val *node = value.IsObject() ? yyjson_mut_obj(document) : yyjson_mut_arr(document);
        for (const auto &[key, member] : value.Get<Value::Object>())
            yyjson_mut_obj_add(node, text(key), nodeOf(document, member));
        for (const Value &item : value.Get<Value::Array>())
            yyjson_mut_arr_append(node, nodeOf(document, item));
        return node;
    }
    return value.IsString() ? text(value.Get<std::string>())
           : value.IsInt()  ? yyjson_mut_sint(document, value.Get<int>())
           : value.IsReal() ? yyjson_mut_real(document, value.Get<double>())
           : value.IsBool() ? yyjson_mut_bool(document, value.Get<bool>())
                            : yyjson_mut_null(document);
}

QByteArray written(auto makeRoot)
{
    const std::unique_ptr<yyjson_mut_doc, decltype(&yyjson_mut_doc_free)> document(yyjson_mut_doc_new(nullptr),
                                                                                   yyjson_mut_doc_free);
    const std::unique_ptr<char, decltype(&free)> text(
        yyjson_mut_val_write(makeRoot(document.get()), YYJSON_WRITE_INF_AND_NAN_AS_NULL, nullptr), free);
    return text.get();
}

/// Fills an object. Members that glTF has a default for are left out.
struct Members
{
    yyjson_mut_doc *document;
    yyjson_mut_val *node;

    void integer(const char *name, qint64 value, qint64 absent = -1) const
    {
        if (value != absent)
            yyjson_mut_obj_add_sint(document, node, name, value);
    }

    void text(const char *name, std::string_view value, std::string_view absent = {}) const
    {
        if (value != absent)
            yyjson_mut_obj_add_strn(document, node, name, value.data(), value.size());
    }

    void numbers(const char *name, const std::vector<double> &values) const
    {
        yyjson_mut_val *list = values.empty() ? nullptr : yyjson_mut_obj_add_arr(document, node, name);
        for (const double value : values) {
            const bool isWhole = std::abs(value) < 1e15 && value == std::floor(value);
            yyjson_mut_arr_append(list, isWhole ? yyjson_mut_sint(document, qint64(value))
                                                : yyjson_mut_real(document, value));
        }
    }

    void add(const char *name, const Value &value) const
    {
        yyjson_mut_obj_add_val(document, node, name, nodeOf(document, value));
    }

    [[nodiscard]] Members object(const char *name) const
    {
        return {document, yyjson_mut_obj_add_obj(document, node, name)};
    }

    void table(const char *name, const auto &rows, auto write) const
    {
        yyjson_mut_val *list = rows.empty() ? nullptr : yyjson_mut_obj_add_arr(document, node, name);
        for (const auto &row : rows)
            write(Members{document, yyjson_mut_arr_add_obj(document, list)}, row);
    }

    void additions(const Value &extras, const tinygltf::ExtensionMap &extensions) const
    {
        if (extras.Type() != tinygltf::NULL_TYPE)
            add("extras", extras);
        if (!extensions.empty())
            add("extensions", Value(extensions));
    }
};

void writeSparse(Members out, const tinygltf::Accessor::Sparse &sparse)
{
    const auto writePart = [](Members part, const auto &range) {
        part.integer("bufferView", range.bufferView);
        part.integer("byteOffset", qint64(range.byteOffset), 0);
        part.additions(range.extras, range.extensions);
        return part;
    };
    out.integer("count", sparse.count);
    writePart(out.object("indices"), sparse.indices).integer("componentType", sparse.indices.componentType);
    writePart(out.object("values"), sparse.values);
    out.additions(sparse.extras, sparse.extensions);
}

void writeAccessor(Members out, const tinygltf::Accessor &accessor)
{
    out.text("name", accessor.name);
    out.integer("bufferView", accessor.bufferView);
    out.integer("byteOffset", qint64(accessor.byteOffset), 0);
    out.integer("componentType", accessor.componentType);
    if (accessor.normalized)
        out.add("normalized", Value(true));
    out.integer("count", qint64(accessor.count));
    out.text("type", std::ranges::find(accessorTypes, accessor.type, &AccessorType::code)->name);
    out.numbers("min", accessor.minValues);
    out.numbers("max", accessor.maxValues);
    if (accessor.sparse.isSparse)
        writeSparse(out.object("sparse"), accessor.sparse);
    out.additions(accessor.extras, accessor.extensions);
}

void writeView(Members out, const tinygltf::BufferView &view)
{
    out.text("name", view.name);
    out.integer("buffer", view.buffer);
    out.integer("byteOffset", qint64(view.byteOffset), 0);
    out.integer("byteLength", qint64(view.byteLength));
    out.integer("byteStride", qint64(view.byteStride), 0);
    out.integer("target", view.target, 0);
    out.additions(view.extras, view.extensions);
}

void writeChannel(Members out, const tinygltf::AnimationChannel &channel)
{
    out.integer("sampler", channel.sampler);
    const Members target = out.object("target");
    target.integer("node", channel.target_node);
    target.text("path", channel.target_path);
    target.additions(channel.target_extras, channel.target_extensions);
    out.additions(channel.extras, channel.extensions);
}

void writeSampler(Members out, const tinygltf::AnimationSampler &sampler)
{
    out.integer("input", sampler.input);
    out.integer("output", sampler.output);
    out.text("interpolation", sampler.interpolation, "LINEAR");
    out.additions(sampler.extras, sampler.extensions);
}

void writeAnimation(Members out, const tinygltf::Animation &animation)
{
    out.text("name", animation.name);
    out.table("channels", animation.channels, writeChannel);
    out.table("samplers", animation.samplers, writeSampler);
    out.additions(animation.extras, animation.extensions);
}

} // namespace

QByteArray toJson(const Value &value)
{
    return written([&](yyjson_mut_doc *document) { return nodeOf(document, value); });
}

QByteArray longTablesToJson(const tinygltf::Model &model, const Value::Array &buffers)
{
    return written([&](yyjson_mut_doc *document) {
        const Members out{document, yyjson_mut_obj(document)};
        if (!buffers.empty())
            out.add("buffers", Value(buffers));
        out.table("accessors", model.accessors, writeAccessor);
        out.table("bufferViews", model.bufferViews, writeView);
        out.table("animations", model.animations, writeAnimation);
        return out.node;
    });
}

Value verbatim(std::string_view json)
{
    return Value("\1kiln(" + std::string(json) + ")kiln\1");
}

void restoreVerbatim(QByteArray &json)
{
    json.replace(R"("\u0001kiln()", "").replace(R"()kiln\u0001")", "");
}

} // namespace kiln::gltf
