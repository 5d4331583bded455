#include "core/formats/tilemap/map_file.h"

#include "core/base/decoded_text.h"
#include "core/formats/tilemap/tiled_xml.h"

#include <QJsonArray>

#include <yyjson.h>

namespace kiln::tilemap {
namespace {

using enum Link::Kind;

/// What the texts in a value are, which its members inherit unless a rule says otherwise.
struct Context
{
    std::optional<Link::Kind> link;
    bool isUsers = false; ///< Its keys are a user's own words.
};

using Rule = Context (*)(yyjson_val *object, std::string_view key, Context outer);

bool has(yyjson_val *object, const char *key, const char *text)
{
    return yyjson_equals_str(yyjson_obj_get(object, key), text);
}

Context tiledRule(yyjson_val *object, std::string_view key, Context outer)
{
    if (key == "value" && has(object, "type", "file"))
        return {Other, true};
    if (outer.isUsers || key == "properties" || key == "tileproperties")
        return {{}, true};
    if (key == "image")
        return {Image};
    return key == "source" || key == "template" ? Context{Part} : Context();
}

Context ldtkRule(yyjson_val *object, std::string_view key, Context outer)
{
    if (key == "relPath" || key == "bgRelPath" || key == "__tilesetRelPath")
        return {Image};
    if (key == "externalRelPath")
        return {yyjson_obj_get(object, "values") ? Other : Part};
    // A field's value is there twice: for games, and for the editor.
    if (key == "__value" || key == "realEditorValues")
        return has(object, "__type", "FilePath") || has(object, "__type", "Array<FilePath>") ? Context{Other}
                                                                                             : Context();
    return key == "params" ? outer : Context();
}

/// Levels of many megabytes are usual, which parseJson() is not made for. yyjson leaves each text where it stood in the
/// buffer, and that gives its position.
class JsonReader
{
public:
    JsonReader(const QString &text, Rule rule) : m_text(text.toUtf8()), m_rule(rule) {}

    Result<MapFile> read()
    {
        m_buffer = m_text + QByteArray(YYJSON_PADDING_SIZE, '\0');
        yyjson_read_err error;
        const std::unique_ptr<yyjson_doc, decltype(&yyjson_doc_free)> document(
            yyjson_read_opts(m_buffer.data(), size_t(m_text.size()),
                             YYJSON_READ_INSITU | YYJSON_READ_ALLOW_COMMENTS | YYJSON_READ_ALLOW_TRAILING_COMMAS,
                             nullptr, &error),
            yyjson_doc_free);
        if (!document) {
            return makeError(
                Tr::tr("This is not JSON: %1. Save it again from its editor.").arg(QString::fromUtf8(error.msg)), {},
                positionAt(std::min(qsizetype(error.pos), m_text.size())));
        }
        m_file.json = convert(yyjson_doc_get_root(document.get()), {}, 0).toObject();
        if (m_isTooDeep)
            return makeError(Tr::tr("It is nested more than %1 deep.").arg(maxDepth));
        return std::move(m_file);
    }

private:
    /// Offsets must come in order.
    Position positionAt(qsizetype offset)
    {
        for (; m_scanned < offset; ++m_scanned) {
            const auto byte = quint8(m_text.at(m_scanned));
            if (byte == '\n')
                m_position = {m_position.line + 1, 1};
            else if (byte < 0x80 || byte >= 0xC0)
                m_position.column += byte >= 0xF0 ? 2 : 1;
        }
        return m_position;
    }

    Position positionOf(yyjson_val *text) { return positionAt(yyjson_get_str(text) - m_buffer.constData()); }

    QJsonValue convert(yyjson_val *value, Context context, int depth)
    {
        m_isTooDeep |= depth > maxDepth;
        if (m_isTooDeep || yyjson_is_null(value))
            return {};
        if (yyjson_is_obj(value))
            return convertObject(value, context, depth);
        if (yyjson_is_arr(value)) {
            QJsonArray array;
            yyjson_arr_iter items = yyjson_arr_iter_with(value);
            while (yyjson_val *item = yyjson_arr_iter_next(&items))
                array.append(convert(item, context, depth + 1));
            return array;
        }
        if (yyjson_is_str(value)) {
            const QString text = QString::fromUtf8(yyjson_get_str(value), qsizetype(yyjson_get_len(value)));
            if (context.link && !text.isEmpty() && !text.startsWith(u"data:"))
                m_file.links.append({text, positionOf(value), *context.link});
            return text;
        }
        return yyjson_is_bool(value) ? QJsonValue(yyjson_get_bool(value)) : QJsonValue(yyjson_get_num(value));
    }

    QJsonObject convertObject(yyjson_val *value, Context context, int depth)
    {
        std::vector<std::pair<std::string_view, QJsonValue>> members;
        yyjson_obj_iter keys = yyjson_obj_iter_with(value);
        while (yyjson_val *key = yyjson_obj_iter_next(&keys)) {
            const std::string_view name(yyjson_get_str(key), yyjson_get_len(key));
            if (name == "data" && m_rule == tiledRule && !context.isUsers)
                members.emplace_back(lineKey.data(), positionOf(key).line);
            members.emplace_back(name, convert(yyjson_obj_iter_get_val(key), m_rule(value, name, context), depth + 1));
        }
        // A QJsonObject takes its keys quickly only in order.
        std::ranges::stable_sort(members, {}, [](const auto &member) { return member.first; });
        QJsonObject object;
        for (const auto &[name, member] : members)
            object.insert(QString::fromUtf8(name.data(), qsizetype(name.size())), member);
        return object;
    }

    const QByteArray m_text;
    const Rule m_rule;
    QByteArray m_buffer;
    MapFile m_file;
    qsizetype m_scanned = 0;
    Position m_position{1, 1};
    bool m_isTooDeep = false;
};

Result<MapFile> readJson(QByteArrayView bytes, Rule rule)
{
    const auto text = decodeText(bytes).exact();
    KILN_TRY(text);
    return JsonReader(*text, rule).read();
}

} // namespace

Result<MapFile> readTiledFile(QByteArrayView bytes)
{
    return decodeText(bytes.left(256)).text.trimmed().startsWith(u'<') ? readTiledXml(bytes)
                                                                       : readJson(bytes, tiledRule);
}

Result<MapFile> readLdtkFile(QByteArrayView bytes)
{
    return readJson(bytes, ldtkRule);
}

} // namespace kiln::tilemap
