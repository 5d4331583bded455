#include "core/processors/shader/link/bindings.h"

namespace kiln::shader {
namespace {

enum class Kind : quint8 { Block, Storage, Texture, Sampler, SampledTexture, Image, PushConstants };

struct Slot
{
    quint32 set = 0;
    quint32 binding = 0;

    bool operator==(const Slot &) const = default;
};

/// One stage's declaration of a resource.
struct Use
{
    Module *module = nullptr;
    Id variable = 0;
    Id named = 0; ///< The variable, or the block's type: whichever the stages know it by.
    Kind kind = Kind::Block;
    Slot slot;
    bool isStated = false;
    bool isRegister = false;

    [[nodiscard]] QByteArray name() const { return module->spirv.name(named); }
    [[nodiscard]] Id type() const { return module->spirv.typeOf(variable); }
    [[nodiscard]] QByteArray shape(bool withNames = false) const { return module->spirv.shapeOf(type(), withNames); }
};

Kind kindOf(const Spirv &spirv, Id type, SpvStorageClass storage)
{
    constexpr size_t sampledOperand = 6;
    const auto &[op, operands] = spirv.declaration(type);
    switch (op) {
    case SpvOpTypeStruct:
        if (storage == SpvStorageClassPushConstant)
            return Kind::PushConstants;
        return storage == SpvStorageClassUniform && spirv.decoration(type, SpvDecorationBlock) ? Kind::Block
                                                                                               : Kind::Storage;
    case SpvOpTypeImage:
        return operands[sampledOperand] == 2 ? Kind::Image : Kind::Texture;
    case SpvOpTypeSampler:
        return Kind::Sampler;
    default:
        return Kind::SampledTexture;
    }
}

Use useOf(Module &module, Id variable, SpvStorageClass storage)
{
    Spirv &spirv = module.spirv;
    const Id type = spirv.elementOf(spirv.typeOf(variable));
    const Kind kind = kindOf(spirv, type, storage);
    // Uniforms outside any block are gathered in one, which each stage has to itself.
    if (const QByteArray block = spirv.name(type); block.endsWith("DefaultUniformBlock") || block == "$Global")
        spirv.setName(type, stageName(module.unit.stage).toLatin1() + "Uniforms");
    // HLSL's buffers of one type share a block.
    const bool goesByBlock =
        (kind == Kind::Block || kind == Kind::Storage) && (!module.isHlsl() || spirv.name(variable).isEmpty());
    const Id named = goesByBlock ? type : variable;
    const bool isRegister = module.stated.registers.contains(spirv.name(named));
    return {.module = &module,
            .variable = variable,
            .named = named,
            .kind = kind,
            .slot = {spirv.decoration(variable, SpvDecorationDescriptorSet).value_or(0),
                     spirv.decoration(variable, SpvDecorationBinding).value_or(0)},
            .isStated = isRegister || module.stated.bindings.contains(spirv.name(named)),
            .isRegister = isRegister};
}

std::vector<Use> usesOf(Program &program)
{
    std::vector<Use> uses;
    for (Module &module : program) {
        const auto first = qsizetype(uses.size());
        for (const SpvStorageClass storage : {SpvStorageClassUniform, SpvStorageClassStorageBuffer,
                                              SpvStorageClassUniformConstant, SpvStorageClassPushConstant}) {
            for (const Id variable : module.spirv.variables(storage))
                uses.push_back(useOf(module, variable, storage));
        }
        std::stable_sort(uses.begin() + first, uses.end(), [](const Use &a, const Use &b) {
            return std::pair(a.slot.binding, a.kind) < std::pair(b.slot.binding, b.kind);
        });
    }
    return uses;
}

/// The uses that are one thing to the game.
struct Resource
{
    std::vector<Use *> uses; ///< One that states its binding comes first, if any does.
    std::optional<Slot> slot;

    [[nodiscard]] const Use &leader() const { return *uses.front(); }
};

bool areOneResource(const Use &first, const Use &second)
{
    if (first.kind != second.kind)
        return false;
    const bool areNamesakes = first.module != second.module && first.name() == second.name();
    if (!first.isStated || !second.isStated)
        return areNamesakes && (first.isStated || second.isStated || first.slot.set == second.slot.set);
    // Under one binding, Vulkan and OpenGL let a resource have several names. Direct3D's stages have their own
    // registers.
    const bool areAliases = !first.isRegister && (first.module == second.module || first.shape() == second.shape());
    return first.slot == second.slot && (areNamesakes || areAliases);
}

Result<std::vector<Resource>> resourcesOf(std::vector<Use> &uses)
{
    std::vector<Resource> resources;
    for (Use &use : uses) {
        if (use.kind == Kind::PushConstants)
            continue;
        const auto known = std::ranges::find_if(
            resources, [&](const Resource &resource) { return areOneResource(resource.leader(), use); });
        if (known == resources.end()) {
            resources.push_back({.uses = {&use}});
            continue;
        }
        const Use &other = known->leader();
        if (!(use.isStated && other.isStated) && !use.module->isHlsl() && use.shape() != other.shape()) {
            return makeError(Tr::tr("The %1 and %2 stages declare \"%3\" differently. Make them agree, or rename one.")
                                 .arg(stageName(other.module->unit.stage), stageName(use.module->unit.stage),
                                      QString::fromLatin1(use.name())),
                             use.module->unit.path);
        }
        known->uses.insert(use.isStated && !other.isStated ? known->uses.begin() : known->uses.end(), &use);
    }
    return resources;
}

/// Hands out the bindings of one target.
class Slots
{
public:
    Slots(std::vector<Resource> &resources, Target target) : m_resources(resources), m_target(target) {}

