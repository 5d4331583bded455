#pragma once

#include "core/build/run/processor.h"

namespace kiln {

/// Turns an XML group of entities into a validated tree.
class EntitiesProcessor : public Processor
{
public:
    [[nodiscard]] ProcessorInfo info() const override;
    Result<void> process(ProcessContext &context) const override;
    [[nodiscard]] qint64 estimateMemory(const QString &, qint64 size) const override { return size * 24; }
};

} // namespace kiln
