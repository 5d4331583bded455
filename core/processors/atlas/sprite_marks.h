#pragma once

#include "core/base/result.h"

#include <QHash>
#include <QJsonObject>
#include <QMargins>
#include <QPointF>
#include <QRegularExpression>
#include <QSet>

namespace kiln {

/// The settings "pivots" and "borders": numbers for sprites, by name or wildcard. A name wins, then the longest
/// wildcard.
class SpriteMarks
{
public:
    [[nodiscard]] static Result<SpriteMarks> read(const QJsonObject &settings);

    [[nodiscard]] std::optional<QPointF> pivotOf(const QString &sprite);
    [[nodiscard]] std::optional<QMargins> bordersOf(const QString &sprite);
    /// For the keys that have matched no sprite so far.
    [[nodiscard]] Diagnostics warnings() const;

private:
    struct Table
    {
        QMap<QString, QList<double>> numbers;
        QList<std::pair<QString, QRegularExpression>> wildcards;
        QSet<QString> used;

        void add(const QString &key, const QList<double> &values);
        [[nodiscard]] QList<double> find(const QString &sprite);
    };

    Table m_pivots;
    Table m_borders;
};

} // namespace kiln
