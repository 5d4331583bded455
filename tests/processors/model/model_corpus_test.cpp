#include "tests/processors/model/model_facts.h"
#include "tests/processors/model/three_player.h"
#include "tests/support/gltf_validator.h"
#include "tests/support/test_project.h"

using namespace kiln;
using namespace kiln::test;

namespace {

const QStringList modelPatterns{"*.gltf", "*.glb", "*.fbx", "*.obj", "*.dae"};

/// The corpus's models, with no processor for the files beside them.
void importModels(const TestProject &project, const QByteArray &settings)
{
    QByteArrayList entries;
    for (const QString &pattern : modelPatterns)
        entries << '"' + pattern.sliced(2).toLatin1() + '"' + R"(: {"processor": "model", "type": "model"})";
    project.writeProjectFile("pipeline.json", '{' + entries.join(',') + '}');
    project.write("defaults.kiln", R"({"model": )" + settings + '}');
    project.import(corpusPath("models"), "models");
    project.import(corpusPath("game/models"), "game");
}

/// Each source's output.
QMap<QString, QString> builtModels(const TestProject &project)
{
    QMap<QString, QString> outputs;
    const QDir sources(project.sourceFile({}));
    for (const QString &source : filesBelow(sources.path(), modelPatterns))
        outputs[source] = project.outputFiles(sources.relativeFilePath(source).section('.', 0, -2)).value(0);
    return outputs;
}

} // namespace

class ModelCorpusTest : public QObject
{
    Q_OBJECT

    TestProject m_project;
    BuildRun m_run;
    QMap<QString, QString> m_outputs;

private Q_SLOTS:
    void initTestCase()
    {
        KILN_REQUIRE_CORPUS();
        importModels(m_project, "{}");
        m_run = m_project.build();
        QVERIFY2(m_run.succeeded(), qUtf8Printable(m_run.messages));
        m_outputs = builtModels(m_project);
        QVERIFY(m_outputs.size() > 70);
    }

    void everyTextureIsFound() { QVERIFY2(!m_run.messages.contains("The texture"), qUtf8Printable(m_run.messages)); }

    void everyModelIsValid() { QCOMPARE(gltfErrors(m_outputs.values()), QString()); }

    void everyModelKeepsItsShapeJointsAndAnimations()
    {
        QStringList faults;
        for (const auto &[source, output] : m_outputs.asKeyValueRange()) {
            // Draco's rounding is the only difference between these two.
            const bool isDraco = source.contains("glTF-Draco");
            ModelFacts expected = ModelFacts::of(QString(source).replace("glTF-Draco", "glTF"));
            // Assimp misplaces this skin, and leaves a gap in that ring. These are Blender's pose and the outline's
            // area.
            if (source.endsWith("animation_with_skeleton.fbx"))
                expected.posedCentre = {-0.93041F, 0.33646F, 0};
            if (source.endsWith("concave_polygon.obj") || source.endsWith("space_in_material_name.obj")) {
                QCOMPARE_LT(std::abs(ModelFacts::of(output).area - 0.245497), 1e-5);
                continue;
            }
            if (const QString fault = ModelFacts::of(output).differences(expected, isDraco ? 1e-3F : 1e-4F);
                !fault.isEmpty())
                faults << source + ": " + fault;
        }
        QVERIFY2(faults.isEmpty(), qUtf8Printable(faults.join('\n')));
    }

    void onePropComesOutAlikeFromThreeFormats()
    {
        const auto factsOf = [&](const QString &format) {
            return ModelFacts::of(m_project.outputFiles("models/kaykit_prototype/" + format + "/Barrel_A").first());
        };
        QCOMPARE(factsOf("fbx").differences(factsOf("gltf")), QString());
        QCOMPARE(factsOf("obj").differences(factsOf("gltf")), QString());
    }

    void aBuildElsewhereGivesTheSameBytes()
    {
        const TestProject other({}, "Zoë K/ゲーム");
        importModels(other, "{}");
        QCOMPARE(other.kiln({"build", "-j", "1"}, {"LC_ALL=de_DE.UTF-8"}).exitCode, 0);
        const QString index = "packages/Core.generic.target";
        for (const QString &output : std::as_const(m_outputs))
            QVERIFY2(contents(output) == contents(other.path(index + '/' + QFileInfo(output).fileName())),
                     qUtf8Printable(output));
    }