    Diagnostics assign()
    {
        Diagnostics warnings;
        for (Resource &resource : m_resources) {
            if (resource.leader().isStated && !holderOf(resource.leader().slot, resource.leader()))
                resource.slot = resource.leader().slot;
        }
        for (Resource &resource : m_resources) {
            if (resource.slot)
                continue;
            Use moved = resource.leader();
            const Resource *holder = holderOf(moved.slot, moved);
            const bool isNews = moved.isStated && !moved.isRegister && holder->slot->set == moved.slot.set;
            moved.isStated = false;
            for (moved.slot.binding = 0; holderOf(moved.slot, moved);)
                ++moved.slot.binding;
            resource.slot = moved.slot;
            if (isNews) {
                warnings << makeWarning(
                    Tr::tr("\"%1\" has the binding of \"%2\", so it gets binding %3 instead. Give it one of its own.")
                        .arg(QString::fromLatin1(moved.name()), QString::fromLatin1(holder->leader().name()),
                             QString::number(moved.slot.binding)),
                    moved.module->unit.path);
            }
        }
        return warnings;
    }

private:
    /// Otherwise it has no sets, and each element of an array takes a binding.
    [[nodiscard]] bool isLikeVulkan() const { return m_target == Target::Spirv || m_target == Target::Msl; }

    /// OpenGL and Direct3D number each kind of resource by itself.
    [[nodiscard]] bool mayShare(const Use &first, const Use &second) const
    {
        if (isLikeVulkan() || !first.isStated || !second.isStated)
            return false;
        if (m_target == Target::GlslEs)
            return first.kind != second.kind;
        return (first.isRegister && second.isRegister) || (first.kind == Kind::Block) != (second.kind == Kind::Block);
    }

    [[nodiscard]] const Resource *holderOf(Slot slot, const Use &use) const
    {
        const auto end = [&](Slot start, const Use &of) {
            return start.binding + (isLikeVulkan() ? 1 : of.module->spirv.lengthOf(of.type()));
        };
        const quint32 wantedEnd = end(slot, use);
        const auto found = std::ranges::find_if(m_resources, [&](const Resource &other) {
            return other.slot && (other.slot->set == slot.set || !isLikeVulkan()) && other.slot->binding < wantedEnd
                   && slot.binding < end(*other.slot, other.leader()) && !mayShare(use, other.leader());
        });
        return found == m_resources.end() ? nullptr : &*found;
    }

    std::vector<Resource> &m_resources;
    Target m_target;
};

void giveFullPrecision(Spirv &spirv, Id type)
{
    const Id structure = spirv.elementOf(type);
    const std::vector<Id> members = spirv.membersOf(structure);
    for (size_t i = 0; i < members.size(); ++i) {
        spirv.undecorate({structure, i}, SpvDecorationRelaxedPrecision);
        giveFullPrecision(spirv, members[i]);
    }
}

/// To GLSL ES, equal names in two stages are one thing, and must be declared alike down to their precision.
void reconcileNamesakes(const std::vector<Use> &uses)
{
    for (auto later = uses.begin(); later != uses.end(); ++later) {
        for (auto earlier = uses.begin(); earlier->module != later->module; ++earlier) {
            if (earlier->name() != later->name() || later->name().isEmpty())
                continue;
            if (earlier->slot != later->slot || earlier->shape(true) != later->shape(true)) {
                later->module->spirv.setName(later->named,
                                             stageName(later->module->unit.stage).toLatin1() + '_' + later->name());
                continue;
            }
            for (const Use &use : {*earlier, *later}) {
                use.module->spirv.undecorate(use.variable, SpvDecorationRelaxedPrecision);
                giveFullPrecision(use.module->spirv, use.type());
            }
        }
    }
}

} // namespace

Result<Diagnostics> linkBindings(Program &program, Target target)
{
    std::vector<Use> uses = usesOf(program);
    auto resources = resourcesOf(uses);
    KILN_TRY(resources);
    const Diagnostics warnings = Slots(*resources, target).assign();
    for (const Resource &resource : *resources) {
        for (Use *use : resource.uses) {
            use->slot = resource.slot.value();
            use->module->spirv.decorate(use->variable, SpvDecorationDescriptorSet, use->slot.set);
            use->module->spirv.decorate(use->variable, SpvDecorationBinding, use->slot.binding);
        }
    }
    if (target == Target::GlslEs)
        reconcileNamesakes(uses);
    return warnings;
}

} // namespace kiln::shader
