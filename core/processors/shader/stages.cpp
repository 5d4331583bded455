#include "core/processors/shader/stages.h"

#include "core/base/text.h"

#include <QRegularExpression>

namespace kiln::shader {
namespace {

struct StageNames
{
    Stage stage;
    const char *name;
    const char *extension;
    const char *aliases; ///< What else people call it, as a regular expression.
};

constexpr std::array<StageNames, 6> allStages{{
    {Stage::Vertex, "vertex", "vert", "vs"},
    {Stage::TessControl, "tesscontrol", "tesc", "hs|hull"},
    {Stage::TessEvaluation, "tesseval", "tese", "ds|domain"},
    {Stage::Geometry, "geometry", "geom", "gs"},
    {Stage::Fragment, "fragment", "frag", "fs|ps|pixel"},
    {Stage::Compute, "compute", "comp", "cs"},
}};

/// The first group of `pattern`, in which `@` stands for any of the stage's names.
QString findName(const QString &text, QString pattern, const StageNames &names)
{
    pattern.replace(u'@', u"(?i:%1|%2|%3)"_s.arg(names.name, names.extension, names.aliases));
    return QRegularExpression(pattern).match(text).captured(1);
}

std::optional<Stage> findStage(const QString &text, const QString &pattern)
{
    for (const StageNames &names : allStages) {
        if (!findName(text, pattern, names).isEmpty())
            return names.stage;
    }
    return {};
}

/// The stages whose entry point or macro the code names.
QList<Unit> unitsNamedInCode(const Unit &file, const QString &code)
{
    const QString function = uR"(\w\s+((?i:main_?@|@_?(?:main|shader|shaderfunction)?))\s*\([^;{]*\{)"_s;
    const QString condition =
        uR"(#\s*(?:el)?if(?:def\s+|\s+defined[\s(]+|\s+)((?:SHADER_|STAGE_)?@(?:_SHADER|_STAGE)?)\b)"_s;
    QList<Unit> units;
    for (const StageNames &names : allStages) {
        Unit unit = file;
        unit.stage = names.stage;
        QString &name = file.language == Language::Hlsl ? unit.entryPoint : unit.macro;
        name = findName(code, file.language == Language::Hlsl ? function : condition, names);
        if (!name.isEmpty())
            units << unit;
    }
    // `#ifdef VERTEX … #else … #endif`
    if (units.size() == 1 && file.language == Language::Glsl
        && code.count(QRegularExpression(uR"(\bmain\s*\()"_s)) == 2) {
        Unit other = file;
        other.stage = units.first().stage == Stage::Vertex ? Stage::Fragment : Stage::Vertex;
        units.insert(other.stage == Stage::Vertex ? 0 : 1, other);
    }
    return units;
}

Stage guessStage(const QString &code, Language language)
{
    if (code.contains("local_size_") || code.contains("numthreads"))
        return Stage::Compute;
    const bool isVertex =
        language == Language::Glsl ? code.contains("gl_Position") : !code.contains("SV_Target", Qt::CaseInsensitive);
    return isVertex ? Stage::Vertex : Stage::Fragment;
}

Result<QList<Unit>> unitsFromSetting(const Unit &file, const QJsonObject &entryPoints)
{
    QList<Unit> units;
    for (const QString &key : entryPoints.keys()) {
        const auto stage = findStage(key, u"^(@)$"_s);
        if (!stage || std::ranges::count(units, *stage, &Unit::stage) > 0) {
            return makeError(
                Tr::tr("The setting \"entryPoints\" has \"%1\", which is no stage, or a repeated one.").arg(key)
                + didYouMean(key, {"vertex", "fragment", "compute", "geometry"}));
        }
        Unit &unit = units.emplaceBack(file);
        unit.stage = *stage;
        unit.entryPoint = entryPoints[key].toString();
    }
    std::ranges::sort(units, {}, &Unit::stage);
    return units;
}

} // namespace

QString stageName(Stage stage)
{
    return allStages[size_t(stage)].name;
}

QString stageExtension(Stage stage)
{
    return allStages[size_t(stage)].extension;
}

QStringList stageExtensions()
{
    QStringList extensions;
    for (const StageNames &names : allStages)
        extensions << names.extension;
    return extensions;
}

QString withoutComments(const QString &text)
{
    static const QRegularExpression comment(uR"(//[^\n]*|/\*[\s\S]*?\*/)"_s);
    return QString(text).replace(comment, u" "_s);
}

Result<QList<Unit>> findUnits(const QString &path, const QString &text, const QJsonObject &entryPoints)
{
    const QString fileName = path.section(u'/', -1).toLower();
    const bool isHlsl = fileName.contains(".hlsl") || fileName.endsWith(".fx");
    Unit file{.path = path, .text = text, .language = isHlsl ? Language::Hlsl : Language::Glsl};
    if (isHlsl && !entryPoints.isEmpty())
        return unitsFromSetting(file, entryPoints);

    const QString code = withoutComments(text);
    const bool hasMain = code.contains(QRegularExpression(uR"(\bmain\s*\()"_s));
    const QList<Unit> named = hasMain != isHlsl ? unitsNamedInCode(file, code) : QList<Unit>();
    auto stated = findStage(code, uR"(#\s*pragma\s+shader_stage\s*\(\s*(@))"_s);
    if (!stated)
        stated = findStage(fileName, uR"(\.(@)(?:\.|$))"_s);
    if (!stated && !named.isEmpty())
        return named;
    if (!stated && !hasMain)
        return QList<Unit>();

    file.stage = stated.value_or(findStage(fileName, uR"([_-](@)\.)"_s).value_or(guessStage(code, file.language)));
    const auto match = std::ranges::find(named, file.stage, &Unit::stage);
    return QList{match == named.end() ? file : *match};
}

} // namespace kiln::shader