    void everySettingAtOnceStillGivesValidModels()
    {
        const TestProject project;
        importModels(
            project,
            R"({"lods": 2, "tangents": true, "scale": 2, "textures": "reference", "maxSize": 16, "quality": "fast"})");
        KILN_BUILD(project);
        const QStringList outputs = filesBelow(project.path("packages/Core.generic.target"), {"*.glb"});
        QCOMPARE(outputs.size(), m_outputs.size());
        QCOMPARE(gltfErrors(outputs), QString());
    }

    void meshoptCompressionIsUndone()
    {
        const TestProject project;
        const QString fox = corpusPath("models/gltf/Fox/glTF-Binary/Fox.glb");
        project.write("keep.txt", "");
        QCOMPARE(runProgram("gltfpack", {"-i", fox, "-o", project.sourceFile("fox.glb"), "-cc"}).exitCode, 0);
        KILN_BUILD(project);

        QCOMPARE(gltfErrors(project.outputFiles("fox")), QString());
        QVERIFY(!project.output("fox").contains("EXT_meshopt_compression"));
        QCOMPARE(ModelFacts::of(project.outputFiles("fox").first()).triangles, ModelFacts::of(fox).triangles);
    }

    void compressedModelsPlayAsPlainOnesDo()
    {
        const TestProject project;
        importModels(project, R"({"compress": "meshopt"})");
        KILN_BUILD(project);
        const QMap<QString, QString> outputs = builtModels(project);
        QCOMPARE(gltfErrors(outputs.values()), QString());

        // The validator cannot see into compressed data, so it gets that decompressed too.
        const TestProject undone;
        undone.write("keep.txt", "");
        ThreePlayer player;
        for (const auto &[source, output] : outputs.asKeyValueRange()) {
            const QString plain = m_outputs[QString(source).replace(project.root(), m_project.root())];
            const auto clips = glbJson(contents(plain))["animations"].toArray().size();
            player.expectAlike(source, output, {}, plain);
            for (int clip = 0; clip < clips; clip += 15)
                player.expectAlike(source + ' ' + QString::number(clip), output, 0.3, plain, clip);
            undone.import(output, QFileInfo(output).fileName());
        }
        QCOMPARE(player.faults(0.001), QString());
        KILN_BUILD(undone);
        QCOMPARE(gltfErrors(filesBelow(undone.path("packages/Core.generic.target"), {"*.glb"})), QString());

        const QString knight = project.sourceFile("models/kaykit_knight/Knight.glb");
        QCOMPARE(runProgram("gltfpack", {"-i", knight, "-o", project.path("peer.glb"), "-cc"}).exitCode, 0);
        QCOMPARE_LT(QFileInfo(outputs[knight]).size(), QFileInfo(project.path("peer.glb")).size() * 11 / 10);
    }

    void onlyTheChosenClipsShip()
    {
        const TestProject project;
        project.import(corpusPath("models/kaykit_knight/Knight.glb"), "knight.glb");
        project.write("defaults.kiln", R"({"model": {"animations": ["Idle", "walking_*", "!*_Backwards", "Danse"]}})");
        KILN_VERIFY_CONTAINS(project.build().messages, "No clip is called \"Danse\"");

        QStringList clips;
        for (const QJsonValue clip : glbJson(project.output("knight"))["animations"].toArray())
            clips << clip["name"].toString();
        QCOMPARE(clips, QStringList({"Idle", "Walking_A", "Walking_B", "Walking_C"}));
        QCOMPARE_LT(project.output("knight").size(), 700'000);
        QCOMPARE(gltfErrors(project.outputFiles("knight")), QString());
    }

    void aTruncatedFileFailsAlone()
    {
        const TestProject project;
        const QStringList sources{"gltf/Fox/glTF-Binary/Fox.glb", "gltf/BoxAnimated/glTF-Embedded/BoxAnimated.gltf",
                                  "fbx/box.fbx", "fbx/embedded_ascii/box.FBX", "dae/sphere.dae"};
        for (qsizetype i = 0; i < sources.size(); ++i) {
            const QByteArray bytes = contents(corpusPath("models/" + sources[i]));
            project.write(u"half%1.%2"_s.arg(i).arg(QFileInfo(sources[i]).suffix()), bytes.first(bytes.size() / 2));
        }
        project.import(corpusPath("models/obj/box.obj"), "whole.obj");

        const BuildRun run = project.build();
        QVERIFY2(run.failed == sources.size(), qUtf8Printable(run.messages));
        QCOMPARE(run.messages.count("export it again"), sources.size());
        QCOMPARE(project.state("whole"), "built");
    }
};

QTEST_GUILESS_MAIN(ModelCorpusTest)
#include "model_corpus_test.moc"
