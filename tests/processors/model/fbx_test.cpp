#include "core/formats/fbx/fbx_reader.h"
#include "core/formats/fbx/image_names.h"
#include "core/formats/model/gltf_import/checks.h"
#include "tests/processors/model/fbx_text.h"
#include "tests/processors/model/model_facts.h"
#include "tests/processors/model/model_fixtures.h"
#include "tests/processors/model/three_player.h"
#include "tests/support/gltf_validator.h"

using namespace kiln;
using namespace kiln::test;

namespace {

QList<QVector3D> triangleAt(QVector3D place, QVector3D right = {1, 0, 0}, QVector3D up = {0, 1, 0})
{
    return {place, place + right, place + up};
}

/// Small scenes, each with the poses that FBX defines for it.
class Stage
{
public:
    struct Pose
    {
        std::optional<double> seconds;
        QList<QVector3D> points;
    };

    void add(const QString &name, const FbxText &fbx, const QList<Pose> &poses)
    {
        m_project.write(name + ".fbx", fbx.text());
        m_poses[name] = poses;
    }

    [[nodiscard]] QString faults() const
    {
        if (const QString messages = m_project.build().messages; !messages.isEmpty())
            return messages;
        ThreePlayer player;
        QStringList files;
        for (const auto &[name, poses] : m_poses.asKeyValueRange()) {
            files << m_project.outputFiles(name).first();
            for (const auto &[seconds, points] : poses)
                player.expect(name + " at " + QString::number(seconds.value_or(-1)), files.last(), seconds, points);
        }
        return player.faults(0.002) + gltfErrors(files);
    }

private:
    TestProject m_project;
    QMap<QString, QList<Pose>> m_poses;
};

FbxText slidingTriangle(FbxText::Interpolation interpolation, double seconds = 1, const QByteArray &records = {})
{
    FbxText fbx;
    const int node = fbx.node("slider");
    fbx.triangle(node);
    fbx.animate(fbx.take(seconds), node, "Lcl Translation", "X", {{0, 0}, {1, 8}}, interpolation, records);
    return fbx;
}

/// The child is turned a quarter, below a parent that is twice as wide.
FbxText stretchedParent(const QByteArray &inheritType)
{
    FbxText fbx;
    const int parent = fbx.node("parent", {"Lcl Scaling=2,1,1"});
    fbx.triangle(
        fbx.node("child", {"InheritType=" + inheritType, "Lcl Translation=1,0,0", "Lcl Rotation=0,0,90"}, parent));
    fbx.animate(fbx.take(1), parent, "Lcl Scaling", "X", {{0, 2}, {1, 4}});
    return fbx;
}

} // namespace

class FbxTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void everyPoseIsAsItsMakerExportedIt()
    {
        KILN_REQUIRE_CORPUS();
        const QJsonObject expected = QJsonDocument::fromJson(contents(corpusPath("fbx_poses/expected.json"))).object();
        const TestProject project;
        for (const QString &name : expected.keys())
            project.import(corpusPath("fbx_poses/" + name), name);
        KILN_BUILD(project);

        ThreePlayer player;
        QStringList files;
        for (const QString &name : expected.keys()) {
            files << project.outputFiles(name.chopped(4)).first();
            const auto clips = glbJson(contents(files.last()))["animations"].toArray().size();
            for (const QJsonValue pose : expected[name].toArray()) {
                const QString truth = pose["obj"].toString();
                QList<QVector3D> points = objPoints(corpusPath("fbx_poses/" + truth));
                for (QVector3D &point : points)
                    point = (pose["up"] == "z" ? QVector3D(point.x(), point.z(), -point.y()) : point)
                            * float(pose["metres"].toDouble());
                if (pose["seconds"].isNull())
                    player.expect(truth, files.last(), {}, points);
                for (int clip = 0; !pose["seconds"].isNull() && clip < std::max<qsizetype>(clips, 1); ++clip)
                    player.expect(truth, files.last(), pose["seconds"].toDouble() - pose["takeStart"].toDouble(),
                                  points, clip);
            }
        }
        QVERIFY(files.size() >= 29);
        QCOMPARE(player.faults(0.01), QString());
        QCOMPARE(gltfErrors(files), QString());
    }

    void curvesAndLayersPlayAsFbxDefinesThem()
    {
        Stage stage;
        const auto at = [](double seconds, float x) { return Stage::Pose{seconds, triangleAt({x, 0, 0})}; };
        stage.add("stepped", slidingTriangle(FbxText::Stepped), {at(0.99, 0), at(1, 8)});
        stage.add("eased", slidingTriangle(FbxText::Eased), {at(0.25, 1.25), at(0.5, 4)});
        for (const auto &[type, x] :
             {std::pair('C', 8), std::pair('R', 2), std::pair('M', 6), std::pair('A', 10), std::pair('K', 10)}) {
            const QByteArray beyond = "Post-Extrapolation: {\nType: "_ba + type + "\nRepetition: -1\n}";
            stage.add(u"beyond_"_s + QChar(type), slidingTriangle(FbxText::Linear, 2, beyond), {at(1.25, float(x))});
        }
        const int slider = 1;
        for (const auto &[mode, x] : {std::pair("0", 5.F), std::pair("1", 3.F)}) {
            FbxText fbx = slidingTriangle(FbxText::Linear);
            fbx.animate(fbx.layer({"Weight=50", "BlendMode="_ba + mode}), slider, "Lcl Translation", "X", {{0, 2}});
            fbx.animate(fbx.layer({"Mute=1"}), slider, "Lcl Translation", "X", {{0, 100}});
            stage.add(u"layers_"_s + mode, fbx, {at(0.5, x)});
        }

        FbxText wheel;
        const int hub = wheel.node("hub", {"RotationPivot=1,0,0"});
        wheel.triangle(hub);
        wheel.animate(wheel.take(1), hub, "Lcl Rotation", "Z", {{0, 0}, {1, 720}});
        stage.add("wheel", wheel, {{0.25, triangleAt({2, 0, 0}, {-1, 0, 0}, {0, -1, 0})}, {0.5, triangleAt({})}});
        QCOMPARE(stage.faults(), QString());
    }

    void scaleIsInheritedInThreeWays()
    {
        Stage stage;
        stage.add(
            "along_own_axes", stretchedParent("0"),
            {{{}, triangleAt({2, 0, 0}, {0, 2, 0}, {-1, 0, 0})}, {0.5, triangleAt({3, 0, 0}, {0, 3, 0}, {-1, 0, 0})}});
        stage.add("whole", stretchedParent("1"), {{0.5, triangleAt({3, 0, 0}, {0, 1, 0}, {-3, 0, 0})}});
        stage.add(
            "compensated", stretchedParent("2"),
            {{{}, triangleAt({2, 0, 0}, {0, 1, 0}, {-1, 0, 0})}, {0.5, triangleAt({3, 0, 0}, {0, 1, 0}, {-1, 0, 0})}});
        QCOMPARE(stage.faults(), QString());
    }

    void hiddenMeshesAndNamesakesAreToldApart()
    {
        Stage stage;
        FbxText hidden;
        hidden.triangle(hidden.node("shown"));
        hidden.triangle(hidden.node("child", {}, hidden.node("group", {"Visibility=0", "Lcl Translation=5,0,0"})));
        stage.add("hidden", hidden, {{{}, triangleAt({})}});

        FbxText blinking;
        blinking.triangle(blinking.node("shown"));
        const int flash = blinking.node("flash", {"Visibility=0", "Lcl Translation=1,0,0"});
        blinking.triangle(flash);
        blinking.animate(blinking.take(1), flash, "Visibility", "Visibility", {{0, 0}, {0.5, 1}}, FbxText::Stepped);
        stage.add("blinking", blinking, {{0.4, triangleAt({})}, {0.6, triangleAt({}) + triangleAt({1, 0, 0})}});

        FbxText doll;
        const int skin = doll.add("Deformer", {}, "Skin", doll.triangle(doll.node("Head")));
        const int bone = doll.node("Head", {"Lcl Translation=0,1,0"});
        doll.connect(bone, doll.add("Deformer", {}, "Cluster", skin, {},
                                    FbxText::array("Indexes", "2") + FbxText::array("Weights", "1")
                                        + FbxText::array("Transform", "1,0,0,0,0,1,0,0,0,0,1,0,0,-1,0,1")));
        doll.animate(doll.take(1), bone, "Lcl Translation", "Y", {{0, 1}, {1, 3}});
        stage.add("doll", doll, {{{}, triangleAt({})}, {1, triangleAt({}, {1, 0, 0}, {0, 3, 0})}});
        QCOMPARE(stage.faults(), QString());
    }

    void normalsComeOutInTheBindPose()
    {
        // The bone has turned a quarter since it was bound, and one file's normals have turned with it.
        const TestProject project;
        for (const auto &[name, normal] : {std::pair("bound", "0,0,1"), std::pair("posed", "1,0,0")}) {
            FbxText fbx;
            const int mesh =
                fbx.triangle(fbx.node("skin"), "LayerElementNormal: 0 {\nMappingInformationType: \"AllSame\"\n"
                                                   + FbxText::array("Normals", normal) + '}');
            const int bone = fbx.node("bone", {"Lcl Rotation=0,90,0"});
            fbx.connect(bone, fbx.add("Deformer", {}, "Cluster", fbx.add("Deformer", {}, "Skin", mesh), {},
                                      FbxText::array("Indexes", "0,1,2") + FbxText::array("Weights", "1,1,1")));
            project.write(name + u".fbx"_s, fbx.text());
        }
        KILN_BUILD(project);
        for (const char *name : {"bound", "posed"}) {
            const Glb glb{project.output(name)};
            QCOMPARE(glb.values<float>(glb.primitive()["attributes"]["NORMAL"])[2], 1.F);
        }
    }

    void shapesKeepTheirOrderNamesAndWeights()
    {
        FbxText fbx;
        const int deformer = fbx.add("Deformer", "face", "BlendShape", fbx.triangle(fbx.node("head")));
        for (const char *name : {"Wink", "Brow", "Smile"}) {
            const int channel =
                fbx.add("Deformer", "face."_ba + name, "BlendShapeChannel", deformer, {"DeformPercent=25"});
            fbx.add("Geometry", name, "Shape", channel, {},
                    FbxText::array("Indexes", "2") + FbxText::array("Vertices", "0,1,0"));
        }
        const TestProject project;
        project.write("head.fbx", fbx.text());
        KILN_BUILD(project);

        const QJsonValue mesh = Glb{project.output("head")}.json["meshes"][0];
        QCOMPARE(mesh["extras"]["targetNames"], QJsonArray({"Wink", "Brow", "Smile"}));
        QCOMPARE(mesh["weights"], QJsonArray({0.25, 0.25, 0.25}));
    }

    void materialsAreReadAsEachToolWritesThem()
    {
        const QList<std::tuple<QByteArray, QByteArrayList>> tools{
            {"Blender", {"DiffuseColor=0.5,0,0", "ReflectionFactor=0.75", "Shininess=56.25", "TransparencyFactor=0.5"}},
            {"Maya",
             {"Maya|baseColor=1,0,0", "Maya|base=0.5", "Maya|metalness=0.75", "Maya|specularRoughness=0.25",
              "Maya|opacity=0.5,0.5,0.5"}},
            {"Max",
             {"3dsMax|Parameters|base_color=0.5,0,0,1", "3dsMax|Parameters|metalness=0.75",
              "3dsMax|Parameters|roughness=0.75", "3dsMax|Parameters|roughness_inv=1",
              "3dsMax|Parameters|transparency=0.5"}}};
        const TestProject project;
        project.write("dents.png", picture(QColor(128, 128, 255)));
        for (const auto &[tool, properties] : tools) {
            FbxText fbx;
            const int node = fbx.node("rock");
            fbx.triangle(node, "LayerElementColor: 0 {\nMappingInformationType: \"AllSame\"\n"
                                   + FbxText::array("Colors", "0.5,0,1,1") + '}');
            fbx.add("Texture", {}, {}, fbx.add("Material", "paint", {}, node, properties), {"Scaling=4,2,1"},
                    R"(RelativeFilename: "..\art\dents.png")", "NormalMap");
            project.write(tool + ".fbx", fbx.text(tool));
        }
        QCOMPARE(project.build().messages, QString());

        for (const auto &[tool, properties] : tools) {
            const Glb glb{project.output(tool)};
            const QJsonValue material = glb.json["materials"][0];
            QCOMPARE(material["pbrMetallicRoughness"], QJsonObject({{"baseColorFactor", QJsonArray{0.5, 0, 0, 0.5}},
                                                                    {"metallicFactor", 0.75},
                                                                    {"roughnessFactor", 0.25}}));
            QCOMPARE(material["normalTexture"]["extensions"]["KHR_texture_transform"]["scale"], QJsonArray({4, 2}));
            QCOMPARE(qRound(glb.values<float>(glb.primitive()["attributes"]["COLOR_0"]).first() * 1000), 214);
        }
    }

    void aBinaryFileTakesNewNamesForItsImages()
    {
        KILN_REQUIRE_CORPUS();
        const QString source = corpusPath("models/kaykit_prototype/fbx/Barrel_A.fbx");
        const QByteArray before = contents(source);
        QCOMPARE(*fbx::editText(before, [](const QByteArray &text) { return text; }), before);

        const QByteArray after = *fbx::editText(before, [](const QByteArray &) { return "art/bits.png"_ba; });
        const auto names = fbx::namedImages(after);
        QCOMPARE(names->size(), 1);
        QCOMPARE(names->first().text, "art/bits.png");
        QCOMPARE(after.size() % 16, before.size() % 16);
        const TestProject project;
        project.write("barrel.fbx", after);
        QCOMPARE(ModelFacts::of(project.sourceFile("barrel.fbx")).differences(ModelFacts::of(source)), QString());
    }

    void badFilesAreRefusedWithTheirCause()
    {
        const QByteArray good = slidingTriangle(FbxText::Linear).text();
        const auto changed = [&](const char *from, const QByteArray &to) { return QByteArray(good).replace(from, to); };
        const QList<std::pair<QByteArray, QString>> cases{
            {changed("7400", "6100"), "This is FBX 6"},
            {"Kaydara FBX Binary  \0\x1A\0\xD4\x17\0\0"_ba, "This is FBX 6"},
            {"solid cube\n", "not an FBX file"},
            {good.first(good.size() / 2), "ends before"},
            {changed("0,1,-3", "0,7,-3"), "damaged"},
            {changed("0,1,-3", "0,x,-3"), ":21:3: error: The file is damaged"},
            {changed("0,0,0,1,0,0", "0,1.#IND,0,1,0,0"), "damaged faces or positions"},
            {good + QByteArray("A: {\n").repeated(100) + "}\n\n", "damaged"},
            {slidingTriangle(FbxText::Linear, 1e8).text(), "million numbers"},
        };
        for (const auto &[bytes, cause] : cases) {
            const auto imported = fbx::readFbx(bytes, {});
            QVERIFY2(!imported, qUtf8Printable(cause));
            KILN_VERIFY_CONTAINS(imported.error().inFile("a.fbx").toString(), cause);
        }
    }

    void damageGivesAnErrorOrASoundModel()
    {
        KILN_REQUIRE_CORPUS();
        std::mt19937 random(7);
        int survivors = 0;
        for (const char *name : {"maya_blend_inbetween_7500_binary", "maya_skinned_pivot_7700_ascii",
                                 "blender_293_half_skinned_7400_binary", "maya_extrapolate_cube_7700_binary"}) {
            const QByteArray whole = contents(corpusPath(u"fbx_poses/%1.fbx"_s.arg(name)));
            for (int round = 0; round < 300; ++round) {
                QByteArray bytes = whole;
                for (int i = 0; i <= round % 4; ++i)
                    bytes[random() % bytes.size()] = round % 2 ? char(random()) : whole[random() % bytes.size()];
                const auto imported = fbx::readFbx(bytes, [](const QString &) { return false; }, 1'000'000);
                QVERIFY2(!imported || model::checkModel(imported->model), name);
                survivors += imported ? 1 : 0;
            }
        }
        QCOMPARE_GT(survivors, 100);
    }
};

QTEST_GUILESS_MAIN(FbxTest)
#include "fbx_test.moc"
