#include "core/formats/obj/obj_reader.h"

#include "core/formats/model/assembly/polygons.h"
#include "core/formats/obj/statements.h"

#define FAST_OBJ_IMPLEMENTATION
#include <fast_obj.h>

namespace kiln::obj {
namespace {

using namespace model;
using ParsedMesh = std::unique_ptr<fastObjMesh, decltype(&fast_obj_destroy)>;

std::string_view viewOf(const QByteArray &bytes)
{
    return {bytes.constData(), size_t(bytes.size())};
}

/// OBJ has no length and no end mark, but no exporter stops within a face or at a vertex.
bool endsMidLine(const QByteArray &text)
{
    const QByteArrayList words = text.sliced(text.lastIndexOf('\n') + 1).split('#').first().simplified().split(' ');
    if (words.first() == "f")
        return words.size() < 4 || words.last().endsWith('/') != words[1].endsWith('/')
               || words.last().count('/') != words[1].count('/');
    return words.first() == "v" || words.first() == "vt" || words.first() == "vn";
}

fastObjMesh *parse(GeometrySource source)
{
    const auto read = [](void *file, void *to, size_t size, void *) {
        return (*static_cast<GeometrySource *>(file))({static_cast<char *>(to), size});
    };
    const fastObjCallbacks callbacks{.file_open = [](const char *, void *file) { return file; },
                                     .file_close = [](void *, void *) {},
                                     .file_read = read};
    return fast_obj_read_with_callbacks("", &callbacks, &source);
}

CornerAttribute colorsOf(std::vector<float> colors, const Polygons &polygons)
{
    // Scanners write bytes.
    const float white = std::ranges::max(colors) > 2 ? 255 : 1;
    colors.insert(colors.begin(), 3, -1);
    colors.resize(polygons.points.size(), -1);
    for (float &channel : colors)
        channel = channel == -1 ? 1 : channel / white;
    linearizeColors(colors, 3);
    return {"COLOR_0", 3, std::move(colors), polygons.corners};
}

/// The faces of one primitive.
struct Batch
{
    std::vector<quint32> faces;
    bool hasUvs = false;
    bool hasNormals = false;
};

class Converter
{
public:
    Converter(const fastObjMesh &mesh, Statements statements) : m_mesh(mesh), m_statements(std::move(statements)) {}

    /// Gives the first face that names what the file does not have. fast_obj keeps index 0 for "none".
    std::optional<size_t> readFaces()
    {
        m_polygons.points.assign(m_mesh.positions, m_mesh.positions + size_t(m_mesh.position_count) * 3);
        m_polygons.corners.reserve(m_mesh.index_count);
        m_polygons.faceStarts.reserve(m_mesh.face_count + 1);
        const auto fits = [](quint32 index, quint32 count) { return index < count || count == 1; };
        const fastObjIndex *corner = m_mesh.indices;
        for (size_t face = 0; face < m_mesh.face_count; ++face) {
            for (const fastObjIndex *end = corner + m_mesh.face_vertices[face]; corner != end; ++corner) {
                if (corner->p == 0 || corner->p >= m_mesh.position_count || !fits(corner->t, m_mesh.texcoord_count)
                    || !fits(corner->n, m_mesh.normal_count))
                    return face;
                const float *point = &m_polygons.points[size_t(corner->p) * 3];
                if (!std::isfinite(point[0] + point[1] + point[2]))
                    return face;
                m_polygons.corners.push_back(corner->p);
            }
            m_polygons.faceStarts.push_back(quint32(m_polygons.corners.size()));
        }
        return {};
    }

    Imported convert(const QString &name, const std::vector<Surface> &surfaces, const IsNormalMap &isNormalMap)
    {
        Imported imported{.warnings = m_statements.warnings};
        tinygltf::Model &model = imported.model;
        model.nodes.emplace_back().name = name.toStdString();
        model.scenes.emplace_back().nodes = {0};
        model.defaultScene = 0;
        sortFaces(model, surfaces, isNormalMap);
        addAttributes();

        Assembler assembler(m_polygons);
        for (const auto &[key, batch] : m_batches) {
            const auto &[node, material, mode] = key;
            Geometry geometry = assembler.assemble(batch.faces, mode).geometry;
            if (geometry.indices.empty())
                continue;
            std::erase_if(geometry.streams, [&](const Stream &stream) {
                return (stream.name == "NORMAL" && !batch.hasNormals) || (stream.name == "TEXCOORD_0" && !batch.hasUvs);
            });
            addMissingUvSets(geometry, model.materials[material]);
            if (model.nodes[node].mesh < 0) {
                model.nodes[node].mesh = int(model.meshes.size());
                model.meshes.emplace_back().name = model.nodes[node].name;
            }
            tinygltf::Primitive &primitive = model.meshes.back().primitives.emplace_back();
            primitive.mode = mode;
            primitive.material = material;
            storeGeometry(model, primitive, geometry);
        }
        return imported;
    }

private:
    /// Makes the nodes and the materials too.
    void sortFaces(tinygltf::Model &model, const std::vector<Surface> &surfaces, const IsNormalMap &isNormalMap)
    {
        std::map<std::string, const Surface *> library;
        for (const Surface &surface : surfaces)
            library.emplace(surface.name, &surface);
        SurfaceWriter writer(model, isNormalMap);
        std::map<std::string, int> materials;
        std::map<std::pair<std::string, std::string>, int> nodes;

        const std::vector<Run> &runs = m_statements.runs;
        for (size_t i = 0; i < runs.size(); ++i) {
            const Run &run = runs[i];
            const auto [node, isNewNode] = nodes.try_emplace({run.object, run.group}, int(model.nodes.size()));
            if (isNewNode) {
                model.nodes.front().children.push_back(node->second);
                model.nodes.emplace_back().name = run.group.empty() ? run.object : run.group;
            }
            const std::string name = run.material.value_or(Surface().name);
            if (!materials.contains(name))
                materials[name] = writer.add(library.contains(name) ? *library[name] : Surface{.name = name});
            addFaces(m_batches[{node->second, materials[name], run.mode}], run,
                     i + 1 < runs.size() ? runs[i + 1].firstFace : m_mesh.face_count);
        }
    }

