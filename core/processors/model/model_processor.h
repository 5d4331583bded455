#pragma once

#include "core/build/run/processor.h"

namespace kiln {

/// Turns a model into a GLB that brings its textures and names its shaders.
class ModelProcessor : public Processor
{
public:
    [[nodiscard]] static ProcessorInfo declaration();
    [[nodiscard]] ProcessorInfo info() const override { return declaration(); }
    Result<void> process(ProcessContext &context) const override;
    [[nodiscard]] Result<Names> findNames(const QString &path, FileView &files) const override;
    [[nodiscard]] Names namesInSettings() const override;
    [[nodiscard]] QStringList follow(const Name &name, const QString &holder, FileView &files) const override;
    [[nodiscard]] Result<QByteArray> editText(const QByteArray &bytes, const TextEdit &edit) const override;
    [[nodiscard]] qint64 estimateMemory(const QString &sourceFile, qint64 size) const override;
};

} // namespace kiln
