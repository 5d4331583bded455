#include "core/processors/shader/shader_processor.h"

#include "core/base/decoded_text.h"
#include "core/base/text.h"
#include "core/processors/shader/compiler.h"
#include "core/processors/shader/include_names.h"
#include "core/processors/shader/link/bindings.h"
#include "core/processors/shader/link/varyings.h"
#include "core/processors/shader/translator.h"

#include <QRegularExpression>

namespace kiln {
namespace {

using namespace shader;

Result<DecodedText> readText(FileView &files, const QString &path)
{
    const auto bytes = path == files.sourcePath() ? files.source() : files.read(path);
    KILN_TRY(bytes);
    return decodeText(*bytes);
}

Result<QList<Unit>> readUnits(ProcessContext &context, const QString &path)
{
    const auto decoded = readText(context, path);
    KILN_TRY(decoded);
    if (decoded->warning)
        context.report(decoded->warning->inFile(path));
    const QString &text = decoded->text;
    const auto units = findUnits(path, text, context.settings()["entryPoints"].toObject());
    if (!units || !units->isEmpty())
        return units;

    // Files that are only ever included often share the extension of those that include them.
    const QString code = withoutComments(text).trimmed();
    const bool looksWhole =
        code.count(u'{') == code.count(u'}') && !code.contains(QChar::Null)
        && (code.endsWith(u';') || code.endsWith(u'}') || code.section(u'\n', -1).trimmed().startsWith(u'#'));
    if (!looksWhole || text.contains(QRegularExpression(uR"((?m)^\s*#\s*version\b)"_s)))
        return makeError(
            Tr::tr("It has no entry point, such as main(). Add one, or save the file again if it was cut short."));
    context.report(
        makeWarning(Tr::tr("It has no entry point, so nothing is compiled. If it is only for #include, name it .glsli "
                           "or .hlsli; otherwise set \"entryPoints\".")));
    return units;
}

/// The source and, if it is one such as lit.frag, the files of the same name for the other stages.
QStringList stageFiles(ProcessContext &context)
{
    const QString source = context.sourcePath();
    QStringList paths{source};
    if (!stageExtensions().contains(context.sourceSuffix()))
        return paths;

    const qsizetype nameEnd = source.indexOf(u'.', source.lastIndexOf(u'/') + 1);
    QString tags = source.sliced(nameEnd, source.lastIndexOf(u'.') + 1 - nameEnd);
    if (tags.size() > 1)
        tags.replace('.' + context.platform() + '.', u"."_s, Qt::CaseInsensitive);
    for (const QString &extension : stageExtensions()) {
        const QString generic = source.first(nameEnd) + tags + extension;
        // A pipeline may give each stage a type, and so a resource, of its own.
        const auto resource = extension == context.sourceSuffix() ? std::nullopt : context.resourceOf(generic);
        if (!resource || resource->path != source)
            continue;
        // To variant(), any stage stands for any other.
        if (const auto variant = context.variant(generic);
            variant && variant->endsWith('.' + extension, Qt::CaseInsensitive))
            paths << *variant;
        else if (context.use(generic))
            paths << generic;
    }
    return paths;
}

Result<QList<Unit>> readAllUnits(ProcessContext &context)
{
    QList<Unit> all;
    for (const QString &path : stageFiles(context)) {
        const auto units = readUnits(context, path);
        KILN_TRY(units);
        all << *units;
    }
    std::ranges::stable_sort(all, {}, &Unit::stage);
    return all;
}

Result<void> checkDefines(const QJsonObject &defines)
{
    static const QRegularExpression identifier(uR"(^[A-Za-z_]\w*(\([\w, ]*\))?\z)"_s);
    for (const QString &name : defines.keys()) {
        if (!name.contains(identifier))
            return makeError(Tr::tr("The setting \"defines\" has \"%1\", which is no name for a macro.").arg(name));
    }
    return {};
}

/// Reports what the compiler said, once, though every stage of a file says it. Gives the last error.
Result<Program> compileAll(const QList<Unit> &units, ProcessContext &context)
{
    Program modules;
    Diagnostics messages;
    for (const Unit &unit : units) {
        if (auto module = compile(unit, context, messages))
            modules.push_back(std::move(*module));
    }

    Diagnostics distinct;
    std::ranges::copy_if(messages, std::back_inserter(distinct),
                         [&](const Diagnostic &message) { return !distinct.contains(message); });
    std::ranges::stable_partition(distinct, std::not_fn(&Diagnostic::isError));
    const auto result = hasErrors(distinct) ? Result<Program>(distinct.takeLast()) : std::move(modules);
    for (const Diagnostic &message : std::as_const(distinct))
        context.report(message);
    return result;
}

} // namespace

Result<Names> ShaderProcessor::findNames(const QString &path, FileView &files) const
{
    const auto decoded = readText(files, path);
    KILN_TRY(decoded);
    return findIncludes(decoded->text);
}

Names ShaderProcessor::namesInSettings() const
{
    return {{.form = Name::Form::Pattern, .role = Name::Role::Searches, .setting = u"includePaths"_s}};
}

QStringList ShaderProcessor::follow(const Name &name, const QString &holder, FileView &files) const
{
    QStringList paths;
    if (name.role == Name::Role::Searches) {
        for (const QString &folder : includeFolders(name.text, files))
            paths << files.glob(FileView::resolve({}, folder + "/**"));
        paths.removeDuplicates();
    } else if (const auto path = findInclude(name.text, holder, files)) {
        paths << *path;
    }
    return paths;
}

Result<void> ShaderProcessor::process(ProcessContext &context) const
{
    const QString target = context.settings()["target"].toString();
    const auto language = Target(targetNames().indexOf(target));
    KILN_TRY(checkDefines(context.settings()["defines"].toObject()));
    const auto units = readAllUnits(context);
    KILN_TRY(units);
    auto program = compileAll(*units, context);
    KILN_TRY(program);
    KILN_TRY(linkVaryings(*program, language));
    const auto warnings = linkBindings(*program, language);
    KILN_TRY(warnings);
    for (const Diagnostic &warning : *warnings)
        context.report(warning);
    const auto translations = translate(*program, language);
    KILN_TRY(translations);

    QJsonObject stages;
    for (qsizetype i = 0; i < units->size(); ++i) {
        const Unit &unit = units->at(i);
        const Translation &translation = translations->at(i);
        const QString suffix =
            (units->size() > 1 ? stageExtension(unit.stage) + '.' : QString()) + translation.extension;
        KILN_TRY(context.write(suffix, translation.code));
        stages.insert(stageName(unit.stage), QJsonObject{{"file", context.outputName(suffix)},
                                                         {"entryPoint", translation.entryPoint},
                                                         {"reflection", translation.reflection}});
    }

    context.describe(u"format"_s, target);
    context.describe(u"stages"_s, stages.keys().join(", "));
    const QJsonObject description{{"format", "kiln-shader"}, {"version", 1}, {"target", target}, {"stages", stages}};
    return context.write(u"json"_s, QJsonDocument(description).toJson(QJsonDocument::Compact));
}

} // namespace kiln
