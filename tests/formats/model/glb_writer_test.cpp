#include "core/formats/model/glb_writer.h"

#include "core/base/files.h"
#include "core/formats/model/accessors.h"
#include "tests/support/corpus.h"
#include "tests/support/gltf_validator.h"

using namespace kiln;
using namespace kiln::test;

namespace {

tinygltf::Model triangle(std::vector<quint32> indices = {0, 1, 2})
{
    tinygltf::Model model;
    tinygltf::Primitive primitive;
    primitive.mode = TINYGLTF_MODE_TRIANGLES;
    primitive.indices = gltf::appendIndices(model, indices);
    primitive.attributes["POSITION"] =
        gltf::appendPositions(model, std::array{0.f, 0.f, 0.f, .1f, 0.f, 0.f, 0.f, -2.f, 0.f});
    primitive.attributes["COLOR_0"] = gltf::appendAccessor(model, "rgbrgbrgb", TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE,
                                                           TINYGLTF_TYPE_VEC3, TINYGLTF_TARGET_ARRAY_BUFFER);
    model.accessors.back().normalized = true;
    model.meshes.emplace_back().primitives = {primitive};
    model.nodes.emplace_back().mesh = 0;
    model.scenes.emplace_back().nodes = {0};
    return model;
}

} // namespace

class GlbWriterTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;

    QString saved(const QString &name, const tinygltf::Model &model)
    {
        const QString file = m_folder.filePath(name);
        return writeFile(file, *gltf::writeGlb(model)) ? file : QString();
    }

private Q_SLOTS:
    void modelsWithAndWithoutDataAreValid()
    {
        QCOMPARE(gltfErrors({saved("triangle.glb", triangle()), saved("empty.glb", {})}), QString());
    }

    void validatorNoticesABrokenModel()
    {
        KILN_VERIFY_CONTAINS(gltfErrors({saved("broken.glb", triangle({0, 1, 3}))}), "ACCESSOR_INDEX_OOB");
    }

    void indicesWidenBeforeTheRestartValue()
    {
        QCOMPARE(triangle({0, 1, 0xFFFE}).accessors[0].componentType, TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT);
        QCOMPARE(triangle({0, 1, 0xFFFF}).accessors[0].componentType, TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT);
    }
};

QTEST_GUILESS_MAIN(GlbWriterTest)
#include "glb_writer_test.moc"
