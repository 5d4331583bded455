#include "core/formats/model/gltf_import/meshopt_version1.h"
#include "tests/processors/model/model_facts.h"
#include "tests/processors/model/model_fixtures.h"
#include "tests/support/gltf_validator.h"
#include "tests/support/test_project.h"

#include <QBuffer>
#include <QColorSpace>

using namespace kiln;
using namespace kiln::test;

namespace {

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
        const QByteArray png = picture(Qt::red, 32);
        QVERIFY(project.output("crate").contains(png.sliced(png.indexOf("IDAT"))));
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

    void objIsReadAsPeopleSaveIt()
    {
        const QByteArray clean = "v -0.5 0 0\nv 0.5 0 0\nv 0.5 1 0\nv -0.5 1 0\nf 1 2 3 4\n";
        const QByteArrayList spellings{
            "v -.5 0 0\nv +.5 0. 0\nv 5e-1 1 0 1\nv -5.0E-01 1 0\nf -4 -3 -2 -1",
            "\xEF\xBB\xBFv\t-0,5 0 0\r\n  v 0,5 0 0 # \xE9\r\nv 0,5 1 0\r\nv -0,5 1 0\r\nf 1 2 \\\r\n 3 4 # quad\r\n",
            QByteArray(clean).replace('\n', '\r'),
            QStringEncoder(QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom)(QString(clean))};
        const TestProject project;
        project.write("clean/quad.obj", clean);
        for (qsizetype i = 0; i < spellings.size(); ++i)
            project.write(u"%1/quad.obj"_s.arg(i), spellings[i]);
        QCOMPARE(project.build().messages, QString());
        for (qsizetype i = 0; i < spellings.size(); ++i)
            QCOMPARE(project.output(u"%1/quad"_s.arg(i)), project.output("clean/quad"));
    }

    void objKeepsSmoothingColoursAndMapOptions()
    {
        const TestProject project;
        project.write("roof.obj",
                      "mtllib empty.mtl kit/two words.mtl\nusemtl Tiles\nv -1 0 0 128 0 255\nv 0 0 1\nv 0 1 1\n"
                      "v 1 0 0\ns 1\nf 1 2 3\nf 3 2 4\n");
        project.write("empty.mtl", "");
        project.write("kit/two words.mtl", "newmtl Tiles\nKe 0.5\nmap_Kd -clamp on -s 4 2 tex/red tile.png\n"
                                           "bump tex/tile_nor_dx.png -bm 0.25\n");
        project.write("kit/tex/red tile.png", picture(Qt::red));
        project.write("tex/red tile.png", picture(Qt::black));
        project.write("kit/tex/tile_nor_dx.png", picture(QColor(128, 200, 230)));
        QCOMPARE(project.build().messages, QString());

        const Glb roof{project.output("roof")};
        const QJsonValue material = roof.json["materials"][0];
        QCOMPARE(material["emissiveFactor"], QJsonArray({0.5, 0.5, 0.5}));
        QCOMPARE(material["pbrMetallicRoughness"]["baseColorTexture"]["extensions"]["KHR_texture_transform"]["scale"],
                 QJsonArray({4, 2}));
        QCOMPARE(material["normalTexture"]["scale"], 0.25);
        QCOMPARE(roof.json["samplers"][0]["wrapS"], 33071);
        QCOMPARE(roof.image().pixelColor(0, 0), Qt::red);
        QCOMPARE(QImage::fromData(roof.view(roof.json["images"][1]["bufferView"])).pixelColor(0, 0),
                 QColor(128, 55, 230));
        const QJsonValue attributes = roof.primitive()["attributes"];
        QCOMPARE(qRound(std::ranges::max(roof.values<float>(attributes["NORMAL"])) * 100), 100);
        QCOMPARE(std::ranges::count_if(roof.values<float>(attributes["COLOR_0"]),
                                       [](float c) { return qRound(c * 100) == 22; }),
                 1);
        QCOMPARE(gltfErrors(project.outputFiles("roof")), QString());
    }

