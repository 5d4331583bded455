#include "core/base/files.h"
#include "core/workspace/session/session.h"
#include "tests/previews/preview_window.h"
#include "tests/processors/model/three_player.h"
#include "ui/previews/scene/drawing/renderer.h"
#include "ui/previews/scene/gpu/gpu_canvas.h"
#include "ui/previews/variants_panel.h"

#include <QMenu>

using namespace kiln;
using namespace kiln::previews;
using namespace kiln::test;

namespace {

constexpr QSize viewSize(200, 200);
const Shot headOn{.camera = {.yaw = 0, .pitch = 0}, .size = viewSize};

ScenePtr sceneOf(const QString &file)
{
    Reading reading({.files = {file}});
    auto scene = loadModel(reading, file);
    if (!scene)
        qFatal("%s", qPrintable(scene.error().toString()));
    return std::make_shared<Scene>(std::move(*scene));
}

QString dataUri(const QByteArray &bytes)
{
    return "data:application/octet-stream;base64," + QString::fromLatin1(bytes.toBase64());
}

/// A square that faces +z. `material` may name the texture 0, which has one colour.
QByteArray squareGltf(const QString &material, const QColor &texture = Qt::white, bool hasTangents = false)
{
    const std::array<float, 48> numbers{-1, -1, 0, 1, -1, 0, -1, 1, 0, 1, 1, 0, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1,
                                        0,  1,  1, 1, 0,  0, 1,  0, 1, 0, 0, 1, 1, 0, 0, 1, 1, 0, 0, 1, 1, 0, 0, 1};
    return uR"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}], "materials": [%1],
        "meshes": [{"primitives": [{"mode": 5, "material": 0,
                                    "attributes": {"POSITION": 0, "NORMAL": 1, "TEXCOORD_0": 2%4}}]}],
        "textures": [{"source": 0}], "images": [{"uri": "%2"}],
        "buffers": [{"uri": "%3", "byteLength": 192}], "bufferViews": [{"buffer": 0, "byteLength": 192}],
        "accessors": [
          {"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3", "min": [-1, -1, 0], "max": [1, 1, 0]},
          {"bufferView": 0, "byteOffset": 48, "componentType": 5126, "count": 4, "type": "VEC3"},
          {"bufferView": 0, "byteOffset": 96, "componentType": 5126, "count": 4, "type": "VEC2"},
          {"bufferView": 0, "byteOffset": 128, "componentType": 5126, "count": 4, "type": "VEC4"}]})"_s
        .arg(material, dataUri(plainPng(texture)),
             dataUri({reinterpret_cast<const char *>(numbers.data()), sizeof numbers}),
             hasTangents ? R"(, "TANGENT": 3)" : "")
        .toUtf8();
}

ScenePtr square(const QString &material, const QColor &texture = Qt::white, bool hasTangents = false)
{
    const QTemporaryDir folder;
    (void)writeFile(folder.filePath("square.gltf"), squareGltf(material, texture, hasTangents));
    return sceneOf(folder.filePath("square.gltf"));
}

QImage drawnByGpu(const ScenePtr &scene, const Shot &shot)
{
    GpuCanvas canvas(scene, nullptr);
    canvas.resize(shot.size);
    canvas.setStaging(std::make_shared<Staging>(stageScene(*scene, shot)), shot);
    return canvas.grabFramebuffer();
}

QColor middleOf(const ScenePtr &scene, const Shot &shot = headOn)
{
    return drawnByGpu(scene, shot).pixelColor(viewSize.width() / 2 + 20, viewSize.height() / 2 + 5);
}

bool isNear(const QColor &color, const QColor &wanted)
{
    return std::max({std::abs(color.red() - wanted.red()), std::abs(color.green() - wanted.green()),
                     std::abs(color.blue() - wanted.blue())})
           <= 3;
}

} // namespace

/// On the display's own GPU, which under Xvfb is Mesa's llvmpipe.
class ModelViewerTest : public QObject
{
    Q_OBJECT

public:
    static void initMain()
    {
        isolatePreviews();
        if (qEnvironmentVariableIsSet("DISPLAY"))
            qunsetenv("QT_QPA_PLATFORM");
    }

private:
    static bool hasGpu()
    {
        if (findGpu() == Gpu::None && qgetenv("CI") == "true")
            QTest::qFail("No GPU can be used.", __FILE__, __LINE__);
        return findGpu() != Gpu::None;
    }

private Q_SLOTS:
    void posesAreThoseOfThreeJs()
    {
        KILN_REQUIRE_CORPUS();
        ThreePlayer player;
        for (const char *name : {"kaykit_knight/Knight.glb", "gltf/Fox/glTF-Binary/Fox.glb"}) {
            const QString file = corpusPath(u"models/"_s + name);
            const ScenePtr scene = sceneOf(file);
            QVERIFY(scene->clips.size() >= 3);
            for (const qsizetype clip : {qsizetype(0), scene->clips.size() / 2, scene->clips.size() - 1}) {
                for (const float share : {0.31F, 0.8F}) {
                    const Pose pose{scene->clips[clip].name, scene->clips[clip].seconds * share};
                    QList<QVector3D> points;
                    for (const Part &part : stageScene(*scene, {.pose = pose}).parts) {
                        for (const Vertex &vertex : part.surface().vertices) {
                            const glm::vec3 point = part.instance.toWorld * glm::vec4(vertex.position, 1);
                            points.append({point.x, point.y, point.z});
                        }
                    }
                    player.expect(u"%1, %2 at %3 s"_s.arg(name, pose.clip).arg(pose.seconds), file, pose.seconds,
                                  points, int(clip));
                }
            }
        }
        QCOMPARE(player.faults(1e-4), "");
    }

