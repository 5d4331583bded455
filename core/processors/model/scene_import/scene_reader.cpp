#include "core/processors/model/scene_import/scene_reader.h"

#include "core/base/decoded_text.h"
#include "core/processors/model/file_finder.h"
#include "core/processors/model/scene_import/conversion.h"

#include <assimp/Importer.hpp>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>

namespace kiln::model {
namespace {

/// Assimp takes OBJ and MTL files for plain UTF-8.
QByteArray asAssimpReadsIt(const QString &path, const QByteArray &bytes, ProcessContext &context)
{
    if (!path.endsWith(".obj", Qt::CaseInsensitive) && !path.endsWith(".mtl", Qt::CaseInsensitive))
        return bytes;
    const DecodedText decoded = decodeText(bytes);
    if (decoded.warning)
        context.report(decoded.warning->inFile(path));
    return decoded.text.toUtf8();
}

/// OBJ has no length and no end mark, but no exporter stops within a face or at a vertex.
bool endsMidLine(const QByteArray &obj)
{
    const QByteArrayList words = obj.sliced(obj.lastIndexOf('\n') + 1).simplified().split(' ');
    if (words.first() == "f")
        return words.size() < 4 || words.last().endsWith('/') != words[1].endsWith('/')
               || words.last().count('/') != words[1].count('/');
    return words.first() == "v" || words.first() == "vt" || words.first() == "vn";
}

/// Assimp's only way to files, so that each one that it reads or misses is tracked.
class TrackedFiles : public Assimp::IOSystem
{
public:
    TrackedFiles(ProcessContext &context, const QString &sourceName, const QByteArray &source)
        : m_context(context), m_files{{sourceName, asAssimpReadsIt(context.sourcePath(), source, context)}}
    {}

    /// Assimp asks this to try other spellings of a name, which findFile() does better.
    bool Exists(const char *) const override { return true; }
    [[nodiscard]] char getOsSeparator() const override { return '/'; }
    void Close(Assimp::IOStream *stream) override { delete stream; }

    Assimp::IOStream *Open(const char *file, const char *) override
    {
        const QString name = ProcessContext::resolve({}, QString::fromUtf8(file));
        if (!m_files.contains(name))
            m_files[name] = load(name);
        const std::optional<QByteArray> &bytes = m_files[name];
        return bytes ? new Assimp::MemoryIOStream(reinterpret_cast<const uint8_t *>(bytes->constData()),
                                                  size_t(bytes->size()))
                     : nullptr;
    }

    /// Assimp falls back on a library named after the model, so one is only missed if none was found.
    void reportMissing() const
    {
        if (!m_missing.isEmpty() && m_files.size() == size_t(m_missing.size()) + 1)
            m_context.report(makeWarning(
                Tr::tr("The material library \"%1\" is missing, so its materials are plain. Add it to the package.")
                    .arg(m_missing.first())));
    }

private:
    std::optional<QByteArray> load(const QString &name)
    {
        const auto path = findFile(m_context, name).path;
        if (!path) {
            m_missing << name;
            return {};
        }
        const auto bytes = m_context.read(*path);
        if (!bytes)
            m_context.report(bytes.error());
        return bytes ? std::optional(asAssimpReadsIt(*path, *bytes, m_context)) : std::nullopt;
    }

    ProcessContext &m_context;
    std::map<QString, std::optional<QByteArray>> m_files;
    QStringList m_missing;
};

const aiScene *import(Assimp::Importer &importer, const QString &name)
{
    const auto read = [&](bool keepPivots) {
        importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, keepPivots);
        return importer.ReadFile(name.toStdString(), aiProcess_Triangulate | aiProcess_SortByPType);
    };
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    const aiScene *scene = read(false);

    // FBX's pivots become nodes of their own. A skeleton is better without, but a door needs its hinge.
    const bool movesRigidly = scene && scene->HasAnimations()
                              && std::ranges::none_of(std::span(scene->mMeshes, scene->mNumMeshes), &aiMesh::HasBones);
    return movesRigidly && name.endsWith(".fbx", Qt::CaseInsensitive) ? read(true) : scene;
}

} // namespace

Result<tinygltf::Model> readScene(const QByteArray &bytes, ProcessContext &context)
{
    const QString name = context.sourcePath().section(u'/', -1);
    if (context.sourceSuffix() == "obj" && !bytes.endsWith('\r') && endsMidLine(bytes))
        return makeError(Tr::tr("The file ends before its model does. Copy or export it again."));
    auto *files = new TrackedFiles(context, name, bytes);
    Assimp::Importer importer;
    importer.SetIOHandler(files); // Takes ownership.

    const aiScene *scene = import(importer, name);
    if (!scene && context.sourceSuffix() == "dae" && bytes.contains("<morph"))
        return makeError(
            Tr::tr("Assimp cannot read the morph targets of a DAE file. Export the model as glTF or FBX."));
    if (!scene || !scene->mRootNode) {
        return makeError(Tr::tr("It cannot be read as a model (%1). Copy or export it again.")
                             .arg(QString::fromUtf8(importer.GetErrorString()).simplified()));
    }
    files->reportMissing();

    Conversion conversion{.scene = *scene};
    convertMaterials(conversion);
    convertNodes(conversion, name.endsWith(".fbx", Qt::CaseInsensitive));
    KILN_TRY(convertMeshes(conversion));
    convertAnimations(conversion);
    if (conversion.model.meshes.empty() && conversion.model.animations.empty())
        return makeError(Tr::tr("It has no faces and no animation. Export it again with something selected."));
    for (const Diagnostic &warning : std::as_const(conversion.warnings))
        context.report(warning);
    return std::move(conversion.model);
}

} // namespace kiln::model
