#pragma once

#include "core/base/result.h"

#include <QJsonValue>

#include <vector>

namespace kiln {

/// A JSON value that remembers where it was typed, and the order of its members.
struct JsonNode
{
    QJsonValue::Type type = QJsonValue::Null;
    QJsonValue scalar;              ///< Unless this is an array or an object.
    std::vector<JsonNode> children; ///< Items or members.
    QString key;                    ///< For a member of an object.
    Position keyPosition;
    Position position;
    qsizetype keyBegin = 0; ///< Offsets into the decoded text, for edits that keep comments.
    qsizetype begin = 0;
    qsizetype end = 0;

    [[nodiscard]] bool isObject() const { return type == QJsonValue::Object; }
    [[nodiscard]] bool isArray() const { return type == QJsonValue::Array; }
    [[nodiscard]] bool isString() const { return type == QJsonValue::String; }
    /// The member of that name, or null.
    [[nodiscard]] const JsonNode *find(QStringView name) const;
    [[nodiscard]] QJsonValue toValue() const;
};

inline constexpr int maxJsonDepth = 64;
inline constexpr qsizetype maxJsonBytes = qsizetype(16) << 20;

/// Reads JSON as people type it: comments, trailing commas, single or curly quotes, bare keys, and
/// any encoding that decodeText() takes. A repeated key is an error. Errors have a position and no file.
[[nodiscard]] Result<JsonNode> parseJson(QByteArrayView bytes);
[[nodiscard]] Result<JsonNode> parseJsonText(QStringView text);

/// A value as compact JSON, for messages.
[[nodiscard]] QString toJsonText(const QJsonValue &value);

} // namespace kiln
