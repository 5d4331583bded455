#include "core/processors/shader/link/varyings.h"

#include "core/base/text.h"

#include <set>

namespace kiln::shader {
namespace {

using Semantic = std::pair<QByteArray, quint32>;

/// An input or an output that is not built in.
struct Varying
{
    Id variable = 0;
    Id type = 0;     ///< For one vertex, in the stages that see several.
    QByteArray name; ///< For a block, the block's.
    Semantic semantic;
    std::optional<quint32> location; ///< A block whose members have their own has none.
    quint32 component = 0;
    bool isBlock = false;
    bool isStated = false;
};

using Varyings = std::vector<Varying>;

bool seesSeveralVertices(Stage stage, SpvStorageClass side)
{
    return stage == Stage::TessControl
           || (side == SpvStorageClassInput && (stage == Stage::TessEvaluation || stage == Stage::Geometry));
}

Varyings varyingsOf(const Module &module, SpvStorageClass side)
{
    const Spirv &spirv = module.spirv;
    const QSet<QByteArray> &stated = side == SpvStorageClassInput ? module.stated.inputs : module.stated.outputs;
    Varyings varyings;
    for (const Id variable : spirv.variables(side)) {
        Id type = spirv.typeOf(variable);
        const Id element = spirv.elementOf(type);
        if (spirv.decoration(variable, SpvDecorationBuiltIn) || spirv.decoration({element, 0}, SpvDecorationBuiltIn))
            continue;
        if (seesSeveralVertices(module.unit.stage, side) && type != element
            && !spirv.decoration(variable, SpvDecorationPatch))
            type = spirv.declaration(type).operands[1];
        const bool isBlock = spirv.decoration(element, SpvDecorationBlock).has_value();
        const QByteArray name = spirv.name(isBlock ? element : variable);
        const auto location = spirv.decoration(variable, SpvDecorationLocation);
        varyings.push_back({.variable = variable,
                            .type = type,
                            .name = name,
                            .semantic = splitSemantic(spirv.semantic(variable)),
                            .location = location,
                            .component = spirv.decoration(variable, SpvDecorationComponent).value_or(0),
                            .isBlock = isBlock,
                            .isStated = module.isHlsl() || !location || stated.contains(name)});
    }
    std::ranges::stable_sort(varyings, {}, &Varying::location);
    return varyings;
}

std::set<quint32> locationsOf(const Spirv &spirv, const Varying &varying)
{
    std::set<quint32> locations;
    const auto add = [&](std::optional<quint32> first, Id type) {
        for (quint32 i = first ? locationCount(spirv, type) : 0; i > 0; --i)
            locations.insert(*first + i - 1);
    };
    add(varying.location, varying.type);
    const std::vector<Id> members = spirv.membersOf(varying.type);
    for (size_t i = 0; i < members.size(); ++i)
        add(spirv.decoration({varying.type, i}, SpvDecorationLocation), members[i]);
    return locations;
}

/// The compiler counts from zero, whatever the source has taken.
void placeUnstated(Module &module, SpvStorageClass side)
{
    Varyings varyings = varyingsOf(module, side);
    std::ranges::stable_partition(varyings, &Varying::isStated);
    std::set<quint32> taken;
    for (Varying &varying : varyings) {
        if (!varying.isStated) {
            const quint32 count = locationCount(module.spirv, varying.type);
            quint32 first = 0;
            while (taken.lower_bound(first) != taken.lower_bound(first + count))
                ++first;
            varying.location = first;
            module.spirv.decorate(varying.variable, SpvDecorationLocation, first);
        }
        taken.merge(locationsOf(module.spirv, varying));
    }
}

/// The scalar type and the number of components, or no components for what is no scalar or vector.
std::pair<QByteArray, quint32> vectorOf(const Spirv &spirv, Id type)
{
    const auto &[op, operands] = spirv.declaration(type);
    if (op == SpvOpTypeVector)
        return {spirv.shapeOf(operands[1]), operands[2]};
    return {spirv.shapeOf(type), op == SpvOpTypeFloat || op == SpvOpTypeInt ? 1 : 0};
}

bool hasBuiltIn(const Spirv &spirv, SpvStorageClass side, SpvBuiltIn builtIn)
{
    return std::ranges::any_of(spirv.variables(side), [&](Id variable) {
        return spirv.decoration(variable, SpvDecorationBuiltIn) == quint32(builtIn);
    });
}

void makeBuiltIn(Spirv &spirv, Id variable, SpvBuiltIn builtIn)
{
    spirv.undecorate(variable, SpvDecorationLocation);
    spirv.decorate(variable, SpvDecorationBuiltIn, builtIn);
}

/// Before Direct3D 10 the system's values had no "SV_", and the compiler takes them for plain outputs.
void readOldOutputSemantics(Module &module)
{
    Spirv &spirv = module.spirv;
    const bool isFragment = module.unit.stage == Stage::Fragment;
    for (const Varying &output : varyingsOf(module, SpvStorageClassOutput)) {
        const auto means = [&](const char *semantic, quint32 components, SpvBuiltIn builtIn) {
            const bool fits = output.semantic == Semantic(semantic, 0)
                              && vectorOf(spirv, output.type).second == components
                              && !hasBuiltIn(spirv, SpvStorageClassOutput, builtIn);
            if (fits)
                makeBuiltIn(spirv, output.variable, builtIn);
            return fits;
        };
        if (!isFragment) {
            means("POSITION", 4, SpvBuiltInPosition);
            means("PSIZE", 1, SpvBuiltInPointSize);
        } else if (means("DEPTH", 1, SpvBuiltInFragDepth)) {
            spirv.addExecutionMode(SpvExecutionModeDepthReplacing);
        } else if (output.semantic.first == "COLOR") {
            spirv.decorate(output.variable, SpvDecorationLocation, output.semantic.second);
        }
    }
}

/// Likewise for a pixel's place.
void readOldPosition(Module &fragment, const char *semantic)
{
    Spirv &spirv = fragment.spirv;
    for (const Varying &input : varyingsOf(fragment, SpvStorageClassInput)) {
        const quint32 components = vectorOf(spirv, input.type).second;
        if (input.semantic != Semantic(semantic, 0) || components < 2 || !spirv.isRead(input.variable)
            || hasBuiltIn(spirv, SpvStorageClassInput, SpvBuiltInFragCoord))
            continue;
        if (components < 4)
            spirv.widenInput(input.variable, 4);
        makeBuiltIn(spirv, input.variable, SpvBuiltInFragCoord);
    }
}

/// The variable, and then each member if it is a block.
std::vector<std::pair<Subject, Id>> partsOf(const Spirv &spirv, const Varying &varying)
{
    std::vector<std::pair<Subject, Id>> parts{{varying.variable, varying.type}};
    const Id block = spirv.elementOf(varying.type);
    for (const Id member : varying.isBlock ? spirv.membersOf(block) : std::vector<Id>())
        parts.emplace_back(Subject(block, parts.size() - 1), member);
    return parts;
}

/// GLSL ES wants this said in the stage that writes them too.
void makeIntegersFlat(Module &module)
{
    Spirv &spirv = module.spirv;
    for (const Varying &output : varyingsOf(module, SpvStorageClassOutput)) {
        for (const auto &[subject, type] : partsOf(spirv, output)) {
            const auto &[op, operands] = spirv.declaration(spirv.elementOf(type));
            if ((op == SpvOpTypeVector ? spirv.declaration(operands[1]).op : op) == SpvOpTypeInt)
                spirv.decorate(subject, SpvDecorationFlat);
        }
    }
}

/// Gives `varying` the names that `model` has in GLSL ES. Unless they are joined by name, that is their location.
void shareNames(Module &module, const Varying &varying, const Spirv &modelSpirv, const Varying &model,
                const QByteArray &prefix)
{
    const QByteArray name = prefix + QByteArray::number(*locationsOf(modelSpirv, model).begin());
    module.sharedNames.emplace_back(varying.variable, name);
    if (!varying.isBlock)
        return;
    module.sharedNames.emplace_back(module.spirv.elementOf(varying.type), name + "Block");
    const auto parts = partsOf(module.spirv, varying);
    const auto modelParts = partsOf(modelSpirv, model);
    for (size_t i = 1; i < parts.size(); ++i)
        module.sharedNames.emplace_back(parts[i].first, modelSpirv.name(modelParts[i].first));
}

/// Where one stage's outputs meet the next one's inputs.
class Junction
{
public:
    Junction(Module &writer, Module &reader, Target target)
        : m_writer(writer), m_reader(reader), m_target(target), m_outputs(varyingsOf(writer, SpvStorageClassOutput))
    {}

