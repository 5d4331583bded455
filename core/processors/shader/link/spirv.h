#pragma once

#include <QByteArray>

#include <optional>
#include <span>
#include <spirv.h>
#include <vector>

namespace kiln::shader {

using Id = quint32;

/// What a name or a decoration is on: an id, or one member of a structure.
struct Subject
{
    Subject(Id whole) : id(whole) {}
    Subject(Id structure, size_t index) : id(structure), member(quint32(index)) {}

    Id id;
    std::optional<quint32> member;
};

/// A module that the compiler wrote, with one entry point, for reading and changing its interface. It trusts its words.
class Spirv
{
public:
    struct Instruction
    {
        SpvOp op;
        std::vector<quint32> operands;
    };

    explicit Spirv(std::span<const quint32> words);
    [[nodiscard]] std::vector<quint32> words() const;
    [[nodiscard]] const std::vector<Instruction> &instructions() const { return m_instructions; }

    // Variables.

    [[nodiscard]] std::vector<Id> variables(SpvStorageClass storage) const;
    /// The type that it holds.
    [[nodiscard]] Id typeOf(Id variable) const;
    [[nodiscard]] bool isRead(Id variable) const;
    /// One that is not read.
    void removeInput(Id variable);
    /// Gives a scalar or a vector more components, which the code then ignores.
    void widenInput(Id variable, quint32 components);

    // Types.

    /// The instruction that declares a type, a constant or a global variable.
    [[nodiscard]] const Instruction &declaration(Id id) const;
    /// The type, or that of its elements if it is an array.
    [[nodiscard]] Id elementOf(Id type) const;
    /// The number of those elements.
    [[nodiscard]] quint32 lengthOf(Id type) const;
    /// The types of a structure's members. Other types have none.
    [[nodiscard]] std::vector<Id> membersOf(Id type) const;
    /// A text that is equal for equal types, in any module.
    [[nodiscard]] QByteArray shapeOf(Id type, bool withNames = false) const;

    // Names and decorations.

    [[nodiscard]] QByteArray name(Subject subject) const;
    void setName(Subject subject, const QByteArray &name);
    /// Its value, or zero for one that has none.
    [[nodiscard]] std::optional<quint32> decoration(Subject subject, SpvDecoration kind) const;
    void decorate(Subject subject, SpvDecoration kind, std::optional<quint32> value = {});
    void undecorate(Subject subject, SpvDecoration kind);
    void addExecutionMode(SpvExecutionMode mode);

    /// HLSL's semantic for an input or an output.
    [[nodiscard]] QByteArray semantic(Id variable) const;
    /// Vulkan takes semantics only with an extension.
    void removeSemantics();

private:
    using Place = std::vector<Instruction>::const_iterator;

    [[nodiscard]] Place firstOf(std::initializer_list<SpvOp> ops) const;
    [[nodiscard]] std::span<const Instruction> globals() const;
    [[nodiscard]] Place firstType() const;
    /// Finds or declares the type whose operands, after its id, are these.
    Id typeFor(SpvOp op, const std::vector<quint32> &operands);
    Id newId() { return m_header[3]++; }

    std::vector<quint32> m_header;
    std::vector<Instruction> m_instructions;
};

} // namespace kiln::shader
