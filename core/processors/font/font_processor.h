#pragma once

#include "core/build/run/processor.h"

namespace kiln {

/// Draws the characters that a game needs onto pages, and describes them as a BMFont.
class FontProcessor : public Processor
{
public:
    [[nodiscard]] static ProcessorInfo declaration();
    [[nodiscard]] ProcessorInfo info() const override { return declaration(); }
    Result<void> process(ProcessContext &context) const override;
    [[nodiscard]] Names namesInSettings() const override;
    [[nodiscard]] QStringList follow(const Name &name, const QString &holder, FileView &files) const override;
    [[nodiscard]] QString summarize(const QString &file) const override;
    [[nodiscard]] qint64 estimateMemory(const QString &, qint64 size) const override
    {
        return size * 4 + (qint64(64) << 20);
    }
};

} // namespace kiln
