#pragma once

#include "core/build/run/processor.h"

namespace kiln {

/// Compiles the stages of a GLSL or HLSL shader, and writes them in a platform's language.
class ShaderProcessor : public Processor
{
public:
    [[nodiscard]] ProcessorInfo info() const override;
    Result<void> process(ProcessContext &context) const override;
    [[nodiscard]] qint64 estimateMemory(const QString &, qint64) const override { return qint64(64) << 20; }
};

} // namespace kiln
