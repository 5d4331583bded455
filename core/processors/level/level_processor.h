#pragma once

#include "core/build/run/processor.h"

namespace kiln {

/// Turns a Quake-style .map into a validated entity tree, and a GLB file of its meshes.
class LevelProcessor : public Processor
{
public:
    [[nodiscard]] ProcessorInfo info() const override;
    Result<void> process(ProcessContext &context) const override;
    [[nodiscard]] qint64 estimateMemory(const QString &, qint64 size) const override { return size * 80; }
    [[nodiscard]] QString summarize(const QString &file) const override;
};

} // namespace kiln
