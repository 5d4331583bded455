#pragma once

#include "core/build/run/processor.h"

namespace kiln {

/// Turns a spreadsheet or a gettext catalogue into a JSON table for each language.
class StringsProcessor : public Processor
{
public:
    [[nodiscard]] ProcessorInfo info() const override;
    Result<void> process(ProcessContext &context) const override;
    [[nodiscard]] qint64 estimateMemory(const QString &, qint64 size) const override { return size * 32; }
};

} // namespace kiln
