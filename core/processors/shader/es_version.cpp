#include "core/processors/shader/es_version.h"

#include <GLSL.std.450.h>

namespace kiln::shader {
namespace {

bool isAnyOf(quint32 value, std::initializer_list<quint32> values)
{
    return std::ranges::count(values, value) > 0;
}

unsigned versionFor(const Spirv::Instruction &instruction, const Spirv &spirv)
{
    const auto &[op, operands] = instruction;
    switch (op) {
    case SpvOpCapability:
        return isAnyOf(operands[0],
                       {SpvCapabilityGeometry, SpvCapabilityTessellation, SpvCapabilitySampleRateShading,
                        SpvCapabilitySampledCubeArray, SpvCapabilityImageCubeArray, SpvCapabilitySampledBuffer,
                        SpvCapabilityImageBuffer, SpvCapabilityInterpolationFunction, SpvCapabilityImageGatherExtended})
                   ? 320
                   : 300;
    case SpvOpImageTexelPointer:
        return 320;
    case SpvOpTypeImage: {
        const bool isArrayed = operands[4] != 0;
        const bool isMultisampled = operands[5] != 0;
        const bool isStorage = operands[6] == 2;
        return isMultisampled && isArrayed ? 320 : isMultisampled || isStorage ? 310 : 300;
    }
    case SpvOpTypeArray:
        return spirv.declaration(operands[1]).op == SpvOpTypeArray ? 310 : 300;
    case SpvOpEntryPoint:
        return operands[0] == SpvExecutionModelGLCompute ? 310 : 300;
    case SpvOpExecutionMode:
        return operands[1] == SpvExecutionModeEarlyFragmentTests ? 310 : 300;
    case SpvOpVariable:
        return operands[2] == SpvStorageClassStorageBuffer ? 310 : 300;
    case SpvOpDecorate:
        return operands[1] == SpvDecorationBufferBlock
                       || (operands[1] == SpvDecorationBuiltIn && operands[2] == SpvBuiltInHelperInvocation)
                   ? 310
                   : 300;
    case SpvOpExtInst:
        return isAnyOf(operands[3], {GLSLstd450Frexp, GLSLstd450FrexpStruct, GLSLstd450Ldexp, GLSLstd450FindILsb,
                                     GLSLstd450FindSMsb, GLSLstd450FindUMsb, GLSLstd450PackSnorm4x8,
                                     GLSLstd450PackUnorm4x8, GLSLstd450UnpackSnorm4x8, GLSLstd450UnpackUnorm4x8})
                   ? 310
                   : 300;
    case SpvOpBitFieldInsert:
    case SpvOpBitFieldSExtract:
    case SpvOpBitFieldUExtract:
    case SpvOpBitReverse:
    case SpvOpBitCount:
    case SpvOpIAddCarry:
    case SpvOpISubBorrow:
    case SpvOpUMulExtended:
    case SpvOpSMulExtended:
    case SpvOpImageGather:
    case SpvOpImageDrefGather:
        return 310;
    default:
        return 300;
    }
}

} // namespace

unsigned lowestEsVersion(const Program &program)
{
    unsigned version = 300;
    for (const Module &module : program) {
        for (const Spirv::Instruction &instruction : module.spirv.instructions())
            version = std::max(version, versionFor(instruction, module.spirv));
    }
    return version;
}

} // namespace kiln::shader
