#include "tests/support/test_project.h"

using namespace kiln;
using namespace kiln::test;

namespace {

const QByteArray vertexStage = R"(#version 450
layout(location = 0) in vec2 position;
layout(location = 0) out vec2 outUv;
layout(binding = 0) uniform Camera { mat4 view; };
void main() { outUv = position; gl_Position = view * vec4(position, 0, 1); }
)";

const QByteArray fragmentStage = R"(#version 450
layout(location = 0) in vec2 inUv;
layout(location = 0) out vec4 color;
layout(binding = 3) uniform sampler2D albedo;
void main() { color = texture(albedo, inUv); }
)";

const QByteArray hlslProgram = R"(
cbuffer Camera : register(b0) { float4x4 view; };
Texture2D albedo : register(t1);
SamplerState smooth : register(s2);
struct Varyings { float4 position : SV_Position; float2 uv : TEXCOORD0; };
Varyings VSMain(float3 position : POSITION) { Varyings o; o.position = mul(view, float4(position, 1)); o.uv = position.xy; return o; }
float4 PSMain(Varyings i) : SV_Target { return albedo.Sample(smooth, i.uv); }
)";

const QByteArray webProgram = R"(#version 300 es
precision mediump float;
uniform vec4 tint;
#ifdef VERTEX
in vec4 position;
out float depth;
void main() { depth = position.z; gl_Position = position; }
#else
in float depth;
out vec4 color;
void main() { color = tint * depth; }
#endif
)";

const QByteArray platformForEachTarget =
    R"({"shader.web": {"target": "glsl-es"}, "shader.xbox": {"target": "hlsl"}, "shader.mac": {"target": "msl"}})";

QJsonValue stagesOf(const TestProject &project, const QString &name, const QString &platform = u"generic"_s)
{
    return QJsonDocument::fromJson(project.output(name, "json", platform))["stages"];
}

/// What Mesa draws with each of these programs' GLSL ES, or why it cannot.
QJsonObject drawnByMesa(const TestProject &project, const QStringList &names)
{
    QJsonObject programs;
    for (const QString &name : names)
        programs.insert(name, QJsonArray::fromStringList(project.outputFiles(name, "web").filter(".glsl")));
    const ProgramRun run = runProgram("python3", {checkoutPath("tests/processors/shader/draw_gles.py"),
                                                  QString::fromUtf8(QJsonDocument(programs).toJson())});
    return run.exitCode == 0 ? run.json() : QJsonObject{{names.first(), QString::fromUtf8(run.transcript())}};
}

QString invalidSpirv(const TestProject &project)
{
    QString complaints;
    for (const QString &module : filesBelow(project.path("packages/Core.generic.target"), {"*.spv"})) {
        if (const ProgramRun run = runProgram("spirv-val", {"--target-env", "vulkan1.0", module}); run.exitCode != 0)
            complaints += module + ": " + run.transcript();
    }
    return complaints;
}

/// Each resource of a program as `name=set.binding`, once if its stages agree.
QString bindingsOf(const TestProject &project, const QString &name, const QString &platform = u"generic"_s)
{
    QStringList bindings;
    for (const QJsonValue stage : stagesOf(project, name, platform).toObject()) {
        for (const QJsonValue group : stage["reflection"].toObject()) {
            for (const QJsonValue item : group.toArray()) {
                if (item["binding"].isDouble())
                    bindings << u"%1=%2.%3"_s.arg(item["name"].toString())
                                    .arg(item["set"].toInt())
                                    .arg(item["binding"].toInt());
            }
        }
    }
    bindings.sort();
    bindings.removeDuplicates();
    return bindings.join(' ');
}

/// A program whose triangle covers the screen.
QByteArray glsl(const QByteArray &outputs, const QByteArray &writing, const QByteArray &inputs, const QByteArray &color,
                const QByteArray &version = "450")
{
    return "#version " + version + "\n#ifdef VERTEX\n" + outputs + "\nvoid main() { " + writing
           + " gl_Position = vec4(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1, 0, 1); }\n#else\n" + inputs
           + "\nout vec4 result;\nvoid main() { result = " + color + "; }\n#endif\n";
}

