#include "core/formats/model/json_text.h"

#include "core/formats/model/accessors.h"

#include <charconv>

namespace kiln::gltf {
namespace {

using tinygltf::Value;

template <typename Number>
void appendNumber(std::string &json, Number number)
{
    std::array<char, 32> digits{};
    json.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr);
}

/// Replaces the comma after the last item, if there was one.
void close(std::string &json, char bracket)
{
    if (json.back() == ',')
        json.pop_back();
    json += bracket;
}

void appendObject(std::string &json, const Value::Object &object)
{
    json += '{';
    for (const auto &[key, member] : object) {
        appendString(json, key);
        json += ':';
        appendValue(json, member);
        json += ',';
    }
    close(json, '}');
}

/// Writes an object's members, each followed by a comma. Those that glTF has a default for are left out.
class Members
{
public:
    explicit Members(std::string &json) : m_json(json) {}

    void integer(std::string_view name, qint64 value, qint64 absent = -1)
    {
        if (value != absent)
            add(name, [&] { appendNumber(m_json, value); });
    }

    void text(std::string_view name, std::string_view value, std::string_view absent = {})
    {
        if (value != absent)
            add(name, [&] { appendString(m_json, value); });
    }

    void flag(std::string_view name, bool value)
    {
        if (value)
            add(name, [&] { m_json += "true"; });
    }

    void numbers(std::string_view name, const std::vector<double> &values)
    {
        list(name, values, [&](double value) { appendNumber(m_json, value); });
    }

    template <typename Write>
    void object(std::string_view name, Write write)
    {
        add(name, [&] { inBraces(write); });
    }

    template <typename Row, typename Write>
    void table(std::string_view name, const std::vector<Row> &rows, Write write)
    {
        list(name, rows, [&](const Row &row) { inBraces([&] { write(*this, row); }); });
    }

    void additions(const Value &extras, const tinygltf::ExtensionMap &extensions)
    {
        if (extras.Type() != tinygltf::NULL_TYPE)
            add("extras", [&] { appendValue(m_json, extras); });
        if (!extensions.empty())
            add("extensions", [&] { appendObject(m_json, extensions); });
    }

private:
    template <typename Write>
    void add(std::string_view name, Write write)
    {
        m_json.append(1, '"').append(name).append("\":");
        write();
        m_json += ',';
    }

    template <typename Write>
    void inBraces(Write write)
    {
        m_json += '{';
        write();
        close(m_json, '}');
    }

    template <typename Item, typename Write>
    void list(std::string_view name, const std::vector<Item> &items, Write write)
    {
        if (items.empty())
            return;
        add(name, [&] {
            m_json += '[';
            for (const Item &item : items) {
                write(item);
                m_json += ',';
            }
            close(m_json, ']');
        });
    }

    std::string &m_json;
};

void writeSparse(Members &out, const tinygltf::Accessor::Sparse &sparse)
{
    out.integer("count", sparse.count);
    out.object("indices", [&] {
        out.integer("bufferView", sparse.indices.bufferView);
        out.integer("byteOffset", qint64(sparse.indices.byteOffset), 0);
        out.integer("componentType", sparse.indices.componentType);
        out.additions(sparse.indices.extras, sparse.indices.extensions);
    });
    out.object("values", [&] {
        out.integer("bufferView", sparse.values.bufferView);
        out.integer("byteOffset", qint64(sparse.values.byteOffset), 0);
        out.additions(sparse.values.extras, sparse.values.extensions);
    });
    out.additions(sparse.extras, sparse.extensions);
}

void writeAccessor(Members &out, const tinygltf::Accessor &accessor)
{
    out.text("name", accessor.name);
    out.integer("bufferView", accessor.bufferView);
    out.integer("byteOffset", qint64(accessor.byteOffset), 0);
    out.integer("componentType", accessor.componentType);
    out.flag("normalized", accessor.normalized);
    out.integer("count", qint64(accessor.count));
    out.text("type", std::ranges::find(accessorTypes, accessor.type, &AccessorType::code)->name);
    out.numbers("min", accessor.minValues);
    out.numbers("max", accessor.maxValues);
    if (accessor.sparse.isSparse)
        out.object("sparse", [&] { writeSparse(out, accessor.sparse); });
    out.additions(accessor.extras, accessor.extensions);
}

void writeView(Members &out, const tinygltf::BufferView &view)
{
    out.text("name", view.name);
    out.integer("buffer", view.buffer);
    out.integer("byteOffset", qint64(view.byteOffset), 0);
    out.integer("byteLength", qint64(view.byteLength));
    out.integer("byteStride", qint64(view.byteStride), 0);
    out.integer("target", view.target, 0);
    out.additions(view.extras, view.extensions);
}

void writeChannel(Members &out, const tinygltf::AnimationChannel &channel)
{
    out.integer("sampler", channel.sampler);
    out.object("target", [&] {
        out.integer("node", channel.target_node);
        out.text("path", channel.target_path);
        out.additions(channel.target_extras, channel.target_extensions);
    });
    out.additions(channel.extras, channel.extensions);
}

void writeSampler(Members &out, const tinygltf::AnimationSampler &sampler)
{
    out.integer("input", sampler.input);
    out.integer("output", sampler.output);
    out.text("interpolation", sampler.interpolation, "LINEAR");
    out.additions(sampler.extras, sampler.extensions);
}

void writeAnimation(Members &out, const tinygltf::Animation &animation)
{
    out.text("name", animation.name);
    out.table("channels", animation.channels, writeChannel);
    out.table("samplers", animation.samplers, writeSampler);
    out.additions(animation.extras, animation.extensions);
}

} // namespace

void appendString(std::string &json, std::string_view text)
{
    json += '"';
    for (const char letter : text) {
        if (uchar(letter) < ' ')
            json.append("\\u00").append(QByteArray(1, letter).toHex());
        else if (letter == '"' || letter == '\\')
            json.append({'\\', letter});
        else
            json += letter;
    }
    json += '"';
}

void appendValue(std::string &json, const Value &value)
{
    if (value.IsObject()) {
        appendObject(json, value.Get<Value::Object>());
    } else if (value.IsArray()) {
        json += '[';
        for (const Value &item : value.Get<Value::Array>()) {
            appendValue(json, item);
            json += ',';
        }
        close(json, ']');
    } else if (value.IsString()) {
        appendString(json, value.Get<std::string>());
    } else if (value.IsInt()) {
        appendNumber(json, value.Get<int>());
    } else if (value.IsReal()) {
        const size_t start = json.size();
        appendNumber(json, value.Get<double>());
        // Engines give 1 and 1.0 different types.
        if (json.find_first_of(".e", start) == std::string::npos)
            json += ".0";
    } else {
        json += !value.IsBool() ? "null" : value.Get<bool>() ? "true" : "false";
    }
}

void appendLongTables(std::string &json, const tinygltf::Model &model)
{
    Members out(json);
    out.table("accessors", model.accessors, writeAccessor);
    out.table("bufferViews", model.bufferViews, writeView);
    out.table("animations", model.animations, writeAnimation);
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
