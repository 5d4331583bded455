#pragma once

#include <QJsonArray>
#include <QVector3D>

#include <optional>

namespace kiln::test {

/// Gathers poses that GLB files should take, and then has three.js play them all.
class ThreePlayer
{
public:
    static constexpr int allClips = -1;

    /// With no time, the model is at rest.
    void expect(const QString &label, const QString &file, std::optional<double> seconds,
                const QList<QVector3D> &points, int clip = 0);
    void expectAlike(const QString &label, const QString &file, std::optional<double> seconds, const QString &other,
                     int clip = 0);

    /// A line for each pose with a point that is further off than that share of the model's size. Of poses that have
    /// one label, the best counts.
    [[nodiscard]] QString faults(double tolerance) const;

private:
    void add(const QString &label, const QString &file, std::optional<double> seconds, const QJsonValue &wanted,
             int clip);

    QStringList m_labels;
    QJsonArray m_poses;
};

/// The points that an OBJ file's faces use.
[[nodiscard]] QList<QVector3D> objPoints(const QString &file);

} // namespace kiln::test
