#include "tests/processors/model/model_facts.h"
#include "tests/processors/model/model_fixtures.h"
#include "tests/support/gltf_validator.h"
#include "tests/support/test_project.h"

#include <QtEndian>

using namespace kiln;
using namespace kiln::test;

namespace {

struct Glb
{
    QByteArray bytes;
    QJsonValue json = glbJson(bytes);

    [[nodiscard]] QByteArray view(const QJsonValue &index) const
    {
        const QJsonValue range = json["bufferViews"][index.toInt()];
        return bytes.mid(28 + qFromLittleEndian<quint32>(bytes.constData() + 12) + range["byteOffset"].toInt(),
                         range["byteLength"].toInt());
    }

    template <typename T>
    [[nodiscard]] QList<T> values(const QJsonValue &accessor) const
    {
        const QByteArray data = view(json["accessors"][accessor.toInt()]["bufferView"]);
        return {reinterpret_cast<const T *>(data.begin()), reinterpret_cast<const T *>(data.end())};
    }

    [[nodiscard]] QImage image() const
    {
        return json["images"].isArray() ? QImage::fromData(view(json["images"][0]["bufferView"])) : QImage();
    }
    [[nodiscard]] QJsonValue primitive(int mesh = 0) const { return json["meshes"][mesh]["primitives"][0]; }
    [[nodiscard]] QJsonValue kiln() const { return json["materials"][0]["extras"]["kiln"]; }
};

double cacheMissesPerTriangle(const QList<quint16> &indices)
{
    QList<quint16> misses;
    for (const quint16 index : indices) {
        if (!misses.last(std::min<qsizetype>(16, misses.size())).contains(index))
            misses << index;
    }
    return 3.0 * double(misses.size()) / double(indices.size());
}

} // namespace

class ModelTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void texturesAreFoundAsToolsNameThem()
    {
        const TestProject project;
        project.write("props/Normal Map.png", picture(Qt::blue));
        project.write("props/encoded.gltf", texturedGltf("Normal%20Map.png"));
        project.write("props/tex/wood.jpg", picture(Qt::white, 8, "JPEG"));
        project.write("old/wood.jpg", picture(Qt::black, 8, "JPEG"));
        writeObj(project, "props/relative", R"(map_Kd .\tex\Wood.JPG)");
        project.write("textures/oak.png", picture(Qt::green));
        project.write("textures/oak.worn.png", picture(Qt::black));
        writeObj(project, "props/absolute", R"(map_Kd C:\Users\Zoe K\Desktop\oak.png)");
        writeObj(project, "props/converted", "map_Kd oak.tif");

        const BuildRun run = project.build();
        QCOMPARE(run.messages, QString());
        QCOMPARE(Glb{project.output("props/encoded")}.image().pixelColor(0, 0), Qt::blue);
        QCOMPARE(Glb{project.output("props/relative")}.image().pixelColor(0, 0), Qt::white);
        QCOMPARE(Glb{project.output("props/absolute")}.image().pixelColor(0, 0), Qt::green);
        QCOMPARE(Glb{project.output("props/converted")}.image().pixelColor(0, 0), Qt::green);

        project.write("textures/oak.png", picture(Qt::red));
        KILN_VERIFY_CONTAINS(project.reason("props/absolute.model"), "oak.png");
        QCOMPARE(project.state("props/relative.model"), "built");
        project.write("props/relative.mtl", "newmtl Wood\n");
        KILN_VERIFY_CONTAINS(project.reason("props/relative.model"), "relative.mtl");
    }

    void aMissingTextureWarnsUntilItArrives()
    {
        const TestProject project;
        writeObj(project, "props/crate", "map_Kd tex/wood.png");
        const BuildRun run = project.build();
        QVERIFY(run.succeeded());
        KILN_VERIFY_CONTAINS(run.messages,
                             "warning: The texture \"tex/wood.png\" is missing. Kiln looked for: props/tex/wood.png");
        QCOMPARE(gltfErrors(project.outputFiles("props/crate")), QString());

        project.write("elsewhere/wood.png", picture(Qt::red));
        QCOMPARE(project.state("props/crate.model"), "stale");
        QCOMPARE(project.build().messages, QString());
        QCOMPARE(Glb{project.output("props/crate")}.image().pixelColor(0, 0), Qt::red);
    }

    void embeddedImagesFollowVariantsAndMaxSize()
    {
        const TestProject project({"ps3", "web"});
        writeObj(project, "crate", "map_Kd wood.png");
        project.write("wood.png", picture(Qt::red, 32));
        project.write("wood.ps3.bmp", picture(Qt::green, 16, "BMP"));
        project.write("wood.png.kiln", R"({"texture.web": {"maxSize": 4}})");
        KILN_BUILD(project);

        const Glb console{project.output("crate", "glb", "ps3")};
        QCOMPARE(console.image().pixelColor(0, 0), Qt::green);
        QCOMPARE(console.json["images"][0]["mimeType"], "image/png");
        QCOMPARE(Glb{project.output("crate", "glb", "web")}.image().width(), 4);
        QVERIFY(project.output("crate").contains(picture(Qt::red, 32)));
    }

    void aReferencedTextureIsBuiltOnceAndIsNoDependency()
    {
        const TestProject project;
        project.write("defaults.kiln", R"({"model": {"textures": "reference"}})");
        writeObj(project, "crate", "map_Kd wood.png\nmap_Ks wood.png");
        writeObj(project, "door", "map_Kd wood.png");
        project.write("textures/wood.png", picture(Qt::red));
        QCOMPARE(project.build().ran, 3);

        const Glb crate{project.output("crate")};
        QCOMPARE(crate.kiln()["textures"],
                 QJsonObject({{"baseColor", "textures/wood.texture"}, {"specular", "textures/wood.texture"}}));
        QVERIFY(crate.json["images"].isUndefined());
        project.write("textures/wood.png", picture(Qt::green));
        QCOMPARE(project.build().ran, 1);
    }

    void aWrongUsageIsAWarningWhoseRemedyWorks()
    {
        const TestProject project;
        project.write("defaults.kiln", R"({"model": {"textures": "reference"}})");
        project.write("wall.gltf", texturedGltf("dents.png"));
        project.write("dents.png", picture(QColor(128, 128, 255)));
        KILN_VERIFY_CONTAINS(project.build().messages, R"(Put {"texture": {"usage": "normal"}} in dents.png.kiln)");

        project.write("dents.png.kiln", R"({"texture": {"usage": "normal"}})");
        QCOMPARE(project.build().messages, QString());
    }

    void innerImagesBecomeParts()
    {
        const TestProject project;
        project.write("defaults.kiln", R"({"model": {"textures": "reference"}, "texture": {"format": "bc5"}})");
        project.write("wall.gltf", texturedGltf("data:image/png;base64," + picture(QColor(128, 128, 255)).toBase64()));
        KILN_BUILD(project);

        const QStringList files = project.outputFiles("wall");
        QCOMPARE(files.size(), 2);
        const Glb wall{contents(files[0])};
        QCOMPARE(wall.kiln()["parts"]["normal"], QFileInfo(files[1]).fileName());
        QCOMPARE(wall.kiln()["sampling"]["normal"]["scale"], 2);
        QVERIFY(!wall.bytes.contains("PNG"));
        constexpr quint32 vulkanBc5 = 141;
        QCOMPARE(qFromLittleEndian<quint32>(contents(files[1]).constData() + 12), vulkanBc5);
    }

    void oneBrokenTextureIsOneError()
    {
        const TestProject project;
        project.write("wood.png", picture(Qt::red).first(50));
        for (const char *name : {"a", "b", "c"})
            writeObj(project, name, "map_Kd wood.png");

        const BuildRun run = project.build();
        QCOMPARE(run.failed, 4);
        QCOMPARE(run.messages.count(": error: "), 1);
        KILN_VERIFY_CONTAINS(run.messages, "wood.png: error: ");
    }

    void shadersAreNamedAndChecked()
    {
        const TestProject project;
        writeObj(project, "crate", "Kd 1 0 0");
        project.write("crate.obj.kiln", R"({"model": {"shaders": {"*": "shaders/plain", "wo*": "shaders/grain"}}})");
        const BuildRun dangling = project.build();
        QCOMPARE(dangling.exitCode, 1);
        KILN_VERIFY_CONTAINS(dangling.messages, "crate.obj");
        KILN_VERIFY_CONTAINS(dangling.messages, "shaders/grain");

        project.writeProjectFile("packages/Other.source/shaders/grain.frag", "#version 450\nvoid main() {}");
        KILN_BUILD(project);
        QCOMPARE(Glb{project.output("crate")}.kiln()["shader"], "shaders/grain");
    }

    void extrasAndExtensionsSurviveExactly()
    {
        const QByteArray extras = R"({"empty":{},"id":9007199254740993,"list":[null,[],1.0,"a\\\n"],"none":null})";
        const TestProject project;
        project.write(
            "thing.gltf",
            triangleGltf(
                R"("extensionsUsed": ["ACME_spin"], "cameras": [{"type": "perspective", "perspective": {"yfov": 1, "znear": 1}}],)",
                R"("extras": )" + extras + R"(, "extensions": {"ACME_spin": {"axis": 2, "stops": []}},)"));
        KILN_BUILD(project);

        const Glb thing{project.output("thing")};
        KILN_VERIFY_CONTAINS(thing.bytes.sliced(20), extras);
        const QJsonValue spin = thing.json["nodes"][0]["extensions"]["ACME_spin"];
        QCOMPARE(spin["stops"], QJsonArray());
        QCOMPARE(thing.values<float>(spin["axis"]), QList<float>({1, 0, 0}));
        QCOMPARE(gltfErrors(project.outputFiles("thing")), QString());
    }

    void optimisingScalingAndLodsDoWhatTheySay()
    {
        const TestProject project;
        for (const QString &name : {u"plain"_s, u"optimized"_s, u"distant"_s})
            project.write(name + ".obj", shuffledTerrain(40));
        project.write("plain.obj.kiln", R"({"model": {"optimize": false}})");
        project.write("distant.obj.kiln", R"({"model": {"lods": 2, "scale": 0.5}})");
        KILN_BUILD(project);

        const auto indices = [&](const QString &name, int mesh = 0) {
            const Glb glb{project.output(name)};
            return glb.values<quint16>(glb.primitive(mesh)["indices"]);
        };
        QCOMPARE_GT(cacheMissesPerTriangle(indices("plain")), 1.9);
        QCOMPARE_LT(cacheMissesPerTriangle(indices("optimized")), 0.8);
        QCOMPARE(ModelFacts::of(project.outputFiles("optimized")[0])
                     .differences(ModelFacts::of(project.sourceFile("plain.obj"))),
                 QString());

        QCOMPARE(qRound(double(indices("distant").size()) / double(indices("distant", 1).size())), 2);
        QCOMPARE(qRound(double(indices("distant").size()) / double(indices("distant", 2).size())), 4);
        QCOMPARE(Glb{project.output("distant")}.json["nodes"][1]["extensions"]["MSFT_lod"]["ids"].toArray().size(), 2);
        QCOMPARE(ModelFacts::of(project.outputFiles("distant")[0]).high.x(), 19.5F);
    }

    void tangentsFollowTheTextureAndSplitAtAMirror()
    {
        // Two faces share an edge, and the left one shows the picture mirrored.
        const TestProject project;
        project.write("wings.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nv -1 0 0\nvt 0 0\nvt 1 0\nvt 0 1\nvn 0 0 1\nf 1/1/1 "
                                   "2/2/1 3/3/1\nf 1/1/1 3/3/1 4/2/1\n");
        project.write("defaults.kiln", R"({"model": {"tangents": true, "optimize": false}})");
        KILN_BUILD(project);

        const Glb wings{project.output("wings")};
        const QList<float> right{1, 0, 0, 1};
        const QList<float> left{-1, 0, 0, -1};
        QCOMPARE(wings.values<float>(wings.primitive()["attributes"]["TANGENT"]),
                 right + right + right + left + left + left);
    }

    void importedMorphTargetsAndTheirAnimationSurvive()
    {
        const TestProject project;
        project.write("sail.fbx", morphingFbx());
        KILN_BUILD(project);

        const Glb sail{project.output("sail")};
        QCOMPARE(gltfErrors(project.outputFiles("sail")), QString());
        QCOMPARE(sail.values<float>(sail.primitive()["targets"][0]["POSITION"]),
                 QList<float>({0, 0, 0, 0, 0, 0, 0, 2, 0}));
        QCOMPARE(ModelFacts::of(project.outputFiles("sail")[0]).high.x(), 1.F);
        QCOMPARE(sail.json["animations"][0]["channels"][0]["target"]["path"], "weights");
        QCOMPARE(sail.values<float>(sail.json["animations"][0]["samplers"][0]["output"]), QList<float>({0, 1}));
    }

    void badFilesFailWithTheirCause()
    {
        const QList<std::tuple<QString, QByteArray, QString>> cases{
            {"empty.fbx", "", "empty"},
            {"words.obj", "# Blender v4\n# nothing was selected\n", "no faces"},
            {"cut.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\nf 3 2", "ends before"},
            {"nan.obj", "v 0 0 0\nv nan 0 0\nv 0 1 0\nf 1 2 3\n", "damaged faces or positions"},
            {"old.gltf", R"({"asset": {"version": "1.0"}})", "glTF 2 only"},
            {"typo.gltf", "{\n \"asset\" 2}", "typo.gltf:2:10"},
            {"deep.gltf", "{\"extras\":" + QByteArray(100'000, '['), "not what glTF allows"},
            {"short.gltf", triangleGltf().replace("\"byteLength\": 60", "\"byteLength\": 64"),
             "60 bytes where 64 belong"},
            {"beyond.gltf", triangleGltf().replace("\"count\": 3", "\"count\": 4"), "accessors[0]"},
            {"loop.gltf", triangleGltf({}, R"("children": [0],)"), "own ancestors"},
            {"lost.gltf", R"({"asset": {"version": "2.0"}, "buffers": [{"uri": "lost.bin", "byteLength": 1}]})",
             "lost.bin"},
        };
        const TestProject project;
        project.write("another model/lost.bin", "x");
        for (const auto &[name, bytes, cause] : cases)
            project.write(name, bytes);

        const BuildRun run = project.build();
        QCOMPARE(run.failed, cases.size());
        for (const auto &[name, bytes, cause] : cases)
            KILN_VERIFY_CONTAINS(run.messages.split('\n').filter(name).join(' '), cause);
    }
};

QTEST_GUILESS_MAIN(ModelTest)
#include "model_test.moc"
