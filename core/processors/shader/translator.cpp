#include "core/processors/shader/translator.h"

#include "core/processors/shader/es_version.h"
#include "core/processors/shader/link/varyings.h"

#include <QRegularExpression>

#include <spirv_cross_c.h>

namespace kiln::shader {
namespace {

/// One of SPIRV-Cross's back ends, loaded with a module.
class Backend
{
public:
    static Result<Backend> create(spvc_backend kind, const Spirv &spirv)
    {
        const std::vector<quint32> words = spirv.words();
        spvc_context context = nullptr;
        if (spvc_context_create(&context) != SPVC_SUCCESS)
            return makeError(Tr::tr("There is not enough memory to translate it."));
        Backend backend(context);
        spvc_parsed_ir parsed = nullptr;
        if (spvc_context_parse_spirv(context, words.data(), words.size(), &parsed) != SPVC_SUCCESS
            || spvc_context_create_compiler(context, kind, parsed, SPVC_CAPTURE_MODE_TAKE_OWNERSHIP,
                                            &backend.m_compiler)
                   != SPVC_SUCCESS
            || spvc_compiler_create_compiler_options(backend.m_compiler, &backend.m_options) != SPVC_SUCCESS)
            return backend.lastError();
        return backend;
    }

    [[nodiscard]] spvc_compiler compiler() const { return m_compiler; }
    void set(spvc_compiler_option option, unsigned value) { spvc_compiler_options_set_uint(m_options, option, value); }
    void rename(SpvId id, const QByteArray &name) { spvc_compiler_set_name(m_compiler, id, name.constData()); }

    Result<QByteArray> write()
    {
        const char *text = nullptr;
        spvc_compiler_install_compiler_options(m_compiler, m_options);
        if (spvc_compiler_compile(m_compiler, &text) != SPVC_SUCCESS)
            return lastError();
        return QByteArray(text);
    }

private:
    explicit Backend(spvc_context context) : m_context(context, spvc_context_destroy) {}

    [[nodiscard]] Diagnostic lastError() const
    {
        return makeError(QString::fromUtf8(spvc_context_get_last_error_string(m_context.get())));
    }

