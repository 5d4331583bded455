#pragma once

#include "core/formats/model/geometry/geometry.h"

/// Meshes as modelling tools hold them, on their way to glTF's triangles. Safe on any thread.
namespace kiln::model {

/// Something that each corner of each face has, such as a normal.
struct CornerAttribute
{
    std::string name; ///< glTF's.
    size_t width = 3;
    std::vector<float> values;
    std::vector<quint32> ofCorner; ///< Counted in whole elements.
};

/// Every index in it is in range.
struct Polygons
{
    std::vector<float> points;          ///< Three numbers each.
    std::vector<quint32> corners;       ///< The point of each.
    std::vector<quint32> faceStarts{0}; ///< Each face's first corner, and then the number of corners.
    std::vector<CornerAttribute> attributes;

    [[nodiscard]] size_t faceCount() const { return faceStarts.size() - 1; }
    [[nodiscard]] std::span<const quint32> face(size_t index) const
    {
        return std::span(corners).subspan(faceStarts[index], faceStarts[index + 1] - faceStarts[index]);
    }
};

/// Gives each normal the length one, and works out those that have none. Faces of one smoothing group share
/// normals at their points. Those of group 0, or of none, are flat.
void completeNormals(CornerAttribute &normals, const Polygons &polygons, std::span<const quint32> groupOfFace);

/// From pairs whose v runs up the image, to glTF's.
void flipTextureCoordinates(std::span<float> uvs);
/// From sRGB, as painting tools store it, to glTF's linear light. A fourth number is alpha.
void linearizeColors(std::span<float> colors, size_t width);

/// Makes primitives out of one mesh's faces.
class Assembler
{
public:
    struct Part
    {
        Geometry geometry;
        std::vector<quint32> points; ///< That of each vertex.
    };

    explicit Assembler(const Polygons &polygons);

    /// `mode` is glTF's for triangles, lines or points. Concave faces keep their outline.
    [[nodiscard]] Part assemble(std::span<const quint32> faces, int mode);

private:
    quint32 vertexOf(quint32 corner);
    [[nodiscard]] bool areAlike(quint32 first, quint32 second) const;

    const Polygons &m_polygons;
    std::vector<quint32> m_lastOfPoint; ///< With m_earlier, a list of the vertices at each point.
    std::vector<quint32> m_earlier;
    std::vector<quint32> m_cornerOfVertex;
};

} // namespace kiln::model
