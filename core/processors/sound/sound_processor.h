#pragma once

#include "core/build/run/processor.h"

namespace kiln {

/// Converts a sound as a stream, in memory that does not grow with its length.
class SoundProcessor : public Processor
{
public:
    [[nodiscard]] static ProcessorInfo declaration();
    [[nodiscard]] ProcessorInfo info() const override { return declaration(); }
    Result<void> process(ProcessContext &context) const override;
    [[nodiscard]] qint64 estimateMemory(const QString &, qint64) const override { return qint64(16) << 20; }
};

} // namespace kiln