    std::unique_ptr<spvc_context_s, decltype(&spvc_context_destroy)> m_context;
    spvc_compiler m_compiler = nullptr;
    spvc_compiler_options m_options = nullptr;
};

/// GLSL ES has no textures apart from samplers. Each pair takes its texture's name and binding.
void combineSamplers(Backend &backend)
{
    spvc_variable_id dummy = 0;
    spvc_compiler_build_dummy_sampler_for_combined_images(backend.compiler(), &dummy);
    spvc_compiler_build_combined_image_samplers(backend.compiler());

    const spvc_combined_image_sampler *pairs = nullptr;
    size_t count = 0;
    spvc_compiler_get_combined_image_samplers(backend.compiler(), &pairs, &count);
    for (const spvc_combined_image_sampler &pair : std::span(pairs, count)) {
        backend.rename(pair.combined_id, spvc_compiler_get_name(backend.compiler(), pair.image_id));
        const unsigned binding = spvc_compiler_get_decoration(backend.compiler(), pair.image_id, SpvDecorationBinding);
        spvc_compiler_set_decoration(backend.compiler(), pair.combined_id, SpvDecorationBinding, binding);
    }
}

Result<QByteArray> toGlslEs(const Module &module, unsigned version)
{
    Spirv spirv = module.spirv;
    for (const auto &[subject, name] : module.sharedNames)
        spirv.setName(subject, name);
    auto backend = Backend::create(SPVC_BACKEND_GLSL, spirv);
    KILN_TRY(backend);
    backend->set(SPVC_COMPILER_OPTION_GLSL_VERSION, version);
    backend->set(SPVC_COMPILER_OPTION_GLSL_ES, 1);
    backend->set(SPVC_COMPILER_OPTION_GLSL_ES_DEFAULT_FLOAT_PRECISION_HIGHP, 1);
    backend->set(SPVC_COMPILER_OPTION_GLSL_SUPPORT_NONZERO_BASE_INSTANCE, 0);
    // Blocks of varyings are an extension before 3.20.
    backend->set(SPVC_COMPILER_OPTION_GLSL_FORCE_FLATTENED_IO_BLOCKS, version < 320);
    combineSamplers(*backend);
    return backend->write();
}

/// A game's input layouts name the vertex stage's semantics, which would otherwise all become TEXCOORD.
void keepInputSemantics(Backend &backend, const Spirv &spirv)
{
    for (const Id input : spirv.variables(SpvStorageClassInput)) {
        const auto location = spirv.decoration(input, SpvDecorationLocation);
        const QByteArray typed = spirv.semantic(input);
        const auto [name, number] = splitSemantic(typed);
        for (quint32 i = 0; location && !typed.isEmpty() && i < locationCount(spirv, spirv.typeOf(input)); ++i) {
            const QByteArray semantic = i == 0 ? typed : name + QByteArray::number(number + i);
            const spvc_hlsl_vertex_attribute_remap remap{*location + i, semantic.constData()};
            spvc_compiler_hlsl_add_vertex_attribute_remap(backend.compiler(), &remap, 1);
        }
    }
}

Result<QByteArray> toHlsl(const Module &module)
{
    auto backend = Backend::create(SPVC_BACKEND_HLSL, module.spirv);
    KILN_TRY(backend);
    backend->set(SPVC_COMPILER_OPTION_HLSL_SHADER_MODEL, 50);
    backend->set(SPVC_COMPILER_OPTION_HLSL_POINT_SIZE_COMPAT, 1);
    if (module.unit.stage == Stage::Vertex && module.isHlsl()) {
        backend->set(SPVC_COMPILER_OPTION_HLSL_FLATTEN_MATRIX_VERTEX_INPUT_SEMANTICS, 1);
        keepInputSemantics(*backend, module.spirv);
    }
    return backend->write();
}

/// Direct3D 11 joins stages by their order too, so the pixel shader must list the outputs that it does not read.
QByteArray withEveryVarying(const QByteArray &pixelCode, const QByteArray &vertexCode)
{
    static const QRegularExpression outputs(uR"(struct SPIRV_Cross_Output\n\{\n([^}]*))"_s);
    static const QRegularExpression inputs(uR"(struct SPIRV_Cross_Input\n\{\n([^}]*))"_s);
    static const QRegularExpression varying(uR"((.* )\w+((?:\[\d+\])*)( : TEXCOORD(\d+);\n))"_s);
    QString code = QString::fromUtf8(pixelCode);
    const QRegularExpressionMatch read = inputs.match(code);
    if (!read.hasMatch())
        return pixelCode;

    std::map<int, QString> lines;
    for (const auto &match : varying.globalMatch(outputs.match(QString::fromUtf8(vertexCode)).captured(1)))
        lines[match.captured(4).toInt()] =
            match.captured(1) + "unread" + match.captured(4) + match.captured(2) + match.captured(3);
    for (const auto &match : varying.globalMatch(read.captured(1)))
        lines[match.captured(4).toInt()] = match.captured();
    QString members;
    for (const auto &[number, line] : lines)
        members += line;
    members += read.captured(1).remove(varying);
    return code.replace(read.capturedStart(1), read.capturedLength(1), members).toUtf8();
}

Result<QByteArray> toMsl(const Module &module)
{
    auto backend = Backend::create(SPVC_BACKEND_MSL, module.spirv);
    KILN_TRY(backend);
    backend->set(SPVC_COMPILER_OPTION_MSL_VERSION, SPVC_MAKE_MSL_VERSION(2, 1, 0));
    return backend->write();
}

QByteArray toSpirv(const Module &module)
{
    Spirv spirv = module.spirv;
    spirv.removeSemantics();
    const std::vector<quint32> words = spirv.words();
    return {reinterpret_cast<const char *>(words.data()), qsizetype(words.size() * sizeof(quint32))};
}

Result<Translation> translateStage(const Module &module, Target target, unsigned esVersion)
{
    auto reflector = Backend::create(SPVC_BACKEND_JSON, module.spirv);
    KILN_TRY(reflector);
    const auto json = reflector->write();
    KILN_TRY(json);
    const auto as = [&](const Result<QByteArray> &code, const QString &extension,
                        const QString &entryPoint) -> Result<Translation> {
        KILN_TRY(code);
        return Translation{*code, extension, entryPoint, QJsonDocument::fromJson(*json).object()};
    };

    const QString &entryPoint = module.unit.entryPoint;
    switch (target) {
    case Target::GlslEs:
        return as(toGlslEs(module, esVersion), u"glsl"_s, u"main"_s);
    case Target::Hlsl:
        return as(toHlsl(module), u"hlsl"_s, u"main"_s);
    case Target::Msl:
        // Metal reserves "main".
        return as(toMsl(module), u"metal"_s, entryPoint == "main" ? u"main0"_s : entryPoint);
    case Target::Spirv:
        break;
    }
    return as(toSpirv(module), u"spv"_s, entryPoint);
}

} // namespace

Result<QList<Translation>> translate(const Program &program, Target target)
{
    const unsigned esVersion = lowestEsVersion(program);
    QList<Translation> stages;
    for (const Module &module : program) {
        auto stage = translateStage(module, target, esVersion);
        if (!stage) {
            return makeError(
                Tr::tr("Its %1 stage cannot be written as %2: %3")
                    .arg(stageName(module.unit.stage), targetNames().at(int(target)), stage.error().message),
                module.unit.path);
        }
        if (target == Target::Hlsl && module.unit.stage == Stage::Fragment && !stages.isEmpty())
            stage->code = withEveryVarying(stage->code, stages.last().code);
        stages << *stage;
    }
    return stages;
}

} // namespace kiln::shader