const QByteArray hlslCorner = "float4 corner(uint i) { return float4(i == 1 ? 3 : -1, i == 2 ? 3 : -1, 0, 1); }\n";

} // namespace

class ShaderTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void glslAndHlslReachEveryTarget()
    {
        const TestProject project({"web", "xbox", "mac"});
        project.write("defaults.kiln", platformForEachTarget);
        project.write("pair.vert", vertexStage);
        project.write("pair.frag", fragmentStage);
        project.write("both.hlsl", hlslProgram);
        project.write("webgl.glsl", webProgram);
        project.write("count.comp", "layout(local_size_x = 8) in; buffer Data { uint n; }; void main() { n++; }");
        QCOMPARE(project.build().messages, QString());

        QCOMPARE(filesBelow(project.path("packages/Core.generic.target"), {"*.spv"}).size(), 7);
        QCOMPARE(invalidSpirv(project), QString());
        for (const char *name : {"pair", "both"}) {
            KILN_VERIFY_CONTAINS(project.output(name, "vert.glsl", "web"), "out vec2 varying0;");
            KILN_VERIFY_CONTAINS(project.output(name, "frag.glsl", "web"), "in vec2 varying0;");
            KILN_VERIFY_CONTAINS(project.output(name, "frag.glsl", "web"), "sampler2D albedo;");
            KILN_VERIFY_CONTAINS(project.output(name, "frag.hlsl", "xbox"), "albedo.Sample(");
            KILN_VERIFY_CONTAINS(project.output(name, "frag.metal", "mac"),
                                 stagesOf(project, name, "mac")["fragment"]["entryPoint"].toString() + '(');
        }
        const QJsonObject drawn = drawnByMesa(project, {"pair", "both", "webgl", "count"});
        for (const char *name : {"pair", "both", "webgl", "count"})
            QCOMPARE(drawn[name], "0 0 0 0");
        KILN_VERIFY_CONTAINS(project.output("webgl", "frag.glsl", "web"), "#version 300 es");
        KILN_VERIFY_CONTAINS(project.output("count", "glsl", "web"), "#version 310 es");

        const QJsonValue fragment = stagesOf(project, "pair")["fragment"];
        QCOMPARE(fragment["reflection"]["textures"][0]["binding"], 3);
        QCOMPARE(contents(project.path("packages/Core.generic.target/" + fragment["file"].toString())),
                 project.output("pair", "frag.spv"));
        QCOMPARE(project.kiln({"verify"}).exitCode, 0);
    }

    void varyingsMeetHoweverTheyAreDeclared()
    {
        // Each draws (0.2, 0.4, 0.6, 1) if its stages are joined as their source means.
        const QMap<QString, QByteArray> programs{
            {"crossed.glsl", glsl("out float a; out vec2 b;", "a = 0.2; b = vec2(0.4, 0.6);",
                                  "in vec2 b; in float a; in vec4 spare;", "vec4(a, b, 1)", "330 core")},
            {"located.glsl", glsl("layout(location = 3) out float a; layout(location = 1) out vec3 b;",
                                  "a = 0.2; b = vec3(0.4, 0.6, 0);",
                                  "layout(location = 1) in vec2 a; layout(location = 3) in float b;", "vec4(b, a, 1)")},
            {"mixed.glsl", glsl("out mat2 m; layout(location = 1) out float a;", "a = 0.2; m = mat2(0.4, 0, 0, 0.6);",
                                "in float a; in mat2 m;", "vec4(a, m[0].x, m[1].y, 1)")},
            {"block.glsl", glsl("out Data { vec3 c; int n; } o;", "o.c = vec3(0.2, 0.4, 0.6); o.n = 1;",
                                "in Data { vec3 c; flat int n; } i;", "vec4(i.c, i.n)", "330 core")},
            {"bare_block.glsl", glsl("out Data { vec3 c; };", "c = vec3(0.2, 0.4, 0.6);", "in Data { vec3 c; } i;",
                                     "vec4(i.c, bitCount(1 + int(i.c.x)))")},
            {"flat.glsl", glsl("out vec3 c; out int unread;", "c = vec3(0.2, 0.4, 0.6); unread = 1;", "flat in vec3 c;",
                               "vec4(c, 1)")},
            {"storage.glsl", glsl("out vec3 c;", "c = vec3(0.2, 0.4, 0.6);",
                                  "in vec3 c; readonly buffer B { float f; };", "vec4(c, c.x > 0.0 ? 1.0 : f)")},
            {"gather.glsl", glsl("out vec3 c;", "c = vec3(0.2, 0.4, 0.6);", "in vec3 c; uniform sampler2D t;",
                                 "vec4(c, 1) + textureGather(t, c.xy)")},
            {"fma.glsl", glsl("out vec3 c;", "c = vec3(0.1, 0.2, 0.3);", "in vec3 c;", "vec4(fma(c, vec3(1), c), 1)")},
            {"namesakes.glsl",
             glsl("layout(binding = 0) uniform U { mat4 m; } u; out vec3 c;", "c = vec3(0.2, 0.4, 0.6) + u.m[0].xyz;",
                  "layout(binding = 1) uniform U { float f; } u; in vec3 c;", "vec4(c, 1.0 + u.f)")},
            {"precision.glsl",
             glsl("struct L { vec3 p; int n; }; uniform U { L l[2]; }; uniform sampler2D t; out vec3 c;",
                  "L k = l[1]; c = vec3(0.2, 0.4, 0.6) + k.p + texture(t, vec2(0)).rgb;",
                  "precision mediump float; struct L { vec3 p; int n; }; uniform U { L l[2]; }; uniform highp "
                  "sampler2D t; in vec3 c;",
                  "vec4(c + texture(t, vec2(0)).rgb, 1 + l[0].n)", "310 es")},
            {"semantics.hlsl", hlslCorner + R"(
                struct O { float4 p : SV_Position; float2 skipped : TEXCOORD0; float3 a : texcoord1; uint n : INDEX; float4 b : COLOR; };
                O VSMain(uint i : SV_VertexID) { O o; o.p = corner(i); o.skipped = 1; o.a = 0.2; o.n = 1; o.b = float4(0.4, 0.6, 0, 0); return o; }
                float4 PSMain(float2 b : COLOR0, uint n : INDEX, float a : TEXCOORD1) : SV_Target { return float4(a, b, n); })"},
            {"xna.hlsl", hlslCorner + R"(
                struct O { float4 p : POSITION0; float3 c : COLOR0; };
                struct P { float4 second : COLOR1; float4 first : COLOR0; float z : DEPTH; };
                O MainVS(uint i : SV_VertexID) { O o; o.p = corner(i); o.c = float3(0.2, 0.4, 0.6); return o; }
                P MainPS(O i, float2 at : VPOS) { P p; p.first = float4(i.c, at.x * 2); p.second = 0; p.z = 0.5; return p; })"},
            {"world.hlsl", hlslCorner + R"(
                struct O { float4 world : POSITION; float4 p : SV_Position; };
                O VSMain(uint i : SV_VertexID) { O o; o.p = corner(i); o.world = float4(0.2, 0.4, 0.6, 1); return o; }
                float4 PSMain(O i) : SV_Target { return i.world; })"},
        };
        const TestProject project({"web"});
        project.write("defaults.kiln", R"({"shader.web": {"target": "glsl-es"}})");
        QStringList names{"three"};
        for (const auto &[file, text] : programs.asKeyValueRange()) {
            project.write(file, text);
            names << file.section('.', 0, 0);
        }
        const QByteArray outer = glsl("out vec3 a; out D { float b; } o;", "a = vec3(0.2, 0.4, 0.6); o.b = 1.0;",
                                      "in float d; in vec3 c;", "vec4(c, d)");
        project.write("three.vert", QByteArray(outer).replace("#ifdef VERTEX", "#if 1"));
        project.write("three.frag", QByteArray(outer).replace("#ifdef VERTEX", "#if 0"));
        project.write("three.geom", R"(#version 450
            layout(triangles) in; layout(triangle_strip, max_vertices = 3) out;
            in D { float b; } v[]; in vec3 a[]; out vec3 c; out float d;
            void main() { for (int i = 0; i < 3; ++i) { gl_Position = gl_in[i].gl_Position; c = a[i]; d = v[i].b; EmitVertex(); } })");
        QCOMPARE(project.build().messages, QString());

        QCOMPARE(invalidSpirv(project), QString());
        const QJsonObject drawn = drawnByMesa(project, names);
        for (const QString &name : std::as_const(names))
            QCOMPARE(QString(name + ": " + drawn[name].toString()), QString(name + ": 51 102 153 255"));
        for (const char *name : {"block", "fma", "semantics", "xna"})
            KILN_VERIFY_CONTAINS(project.output(name, "frag.glsl", "web"), "#version 300 es");
    }

    void shuffledVaryingsKeepOneLocationEach()
    {
        const TestProject project;
        std::mt19937 random(16);
        constexpr int rounds = 8;
        for (int round = 0; round < rounds; ++round) {
            QByteArrayList declarations{"float a;", "vec2 b;", "mat3 c;", "vec4 d[2];", "vec3 e;"};
            std::ranges::shuffle(declarations, random);
            const QByteArray outputs =
                "layout(location = " + QByteArray::number(uint(random() % 4)) + ") out " + declarations.join(" out ");
            std::ranges::shuffle(declarations, random);
            project.write(u"%1.glsl"_s.arg(round),
                          glsl(outputs, "", "in " + declarations.join(" in "), "d[1] + vec4(c * e, a + b.x)"));
        }
        KILN_BUILD(project);

        // The validator refuses locations that overlap.
        QCOMPARE(invalidSpirv(project), QString());
        for (int round = 0; round < rounds; ++round) {
            const QJsonValue stages = stagesOf(project, QString::number(round));
            const QJsonArray inputs = stages["fragment"]["reflection"]["inputs"].toArray();
            QCOMPARE(inputs.size(), 5);
            for (const QJsonValue input : inputs)
                QVERIFY(stages["vertex"]["reflection"]["outputs"].toArray().contains(input));
        }
    }

    void stagesThatCannotMeetFail()
    {
        const TestProject project;
        project.write("name.glsl", glsl("out vec4 colour;", "", "in vec4 color;", "color"));
        project.write("type.glsl", glsl("out vec2 c;", "", "in vec4 c;", "c"));
        project.write("block.glsl", glsl("uniform U { mat4 m; };", "", "uniform U { vec4 c; };", "c"));
        project.write(
            "semantic.hlsl",
            "float4 VSMain() : SV_Position { return 0; }\nfloat4 PSMain(float4 c : COLOR1) : SV_Target { return c; }");
        const BuildRun run = project.build();
        QCOMPARE(run.failed, 4);
        KILN_VERIFY_CONTAINS(run.messages, "Did you mean \"colour\"?");
        KILN_VERIFY_CONTAINS(run.messages, "writes the varying \"c\" with one type");
        KILN_VERIFY_CONTAINS(run.messages, "declare \"U\" differently");
        KILN_VERIFY_CONTAINS(run.messages, "reads the semantic COLOR1");
    }

    void bindingsAreUniqueAcrossStages()
    {
        const TestProject project({"web", "xbox", "mac"});
        project.write("defaults.kiln", platformForEachTarget);
        project.write("free.glsl", glsl("uniform Frame { vec4 fog; }; uniform float time;", "",
                                        "uniform sampler2D albedo; uniform Frame { vec4 fog; }; uniform float glow;\n"
                                        "#define AT(n) layout(binding = n)\nAT(0) uniform sampler2D stated;",
                                        "fog * glow * texture(albedo, vec2(0)) * texture(stated, vec2(0))"));
        project.write("registers.hlsl", QByteArray(hlslProgram).replace("t1", "t0").replace("s2", "s0"));
        QCOMPARE(project.build().messages, QString());
        QCOMPARE(invalidSpirv(project), QString());
        QCOMPARE(bindingsOf(project, "free"),
                 "Frame=0.1 albedo=0.3 fragmentUniforms=0.4 stated=0.0 vertexUniforms=0.2");
        QCOMPARE(bindingsOf(project, "registers"), "Camera=0.0 albedo=0.1 smooth=0.2");
        KILN_VERIFY_CONTAINS(project.output("registers", "frag.hlsl", "xbox"), "albedo : register(t0)");

        project.write("opengl.glsl", glsl("layout(binding = 0) uniform Frame { vec4 fog; };", "",
                                          "layout(binding = 0) uniform sampler2D albedo;", "texture(albedo, vec2(0))"));
        KILN_VERIFY_CONTAINS(project.build().messages, "\"albedo\" has the binding of \"Frame\", so it gets binding 1");
        QCOMPARE(bindingsOf(project, "opengl", "web"), "Frame=0.0 albedo=0.0");
    }

    void hlslKeepsItsInputSemanticsAndItsStagesLineUp()
    {
        const TestProject project;
        project.write("defaults.kiln", R"({"shader": {"target": "hlsl"}})");
        project.write("a.hlsl", R"(
            struct I { float3 p : POSITION; float2 uv : TEXCOORD3; float4x4 world : WORLD; };
            struct O { float4 p : SV_Position; float2 a : TEXCOORD0; float2 b : TEXCOORD1; };
            O VSMain(I i) { O o; o.p = mul(i.world, float4(i.p, 1)); o.a = 0; o.b = i.uv; return o; }
            float4 PSMain(float2 b : TEXCOORD1) : SV_Target { return b.xyxy; })");
        KILN_BUILD(project);
        for (const char *semantic : {"i_p : POSITION;", "i_uv : TEXCOORD3;", " : WORLD;", " : WORLD3;"})
            KILN_VERIFY_CONTAINS(project.output("a", "vert.hlsl"), semantic);
        KILN_VERIFY_CONTAINS(project.output("a", "frag.hlsl"),
                             "float2 unread0 : TEXCOORD0;\n    float2 b : TEXCOORD1;");
    }

    void theSamplesShadersLinkInMesa()
    {
        const TestProject project({"web"});
        project.import(checkoutPath("resources/sample/packages/Core.source/shaders"), "shaders");
        project.write("shaders/defaults.kiln", R"({"shader": {"target": "glsl-es", "defines": {"LANTERNS": 4}}})");
        KILN_BUILD(project);
        QCOMPARE(drawnByMesa(project, {"shaders/lit", "shaders/glow"}),
                 QJsonObject({{"shaders/lit", "0 0 0 0"}, {"shaders/glow", "0 0 0 0"}}));
    }

    void translatedSourceCompilesAgain()
    {
        const TestProject project({"web", "xbox", "mac"});
        project.write("defaults.kiln", platformForEachTarget);
        project.write("both.hlsl", hlslProgram);
        KILN_BUILD(project);

        const TestProject again;
        again.write("es.vert", project.output("both", "vert.glsl", "web"));
        again.write("es.frag", project.output("both", "frag.glsl", "web"));
        again.write("direct.ps.hlsl", project.output("both", "frag.hlsl", "xbox"));
        KILN_BUILD(again);
    }

    void eachStageFileHasItsOwnVariants()
    {
        const TestProject project({"web", "mac"});
        project.write("lit.vert", vertexStage);
        project.write("lit.frag", fragmentStage);
        project.write("lit.web.vert", QByteArray(vertexStage).replace("Camera", "Web"));
        project.write("lit.mac.frag", QByteArray(fragmentStage).replace("albedo", "mac"));
        KILN_BUILD(project);

        const auto names = [&](const QString &platform) {
            const QJsonValue stages = stagesOf(project, "lit", platform);
            return QString(stages["vertex"]["reflection"]["ubos"][0]["name"].toString() + ' '
                           + stages["fragment"]["reflection"]["textures"][0]["name"].toString());
        };
        QCOMPARE(names("generic"), "Camera albedo");
        QCOMPARE(names("web"), "Web albedo");
        QCOMPARE(names("mac"), "Camera mac");

        project.remove("lit.vert");
        KILN_BUILD(project);
        QCOMPARE(stagesOf(project, "lit").toObject().keys(), QStringList{"fragment"});
    }

    void includesAreTrackedToAnyDepth()
    {
        const TestProject project;
        project.write("defaults.kiln",
                      R"({"shader": {"includePaths": "library", "defines": {"SLOT": 5, "FOG": true}}})");
        project.write(
            "fx/a.frag",
            "#version 450\n#include \"b.glsli\"\n#include <c.glsli>\nvoid main() { color = texture(sky, vec2(0)); }");
        project.write("fx/b.glsli", "#include \"c.glsli\"\r\nlayout(location = 0) out vec4 color;");
        project.write("library/c.glsli",
                      "\xEF\xBB\xBF#pragma once\n#if FOG\nlayout(binding = SLOT) uniform sampler2D sky;\n#endif");
        project.write("fx/other.frag", fragmentStage);
        KILN_BUILD(project);
        QCOMPARE(stagesOf(project, "fx/a")["fragment"]["reflection"]["textures"][0]["binding"], 5);

        project.write("library/c.glsli", "#pragma once\nuniform sampler2D sky;");
        KILN_VERIFY_CONTAINS(project.reason("fx/a"), "c.glsli");
        QCOMPARE(project.build().ran, 1);

        project.write("fx/c.glsli", "// Nearer than the library's.");
        QCOMPARE(project.state("fx/a"), "stale");
    }

    void errorsNameTheIncludedFileAndLine()
    {
        const TestProject project;
        project.write("a.frag", "#version 450\n#include \"my lib/é: 1.glsli\"\nvoid main() {}");
        project.write("my lib/é: 1.glsli", "// Light\n\nfloat glow() { return strenght; }");
        project.write("b.frag", "#version 450\n\n#include \"absent.glsli\"\nvoid main() {}");
        project.write("c.frag", "#version 450\n#include \"self.glsli\"\nvoid main() {}");
        project.write("self.glsli", "#include \"self.glsli\"");
        project.write("d.hlsl", "#include \"d.hlsli\"\nfloat4 PSMain() : SV_Target { return 0; }");
        project.write("d.hlsli", "\nfloat half(float x) { return x / ; }");

        const BuildRun run = project.build();
        QCOMPARE(run.failed, 4);
        KILN_VERIFY_CONTAINS(run.messages,
                             "packages/Core.source/my lib/é: 1.glsli:3: error: 'strenght' : undeclared identifier");
        KILN_VERIFY_CONTAINS(run.messages, "b.frag:3: error: \"absent.glsli\" was not found");
        KILN_VERIFY_CONTAINS(run.messages, "self.glsli:1: error: Files include each other without end");
        KILN_VERIFY_CONTAINS(run.messages, "d.hlsli:2: error");
    }

    void nothingToCompileIsNeverSilent()
    {
        const TestProject project;
        project.write("common.glsl", "float twice(float x) { return 2.0 * x; }\n");
        const BuildRun library = project.build();
        QVERIFY(library.succeeded());
        KILN_VERIFY_CONTAINS(library.messages, "warning: It has no entry point");

        project.write("empty.frag", "");
        project.write("blank.glsl", "");
        project.write("cut.glsl", fragmentStage.first(100));
        project.write("misnamed.hlsl", hlslProgram);
        project.write("misnamed.hlsl.kiln", R"({"shader": {"entryPoints": {"vertex": "Skin"}}})");
        const BuildRun run = project.build();
        QVERIFY2(run.failed == 4, qUtf8Printable(run.messages));
    }
};

QTEST_GUILESS_MAIN(ShaderTest)
#include "shader_test.moc"