    void separateMapsBecomeGltfsChannels()
    {
        const TestProject project;
        writeObj(project, "leaf", "map_Kd green.png\nmap_d cut.png\nmap_Pr worn.png\nmap_Pm foil.png");
        project.write("green.png", picture(Qt::green));
        project.write("cut.png", picture(QColor(100, 100, 100), 4));
        project.write("worn.png", picture(QColor(50, 50, 50)));
        project.write("foil.png", picture(QColor(200, 200, 200), 16));
        KILN_BUILD(project);

        const Glb leaf{project.output("leaf")};
        const auto colorIn = [&](const char *slot) {
            const QJsonValue texture = leaf.json["materials"][0]["pbrMetallicRoughness"][slot]["index"];
            const QJsonValue image = leaf.json["textures"][texture.toInt()]["source"];
            return QImage::fromData(leaf.view(leaf.json["images"][image.toInt()]["bufferView"])).pixelColor(0, 0);
        };
        QCOMPARE(colorIn("baseColorTexture"), QColor(0, 255, 0, 100));
        QCOMPARE(colorIn("metallicRoughnessTexture"), QColor(255, 50, 200));
        QCOMPARE(leaf.json["materials"][0]["alphaMode"], "BLEND");
        QCOMPARE(leaf.json["images"].toArray().size(), 2);
        QCOMPARE(gltfErrors(project.outputFiles("leaf")), QString());
    }

    void concaveFacesKeepTheirArea()
    {
        std::mt19937 random(3);
        QByteArray obj;
        double area = 0;
        for (int corners = 4; corners < 60; ++corners) {
            const double step = 2 * M_PI / corners;
            QList<double> radii;
            QByteArray face = "f";
            for (int i = 0; i < corners; ++i) {
                radii << 1.0 + random() % 90 / 10.0;
                obj += QString::asprintf("v %f %d %f\n", radii[i] * std::cos(i * step), corners,
                                         radii[i] * std::sin(i * step))
                           .toLatin1();
                face += ' ' + QByteArray::number(i - corners);
            }
            for (int i = 0; i < corners; ++i)
                area += radii[i] * radii[(i + 1) % corners] * std::sin(step) / 2;
            obj += face + '\n';
        }
        const TestProject project;
        project.write("stars.obj", obj);
        KILN_BUILD(project);
        QCOMPARE_LT(std::abs(ModelFacts::of(project.outputFiles("stars")[0]).area - area), 0.05);
    }

    void embeddedImagesLoseTheirMetadata()
    {
        const TestProject project;
        QImage wide(16, 8, QImage::Format_RGB888);
        wide.fill(Qt::red);
        wide.setText("Author", "jsmith");
        for (const char *format : {"png", "jpg"}) {
            QBuffer file;
            wide.save(&file, format);
            QVERIFY(file.data().contains("jsmith"));
            project.write(u"%1_art.%1"_s.arg(format), file.data() + "trailer of jsmith");
            writeObj(project, format, "map_Kd "_ba + format + "_art." + format);
        }
        const QByteArray turn = "\xFF\xE1\0\x28"
                                "Exif\0\0MM\0*\0\0\0\x08\0\1\1\x12\0\3\0\0\0\1\0\6\0\0\0\0\0\0jsmith"_ba;
        const QByteArray photo = contents(project.sourceFile("jpg_art.jpg")).insert(2, turn);
        project.write("turned.gltf", texturedGltf("data:image/jpeg;base64," + photo.toBase64()));
        KILN_BUILD(project);

        for (const char *name : {"png", "jpg", "turned"}) {
            const Glb glb{project.output(name)};
            QVERIFY2(!glb.bytes.contains("jsmith"), name);
            QCOMPARE(glb.image().size(), name == "turned"_ba ? QSize(8, 16) : QSize(16, 8));
            QCOMPARE_GT(glb.image().pixelColor(0, 0).red(), 250);
        }
    }

    void embeddedColoursAreSrgb()
    {
        QImage linear(4, 4, QImage::Format_RGB888);
        linear.fill(QColor(55, 55, 55));
        linear.setColorSpace(QColorSpace::SRgbLinear);
        const TestProject project;
        writeObj(project, "wall", "map_Kd grey.png");
        QVERIFY(linear.save(project.sourceFile("grey.png")));
        KILN_BUILD(project);
        QCOMPARE_LE(std::abs(qRed(Glb{project.output("wall")}.image().pixel(0, 0)) - 128), 1);
    }

