#pragma once

#include "core/build/run/processor.h"

namespace kiln {

/// Turns a model into a GLB that brings its textures and names its shaders.
class ModelProcessor : public Processor
{
public:
    [[nodiscard]] ProcessorInfo info() const override;
    Result<void> process(ProcessContext &context) const override;
    [[nodiscard]] qint64 estimateMemory(const QString &, qint64 size) const override
    {
        return size * 16 + (qint64(32) << 20);
    }
};

} // namespace kiln
