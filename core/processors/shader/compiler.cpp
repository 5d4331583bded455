#include "core/processors/shader/compiler.h"

#include "core/processors/shader/includer.h"

#include <QRegularExpression>

namespace kiln::shader {
namespace {

/// In the order of Stage.
constexpr std::array shadercKinds{shaderc_vertex_shader,   shaderc_tess_control_shader, shaderc_tess_evaluation_shader,
                                  shaderc_geometry_shader, shaderc_fragment_shader,     shaderc_compute_shader};

void define(shaderc_compile_options_t options, const QString &name, const QString &value)
{
    const QByteArray nameBytes = name.toUtf8();
    // Settings hold booleans as text, and `#if true` would be false.
    const QByteArray valueBytes = value == "true" ? "1" : value == "false" ? "0" : value.simplified().toUtf8();
    shaderc_compile_options_add_macro_definition(options, nameBytes.constData(), nameBytes.size(),
                                                 valueBytes.constData(), valueBytes.size());
}

void configure(shaderc_compile_options_t options, const Unit &unit, const QJsonObject &defines)
{
    if (unit.language == Language::Hlsl) {
        shaderc_compile_options_set_source_language(options, shaderc_source_language_hlsl);
        shaderc_compile_options_set_hlsl_offsets(options, true);
        // For the semantics, which join the stages.
        shaderc_compile_options_set_hlsl_functionality1(options, true);
    } else {
        // OpenGL's dialect: uniforms outside blocks, gl_VertexID.
        shaderc_compile_options_set_vulkan_rules_relaxed(options, true);
        if (!unit.text.contains(QRegularExpression(uR"(#\s*version\b)"_s)))
            shaderc_compile_options_set_forced_version_profile(options, 450, shaderc_profile_none);
    }
    shaderc_compile_options_set_auto_bind_uniforms(options, true);
    shaderc_compile_options_set_auto_map_locations(options, true);

    if (!unit.macro.isEmpty())
        define(options, unit.macro, u"1"_s);
    for (const QString &name : defines.keys())
        define(options, name, defines[name].toString());
}

/// SPIR-V needs GLSL ES 3.10, which only adds to WebGL 2's 3.00.
QByteArray sourceOf(const Unit &unit)
{
    static const QRegularExpression webVersion(uR"(#[ \t]*version[ \t]+300[ \t]+es)"_s);
    return QString(unit.text).replace(webVersion, u"#version 310 es"_s).toUtf8() + '\n';
}

Diagnostics parseMessages(const QString &log, const Includer &includer, const QString &mainPath)
{
    static const QRegularExpression form(
        uR"(^(.*?):(?:(\d+):)? (?:internal )?(error|warning): +(?:'(?:#include)?' : +)?(.*)$)"_s);
    static const QRegularExpression includeTail(u" for header name: .*$"_s);
    Diagnostics messages;
    for (const QString &line : log.split(u'\n')) {
        const auto match = form.match(line);
        if (!match.hasMatch() || line.endsWith("compilation terminated"))
            continue;
        const QString path = includer.pathOf(match.captured(1));
        messages.append({.severity = match.captured(3) == "error" ? Severity::Error : Severity::Warning,
                         .message = match.captured(4).remove(includeTail).simplified(),
                         .file = path.isEmpty() ? mainPath : path,
                         .position = {match.captured(2).toInt(), 0}});
    }
    return messages;
}

using Output = std::unique_ptr<shaderc_compilation_result, decltype(&shaderc_result_release)>;

/// `step` compiles, or only preprocesses.
Output run(decltype(&shaderc_compile_into_spv) step, const Unit &unit, Includer &includer, const QJsonObject &defines)
{
    // The compiler's tables of built-in symbols, which are slow to make, last while any compiler does.
    static const shaderc_compiler_t compiler = shaderc_compiler_initialize();
    const std::unique_ptr<shaderc_compile_options, decltype(&shaderc_compile_options_release)> options(
        shaderc_compile_options_initialize(), shaderc_compile_options_release);
    includer.serve(options.get());
    configure(options.get(), unit, defines);

    const QByteArray source = sourceOf(unit);
    return {step(compiler, source.constData(), source.size(), shadercKinds[size_t(unit.stage)],
                 includer.aliasOf(unit.path).constData(), unit.entryPoint.toUtf8().constData(), options.get()),
            shaderc_result_release};
}

StatedLayout statedLayoutOf(const Unit &unit, FileView &files)
{
    Includer includer(files, unit.path);
    const Output text =
        run(shaderc_compile_into_preprocessed_text, unit, includer, files.settings()["defines"].toObject());
    return findStatedLayout(
        QString::fromUtf8(shaderc_result_get_bytes(text.get()), qsizetype(shaderc_result_get_length(text.get()))),
        unit.language);
}

} // namespace

std::optional<Module> compile(const Unit &unit, FileView &files, Diagnostics &messages)
{
    Includer includer(files, unit.path);
    const Output result = run(shaderc_compile_into_spv, unit, includer, files.settings()["defines"].toObject());
    const QString log = QString::fromUtf8(shaderc_result_get_error_message(result.get()));
    const Diagnostics found = parseMessages(log, includer, unit.path);
    messages << includer.warnings() << found;
    if (shaderc_result_get_compilation_status(result.get()) != shaderc_compilation_status_success) {
        if (!hasErrors(found))
            messages << makeError(Tr::tr("It does not compile: %1").arg(log.simplified()), unit.path);
        return {};
    }
    // For HLSL the compiler only warns, and makes a shader that does nothing.
    if (log.contains("Entry point not found")) {
        messages << makeError(
            Tr::tr("It has no function \"%1\" for the %2 stage. Name the right one in \"entryPoints\".")
                .arg(unit.entryPoint, stageName(unit.stage)),
            unit.path);
        return {};
    }

    const auto *words = reinterpret_cast<const quint32 *>(shaderc_result_get_bytes(result.get()));
    return Module{.unit = unit,
                  .spirv = Spirv({words, shaderc_result_get_length(result.get()) / sizeof(quint32)}),
                  .stated = statedLayoutOf(unit, files)};
}

} // namespace kiln::shader
