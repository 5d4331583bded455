#pragma once

#include "core/formats/image/pixels.h"
#include "ui/previews/content/reading.h"

#include <QImage>

#include <glm/mat3x3.hpp>
#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

namespace kiln::previews {

struct Bounds
{
    glm::vec3 min{std::numeric_limits<float>::max()};
    glm::vec3 max{std::numeric_limits<float>::lowest()};

    [[nodiscard]] bool isEmpty() const { return min.x > max.x; }
    [[nodiscard]] glm::vec3 center() const { return isEmpty() ? glm::vec3(0) : (min + max) / 2.0F; }
    /// Above zero, even for a point or for nothing.
    [[nodiscard]] float radius() const;
    /// Bit 0 of `index` chooses the larger x, bit 1 y, bit 2 z.
    [[nodiscard]] glm::vec3 corner(int index) const;
    void add(glm::vec3 point);
    void add(const Bounds &other, const glm::mat4 &transform = glm::mat4(1));
};

struct Vertex
{
    glm::vec3 position{0};
    glm::vec3 normal{0};
    glm::vec3 color{1};   ///< In sRGB, with the material's factor.
    glm::vec4 tangent{0}; ///< Zero if the file has none.
    std::array<glm::vec2, 2> uvs{};
};

/// Every level down to 1×1, in Format_RGBA8888, with sides that are powers of two.
using Mipmaps = QList<QImage>;

struct TextureMap
{
    static constexpr int maxSide = 2048;

    [[nodiscard]] glm::vec2 uvOf(const Vertex &vertex) const { return transform * glm::vec3(vertex.uvs[uvSet], 1); }

    Mipmaps levels; ///< Empty for none.
    Wrapping wrapping{Wrap::Repeat, Wrap::Repeat};
    int uvSet = 0;
    glm::mat3 transform{1};
};

/// glTF's.
struct Material
{
    enum Slot { BaseColor, MetallicRoughness, Normal, Occlusion, Emissive, SlotCount };
    enum class Alpha { Opaque, Mask, Blend };

    std::array<TextureMap, SlotCount> maps;
    Alpha alpha = Alpha::Opaque;
    float opacity = 1;
    float cutoff = 0.5F;
    float metallic = 0;
    float roughness = 0.8F;
    float normalScale = 1;
    float occlusion = 1;
    glm::vec3 emissive{0};
    bool isDoubleSided = false;
    bool isUnlit = false;
};

struct Surface
{
    std::vector<Vertex> vertices;
    std::vector<quint32> indices; ///< Three for each triangle, or two for each line.
    Material material;
    bool isLines = false;
};

struct Mesh
{
    std::vector<Surface> surfaces;
    Bounds bounds;
};

using MeshPtr = std::shared_ptr<const Mesh>;

struct Instance
{
    MeshPtr mesh;
    glm::mat4 toWorld{1};
};

/// An entity, or a node of a model.
struct SceneNode
{
    QString name;
    QString type;
    QString key; ///< Unique, and the same on every platform.
    int parent = -1;
    int row = 0; ///< Among its siblings.
    std::vector<int> children;
    bool isVisible = true;
    glm::vec3 location{0}; ///< In the world.
    std::vector<Instance> instances;
    Bounds bounds; ///< In the world, with its children.
    QList<std::pair<QString, QString>> properties;
};

struct Clip
{
    QString name; ///< Never empty.
    float seconds = 0;
};

/// Which of a model's shapes to show.
struct Pose
{
    QString clip; ///< Empty for the rest pose.
    float seconds = 0;
    int detail = 0; ///< Zero for the finest level.

    bool operator==(const Pose &) const = default;
};

/// A model or a level at rest. Parents come before their children.
struct Scene : Content
{
    Scene() : Content(Kind::Scene) {}

    /// Works out all that follows from the nodes' names, parents and instances.
    void finish();
    /// Sets `radius`, once the bounds are final.
    void measure();
    /// For a scene in metres: lays a grid under it, and adds its dimensions to `extent`.
    void addGrid();

    std::vector<SceneNode> nodes;
    std::vector<int> roots;
    Bounds bounds;
    float radius = 1;   ///< Of the smallest sphere around the bounds' centre that holds everything. Above zero.
    MeshPtr grid;       ///< Null unless its lengths are metres.
    float gridStep = 0; ///< The side of a square.
    QList<Clip> clips;
    int detailLevels = 1;
    /// Its nodes in another pose. Set if it has clips or levels of detail. Safe on any thread.
    std::function<std::vector<SceneNode>(const Pose &)> pose;
};

using ScenePtr = std::shared_ptr<const Scene>;

/// Such as "1.80", with no unit.
[[nodiscard]] QString lengthText(float metres);

/// A glTF or GLB file, with the textures that it holds or refers to.
[[nodiscard]] Result<Scene> loadModel(Reading &reading, const QString &file);
/// An entity tree, with the meshes in `meshFile` if there is one, and the models that its entities name.
[[nodiscard]] Result<Scene> loadLevel(Reading &reading, const QString &treeFile, const QString &meshFile);

} // namespace kiln::previews
