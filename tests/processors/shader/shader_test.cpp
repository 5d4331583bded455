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

        const QStringList modules = filesBelow(project.path("packages/Core.generic.target"), {"*.spv"});
        QCOMPARE(modules.size(), 7);
        for (const QString &module : modules) {
            const ProgramRun run = runProgram("spirv-val", {"--target-env", "vulkan1.0", module});
            QVERIFY2(run.exitCode == 0, run.transcript());
        }
        for (const char *name : {"pair", "both"}) {
            KILN_VERIFY_CONTAINS(project.output(name, "vert.glsl", "web"), "out vec2 varying0;");
            KILN_VERIFY_CONTAINS(project.output(name, "frag.glsl", "web"), "in vec2 varying0;");
            KILN_VERIFY_CONTAINS(project.output(name, "frag.glsl", "web"), "sampler2D albedo;");
            KILN_VERIFY_CONTAINS(project.output(name, "frag.hlsl", "xbox"), "albedo.Sample(");
            KILN_VERIFY_CONTAINS(project.output(name, "frag.metal", "mac"),
                                 stagesOf(project, name, "mac")["fragment"]["entryPoint"].toString() + '(');
        }
        KILN_VERIFY_CONTAINS(project.output("webgl", "frag.glsl", "web"), "#version 300 es");
        KILN_VERIFY_CONTAINS(project.output("count", "glsl", "web"), "#version 310 es");

        const QJsonValue fragment = stagesOf(project, "pair")["fragment"];
        QCOMPARE(fragment["reflection"]["textures"][0]["binding"], 3);
        QCOMPARE(contents(project.path("packages/Core.generic.target/" + fragment["file"].toString())),
                 project.output("pair", "frag.spv"));
        QCOMPARE(project.kiln({"verify"}).exitCode, 0);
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
