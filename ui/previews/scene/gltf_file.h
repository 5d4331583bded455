#pragma once

#include "ui/previews/scene/scene.h"

#include <tiny_gltf.h>

namespace kiln::previews {

/// A glTF file's meshes, made ready for the renderer as they are asked for. Use it from one thread.
class GltfFile
{
public:
    [[nodiscard]] static Result<GltfFile> open(Reading &reading, const QString &file);

    [[nodiscard]] const tinygltf::Model &model() const { return m_model; }
    /// Null if there is no such mesh.
    [[nodiscard]] MeshPtr mesh(size_t index);
    /// The mesh as its morph targets shape it and, if it has joints, in the world as they pose it.
    [[nodiscard]] MeshPtr deformedMesh(size_t index, std::span<const float> weights, std::span<const glm::mat4> joints);
    /// Loads every material, after which the Reading need not live on.
    void loadMaterials();
    /// An accessor's components, normalised if it says so. None for an index below zero.
    [[nodiscard]] std::vector<float> floats(int accessor) const;

private:
    /// A material, and what the vertices take from it.
    struct Paint
    {
        Material material;
        glm::vec3 color{1};
        int secondUvSet = 1; ///< The file's number for Vertex::uvs[1].
    };

    GltfFile(Reading &reading, const QString &file, tinygltf::Model model);

    [[nodiscard]] const Paint &paintOf(int material);
    [[nodiscard]] Paint loadPaint(const tinygltf::Material &described);
    [[nodiscard]] Mipmaps innerTexture(int image, Material::Slot slot);
    [[nodiscard]] Mipmaps referredTexture(const QString &reference, Material::Slot slot);
    [[nodiscard]] Mipmaps cached(const QString &key, Material::Slot slot,
                                 const std::function<Result<QImage>(int side)> &load);
    [[nodiscard]] std::vector<float> attribute(const tinygltf::Primitive &primitive, const std::string &name) const;
    [[nodiscard]] std::vector<Vertex> verticesOf(const tinygltf::Primitive &primitive, const Paint &paint) const;
    [[nodiscard]] std::vector<quint32> trianglesOf(const tinygltf::Primitive &primitive, size_t vertexCount) const;
    void morph(std::vector<Vertex> &vertices, const tinygltf::Primitive &primitive,
               std::span<const float> weights) const;
    void pose(std::vector<Vertex> &vertices, const tinygltf::Primitive &primitive,
              std::span<const glm::mat4> joints) const;

    Reading *m_reading;
    QDir m_folder;
    tinygltf::Model m_model;
    std::map<size_t, MeshPtr> m_meshes;
    std::map<int, Paint> m_paints;
    QHash<std::pair<QString, ImageUsage>, Mipmaps> m_textures;
};

} // namespace kiln::previews
