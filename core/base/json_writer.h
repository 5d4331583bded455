#pragma once

#include <QJsonDocument>

#include <yyjson.h>

#include <memory>
#include <utility>

namespace kiln {

/// Writes compact JSON with members in the order given, which QJsonDocument cannot. Values last until text().
class JsonWriter
{
public:
    using Value = yyjson_mut_val *;

    Value string(std::string_view utf8) { return yyjson_mut_strncpy(m_document.get(), utf8.data(), utf8.size()); }
    Value number(qint64 value) { return yyjson_mut_sint(m_document.get(), value); }
    /// Text that is JSON already.
    Value raw(QByteArrayView json) { return yyjson_mut_rawncpy(m_document.get(), json.data(), size_t(json.size())); }

    /// Leaves out members whose value is nullptr. yyjson_mut_obj_add() adds more.
    Value object(std::initializer_list<std::pair<const char *, Value>> members = {})
    {
        Value result = yyjson_mut_obj(m_document.get());
        for (const auto &[name, value] : members)
            yyjson_mut_obj_add_val(m_document.get(), result, name, value);
        return result;
    }

    Value array(const auto &items, const auto &toValue)
    {
        Value result = yyjson_mut_arr(m_document.get());
        for (const auto &item : items)
            yyjson_mut_arr_append(result, toValue(item));
        return result;
    }

    QByteArray text(Value value)
    {
        size_t size = 0;
        const std::unique_ptr<char, void (*)(void *)> bytes(yyjson_mut_val_write(value, 0, &size), std::free);
        m_document.reset(yyjson_mut_doc_new(nullptr));
        return {bytes.get(), qsizetype(size)};
    }

private:
    std::unique_ptr<yyjson_mut_doc, void (*)(yyjson_mut_doc *)> m_document{yyjson_mut_doc_new(nullptr),
                                                                           yyjson_mut_doc_free};
};

[[nodiscard]] inline QByteArray compactJson(const QJsonObject &json)
{
    return QJsonDocument(json).toJson(QJsonDocument::Compact);
}

/// Joins pieces of JSON into an object with long lists, which as one document would need gigabytes.
class JsonStream
{
public:
    /// `head` is an object with the first members. `gap` comes before each item and at each end.
    explicit JsonStream(const QByteArray &head, const char *gap = "")
        : m_text(head.chopped(1)), m_gap(gap), m_isFirst(head == "{}")
    {}

    /// Starts a member. Its items follow.
    void begin(const char *name, const char *brackets = "[]", const char *lead = "")
    {
        m_isFirst &= m_closer.isEmpty();
        m_text += m_closer + comma() + lead + '"' + name + "\":" + brackets[0];
        m_closer = m_gap + brackets[1];
        m_isFirst = true;
    }
    void add(QByteArrayView item) { m_text.append(comma()).append(m_gap).append(item); }
    /// The text so far, for a caller that passes it on in pieces.
    [[nodiscard]] QByteArray take() { return std::exchange(m_text, {}); }
    /// The rest of the text. `tail` is an object with the last members.
    [[nodiscard]] QByteArray finish(const QByteArray &tail = "{}")
    {
        return take() + m_closer + (tail == "{}" ? "" : ",") + tail.sliced(1) + m_gap;
    }

private:
    const char *comma() { return std::exchange(m_isFirst, false) ? "" : ","; }

    QByteArray m_text, m_gap, m_closer;
    bool m_isFirst;
};

} // namespace kiln