    Result<void> link()
    {
        if (m_reader.unit.stage == Stage::Fragment
            && std::ranges::count(m_outputs, Semantic("POSITION", 0), &Varying::semantic) == 0)
            readOldPosition(m_reader, "POSITION");
        for (const Varying &input : varyingsOf(m_reader, SpvStorageClassInput)) {
            const Varying *output = outputFor(input);
            const auto joined = output ? join(*output, input) : notWritten(input);
            if (!joined && m_reader.spirv.isRead(input.variable))
                return joined;
            if (!joined)
                m_reader.spirv.removeInput(input.variable);
        }
        return {};
    }

private:
    template <typename Test>
    [[nodiscard]] const Varying *findOutput(Test test) const
    {
        const auto found = std::ranges::find_if(m_outputs, test);
        return found == m_outputs.end() ? nullptr : &*found;
    }

    [[nodiscard]] const Varying *outputFor(const Varying &input) const
    {
        if (!input.semantic.first.isEmpty())
            return findOutput([&](const Varying &output) { return output.semantic == input.semantic; });
        const Varying *namesake = findOutput([&](const Varying &output) { return output.name == input.name; });
        if (!input.isStated || (namesake && !namesake->isStated))
            return namesake;
        const quint32 first = *locationsOf(m_reader.spirv, input).begin();
        return findOutput([&](const Varying &output) {
            return output.component == input.component && locationsOf(m_writer.spirv, output).contains(first);
        });
    }

