#pragma once

#include "core/base/json_reader.h"

#include <QStringList>

namespace kiln {

/// The text of a configuration file with the member at `keys` set to `value`, or removed if `value`
/// is undefined. Comments, order and layout stay. Objects on the way are made as needed, and those
/// that a removal leaves empty go too. Empty text stands for an empty object.
[[nodiscard]] Result<QString> withMember(const QString &text, const QStringList &keys, const QJsonValue &value);

/// The same for a file whose top level is a list: adds an item at its end.
[[nodiscard]] Result<QString> withItem(const QString &text, const QJsonValue &value);

/// And takes one out.
[[nodiscard]] Result<QString> withoutItem(const QString &text, size_t index);

/// Applies withMember() to a file, which need not exist. It keeps Windows line ends, and saves UTF-8.
Result<void> editConfigFile(const QString &file, const QStringList &keys, const QJsonValue &value);

} // namespace kiln
