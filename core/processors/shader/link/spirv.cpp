#include "core/processors/shader/link/spirv.h"

#include <algorithm>

namespace kiln::shader {
namespace {

using Instruction = Spirv::Instruction;

constexpr size_t headerWords = 5;

bool isType(SpvOp op)
{
    return (op >= SpvOpTypeVoid && op <= SpvOpTypePipe) || op == SpvOpTypeAccelerationStructureKHR
           || op == SpvOpTypeRayQueryKHR;
}

QByteArray textAt(const Instruction &instruction, size_t operand)
{
    return reinterpret_cast<const char *>(&instruction.operands[operand]);
}

size_t wordsOfText(const QByteArray &text)
{
    return size_t(text.size()) / sizeof(quint32) + 1;
}

/// The start of an instruction about `subject`, which has one op for wholes and another for members.
Instruction about(Subject subject, SpvOp wholeOp, SpvOp memberOp)
{
    return subject.member ? Instruction{memberOp, {subject.id, *subject.member}} : Instruction{wholeOp, {subject.id}};
}

Instruction aboutDecoration(Subject subject, SpvDecoration kind)
{
    Instruction start = about(subject, SpvOpDecorate, SpvOpMemberDecorate);
    start.operands.push_back(kind);
    return start;
}

auto startsAs(const Instruction &start)
{
    return [&start](const Instruction &other) {
        return other.op == start.op
               && std::ranges::mismatch(start.operands, other.operands).in1 == start.operands.end();
    };
}

} // namespace

Spirv::Spirv(std::span<const quint32> words) : m_header(words.begin(), words.begin() + headerWords)
{
    for (auto word = words.begin() + headerWords; word != words.end(); word += *word >> SpvWordCountShift)
        m_instructions.push_back({SpvOp(*word & SpvOpCodeMask), {word + 1, word + (*word >> SpvWordCountShift)}});
}

std::vector<quint32> Spirv::words() const
{
    std::vector<quint32> all = m_header;
    for (const auto &[op, operands] : m_instructions) {
        all.push_back(quint32(operands.size() + 1) << SpvWordCountShift | op);
        all.insert(all.end(), operands.begin(), operands.end());
    }
    return all;
}

Spirv::Place Spirv::firstOf(std::initializer_list<SpvOp> ops) const
{
    return std::ranges::find_first_of(m_instructions, ops, {}, &Instruction::op);
}

std::span<const Instruction> Spirv::globals() const
{
    return {m_instructions.cbegin(), firstOf({SpvOpFunction})};
}

Spirv::Place Spirv::firstType() const
{
    return std::ranges::find_if(m_instructions, isType, &Instruction::op);
}

std::vector<Id> Spirv::variables(SpvStorageClass storage) const
{
    std::vector<Id> ids;
    for (const auto &[op, operands] : globals()) {
        if (op == SpvOpVariable && operands[2] == quint32(storage))
            ids.push_back(operands[1]);
    }
    return ids;
}

Id Spirv::typeOf(Id variable) const
{
    return declaration(declaration(variable).operands[0]).operands[2];
}

bool Spirv::isRead(Id variable) const
{
    return std::ranges::any_of(m_instructions, [variable](const Instruction &instruction) {
        const auto &[op, operands] = instruction;
        switch (op) {
        case SpvOpLoad:
        case SpvOpAccessChain:
        case SpvOpInBoundsAccessChain:
        case SpvOpCopyObject:
            return operands[2] == variable;
        case SpvOpCopyMemory:
            return operands[1] == variable;
        case SpvOpExtInst:
            return operands.size() > 4 && operands[4] == variable;
        case SpvOpFunctionCall:
            return std::ranges::count(operands, variable) > 0;
        default:
            return false;
        }
    });
}

void Spirv::removeInput(Id variable)
{
    Instruction &entry = *std::ranges::find(m_instructions, SpvOpEntryPoint, &Instruction::op);
    const auto listed = entry.operands.begin() + qsizetype(2 + wordsOfText(textAt(entry, 2)));
    entry.operands.erase(std::remove(listed, entry.operands.end(), variable), entry.operands.end());
    std::erase_if(m_instructions, [variable](const Instruction &instruction) {
        const auto &[op, operands] = instruction;
        const bool isAbout = op == SpvOpName || op == SpvOpDecorate || op == SpvOpDecorateString;
        return (isAbout && operands[0] == variable) || (op == SpvOpVariable && operands[1] == variable);
    });
}

Id Spirv::typeFor(SpvOp op, const std::vector<quint32> &operands)
{
    for (const Instruction &type : globals()) {
        if (type.op == op && std::ranges::equal(std::span(type.operands).subspan(1), operands))
            return type.operands[0];
    }
    Instruction type{op, operands};
    type.operands.insert(type.operands.begin(), newId());
    return m_instructions.insert(firstOf({SpvOpFunction}), type)->operands[0];
}

void Spirv::widenInput(Id variable, quint32 components)
{
    const Instruction narrow = declaration(typeOf(variable));
    const bool isVector = narrow.op == SpvOpTypeVector;
    const Id wide = typeFor(SpvOpTypeVector, {narrow.operands[isVector ? 1 : 0], components});
    const Id pointer = typeFor(SpvOpTypePointer, {SpvStorageClassInput, wide});
    // It must follow its type.
    m_instructions.erase(m_instructions.begin() + (&declaration(variable) - m_instructions.data()));
    m_instructions.insert(firstOf({SpvOpFunction}), {SpvOpVariable, {pointer, variable, SpvStorageClassInput}});

    for (auto load = m_instructions.begin(); load != m_instructions.end(); ++load) {
        if (load->op != SpvOpLoad || load->operands[2] != variable)
            continue;
        const Id whole = newId();
        Instruction part{SpvOpCompositeExtract, {load->operands[0], load->operands[1], whole}};
        if (isVector) {
            part.op = SpvOpVectorShuffle;
            part.operands.push_back(whole);
        }
        for (quint32 component = 0; component < (isVector ? narrow.operands[2] : 1); ++component)
            part.operands.push_back(component);
        load->operands = {wide, whole, variable};
        load = m_instructions.insert(load + 1, part);
    }
}

const Instruction &Spirv::declaration(Id id) const
{
    static const Instruction unknown{SpvOpNop, {}};
    const auto found = std::find_if(firstType(), m_instructions.cend(), [id](const Instruction &instruction) {
        const auto &[op, operands] = instruction;
        const bool isValue = op == SpvOpVariable || op == SpvOpConstant || op == SpvOpSpecConstant;
        return (isType(op) && operands[0] == id) || (isValue && operands[1] == id);
    });
    return found == m_instructions.cend() ? unknown : *found;
}

Id Spirv::elementOf(Id type) const
{
    const auto &[op, operands] = declaration(type);
    return op == SpvOpTypeArray || op == SpvOpTypeRuntimeArray ? elementOf(operands[1]) : type;
}

quint32 Spirv::lengthOf(Id type) const
{
    const auto &[op, operands] = declaration(type);
    if (op != SpvOpTypeArray)
        return 1;
    const Instruction &length = declaration(operands[2]);
    return (length.op == SpvOpNop ? 1 : length.operands[2]) * lengthOf(operands[1]);
}

std::vector<Id> Spirv::membersOf(Id type) const
{
    const auto &[op, operands] = declaration(type);
    return op == SpvOpTypeStruct ? std::vector(operands.begin() + 1, operands.end()) : std::vector<Id>();
}

QByteArray Spirv::shapeOf(Id type, bool withNames) const
{
    const auto &[op, operands] = declaration(type);
    const bool wrapsAType = op >= SpvOpTypeVector && op <= SpvOpTypeRuntimeArray && op != SpvOpTypeSampler;
    QByteArray shape = QByteArray::number(op) + '(';
    for (size_t i = 1; i < operands.size(); ++i) {
        if (op == SpvOpTypeStruct)
            shape += shapeOf(operands[i], withNames) + (withNames ? name({type, i - 1}) : QByteArray());
        else if (wrapsAType && i == 1)
            shape += shapeOf(operands[i], withNames);
        else
            shape += QByteArray::number(op == SpvOpTypeArray ? lengthOf(type) : operands[i]);
        shape += ',';
    }
    return shape + ')';
}

QByteArray Spirv::name(Subject subject) const
{
    const Instruction start = about(subject, SpvOpName, SpvOpMemberName);
    const auto all = globals();
    const auto found = std::ranges::find_if(all, startsAs(start));
    return found == all.end() ? QByteArray() : textAt(*found, start.operands.size());
}

void Spirv::setName(Subject subject, const QByteArray &name)
{
    Instruction naming = about(subject, SpvOpName, SpvOpMemberName);
    std::erase_if(m_instructions, startsAs(naming));
    const size_t start = naming.operands.size();
    naming.operands.resize(start + wordsOfText(name));
    std::memcpy(&naming.operands[start], name.constData(), size_t(name.size()));
    const auto afterNames = firstOf({SpvOpModuleProcessed, SpvOpDecorate, SpvOpMemberDecorate, SpvOpDecorateId,
                                     SpvOpDecorateString, SpvOpMemberDecorateString});
    m_instructions.insert(std::min(afterNames, firstType()), naming);
}

std::optional<quint32> Spirv::decoration(Subject subject, SpvDecoration kind) const
{
    const Instruction start = aboutDecoration(subject, kind);
    const auto all = globals();
    const auto found = std::ranges::find_if(all, startsAs(start));
    if (found == all.end())
        return std::nullopt;
    return found->operands.size() > start.operands.size() ? found->operands.back() : 0;
}

void Spirv::decorate(Subject subject, SpvDecoration kind, std::optional<quint32> value)
{
    if (decoration(subject, kind) == value.value_or(0))
        return;
    undecorate(subject, kind);
    Instruction instruction = aboutDecoration(subject, kind);
    if (value)
        instruction.operands.push_back(*value);
    m_instructions.insert(firstType(), instruction);
}

void Spirv::undecorate(Subject subject, SpvDecoration kind)
{
    const Instruction start = aboutDecoration(subject, kind);
    std::erase_if(m_instructions, startsAs(start));
}

void Spirv::addExecutionMode(SpvExecutionMode mode)
{
    const auto entry = firstOf({SpvOpEntryPoint});
    m_instructions.insert(entry + 1, {SpvOpExecutionMode, {entry->operands[1], quint32(mode)}});
}

QByteArray Spirv::semantic(Id variable) const
{
    const Instruction start{SpvOpDecorateString, {variable, SpvDecorationUserSemantic}};
    const auto all = globals();
    const auto found = std::ranges::find_if(all, startsAs(start));
    return found == all.end() ? QByteArray() : textAt(*found, 2);
}

void Spirv::removeSemantics()
{
    std::erase_if(m_instructions, [](const Instruction &instruction) {
        const auto &[op, operands] = instruction;
        if (op == SpvOpExtension)
            return textAt(instruction, 0) == "SPV_GOOGLE_hlsl_functionality1";
        return op == SpvOpDecorateString || op == SpvOpMemberDecorateString
               || (op == SpvOpDecorateId && operands[1] == SpvDecorationCounterBuffer);
    });
}

} // namespace kiln::shader
