#pragma once

#include <QStringList>
#include <QVector3D>

namespace kiln::test {

/// What Assimp's own importers, which share no code with Kiln's glTF reader and writer, see in a file.
struct ModelFacts
{
    QString error;
    qint64 triangles = 0; ///< Each instance counts.
    double area = 0;
    QVector3D low{1e30F, 1e30F, 1e30F};
    QVector3D high{-1e30F, -1e30F, -1e30F};
    QStringList joints; ///< Those that move a vertex.
    int morphTargets = 0;
    QList<double> animationSeconds;
    QVector3D posedCentre; ///< Of all triangles' corners, skinned, at the end of the first animation.

    /// In metres, with every node at rest.
    [[nodiscard]] static ModelFacts of(const QString &file);
    /// What differs, or an empty text. Lengths may be off by that share of the model's size.
    [[nodiscard]] QString differences(const ModelFacts &other, float tolerance = 1e-4F) const;
};

} // namespace kiln::test
