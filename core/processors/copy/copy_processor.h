#pragma once

#include "core/build/run/processor.h"

namespace kiln {

/// Ships a source as it is, but for the names of its pages if it has any.
class CopyProcessor : public Processor
{
public:
    [[nodiscard]] static ProcessorInfo declaration();
    [[nodiscard]] ProcessorInfo info() const override { return declaration(); }
    Result<void> process(ProcessContext &context) const override;
    [[nodiscard]] Result<Names> findNames(const QString &path, FileView &files) const override;
    [[nodiscard]] QStringList follow(const Name &name, const QString &holder, FileView &files) const override;
    [[nodiscard]] qint64 estimateMemory(const QString &sourceFile, qint64 size) const override;
    [[nodiscard]] bool runsInProcess() const override { return true; }
};

} // namespace kiln
