#pragma once

#include "core/base/json_reader.h"

#include <QMap>

namespace kiln {

/// A named set of choices for publishing. What it leaves empty comes from the rest of publish.json.
struct PublishPreset
{
    QString channel;
    QString staging;
    QString publish;
    QStringList platforms;
    QStringList packages;
    std::optional<int> patches;
    std::optional<QStringList> compression;
};

/// publish.json, validated. Folders are relative to the project unless absolute.
struct PublishConfig
{
    QString name; ///< The project's name; by default its folder's.
    QString staging = u"staging"_s;
    QString publish = u"publish"_s;
    QString channel = u"dev"_s;    ///< content.js calls it "target".
    QMap<QString, qint64> budgets; ///< Bytes, by `Package` or `Package.platform`.
    int patches = 0;               ///< From how many earlier versions a changed package gets a patch.
    QStringList compression;       ///< The precompressed copies to write: "zstd", "gzip".
    QMap<QString, PublishPreset> presets;
    QMap<QString, QString> destinations; ///< Where players get a channel, by its name. See parseDestination().

    static constexpr int maxPatches = 20;

    [[nodiscard]] static Result<PublishConfig> read(const JsonNode &root);
};

/// Whether a place is written like `cdn:game/live`, or like a URL, and so is not a folder. `C:/` is a drive.
[[nodiscard]] bool isRemotePlace(const QString &place);
/// A folder, or a path on an rclone remote, with forward slashes and none at its end. It can hold no options
/// or credentials. An error never quotes it.
[[nodiscard]] Result<QString> parseDestination(const QString &text);

/// "50 MB", "1.5 GiB" or "4096" as bytes.
[[nodiscard]] Result<qint64> parseSize(const QString &text);
/// Names of compressions as people type them, "none" among them, as a list for PublishConfig.
[[nodiscard]] Result<QStringList> parseCompression(const QStringList &names);

} // namespace kiln