    Result<void> join(const Varying &output, const Varying &input)
    {
        const Spirv &written = m_writer.spirv;
        Spirv &read = m_reader.spirv;
        if (written.shapeOf(output.type) != read.shapeOf(input.type) || output.isBlock != input.isBlock) {
            // Vulkan joins a block's members to plain variables by their locations.
            if (m_target != Target::GlslEs && output.isStated && input.isStated && (output.isBlock || input.isBlock))
                return {};
            // HLSL may read the first few components.
            const auto given = vectorOf(written, output.type);
            const auto taken = vectorOf(read, read.typeOf(input.variable));
            if (given.first != taken.first || taken.second == 0 || taken.second > given.second)
                return mismatch(output, input);
            read.widenInput(input.variable, given.second);
        }
        if (output.location && input.location)
            read.decorate(input.variable, SpvDecorationLocation, output.location);
        if (m_reader.unit.stage == Stage::Fragment)
            copyInterpolation(output, input);
        if (output.isStated || input.isStated || input.isBlock) {
            // A stage in the middle has two sets of them.
            const QByteArray prefix = m_reader.unit.stage == Stage::Fragment
                                          ? "varying"_ba
                                          : stageExtension(m_reader.unit.stage).toLatin1() + "Input";
            shareNames(m_writer, output, written, output, prefix);
            shareNames(m_reader, input, written, output, prefix);
        }
        return {};
    }

    /// Elsewhere the fragment stage alone decides, but GLSL ES 3.00 wants both to agree.
    void copyInterpolation(const Varying &output, const Varying &input)
    {
        const auto written = partsOf(m_writer.spirv, output);
        const auto read = partsOf(m_reader.spirv, input);
        for (size_t i = 0; i < read.size(); ++i) {
            for (const SpvDecoration kind : {SpvDecorationFlat, SpvDecorationNoPerspective, SpvDecorationCentroid}) {
                if (m_reader.spirv.decoration(read[i].first, kind))
                    m_writer.spirv.decorate(written[i].first, kind);
                else
                    m_writer.spirv.undecorate(written[i].first, kind);
            }
        }
    }

    [[nodiscard]] static QString label(const Varying &varying)
    {
        const auto &[semantic, number] = varying.semantic;
        return QString::fromLatin1(semantic.isEmpty() ? varying.name : semantic + QByteArray::number(number));
    }

