#pragma once

#include "core/build/run/processor.h"

namespace kiln {

/// Turns a spreadsheet or a gettext catalogue into a JSON table for each language. Other sheets ship whole.
class StringsProcessor : public Processor
{
public:
    [[nodiscard]] static ProcessorInfo declaration();
    [[nodiscard]] ProcessorInfo info() const override { return declaration(); }
    Result<void> process(ProcessContext &context) const override;
    [[nodiscard]] qint64 estimateMemory(const QString &sourceFile, qint64 size) const override;
};

} // namespace kiln
