#pragma once

#include "core/base/result.h"

#include <QHash>
#include <QJsonArray>
#include <QJsonObject>

namespace kiln::tilemap {

/// The custom classes of a .tiled-project. A map stores only the members that differ from their class's defaults.
class TiledClasses
{
public:
    TiledClasses() = default;
    /// From the project's "propertyTypes". A class that holds itself is an error.
    [[nodiscard]] static Result<TiledClasses> read(const QJsonArray &types);

    /// `properties`, with the members of the class that they lack, and with the same done inside their values.
    [[nodiscard]] QJsonArray complete(const QJsonArray &properties, const QString &className) const;

private:
    [[nodiscard]] QJsonValue completeValue(const QJsonValue &value, const QJsonValue &property) const;
    [[nodiscard]] qint64 weightOf(const QString &className, int depth, QHash<QString, qint64> &known) const;

    QHash<QString, QJsonArray> m_members; ///< In the form of properties.
};

/// The properties of both, by name. Those of `own` win, member by member.
[[nodiscard]] QJsonArray mergeProperties(const QJsonArray &inherited, const QJsonArray &own);

} // namespace kiln::tilemap