    [[nodiscard]] Diagnostic notWritten(const Varying &input) const
    {
        QStringList labels;
        std::ranges::transform(m_outputs, std::back_inserter(labels), label);
        const QString message = m_reader.isHlsl() ? Tr::tr("The %1 stage reads the semantic %2, which the %3 stage "
                                                           "does not write. Add it there, or mend it.")
                                : input.isStated  ? Tr::tr("The %1 stage reads the varying \"%2\" at a location that "
                                                            "the %3 stage does not write. Give both one location.")
                                                  : Tr::tr("The %1 stage reads the varying \"%2\", which the %3 stage "
                                                            "does not write. Give both one name, or one location.");
        const QString hint = labels.contains(label(input)) ? QString() : didYouMean(label(input), labels);
        return makeError(message.arg(stageName(m_reader.unit.stage), label(input), stageName(m_writer.unit.stage))
                             + hint,
                         m_reader.unit.path);
    }

    [[nodiscard]] Diagnostic mismatch(const Varying &output, const Varying &input) const
    {
        return makeError(
            Tr::tr("The %1 stage writes the varying \"%2\" with one type, and the %3 stage reads it, as \"%4\", with "
                   "another. Make them agree.")
                .arg(stageName(m_writer.unit.stage), label(output), stageName(m_reader.unit.stage), label(input)),
            m_reader.unit.path);
    }

    Module &m_writer;
    Module &m_reader;
    Target m_target;
    Varyings m_outputs;
};

/// A stage whose partner is another resource meets it by the locations that both state.
void nameLoneVaryings(Module &module, SpvStorageClass side)
{
    for (const Varying &varying : varyingsOf(module, side)) {
        if (varying.isStated || varying.isBlock)
            shareNames(module, varying, module.spirv, varying, "varying");
    }
}

} // namespace

Semantic splitSemantic(const QByteArray &semantic)
{
    qsizetype end = semantic.size();
    while (end > 0 && QChar::isDigit(char32_t(semantic[end - 1])))
        --end;
    return {semantic.first(end).toUpper(), semantic.sliced(end).toUInt()};
}

quint32 locationCount(const Spirv &spirv, Id type)
{
    const Id element = spirv.elementOf(type);
    const auto &[op, operands] = spirv.declaration(element);
    quint32 count = op == SpvOpTypeStruct ? 0 : 1;
    if (op == SpvOpTypeMatrix)
        count = operands[2] * locationCount(spirv, operands[1]);
    else if (op == SpvOpTypeVector && operands[2] > 2 && spirv.declaration(operands[1]).operands.back() == 64)
        count = 2;
    for (const Id member : spirv.membersOf(element))
        count += locationCount(spirv, member);
    return count * spirv.lengthOf(type);
}

Result<void> linkVaryings(Program &program, Target target)
{
    for (size_t i = 0; i < program.size() && program[i].unit.stage != Stage::Compute; ++i) {
        Module &module = program[i];
        const Stage stage = module.unit.stage;
        const Stage next = i + 1 < program.size() ? program[i + 1].unit.stage : Stage::Compute;
        const bool isRasterized = next >= Stage::Fragment && stage != Stage::Fragment && stage != Stage::TessControl;
        placeUnstated(module, SpvStorageClassOutput);
        if (isRasterized || stage == Stage::Fragment)
            readOldOutputSemantics(module);
        if (stage == Stage::Fragment)
            readOldPosition(module, "VPOS");

        if (i > 0)
            KILN_TRY(Junction(program[i - 1], module, target).link());
        else
            placeUnstated(module, SpvStorageClassInput);

        if (i == 0 && stage == Stage::Fragment)
            nameLoneVaryings(module, SpvStorageClassInput);
        if (next == Stage::Compute && stage == Stage::Vertex)
            nameLoneVaryings(module, SpvStorageClassOutput);
    }
    for (Module &module : program) {
        if (module.unit.stage < Stage::Fragment && target == Target::GlslEs)
            makeIntegersFlat(module);
    }
    return {};
}

} // namespace kiln::shader
