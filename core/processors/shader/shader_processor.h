#pragma once

#include "core/build/run/processor.h"

namespace kiln {

/// Compiles the stages of a GLSL or HLSL shader, and writes them in a platform's language.
class ShaderProcessor : public Processor
{
public:
    [[nodiscard]] static ProcessorInfo declaration();
    [[nodiscard]] ProcessorInfo info() const override { return declaration(); }
    Result<void> process(ProcessContext &context) const override;
    [[nodiscard]] Result<Names> findNames(const QString &path, FileView &files) const override;
    [[nodiscard]] Names namesInSettings() const override;
    [[nodiscard]] QStringList follow(const Name &name, const QString &holder, FileView &files) const override;
    [[nodiscard]] qint64 estimateMemory(const QString &, qint64) const override { return qint64(64) << 20; }
};

} // namespace kiln