    void materialsFollowGltf()
    {
        if (!hasGpu())
            QSKIP("No GPU can be used.");
        const QColor ground = drawnByGpu(square("{}"), headOn).pixelColor(0, 0);
        const QString painted = R"("pbrMetallicRoughness": {"baseColorTexture": {"index": 0}, "metallicFactor": 0})";
        const QString unlit = painted + R"(, "extensions": {"KHR_materials_unlit": {}})";
        QVERIFY(isNear(middleOf(square('{' + unlit + '}', {200, 100, 30})), {200, 100, 30}));
        QCOMPARE(middleOf(square('{' + unlit + R"(, "alphaMode": "MASK"})", {200, 0, 0, 100})), ground);
        QVERIFY(isNear(middleOf(square('{' + unlit + R"(, "alphaMode": "BLEND"})", {0, 0, 0, 128})),
                       {ground.red() / 2, ground.green() / 2, ground.blue() / 2}));

        const Shot fromBehind{.camera = {.yaw = 3.14159F, .pitch = 0}, .size = viewSize};
        QCOMPARE(middleOf(square('{' + painted + '}', Qt::red), fromBehind), ground);
        QVERIFY(middleOf(square('{' + painted + R"(, "doubleSided": true})", Qt::red), fromBehind).red() > 150);

        const QString black = R"("pbrMetallicRoughness": {"baseColorFactor": [0, 0, 0, 1]})";
        QVERIFY(
            isNear(middleOf(square('{' + black + R"(, "emissiveFactor": [1, 0, 1], "emissiveTexture": {"index": 0}})",
                                   {180, 180, 90})),
                   {180, 0, 90}));
        const QString shaded = R"({"pbrMetallicRoughness": {"metallicFactor": 0}, "occlusionTexture": {"index": 0}})";
        QVERIFY(middleOf(square(shaded, Qt::black)).red() + 30 < middleOf(square(shaded, Qt::white)).red());
        // Blue is metal, and green is roughness. A smooth metal that faces the eye does not mirror the lamp.
        const QString mixed = R"({"pbrMetallicRoughness": {"metallicRoughnessTexture": {"index": 0}}})";
        QVERIFY(middleOf(square(mixed, {0, 30, 255})).red() + 30 < middleOf(square(mixed, {0, 30, 0})).red());
    }

    void normalMapsBendTheLight()
    {
        if (!hasGpu())
            QSKIP("No GPU can be used.");
        const QString material = R"({"pbrMetallicRoughness": {"metallicFactor": 0}, "normalTexture": {"index": 0}})";
        Shot normals = headOn;
        normals.shading = Shading::Normals;
        const QColor right(204, 128, 230), up(128, 204, 230), left(51, 128, 230);
        for (const bool hasTangents : {false, true}) {
            // For a square that faces +z, a map's directions are the world's.
            for (const QColor &tilt : {right, up, left})
                QVERIFY(isNear(middleOf(square(material, tilt, hasTangents), normals), tilt));
            QVERIFY(middleOf(square(material, left, hasTangents)).red()
                    > middleOf(square(material, right, hasTangents)).red() + 30);
        }
    }

    void gpuAndSoftwareDrawTheSameShapes()
    {
        KILN_REQUIRE_CORPUS();
        if (!hasGpu())
            QSKIP("No GPU can be used.");
        const ScenePtr knight = sceneOf(corpusPath("models/kaykit_knight/Knight.glb"));
        for (const float cut : {1.0F, 0.5F}) {
            const Shot shot{.pose = {knight->clips[5].name, 0.4F},
                            .size = 3 * viewSize,
                            .isFine = true,
                            .shading = Shading::Normals,
                            .cut = cut};
            const QImage gpu = drawnByGpu(knight, shot), software = renderScene(*knight, shot);
            int covered = 0, differing = 0;
            for (int y = 0; y < shot.size.height(); ++y) {
                for (int x = 0; x < shot.size.width(); ++x) {
                    const QColor ours = software.pixelColor(x, y), theirs = gpu.pixelColor(x, y);
                    covered += ours.alpha() == 255;
                    differing += ours.alpha() == 255 ? std::abs(ours.green() - theirs.green()) > 30
                                                     : ours.alpha() == 0 && theirs != gpu.pixelColor(0, 0);
                }
            }
            QCOMPARE_GT(covered, 1000);
            QCOMPARE_LT(differing, covered / 15);
        }
    }

    void panelDrawsThroughTheGpu()
    {
        if (!hasGpu())
            QSKIP("No GPU can be used.");
        const TestProject project;
        project.write("lamp.gltf", squareGltf(R"({"pbrMetallicRoughness": {"baseColorFactor": [0, 0, 0, 1]},
                                                  "emissiveFactor": [0, 1, 0]})"));
        KILN_BUILD(project);
        const SnapshotPtr snapshot = Session(project.root()).status();
        VariantsPanel panel;
        panel.resize(900, 600);
        panel.show();
        QVERIFY(QTest::qWaitForWindowExposed(&panel));

        panel.showResource(snapshot, "Core", snapshot->targets.front().rows.front().id);

        // The software renderer knows nothing of glowing.
        QVERIFY(eventually([&] { return countPixels(&panel, Qt::green) > 20'000; }));
        QVERIFY(panel.findChild<QRhiWidget *>());
        QVERIFY(!panel.findChild<QWidget *>("entities")->isVisible());
        panel.findChild<QAction *>("shading")->menu()->actions().at(int(Shading::Wireframe))->trigger();
        QVERIFY(eventually([&] { return countPixels(&panel, Qt::green) == 0; }));
    }
};

QTEST_MAIN(ModelViewerTest)
#include "model_viewer_test.moc"
