#pragma once

#include "core/project/project.h"

namespace kiln {

/// serve.json, validated. Folders are relative to the project unless absolute. Port 0 takes a free one.
struct ServeConfig
{
    static constexpr auto fileName = "serve.json";

    int staticPort = 55365;
    int contentPort = 55366;
    int controlPort = 55367;
    QString webRoot = u"web"_s;
    /// With serve.json's folders and channel over those of publish.json.
    PublishConfig publishing;
    /// Pages from these may start a rebuild, such as `http://localhost:5173`.
    QStringList allowedOrigins;

    [[nodiscard]] static Result<ServeConfig> load(const Project &project);
    /// Keeps the file's comments and order.
    Result<void> save(const QString &root) const;
};

inline constexpr int maxPort = 65535;

} // namespace kiln