    void addFaces(Batch &batch, const Run &run, quint32 end)
    {
        for (quint32 face = run.firstFace; face < end; ++face)
            batch.faces.push_back(face);
        m_smoothingGroups.resize(end, run.smoothingGroup);
        const std::span corners(m_mesh.indices + m_polygons.faceStarts[run.firstFace],
                                m_mesh.indices + m_polygons.faceStarts[end]);
        const auto has = [&](quint32 fastObjIndex::*kind, quint32 count) {
            return count > 1 && std::ranges::any_of(corners, std::identity(), kind);
        };
        batch.hasUvs = batch.hasUvs || has(&fastObjIndex::t, m_mesh.texcoord_count);
        // glTF draws a mesh that has no normals flat.
        batch.hasNormals = batch.hasNormals || has(&fastObjIndex::n, m_mesh.normal_count)
                           || (run.smoothingGroup != 0 && run.mode == TINYGLTF_MODE_TRIANGLES);
    }

    void addAttributes()
    {
        const auto add = [&](const char *name, size_t width, const float *values, size_t count,
                             quint32 fastObjIndex::*kind) -> CornerAttribute & {
            std::vector<quint32> indices(m_mesh.index_count);
            if (count > 1)
                std::ranges::transform(std::span(m_mesh.indices, m_mesh.index_count), indices.begin(),
                                       std::mem_fn(kind));
            return m_polygons.attributes.emplace_back(
                CornerAttribute{name, width, {values, values + count * width}, std::move(indices)});
        };
        if (std::ranges::any_of(m_batches, [](const auto &batch) { return batch.second.hasNormals; })) {
            CornerAttribute &normals = add("NORMAL", 3, m_mesh.normals, m_mesh.normal_count, &fastObjIndex::n);
            std::fill_n(normals.values.begin(), 3, 0);
            completeNormals(normals, m_polygons, m_smoothingGroups);
        }
        if (m_mesh.texcoord_count > 1)
            flipTextureCoordinates(
                add("TEXCOORD_0", 2, m_mesh.texcoords, m_mesh.texcoord_count, &fastObjIndex::t).values);
        if (!m_statements.colors.empty())
            m_polygons.attributes.push_back(colorsOf(std::move(m_statements.colors), m_polygons));
    }

    const fastObjMesh &m_mesh;
    Statements m_statements;
    Polygons m_polygons;
    std::vector<quint32> m_smoothingGroups;
    std::map<std::tuple<int, int, int>, Batch> m_batches; ///< By node, material and mode.
};

} // namespace

QList<NamedFile> namedLibraries(const QByteArray &bytes)
{
    return findLibraries(viewOf(plainText(bytes)));
}

Result<Imported> readObj(const QByteArray &bytes, const QString &name, const std::vector<Surface> &surfaces,
                         const IsNormalMap &isNormalMap)
{
    const QByteArray text = plainText(bytes);
    if (endsMidLine(text))
        return makeError(Tr::tr("The file ends before its model does. Copy or export it again."));
    ParsedMesh mesh(nullptr, fast_obj_destroy);
    auto statements =
        sortStatements(viewOf(text), [&](GeometrySource source) { mesh.reset(parse(std::move(source))); });
    KILN_TRY(statements);
    if (!mesh)
        return makeError(Tr::tr("There is not enough memory to read it."));

    Converter converter(*mesh, std::move(*statements));
    if (const auto face = converter.readFaces()) {
        return makeError(Tr::tr("This face names a vertex that is missing or damaged. Export the model again."), {},
                         positionOfFace(viewOf(text), *face));
    }
    return converter.convert(name, surfaces, isNormalMap);
}

} // namespace kiln::obj