    void aSpotLightAndSharedInstancesSurvive()
    {
        const TestProject project;
        QByteArray gltf = triangleGltf(
            R"("extensionsUsed": ["KHR_lights_punctual", "EXT_mesh_gpu_instancing"],
               "extensions": {"KHR_lights_punctual": {"lights": [{"type": "spot", "spot": {}}]}},
               "animations": [{"channels": [{"sampler": 0, "target": {"node": 0, "path": "translation"}}],
                               "samplers": [{"input": 3, "output": 2}]}],)",
            R"("extensions": {"KHR_lights_punctual": {"light": 0}, "EXT_mesh_gpu_instancing": {"attributes": {"TRANSLATION": 2}}},)");
        gltf.replace(R"("count": 1, "type": "VEC3"})", R"("count": 1, "type": "VEC3"},
            {"bufferView": 2, "componentType": 5126, "count": 1, "type": "SCALAR", "min": [1], "max": [1]})");
        project.write("lamps.gltf", gltf);
        KILN_BUILD(project);

        const Glb lamps{project.output("lamps")};
        const QJsonValue instancing = lamps.json["nodes"][0]["extensions"]["EXT_mesh_gpu_instancing"];
        QCOMPARE(lamps.values<float>(instancing["attributes"]["TRANSLATION"]), QList<float>({1, 0, 0}));
        QCOMPARE(lamps.json["extensions"]["KHR_lights_punctual"]["lights"][0]["type"], "spot");
        QCOMPARE(gltfErrors(project.outputFiles("lamps")), QString());
    }

    void khronosMeshoptIsUndone()
    {
        // Columns that suit each way of taking differences: bytes, 16-bit numbers, turned bit fields, floats and noise.
        std::mt19937 random(5);
        std::vector<quint32> words;
        for (quint32 i = 0; i < 1001; ++i) {
            const auto few = [&](quint32 count) { return quint32(random() % count); };
            words.insert(words.end(),
                         {few(3) << 8 | few(9) << 24, (i * 100 & 0xFFFF) * 0x10001 + few(2), few(256) << 13, 7,
                          std::bit_cast<quint32>(std::sin(float(i) / 50)), quint32(random()), few(20) / 19});
        }
        const QByteArray plain(reinterpret_cast<const char *>(words.data()), qsizetype(words.size() * 4));
        const TestProject project;
        project.writeProjectFile("plain.bin", plain);
        const QByteArray packed = runProgram("node", {checkoutPath("tests/processors/model/pack_attributes.mjs"),
                                                      project.path("plain.bin"), "28"})
                                      .output;
        project.write("packed.gltf", R"({"asset": {"version": "2.0"}, "extensionsUsed": ["KHR_meshopt_compression"],
            "nodes": [{}], "skins": [{"joints": [0], "inverseBindMatrices": 0}],
            "accessors": [{"bufferView": 0, "componentType": 5126, "count": 1, "type": "MAT4"}],
            "bufferViews": [{"buffer": 1, "byteLength": 28028, "extensions": {"KHR_meshopt_compression":
                {"buffer": 0, "byteLength": SIZE, "byteStride": 28, "count": 1001, "mode": "ATTRIBUTES"}}}],
            "buffers": [{"byteLength": SIZE, "uri": "data:;base64,DATA"},
                        {"byteLength": 28028, "extensions": {"KHR_meshopt_compression": {"fallback": true}}}]})"_ba
                                         .replace("SIZE", QByteArray::number(packed.size()))
                                         .replace("DATA", packed.toBase64()));
        KILN_BUILD(project);
        QCOMPARE(Glb{project.output("packed")}.view(0), plain);

        std::array<uchar, 4> color{100, 20, uchar(-10), 0xFF};
        model::decodeColorFilter(color, 4);
        QCOMPARE(color, (std::array<uchar, 4>{130, 90, 90, 255}));
    }

    void badFilesFailWithTheirCause()
    {
        const QList<std::tuple<QString, QByteArray, QString>> cases{
            {"empty.fbx", "", "empty"},
            {"words.obj", "# Blender v4\n# nothing was selected\n", "no faces"},
            {"cut.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\nf 3 2", "ends before"},
            {"nan.obj", "v 0 0 0\nv nan 0 0\nv 0 1 0\nf 1 2 3\n", "nan.obj:2:3: error: The numbers here are damaged"},
            {"old.gltf", R"({"asset": {"version": "1.0"}})", "glTF 2 only"},
            {"typo.gltf", "{\n \"asset\" 2}", "typo.gltf:2:10"},
            {"deep.gltf", "{\"extras\":" + QByteArray(100'000, '[') + QByteArray(100'000, ']') + '}',
             "nested too deeply"},
            {"far.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\nf 1 2 4\n",
             "far.obj:5:3: error: This face names a vertex"},
            {"letter.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 x\n", "letter.obj:4:3"},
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
