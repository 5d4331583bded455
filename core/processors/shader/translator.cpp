#include "core/processors/shader/translator.h"

#include <QRegularExpression>

#include <spirv_cross_c.h>

namespace kiln::shader {
namespace {

/// One of SPIRV-Cross's back ends, loaded with a module.
class Backend
{
public:
    static Result<Backend> create(spvc_backend kind, const Module &module)
    {
        spvc_context context = nullptr;
        if (spvc_context_create(&context) != SPVC_SUCCESS)
            return makeError(Tr::tr("There is not enough memory to translate it."));
        Backend backend(context);
        spvc_parsed_ir parsed = nullptr;
        if (spvc_context_parse_spirv(context, module.spirv.data(), module.spirv.size(), &parsed) != SPVC_SUCCESS
            || spvc_context_create_compiler(context, kind, parsed, SPVC_CAPTURE_MODE_TAKE_OWNERSHIP,
                                            &backend.m_compiler)
                   != SPVC_SUCCESS
            || spvc_compiler_create_compiler_options(backend.m_compiler, &backend.m_options) != SPVC_SUCCESS
            || spvc_compiler_create_shader_resources(backend.m_compiler, &backend.m_resources) != SPVC_SUCCESS)
            return backend.lastError();
        return backend;
    }

    [[nodiscard]] spvc_compiler compiler() const { return m_compiler; }
    void set(spvc_compiler_option option, unsigned value) { spvc_compiler_options_set_uint(m_options, option, value); }
    void rename(SpvId id, const QByteArray &name) { spvc_compiler_set_name(m_compiler, id, name.constData()); }

    [[nodiscard]] std::span<const spvc_reflected_resource> resources(spvc_resource_type type) const
    {
        const spvc_reflected_resource *first = nullptr;
        size_t count = 0;
        spvc_resources_get_resource_list_for_type(m_resources, type, &first, &count);
        return {first, count};
    }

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
    spvc_resources m_resources = nullptr;
};

/// Uniforms outside any block are gathered in one, whose name is reserved and equal in all stages.
void nameLooseUniforms(Backend &backend, Stage stage)
{
    for (const spvc_reflected_resource &block : backend.resources(SPVC_RESOURCE_TYPE_UNIFORM_BUFFER)) {
        if (const QByteArrayView name = block.name; name.endsWith("DefaultUniformBlock") || name == "$Global")
            backend.rename(block.base_type_id, stageName(stage).toLatin1() + "Uniforms");
    }
}

/// GLSL ES 3.00 joins stages by name. Where the source joins them by location, that becomes the name.
void nameVaryings(Backend &backend, const Module &module, const Unit &unit)
{
    if (unit.stage != Stage::Vertex && unit.stage != Stage::Fragment)
        return;
    const auto side = unit.stage == Stage::Vertex ? SPVC_RESOURCE_TYPE_STAGE_OUTPUT : SPVC_RESOURCE_TYPE_STAGE_INPUT;
    for (const spvc_reflected_resource &varying : backend.resources(side)) {
        const QRegularExpression located(
            uR"(\blocation\s*=[^;]*\b%1\b)"_s.arg(QRegularExpression::escape(QString::fromUtf8(varying.name))));
        const unsigned location = spvc_compiler_get_decoration(backend.compiler(), varying.id, SpvDecorationLocation);
        if (unit.language == Language::Hlsl || module.code.contains(located))
            backend.rename(varying.id, "varying" + QByteArray::number(location));
    }
}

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

void configureGlslEs(Backend &backend, const Module &module, const Unit &unit)
{
    // The lowest version that will do: WebGL 2 has only 3.00.
    const bool hasStorage = !backend.resources(SPVC_RESOURCE_TYPE_STORAGE_BUFFER).empty()
                            || !backend.resources(SPVC_RESOURCE_TYPE_STORAGE_IMAGE).empty();
    const bool isBasic = unit.stage == Stage::Vertex || unit.stage == Stage::Fragment;
    backend.set(SPVC_COMPILER_OPTION_GLSL_VERSION, isBasic                        ? (hasStorage ? 310 : 300)
                                                   : unit.stage == Stage::Compute ? 310
                                                                                  : 320);
    backend.set(SPVC_COMPILER_OPTION_GLSL_ES, 1);
    backend.set(SPVC_COMPILER_OPTION_GLSL_ES_DEFAULT_FLOAT_PRECISION_HIGHP, 1);
    backend.set(SPVC_COMPILER_OPTION_GLSL_SUPPORT_NONZERO_BASE_INSTANCE, 0);
    nameVaryings(backend, module, unit);
    combineSamplers(backend);
}

Result<QJsonObject> reflect(const Module &module, Stage stage)
{
    auto backend = Backend::create(SPVC_BACKEND_JSON, module);
    KILN_TRY(backend);
    nameLooseUniforms(*backend, stage);
    const auto json = backend->write();
    KILN_TRY(json);
    return QJsonDocument::fromJson(*json).object();
}

Result<Translation> toText(const Module &module, const Unit &unit, const QString &target)
{
    const spvc_backend kind = target == "hlsl"  ? SPVC_BACKEND_HLSL
                              : target == "msl" ? SPVC_BACKEND_MSL
                                                : SPVC_BACKEND_GLSL;
    auto backend = Backend::create(kind, module);
    KILN_TRY(backend);
    nameLooseUniforms(*backend, unit.stage);

    Translation translation{.extension = u"glsl"_s, .entryPoint = u"main"_s};
    if (kind == SPVC_BACKEND_HLSL) {
        translation.extension = u"hlsl"_s;
        backend->set(SPVC_COMPILER_OPTION_HLSL_SHADER_MODEL, 50);
        backend->set(SPVC_COMPILER_OPTION_HLSL_POINT_SIZE_COMPAT, 1);
    } else if (kind == SPVC_BACKEND_MSL) {
        // Metal reserves "main".
        translation = {.extension = u"metal"_s, .entryPoint = unit.entryPoint == "main" ? u"main0"_s : unit.entryPoint};
        backend->set(SPVC_COMPILER_OPTION_MSL_VERSION, SPVC_MAKE_MSL_VERSION(2, 1, 0));
    } else {
        configureGlslEs(*backend, module, unit);
    }
    const auto code = backend->write();
    KILN_TRY(code);
    translation.code = *code;
    return translation;
}

} // namespace

Result<Translation> translate(const Module &module, const Unit &unit, const QString &target)
{
    const QByteArray spirv(reinterpret_cast<const char *>(module.spirv.data()),
                           qsizetype(module.spirv.size() * sizeof(quint32)));
    auto translation = target == "spirv" ? Translation{spirv, u"spv"_s, unit.entryPoint} : toText(module, unit, target);
    const auto reflection = translation ? reflect(module, unit.stage) : translation.error();
    if (!reflection) {
        return makeError(Tr::tr("Its %1 stage cannot be written as %2: %3")
                             .arg(stageName(unit.stage), target, reflection.error().message),
                         unit.path);
    }
    translation->reflection = *reflection;
    return translation;
}

} // namespace kiln::shader
