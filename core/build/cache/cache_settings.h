#pragma once

#include "core/base/result.h"

namespace kiln {

/// Where a shared cache is, and how to get in. It comes from the user, never from a project.
struct CacheSettings
{
    QString location; ///< A folder, or an HTTP(S) URL. Empty for no cache.
    bool isReadOnly = false;
    QString user;
    QString password;
    QString token;         ///< Sent as a bearer token, in place of the user and the password.
    QString authorityFile; ///< PEM certificates to trust besides the system's.

    /// KILN_SHARED_CACHE, and the variables whose names begin so.
    [[nodiscard]] static CacheSettings fromEnvironment();
    /// With the secrets.
    [[nodiscard]] QJsonObject toJson() const;
    [[nodiscard]] static CacheSettings fromJson(const QJsonObject &json);

    /// The same, with a location that is absolute and safe to show: credentials move out of a URL.
    /// An error never quotes the location.
    [[nodiscard]] Result<CacheSettings> normalized() const;
    [[nodiscard]] bool isServer() const { return location.contains(u"://"); }

    bool operator==(const CacheSettings &) const = default;
};

} // namespace kiln
