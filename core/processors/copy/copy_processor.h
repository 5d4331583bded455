#pragma once

#include "core/build/run/processor.h"

namespace kiln {

/// Ships a source as it is.
class CopyProcessor : public Processor
{
public:
    [[nodiscard]] ProcessorInfo info() const override;
    Result<void> process(ProcessContext &context) const override;
    [[nodiscard]] qint64 estimateMemory(const QString &, qint64) const override { return 0; }
    [[nodiscard]] bool runsInProcess() const override { return true; }
};

} // namespace kiln
