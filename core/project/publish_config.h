#pragma once

#include "core/base/json_reader.h"

#include <QMap>

namespace kiln {

/// publish.json, validated. Folders are relative to the project unless absolute.
struct PublishConfig
{
    QString name; ///< The project's name; by default its folder's.
    QString staging = u"staging"_s;
    QString publish = u"publish"_s;
    QString channel = u"dev"_s;    ///< content.js calls it "target".
    QMap<QString, qint64> budgets; ///< Bytes, by `Package` or `Package.platform`.

    [[nodiscard]] static Result<PublishConfig> read(const JsonNode &root);
};

/// "50 MB", "1.5 GiB" or "4096" as bytes.
[[nodiscard]] Result<qint64> parseSize(const QString &text);

} // namespace kiln
